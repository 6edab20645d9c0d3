import { getOrAdd } from '../collections';
import { asArray, type Fields, isFields } from '../json';

function haveSameFields(a: Fields, b: Fields): boolean {
  for (const key in a) if (a[key] !== b[key]) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/**
 * Lets a file's entries share their type names, and equal rotations, scales, colours and the like, which are a quarter
 * of its memory. Comparing an object with the last value of the same field finds most of those.
 */
export function shareEqualValues(json: unknown): unknown {
  const latest = new Map<string, Fields>();
  const types = new Map<unknown, unknown>();
  for (const entry of asArray(json).filter(isFields)) {
    const { __type__: type } = entry;
    if (type) entry.__type__ = getOrAdd(types, type, () => type);
    for (const field in entry) {
      const value = entry[field];
      if (!isFields(value)) continue;
      const last = latest.get(field);
      if (last && haveSameFields(value, last)) entry[field] = last;
      else latest.set(field, value);
    }
  }
  return json;
}
