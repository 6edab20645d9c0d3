import { asArray, dig } from '../audit/json';
import { describeError, InputError, type Text } from '../audit/text';
import { ifSupported, request } from './request';

export const NODE_GONE: Text = { en: 'Its node is no longer in the open scene.', zh: '打开的场景中已找不到它的节点。' };
const NOT_KEPT: Text = { en: 'The editor did not keep the new mode.', zh: '编辑器没有保留新的模式。' };

/** Spine has a cache mode too, but no string. */
const isLabelDump = (dump: unknown): boolean =>
  Boolean(dig(dump, 'value', 'cacheMode') && dig(dump, 'value', 'string'));

async function readMode(uuid: string): Promise<{ index: number; value: unknown } | undefined> {
  const components = asArray(dig(await request('scene', 'query-node', uuid), '__comps__'));
  const index = components.findIndex(isLabelDump);
  return index < 0 ? undefined : { index, value: dig(components[index], 'value', 'cacheMode', 'value') };
}

/** `set-property` can report success without writing, so the index is found just before and the value read after. */
async function setMode(uuid: string, value: number): Promise<Text | null> {
  const before = await readMode(uuid);
  if (!before) return NODE_GONE;
  const path = `__comps__.${before.index}.cacheMode`;
  await request('scene', 'set-property', { uuid, path, dump: { type: 'Enum', value } });
  return (await readMode(uuid))?.value === value ? null : NOT_KEPT;
}

/** Sets the modes in the open document as one undo step. Returns, for each target, its failure or null. */
export async function setModes(targets: { uuid: string; value: number }[]): Promise<(Text | null)[]> {
  const failures: (Text | null)[] = targets.map(() => null);
  const pending: number[] = [];
  for (const [index, { uuid, value }] of targets.entries()) {
    if ((await readMode(uuid))?.value !== value) pending.push(index);
  }
  if (pending.length === 0) return failures;

  const uuids = pending.map((index) => targets[index].uuid);
  const recording: unknown = await ifSupported(request('scene', 'begin-recording', uuids));
  let timedOut: Text | undefined;
  for (const index of pending) {
    try {
      failures[index] = timedOut ?? (await setMode(targets[index].uuid, targets[index].value));
    } catch (error) {
      failures[index] = describeError(error);
      if (error instanceof InputError) timedOut = error.text;
    }
  }
  const closing = recording ? request('scene', 'end-recording', recording) : request('scene', 'snapshot');
  await closing.catch((error) => console.warn('[label-lens]', error));
  return failures;
}
