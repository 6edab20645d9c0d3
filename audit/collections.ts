export function getOrAdd<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const item of items) getOrAdd(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function sum<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** Returns a function that passes a name through the first time, and numbers it after that. */
export function uniqueNamer(): (name: string) => string {
  const seen = new Map<string, number>();
  return (name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name}~${count}`;
  };
}

/** Items in groups that can only merge. Each starts alone. */
export class DisjointSets<T> {
  private readonly leaders = new Map<T, T>();

  leaderOf(item: T): T {
    let leader = item;
    while (this.leaders.has(leader)) leader = this.leaders.get(leader)!;
    if (leader !== item) this.leaders.set(item, leader);
    return leader;
  }

  merge(a: T, b: T): void {
    const first = this.leaderOf(a);
    const second = this.leaderOf(b);
    if (first !== second) this.leaders.set(second, first);
  }
}
