import { assetUuid } from '../../json';
import type { ScriptFile } from '../../project/asset-index';
import { SceneComponent, type SceneDocument, SceneNode } from '../../scene/model';
import { type AddMark, doubtMarks, type Mark } from '../marks';
import type { World } from '../reach/world';
import { bindingOf } from './bindings';
import { isLabel, labelsUnder } from './document-index';

export interface UnreadableScript extends ScriptFile {
  /** Its string literals. */
  quoted: string[];
}

/** The labels that code could reach from these objects by looking downwards. */
function labelsInReach(objects: unknown[], prefabs: Map<string, SceneDocument>): SceneComponent[] {
  const roots = new Set<SceneNode>();
  const labels: SceneComponent[] = [];
  for (const object of objects) {
    if (object instanceof SceneComponent && isLabel(object)) labels.push(object);
    else if (object instanceof SceneComponent) roots.add(object.node);
    else if (object instanceof SceneNode) roots.add(object);
    else if (prefabs.has(assetUuid(object))) roots.add(prefabs.get(assetUuid(object))!.root);
  }
  return labels.concat([...roots].flatMap(labelsUnder));
}

/** Marks what may be done by components whose script is missing, and by scripts that cannot be read. */
export function markOpaqueScripts(
  world: World,
  understood: Set<string>,
  unreadable: UnreadableScript[],
  add: AddMark,
): void {
  const doubt = (objects: unknown[], marks: Mark[]): void => {
    for (const label of labelsInReach(objects, world.prefabs)) for (const mark of marks) add(label, mark);
  };
  const missing = { en: 'A component whose script is missing can reach it.', zh: '脚本缺失的组件可以访问到它。' };
  const broken = { en: 'A script that cannot be read can reach it.', zh: '无法读取的脚本可以访问到它。' };
  const brokenMarks = new Map(unreadable.map(({ file }) => [file, doubtMarks({ file, what: broken })]));
  const brokenFiles = new Map(unreadable.map(({ type, file }) => [type, file]));

  for (const index of world.indexes) {
    const missingMarks = doubtMarks({ file: index.document.file, what: missing });
    for (const [component, references] of index.references) {
      if (understood.has(component.type) || bindingOf(component)) continue;
      doubt([component.node, ...references], brokenMarks.get(brokenFiles.get(component.type)!) ?? missingMarks);
    }
  }
  for (const { file, quoted } of unreadable) {
    const names = new Set(quoted.map((path) => path.replace(/.*\//, '')));
    const nodes = [...names].flatMap((name) => world.nodesByName.get(name) ?? []);
    doubt(nodes, brokenMarks.get(file)!);
  }
}
