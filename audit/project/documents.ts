import { LimitError, LIMITS } from '../limits';
import { upgradeCreator2 } from '../scene/creator2';
import { checkLevels, expandDocument, type PrefabLookup, type Tree } from '../scene/expand';
import type { SceneDocument, SceneNode } from '../scene/model';
import { shareEqualValues } from '../scene/share';
import { describeError, type Problem, type Text } from '../text';
import { parseJson } from '../json';
import type { Asset } from './assets';
import type { FileCache } from './files';

/** A document as it stands in the editor's memory, which replaces its file. */
export interface UnsavedDocument {
  uuid: string;
  /** `saved` is the root of a prefab as its file has it. */
  build(findPrefab: PrefabLookup, saved?: SceneNode): Tree;
}

interface ParsedFile {
  json: unknown;
  stamp: string;
  /** The last expansion, which holds for as long as each prefab that it asked for is the same. */
  expanded?: { document: SceneDocument; prefabs: Map<string, SceneDocument | undefined> };
}

/** Loads each document once, prefabs before the documents that use them. */
export class DocumentLoader {
  private readonly loaded = new Map<string, SceneDocument | undefined>();
  private readonly loading = new Set<string>();
  private readonly pastLimit = new Map<string, LimitError>();
  private nodeCount = 0;

  constructor(
    private readonly cache: FileCache,
    private readonly assets: Map<string, Asset>,
    private readonly uuids: Map<string, string>,
    private readonly problems: Problem[],
    private readonly unsaved?: UnsavedDocument,
  ) {}

  idOf(file: string): string {
    return this.uuids.get(file) ?? file;
  }

  load(file: string): SceneDocument | undefined {
    if (this.loaded.has(file)) return this.loaded.get(file);
    let document: SceneDocument | undefined;
    this.loading.add(file);
    try {
      checkLevels(this.loading.size, LIMITS.treeDepth);
      document = this.build(file);
    } catch (error) {
      if (error instanceof LimitError) this.pastLimit.set(file, error);
      this.problems.push({ file, message: describeError(error) });
    }
    this.loading.delete(file);
    this.loaded.set(file, document);
    this.nodeCount += document?.nodeCount ?? 0;
    return document;
  }

  private build(file: string): SceneDocument {
    if (this.nodeCount > LIMITS.nodesPerProject) {
      throw new LimitError({
        en: `The project has more than the limit of ${LIMITS.nodesPerProject} nodes.`,
        zh: `项目节点总数超过 ${LIMITS.nodesPerProject} 上限。`,
      });
    }
    const id = this.idOf(file);
    const prefabs = new Map<string, SceneDocument | undefined>();
    const findPrefab: PrefabLookup = (uuid) => {
      if (!prefabs.has(uuid)) prefabs.set(uuid, this.findPrefab(uuid, file));
      return prefabs.get(uuid);
    };
    const parsed = this.cache.read<ParsedFile>(file, (text, stamp) => ({
      json: shareEqualValues(upgradeCreator2(parseJson(text))),
      stamp,
    }));
    if (this.unsaved?.uuid === id) {
      const saved = expandDocument(parsed.json, () => undefined);
      return { file, id, ...this.unsaved.build(findPrefab, saved.kind === 'prefab' ? saved.root : undefined) };
    }
    const last = parsed.expanded;
    if (last?.document.id === id && [...last.prefabs].every(([uuid, prefab]) => findPrefab(uuid) === prefab)) {
      return last.document;
    }
    const document = { file, id, stamp: parsed.stamp, ...expandDocument(parsed.json, findPrefab) };
    parsed.expanded = { document, prefabs };
    return document;
  }

  private findPrefab(uuid: string, user: string): SceneDocument | undefined {
    const report = (message: Text): undefined => void this.problems.push({ file: user, message });
    // A sub-asset is the prefab of a 3D model, which holds no labels.
    if (uuid.includes('@')) return undefined;
    const file = this.assets.get(uuid)?.file;
    if (file === undefined) {
      return report({ en: `It uses a prefab that is missing (${uuid}).`, zh: `引用的预制体不存在（${uuid}）。` });
    }
    if (this.loading.has(file)) {
      return report({ en: `It contains itself, through ${file}.`, zh: `预制体通过 ${file} 包含了自身。` });
    }
    const prefab = this.load(file);
    // What holds a prefab that is past a limit is past it too.
    if (this.pastLimit.has(file)) throw this.pastLimit.get(file);
    return prefab ?? report({ en: `It uses ${file}, which cannot be read.`, zh: `引用的预制体 ${file} 无法读取。` });
  }
}
