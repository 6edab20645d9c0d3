import { getOrAdd } from '../../collections';

const MOST_SCANNED = 8;

/** A map whose keys have two parts. Most of the many made here hold a few entries, which a list holds in far less room. */
export class PairMap<V> {
  /** Both parts of each key, then its value. */
  private list?: unknown[];
  private maps?: Map<unknown, Map<unknown, V>>;

  get(first: unknown, second: unknown): V | undefined {
    const { list } = this;
    if (!list) return this.maps?.get(first)?.get(second);
    for (let at = 0; at < list.length; at += 3) {
      if (list[at + 1] === second && list[at] === first) return list[at + 2] as V;
    }
    return undefined;
  }

  /** The key must be new. Returns the value. */
  add(first: unknown, second: unknown, value: V): V {
    const { list, maps } = this;
    if (maps) getOrAdd(maps, first, () => new Map()).set(second, value);
    else if (!list) this.list = [first, second, value];
    else if (list.length < MOST_SCANNED * 3) list.push(first, second, value);
    else {
      this.list = undefined;
      this.maps = new Map();
      list.push(first, second, value);
      for (let at = 0; at < list.length; at += 3) this.add(list[at], list[at + 1], list[at + 2] as V);
    }
    return value;
  }
}
