import { groupBy } from '../collections';
import { asArray, asFields, dig } from '../json';
import { modeValue } from '../labels/mode';
import { localIdOf } from '../scene/instance';
import { JsonText } from './json-text';
import { type Edit, modeOverrideOf } from './plan';
import type { Splice } from './splices';

function setMode(json: JsonText, { use, to }: Edit): void {
  const override = modeOverrideOf(use);
  const { index, raw } = use.component;
  if (override) return json.set([override.index], 'value', modeValue(to));
  const isCreator2 = '_N$string' in raw || '_N$horizontalAlign' in raw;
  json.set([index], isCreator2 ? '_N$cacheMode' : '_cacheMode', modeValue(to));
  // It would turn NONE back into BITMAP on load.
  if (raw._batchAsBitmap === true) json.set([index], '_batchAsBitmap', false);
}

/** New entries go at the end of the file, where they shift no other entry's index. */
function addOverrides(json: JsonText, instance: number, edits: Edit[]): void {
  const references = edits.map(({ use, to }) => {
    const target = json.push([], { __type__: 'cc.TargetInfo', localID: localIdOf(use.component) });
    const override = { targetInfo: { __id__: target }, propertyPath: ['_cacheMode'], value: modeValue(to) };
    return { __id__: json.push([], { __type__: 'CCPropertyOverrideInfo', ...override }) };
  });
  const list = [instance, 'propertyOverrides'];
  if (Array.isArray(json.get(list))) for (const reference of references) json.push(list, reference);
  else json.set([instance], 'propertyOverrides', references);
}

function countReferences(value: unknown, counts = new Map<unknown, number>()): Map<unknown, number> {
  if (typeof value !== 'object' || value === null) return counts;
  if ('__id__' in value) counts.set(value.__id__, (counts.get(value.__id__) ?? 0) + 1);
  for (const part of Object.values(value)) countReferences(part, counts);
  return counts;
}

function removeOverrides(json: JsonText, edits: Edit[]): void {
  const entries = asArray(json.get([]));
  const removed = new Set(edits.map(({ use }) => modeOverrideOf(use)!.index));
  for (const instance of new Set(edits.map(({ use }) => use.component.instance!.index))) {
    const references = asArray(dig(entries[instance], 'propertyOverrides'));
    json.removeItems([instance, 'propertyOverrides'], (at) => removed.has(asFields(references[at]).__id__ as number));
  }
  // Only entries at the very end can go without shifting others. The rest are unreachable, and the editor drops them.
  const counts = countReferences(entries);
  const targets = [...removed].map((index) => dig(entries[index], 'targetInfo', '__id__'));
  const orphans = new Set([...removed, ...targets].filter((index) => counts.get(index) === 1));
  let { length } = entries;
  while (orphans.has(length - 1)) length--;
  json.removeItems([], (index) => index >= length);
}

/** The byte-level changes that carry out one document's edits. */
export function patchDocument(bytes: Buffer, edits: Edit[]): Splice[] {
  const json = new JsonText(bytes);
  const byAction = groupBy(edits, ({ action }) => action);
  for (const edit of byAction.get('set') ?? []) setMode(json, edit);
  for (const [instance, added] of groupBy(
    byAction.get('add-override') ?? [],
    ({ use }) => use.component.instance!.index,
  )) {
    addOverrides(json, instance, added);
  }
  if (byAction.has('remove-override')) removeOverrides(json, byAction.get('remove-override')!);
  return json.splices();
}
