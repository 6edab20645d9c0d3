import { getNodeValue, type Node } from 'jsonc-parser';
import { groupBy } from '../collections';
import { modeValue } from '../labels/mode';
import { localIdOf } from '../scene/instance';
import { JsonText, type Splice } from './json-text';
import { type Edit, modeOverrideOf } from './plan';

function setMode(json: JsonText, { use, to }: Edit): void {
  const override = modeOverrideOf(use);
  const { index } = use.component;
  if (override) return json.set([override.index], 'value', modeValue(to));
  const isCreator2 = json.find([index, '_N$string']) ?? json.find([index, '_N$horizontalAlign']);
  json.set([index], isCreator2 ? '_N$cacheMode' : '_cacheMode', modeValue(to));
  // It would turn NONE back into BITMAP on load.
  if (json.find([index, '_batchAsBitmap'])?.value === true) json.set([index], '_batchAsBitmap', false);
}

/** New entries go at the end of the file, where they shift no other entry's index. */
function addOverrides(json: JsonText, instance: number, edits: Edit[]): void {
  const references = edits.map(({ use, to }) => {
    const target = json.push([], { __type__: 'cc.TargetInfo', localID: localIdOf(use.component) });
    const override = { targetInfo: { __id__: target }, propertyPath: ['_cacheMode'], value: modeValue(to) };
    return { __id__: json.push([], { __type__: 'CCPropertyOverrideInfo', ...override }) };
  });
  const list = [instance, 'propertyOverrides'];
  if (json.find(list)?.type === 'array') for (const reference of references) json.push(list, reference);
  else json.set([instance], 'propertyOverrides', references);
}

function countReferences(node: Node, counts = new Map<number, number>()): Map<number, number> {
  const [key, value] = node.type === 'property' ? node.children! : [];
  if (key?.value === '__id__') counts.set(value.value, (counts.get(value.value) ?? 0) + 1);
  else for (const child of node.children ?? []) countReferences(child, counts);
  return counts;
}

function removeOverrides(json: JsonText, edits: Edit[]): void {
  const removed = new Set(edits.map(({ use }) => modeOverrideOf(use)!.index));
  for (const instance of new Set(edits.map(({ use }) => use.component.instance!.index))) {
    json.removeItems([instance, 'propertyOverrides'], (item) => removed.has(getNodeValue(item)?.__id__));
  }
  // Only entries at the very end can go without shifting others. The rest are unreachable, and the editor drops them.
  const references = countReferences(json.root);
  const targets = [...removed].map((index) => json.find([index, 'targetInfo', '__id__'])?.value);
  const orphans = new Set([...removed, ...targets].filter((index) => references.get(index) === 1));
  let length = json.root.children!.length;
  while (orphans.has(length - 1)) length--;
  json.removeItems([], (_, index) => index >= length);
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
