import { asArray, asFields, type Fields, isFields } from '../json';
import { type Scope, SceneObject } from './model';

function mapValue(value: unknown, mapItem: (item: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(mapItem);
  const copy: Fields = {};
  for (const key of Object.keys(value as Fields)) copy[key] = mapItem((value as Fields)[key]);
  return copy;
}

/** A number, a colour, an asset and the like hold no reference, and so are the same in every scope. */
function isPlain(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value) || '__id__' in value || value instanceof SceneObject) return false;
  for (const key in value) if (typeof (value as Fields)[key] === 'object') return false;
  return true;
}

/** The entries of one scene or prefab file. */
export class FileScope implements Scope {
  readonly built = new Map<number, SceneObject>();

  constructor(readonly entries: unknown[]) {}

  /** The entry that an `{__id__}` points to, or -1. */
  indexOf(reference: unknown): number {
    const index = asFields(reference).__id__;
    return typeof index === 'number' && isFields(this.entries[index]) ? index : -1;
  }

  /** The fields behind an `{__id__}`, or of an inline object. */
  entry(reference: unknown): Fields {
    return asFields(this.entries[this.indexOf(reference)] ?? reference);
  }

  entryList(references: unknown): Fields[] {
    return asArray(references).map((reference) => this.entry(reference));
  }

  read(object: SceneObject, field: string): unknown {
    return this.resolve(object.raw[field]);
  }

  resolve(value: unknown, seen?: Set<number>): unknown {
    if (isPlain(value) || value instanceof SceneObject) return value;
    if (!('__id__' in (value as Fields))) {
      const visited = seen ?? new Set();
      return mapValue(value, (item) => this.resolve(item, visited));
    }
    const index = this.indexOf(value);
    const built = this.built.get(index);
    if (built) return built;
    const entry = this.entry(value);
    const isUnreachable = entry.__type__ === 'cc.Node' || ('node' in entry && '_enabled' in entry);
    // Each data object is followed once, which cuts cycles and keeps the cost linear.
    if (index < 0 || isUnreachable || seen?.has(index)) return null;
    return this.resolve(entry, (seen ?? new Set<number>()).add(index));
  }
}

/** The objects of one prefab instance, which read through to the prefab's. */
export class CopyScope implements Scope {
  readonly copies = new Map<SceneObject, SceneObject>();

  read(object: SceneObject, field: string): unknown {
    const stored = object.raw[field];
    return !object.isOverriddenInside && isPlain(stored) ? stored : this.resolve(object.inner?.get(field));
  }

  resolve(value: unknown): unknown {
    if (isPlain(value)) return value;
    if (value instanceof SceneObject) return this.copies.get(value) ?? null;
    return mapValue(value, (item) => this.resolve(item));
  }
}
