import { getOrAdd, groupBy } from '../../collections';
import { asString } from '../../json';
import type { Project } from '../../project/load';
import { type SceneComponent, type SceneDocument, type SceneNode, SceneObject } from '../../scene/model';
import { type DocumentIndex, type Handler, indexOf } from '../stored/document-index';

/** A project's documents, with look-ups across all of them. Each is built when first asked for. */
export class World {
  readonly indexes: DocumentIndex[];
  readonly prefabs: Map<string, SceneDocument>;
  readonly scenes: SceneNode[];
  readonly typeOfFile: Map<string, string>;
  private components?: Map<string, SceneComponent[]>;
  private senders?: Map<string, Handler[]>;
  private names?: Map<string, SceneNode[]>;
  private data?: Map<string, object[]>;
  private fields?: Map<string, string[]>;

  constructor({ documents, scripts }: Project) {
    this.indexes = documents.map(indexOf);
    this.prefabs = new Map(documents.filter(({ kind }) => kind === 'prefab').map((prefab) => [prefab.id, prefab]));
    this.scenes = documents.filter(({ kind }) => kind === 'scene').map(({ root }) => root);
    this.typeOfFile = new Map(scripts.map(({ file, type }) => [file, type]));
  }

  private get componentsByType(): Map<string, SceneComponent[]> {
    return (this.components ??= merge(this.indexes.map(({ componentsByType }) => componentsByType)));
  }

  get nodesByName(): Map<string, SceneNode[]> {
    return (this.names ??= merge(this.indexes.map(({ nodesByName }) => nodesByName)));
  }

  /** The nodes whose stored name passes a test. */
  nodesNamed(matches: (name: string) => boolean): SceneNode[] {
    return [...this.nodesByName.keys()].filter(matches).flatMap((name) => this.nodesByName.get(name)!);
  }

  /** The controls that are wired to a method of this name. */
  sendersTo(method: string): SceneComponent[] {
    this.senders ??= groupBy(
      this.indexes.flatMap(({ handlers }) => handlers),
      (handler) => handler.method,
    );
    return (this.senders.get(method) ?? []).map(({ sender }) => sender);
  }

  componentsOfScript(file: string): SceneComponent[] {
    return this.componentsByType.get(this.typeOfFile.get(file) ?? '') ?? [];
  }

  /** The stored instances of a script's data class. */
  dataOfClass(name: string): object[] {
    this.data ??= groupBy(
      this.indexes
        .flatMap(({ references }) => [...references.values()].flat())
        .filter((object) => !(object instanceof SceneObject)),
      (object) => asString((object as { __type__?: unknown }).__type__),
    );
    return this.data.get(name) ?? [];
  }

  componentsWithField(field: string): SceneComponent[] {
    if (!this.fields) {
      this.fields = new Map();
      for (const [type, components] of this.componentsByType) {
        const stored = type.startsWith('cc.') ? components.slice(0, 1) : components;
        for (const name of new Set(stored.flatMap(({ raw }) => Object.keys(raw)))) {
          getOrAdd(this.fields, name.replace(/^_(N\$)?/, ''), () => []).push(type);
        }
      }
    }
    return (this.fields.get(field.replace(/^_/, '')) ?? []).flatMap((type) => this.componentsByType.get(type)!);
  }
}

function merge<T>(maps: Map<string, T[]>[]): Map<string, T[]> {
  const merged = new Map<string, T[]>();
  for (const map of maps) {
    for (const [key, items] of map) {
      const all = getOrAdd(merged, key, (): T[] => []);
      for (const item of items) all.push(item);
    }
  }
  return merged;
}
