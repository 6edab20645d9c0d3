import { asString, type Fields, isFields } from '../json';
import { NONE } from '../lists';

/** Where an object's values come from: a file's entries, or the prefab that it was copied from. */
export interface Scope {
  /** Returns the value such that its references are SceneObjects of this scope. */
  resolve(value: unknown): unknown;
  read(object: SceneObject, field: string): unknown;
}

/** A value that the document lays over one of a prefab instance's objects. */
export interface Override {
  path: string[];
  value: unknown;
  scope: Scope;
  /** Its entry in the document's file. */
  index: number;
}

export abstract class SceneObject {
  /** The same object in the prefab's own document, when this one belongs to an instance of it. */
  inner?: this;
  /** The outermost instance that `inner` came through. */
  instance?: PrefabInstance;
  overrides?: Override[];
  /** Whether a prefab further in has overrides on it. */
  isOverriddenInside = false;

  constructor(
    /** The object as its file stores it, before any override. */
    readonly raw: Fields,
    /** Its entry in that file. */
    readonly index: number,
    /** Its id inside its prefab, by which overrides address it. */
    readonly fileId: string,
    readonly scope: Scope,
  ) {}

  /**
   * A serialized field with all overrides applied. References to nodes and components are SceneObjects (null if they
   * are unreachable), data classes are plain objects, and assets stay `{__uuid__}`.
   */
  get(field: string): unknown {
    let value = this.scope.read(this, field);
    if (!this.overrides) return value;
    for (const { path, value: replacement, scope } of this.overrides) {
      if (path[0] === field || (this.isEngineClass && `_${path[0]}` === field)) {
        value = replaceAt(value, path.slice(1), scope.resolve(replacement));
      }
    }
    return value;
  }

  /** The names that `get` has a value for. */
  fields(): string[] {
    const stored = Object.keys(this.raw);
    if (!this.inner && !this.overrides) return stored;
    return [...new Set(stored.concat(this.inner?.fields() ?? [], this.overrides?.map(({ path }) => path[0]) ?? []))];
  }

  /** An override on one of these may name the public setter in place of the serialized field. */
  protected abstract get isEngineClass(): boolean;
}

function replaceAt(target: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(target)) {
    // No real array is longer; a damaged file could otherwise ask for billions of slots.
    if (key === 'length' && Number.isInteger(value)) target.length = Math.max(0, Math.min(value as number, 65536));
    else if (Number(key) < target.length) target[Number(key)] = replaceAt(target[Number(key)], rest, value);
    return target;
  }
  const isPlain = isFields(target) && !(target instanceof SceneObject);
  return isPlain ? { ...target, [key]: replaceAt(target[key], rest, value) } : target;
}

export class SceneNode extends SceneObject {
  parent?: SceneNode;
  children: SceneNode[] = NONE;
  components: SceneComponent[] = NONE;
  /** Set on the root node of every prefab instance, nested ones included. */
  rootOf?: PrefabInstance;
  private knownPath?: string;

  protected get isEngineClass(): boolean {
    return true;
  }

  get name(): string {
    return asString(this.get('_name'));
  }

  get isScene(): boolean {
    return this.raw.__type__ === 'cc.Scene';
  }

  /** The nodes from a scene's top node, or a prefab's root, down to this one. */
  get lineage(): SceneNode[] {
    if (this.isScene) return [];
    const nodes = this.parent?.lineage ?? [];
    nodes.push(this);
    return nodes;
  }

  get path(): string {
    const isTop = !this.parent || this.parent.isScene;
    return (this.knownPath ??= this.isScene ? '' : isTop ? this.name : `${this.parent!.path}/${this.name}`);
  }

  component(type: string): SceneComponent | undefined {
    return this.components.find((component) => component.type === type);
  }

  /** Visits this node and its descendants in draw order. */
  walk(visit: (node: SceneNode) => void): void {
    visit(this);
    for (const child of this.children) child.walk(visit);
  }
}

/** Creator 3.0 ended the name of each engine component in "Component". */
const currentName = (type: string): string =>
  type.endsWith('Component') ? type.replace(/^(cc\..+)Component$/, '$1') : type;

export class SceneComponent extends SceneObject {
  node!: SceneNode;

  /** An engine class such as "cc.Label", or a script's compressed uuid. */
  readonly type = currentName(asString(this.raw.__type__));

  protected get isEngineClass(): boolean {
    return this.type.startsWith('cc.') || labelKindOf(this) !== undefined;
  }

  get enabled(): boolean {
    return this.get('_enabled') !== false;
  }
}

export interface PrefabInstance {
  fileId: string;
  /** The `cc.PrefabInstance` entry in the file that holds the instance. */
  index: number;
  prefab: SceneDocument;
  /** The instance's objects by their `localID`, joined with "/". */
  targets: Map<string, SceneObject>;
}

/** A scene or prefab with its prefab instances expanded, as the engine would load it. */
export interface SceneDocument {
  file: string;
  /** The asset's uuid, or its path where that is missing or not unique. */
  id: string;
  kind: 'scene' | 'prefab';
  root: SceneNode;
  nodeCount: number;
  /** 0 without instances, else one more than its deepest prefab's. */
  nesting: number;
  /** The file's state when it was read. Absent for a document taken from the editor's memory. */
  stamp?: string;
}

export type LabelKind = 'label' | 'rich-text';

/** Subclasses are stored under their script's id, so they are known by their fields. */
export function labelKindOf({ type, raw }: SceneComponent): LabelKind | undefined {
  if (type === 'cc.Label') return 'label';
  if (type === 'cc.RichText') return 'rich-text';
  if (type.startsWith('cc.') || !('_string' in raw && '_fontSize' in raw && '_cacheMode' in raw)) return undefined;
  return '_maxWidth' in raw ? 'rich-text' : 'label';
}
