import type { Label, Node } from 'cc';
import { LINK_LIMITS } from './protocol';
import type { Place } from './protocol';

interface PrefabInfo {
  fileId?: string;
  asset?: { uuid: string };
}

/** Nodes made in code can have a new name each. Past this many places they all count as one. */
const MAX_PLACES = 5000;

const pathOf = (node: Node): string => (node.parent?.parent ? `${pathOf(node.parent)}/${node.name}` : node.name);

/** A copy keeps its prefab's ids, and a scene's node its saved uuid. Others get a number from the engine. */
function idOf(node: Node): string {
  const prefab = (node as unknown as { _prefab?: PrefabInfo })._prefab;
  const scene = node.scene?.uuid ?? '';
  if (prefab?.fileId) return `${prefab.asset?.uuid || scene}:${prefab.fileId}`;
  return node.uuid.startsWith('Node.') ? '' : `${scene}:${node.uuid}`;
}

export class Places {
  readonly all: Place[] = [];
  private readonly byKey = new Map<string, Place>();
  private readonly byLabel = new WeakMap<Label, Place>();

  of(label: Label): Place {
    let place = this.byLabel.get(label);
    if (place) return place;
    const isFull = this.all.length >= MAX_PLACES;
    const id = idOf(label.node).slice(0, LINK_LIMITS.text);
    const path = pathOf(label.node).slice(-LINK_LIMITS.text);
    place = this.byKey.get(id || path) ?? (isFull ? this.named('', '…') : this.named(id, path));
    this.byLabel.set(label, place);
    return place;
  }

  private named(id: string, path: string): Place {
    const place = this.byKey.get(id || path) ?? { number: this.all.length, id, path };
    if (place.number === this.all.length) this.all.push(place);
    this.byKey.set(id || path, place);
    return place;
  }
}
