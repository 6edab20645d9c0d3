import { expect } from 'chai';
import fc from 'fast-check';
import { readdirSync, rmSync } from 'node:fs';
import { describe, it } from 'mocha';
import { Auditor } from '../../audit/auditor.ts';
import { copyOfExample, writeProfile } from '../support/auditing.mjs';
import { canvas, label, node, ProjectBuilder } from '../support/project-builder.mjs';
import { buildProject, projectPlan } from '../support/random-project.mjs';

const DOCUMENT = /\.(scene|prefab)$/;
const SCRIPT = /\.ts$/;

/** Replaces one match in one of the files that have any. */
const replacing = (names, pattern, replacement) => (project, pick) => {
  const files = filesOf(project, names).filter((file) => project.read(file).match(pattern));
  if (files.length === 0) return;
  project.edit(pick(files), (text) => {
    const { index, 0: found } = pick([...text.matchAll(pattern)]);
    return text.slice(0, index) + found.replace(pattern, replacement) + text.slice(index + found.length);
  });
};

const filesOf = (project, names) =>
  readdirSync(project.path('assets'), { recursive: true })
    .filter((file) => names.test(file))
    .sort()
    .map((file) => `assets/${file}`);

const EDITS = {
  text: replacing(DOCUMENT, /"_string": ".*"/g, '"_string": "购买"'),
  size: replacing(DOCUMENT, /"_fontSize": \d+/g, '"_fontSize": 400'),
  mode: replacing(DOCUMENT, /"_cacheMode": \d/g, '"_cacheMode": 2'),
  hide: replacing(DOCUMENT, /"_active": true/g, '"_active": false'),
  rename: replacing(DOCUMENT, /"_name": ".+"/g, '"_name": "Renamed"'),
  unbind: replacing(DOCUMENT, /"target": \{\s*"__id__": \d+\s*\}/g, '"target": null'),
  damage: replacing(DOCUMENT, /\]$/g, ''),
  image: replacing(/\.png\.meta$/, /"rawWidth": \d+/g, '"rawWidth": 900'),
  clip: replacing(/\.anim$/, /"wrapMode": \d+|"(string|color)"/g, '"other": 0'),
  comment: replacing(SCRIPT, /^import/gm, '// A note.\nimport'),
  rate: replacing(SCRIPT, /\b(update|onEnable|onLoad)\(/g, 'lateUpdate('),
  write: replacing(SCRIPT, /\.string = /g, '.fontSize = '),
  syntax: replacing(SCRIPT, /export class/g, 'export class class'),
  remove: (project, pick) => rmSync(project.path(pick(filesOf(project, /\.\w+$/))), { force: true }),
  pin: (project, pick, ids) => project.write('label-lens.json', { pinned: [pick(ids)] }),
  ignore: (project, pick) => project.write('label-lens.json', { ignore: [pick(filesOf(project, DOCUMENT))] }),
  play: (project, pick, ids) => writeProfile(project, pick(ids), { seconds: 4, textSeconds: 4, text: 9 }),
};

const step = fc.record({
  edit: fc.constantFrom(...Object.keys(EDITS)),
  choice: fc.nat(),
  request: fc.constantFrom({}, {}, {}, { language: 'zh' }, { renderer: 'lens' }, { target: 'minigame' }),
});
const steps = fc.array(step, { minLength: 6, maxLength: 6 });

async function expectSameAsCold(project, edits) {
  const auditor = new Auditor(project.root);
  const ids = (await auditor.audit()).report.labels.map(({ id }) => id);
  for (const { edit, choice, request } of edits) {
    EDITS[edit](project, (items) => items[choice % items.length] ?? 'none', ids);
    const cold = await new Auditor(project.root).audit(request);
    expect((await auditor.audit(request)).report, edit).to.eql(cold.report);
  }
}

describe('an audit after an edit', function () {
  this.timeout(120_000);

  it('equals a cold one, on random projects', async () => {
    const property = fc.asyncProperty(projectPlan(8, 4), steps, (plan, edits) =>
      expectSameAsCold(buildProject(plan), edits),
    );
    await fc.assert(property, { seed: 11, numRuns: 80 });
  });

  it('equals a cold one, on the example', async () => {
    const property = fc.asyncProperty(steps, (edits) => expectSameAsCold(copyOfExample(), edits));
    await fc.assert(property, { seed: 12, numRuns: 25 });
  });

  it('parses only the restored files after an undo', async () => {
    const parsed = [];
    const auditor = new Auditor(copyOfExample().root, undefined, (file) => parsed.push(file));
    await auditor.apply('safe');
    await auditor.audit();
    parsed.length = 0;
    const { changed } = await auditor.undo();
    expect(parsed).to.eql([]);
    await auditor.audit();
    expect(changed).to.not.eql([]);
    expect(parsed).to.have.members([...new Set(changed.map(({ file }) => file))]);
  });

  it('keeps the advice for other documents, until their room in the CHAR atlas changes', async () => {
    const project = new ProjectBuilder();
    const hanzi = (from) => String.fromCharCode(...Array.from({ length: 200 }, (_, at) => 0x4e00 + from + at));
    const first = (text) => project.prefab('A.prefab', node('A', { children: [label('A', text, { _cacheMode: 2 })] }));
    first('1');
    project.scene('Main.scene', canvas([label('B', hanzi(0))]));
    const auditor = new Auditor(project.root);
    const adviceForScene = async () =>
      [...(await auditor.audit()).audit.advice.values()].find(({ label }) => label.own.nodePath === 'Canvas/B');
    const mayBeChar = ({ findings, label }) => findings.allows(label.own, 'CHAR');

    const before = await adviceForScene();
    first('2');
    expect(await adviceForScene()).to.equal(before);
    first(hanzi(200));
    expect([before, await adviceForScene()].map(mayBeChar)).to.eql([true, false]);
  });
});
