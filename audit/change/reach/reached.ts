import { SceneComponent, SceneNode } from '../../scene/model';
import { Place } from '../flow/place';

/**
 * How sure it is that a path leads to an object. It is `unnamed` when it is one of many and no name tells which, which
 * a later name cures. It is `lost` when the path does not start from anything known.
 */
export const [SURE, UNNAMED, LOST] = [0, 1, 2];

/** Stands for whatever a lost value is. */
export const ANYTHING = {};
/** Stands for the nodes that scripts look for and no document stores. */
export const MISSING = new Place('created');

/** Nodes, components, stored data and asset references, each with its doubt. A node made in code is its place. */
export class Reached extends Map<unknown, number> {
  add(object: unknown, doubt: number): void {
    if (typeof object !== 'object' || object === null) return;
    if (Array.isArray(object)) for (const item of object) this.add(item, doubt);
    else if (doubt < (this.get(object) ?? Infinity)) this.set(object, doubt);
  }
}

export function nodeOf(object: unknown): object | undefined {
  if (object instanceof SceneComponent) return object.node;
  return object instanceof SceneNode || object instanceof Place ? object : undefined;
}
