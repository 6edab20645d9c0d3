import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Auditor } from '../../audit/auditor.ts';
import { canvas, ProjectBuilder, sprite, tempFolder } from './project-builder.mjs';

export const repositoryPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const reportOf = async (project, request) => (await new Auditor(project.root).audit(request)).report;

/** The report's row for the node with this name. */
export function rowOf(report, name) {
  const rows = report.labels.filter(({ nodePath }) => nodePath.split('/').pop() === name);
  if (rows.length !== 1) throw new Error(`${rows.length} labels are named ${name}`);
  return rows[0];
}

export const rulesOf = (row) => row.reasons.map(({ rule }) => rule);

/** The mode of each label in each document, instances included, by "file nodePath". */
export async function effectiveModes(project) {
  const { audit } = await new Auditor(project.root).audit();
  const uses = [...audit.facts.labels.useOf.values()];
  return Object.fromEntries(uses.map((use) => [`${use.document.file} ${use.nodePath}`, use.mode]));
}

/** Each node after a small sprite, so that a BITMAP label there saves draw calls. */
export function betweenSprites(project, ...nodes) {
  const frame = project.image('icon.png');
  return [...nodes.flatMap((each, index) => [sprite(`Icon${index}`, frame), each]), sprite('LastIcon', frame)];
}

/** A project with one scene, Main.scene, of these nodes between sprites. */
export function sceneOf(nodes, project = new ProjectBuilder(), components = []) {
  project.scene('Main.scene', canvas(betweenSprites(project, ...nodes), components));
  return project;
}

/** A component whose script runs `statement` on `this.target` from `method`. */
export function writer(project, target, method, statement = 'this.target.string = String(this.count++);') {
  const name = `Writer${(project.writers = (project.writers ?? 0) + 1)}`;
  const hook = method === 'onClick' ? `onLoad() { this.node.on('click', this.onClick, this); }` : '';
  const source = `import { _decorator, Color, Component, Label } from 'cc';
const { ccclass, property } = _decorator;
@ccclass('${name}')
export class ${name} extends Component {
  @property(Label) target: Label = null!;
  count = 0;
  ${hook}
  ${method}(event: any) { ${statement} }
}`;
  return project.script(`${name}.ts`, source)({ target });
}

export function copyOfExample() {
  const root = tempFolder();
  cpSync(repositoryPath('examples/arcade'), root, { recursive: true });
  return new ProjectBuilder(root);
}

export const CLI = repositoryPath('dist/cli.js');

export const runCli = (args, nodeArgs = [], env = {}) =>
  spawnSync(process.execPath, [...nodeArgs, CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, ...env },
  });

export const NO_COUNTS = {
  seconds: 0,
  textSeconds: 0,
  colourSeconds: 0,
  text: 0,
  colour: 0,
  style: 0,
  shown: 0,
  redrawMs: 0,
  copies: 1,
  characters: '',
  scenes: [],
};

/** A profile of format 1, of one label. */
export function writeProfile(project, id, counts) {
  project.write('label-lens.profile.json', {
    formatVersion: 1,
    runs: 1,
    labels: { [id]: { ...NO_COUNTS, ...counts } },
    madeInCode: {},
  });
}
