import { isFields } from '../../json';
import { type SceneComponent, SceneNode, SceneObject } from '../../scene/model';
import type { ScriptEffects } from '../effects/script-effects';
import { MarkTable } from '../marks';
import type { DocumentIndex } from '../stored/document-index';
import { markScriptEffects } from './apply';
import type { World } from './world';

const latest = new WeakMap<ScriptEffects, { indexes: DocumentIndex[]; types: string; marks: MarkTable }>();

/**
 * What scripts do to each object. When documents changed only in ways that no path can see, matching is skipped, and the
 * last table is brought up to date.
 */
export function scriptMarksOf(world: World, scripts: ScriptEffects): MarkTable {
  const { indexes } = world;
  const types = [...world.typeOfFile.values()].join();
  const last = latest.get(scripts);
  const successors = last?.types === types ? successorsOf(last.indexes, indexes) : undefined;
  const marks = successors ? last!.marks : new MarkTable();
  if (successors) successors.forEach((current, old) => marks.move(old, current));
  else markScriptEffects(world, scripts, marks.add);
  latest.set(scripts, { indexes, types, marks });
  return marks;
}

/** The objects that replace those of the changed documents, if each of these kept its shape. */
function successorsOf(before: DocumentIndex[], after: DocumentIndex[]): Map<unknown, unknown> | undefined {
  if (before.length !== after.length) return undefined;
  const successors = new Map<unknown, unknown>();
  for (const [position, index] of after.entries()) {
    if (index === before[position]) continue;
    const [old, current] = [before[position], index].map(outlineOf);
    if (old.shape !== current.shape) return undefined;
    old.objects.forEach((object, at) => successors.set(object, current.objects[at]));
  }
  return successors;
}

const isReference = (value: unknown): boolean => isFields(value) && '__id__' in value;

/** A document's objects in order, and all that a path reads of them: names, nesting, types and references. */
function outlineOf({ document, references, handlers }: DocumentIndex): { objects: SceneObject[]; shape: string } {
  const objects: SceneObject[] = [];
  document.root.walk((node) => objects.push(node, ...node.components));
  const positions = new Map<unknown, number>(objects.map((object, at) => [object, at]));
  const describe = (object: SceneObject): unknown => {
    if (object instanceof SceneNode) return [object.name, object.children.length];
    const component = object as SceneComponent;
    const { raw } = component;
    const fields = references.has(component)
      ? component.fields()
      : Object.keys(raw).filter((field) => field !== '__prefab' && field !== 'node' && isReference(raw[field]));
    return [component.type, fields.map((field) => [field, component.get(field)])];
  };
  const parts = [document.file, document.id, objects.map(describe), handlers];
  return {
    objects,
    shape: JSON.stringify(parts, (_, value) => (value instanceof SceneObject ? positions.get(value) : value)),
  };
}
