/** The start of a list that grows by `appended`, which never adds to an empty one. */
export const NONE: never[] = [];

/** The list with one more item. Most lists here stay short, and a first `push` reserves room for seventeen. */
export function appended<T>(list: T[] | undefined, item: T): T[] {
  if (!list || list.length === 0) return [item];
  if (list.length === 1) return [list[0], item];
  if (list.length === 2) return [list[0], list[1], item];
  if (list.length < 8) return list.concat([item]);
  list.push(item);
  return list;
}

export function appendTo<K, T>(lists: Map<K, T[]>, key: K, item: T): void {
  lists.set(key, appended(lists.get(key), item));
}

/** `flatMap`, which V8 runs several times slower than this. */
export function allOf<T, U>(items: readonly T[], partsOf: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const part of partsOf(item)) all.push(part);
  return all;
}
