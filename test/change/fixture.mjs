import { analyseChanges } from '../../audit/change/analyse.ts';
import { FileCache } from '../../audit/project/files.ts';
import { loadProject } from '../../audit/project/load.ts';
import { canvas, data, label, node, ProjectBuilder } from '../support/project-builder.mjs';

export const HEADER = `import { _decorator, Component, Label, Node, Prefab, Color, UITransform, EditBox } from 'cc';
import { director, Director, find, instantiate, NodePool, resources, tween } from 'cc';
const { ccclass, property } = _decorator;`;

export const componentSource = (name, body, { imports = '', base = 'Component' } = {}) =>
  `${HEADER}\n${imports}\n@ccclass('${name}')\nexport class ${name} extends ${base} {\n${body}\n}\n`;

/** Analyses a project, and gives the facts of each label by its node's name. */
export function analyse(builder, cache = new FileCache(builder.root)) {
  const project = loadProject(cache);
  const analysis = analyseChanges(project);
  const facts = {};
  for (const document of project.documents) {
    for (const [{ node }, found] of analysis.factsIn(document).labels) facts[node.name] = found;
  }
  return { project, analysis, facts };
}

/** One fact of each label, leaving out those for which it is static. */
export const changing = (facts, fact = 'text') =>
  Object.fromEntries(
    Object.entries(facts).flatMap(([name, all]) => (all[fact] === 'static' ? [] : [[name, all[fact]]])),
  );

const VIEW_PROPERTIES = `@property(Label) title: Label = null; @property(Node) panel: Node = null;
@property([Label]) slots: Label[] = []; @property(Prefab) row: Prefab = null; @property(Node) list: Node = null;`;

/**
 * A scene whose View component has the given members, beside a Row prefab and a prefab that nothing uses:
 *
 *     Canvas/Clock
 *     Canvas/View/{Title, Caption, Slot1, Slot2, List, Panel/{Score, Inner/Deep}}
 *     Row/{RowName, RowNote}
 *     Other/Far
 */
export function viewProject(body, { imports, base, files = {}, row = '', source, extension = 'ts' } = {}) {
  const builder = new ProjectBuilder();
  for (const [name, text] of Object.entries(files)) builder.script(name, text);
  const rowScript = builder.script('Row.ts', componentSource('Row', `@property(Label) caption: Label = null;\n${row}`));
  const viewImports = `import { Row } from './Row';${imports ?? ''}`;
  const viewScript = builder.script(
    `View.${extension}`,
    source ?? componentSource('View', `${VIEW_PROPERTIES}\n${body}`, { imports: viewImports, base }),
  );

  const [title, slot1, slot2, rowName] = ['Title', 'Slot1', 'Slot2', 'RowName'].map((name) => label(name, name));
  const rowPrefab = builder.prefab(
    'resources/ui/Row.prefab',
    node('Row', { components: [rowScript({ caption: rowName.label })], children: [rowName, label('RowNote', 'note')] }),
  );
  builder.prefab('Other.prefab', node('Other', { children: [label('Far', 'far')] }));
  const panel = node('Panel', {
    children: [label('Score', '0'), node('Inner', { children: [label('Deep', 'deep')] })],
  });
  const list = node('List');
  const view = viewScript({
    title: title.label,
    panel,
    list,
    slots: [slot1.label, slot2.label],
    row: rowPrefab.reference,
    stats: [data('Stat', { value: slot2.label })],
  });
  const children = [title, label('Caption', 'caption'), slot1, slot2, list, panel];
  builder.scene('Main.scene', canvas([label('Clock', '0:00'), node('View', { components: [view], children })]));
  return builder;
}
