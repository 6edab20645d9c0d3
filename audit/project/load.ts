import { isDeepStrictEqual } from 'util';
import { parseJson } from '../json';
import { Memo } from '../memo';
import type { SceneDocument } from '../scene/model';
import { describeError, InputError, type Problem } from '../text';
import { type AssetIndex, indexAssets, type ScriptFile } from './asset-index';
import { type Asset, parseMeta } from './assets';
import { type Catalogue, catalogueOf } from './catalogue';
import { DocumentLoader, type UnsavedDocument } from './documents';
import { FileCache, listFiles } from './files';
import { assetsFolder } from './locate';
import { mountedFolders } from './mounts';

export interface Project {
  root: string;
  /** The same object in each audit that one auditor makes, so that it can own what is remembered between them. */
  history: object;
  /** By uuid, sub-assets included. */
  assets: Map<string, Asset>;
  /** The project's own, and those that extensions mount. They are read when first asked for. */
  readonly documents: SceneDocument[];
  /** The id of each scene and prefab, by its file. */
  documentIds: Map<string, string>;
  /** Reads only this one and its prefabs. Undefined if it is unreadable, which `problems` then says. */
  documentAt(file: string): SceneDocument | undefined;
  scripts: ScriptFile[];
  problems: Problem[];
  /** Parses a file again only if it has changed. Undefined if it is unreadable, which `problems` then says. */
  read<T>(file: string, parse: (text: string) => T): T | undefined;
  /** A script as it is on disk now, since its text is not kept. Empty if it is unreadable. */
  sourceOf(script: ScriptFile): string;
  /** The JSON of an asset such as a clip; undefined if it is missing or unreadable, which `problems` then says. */
  readAsset(uuid: string): unknown;
}

export const isMounted = (file: string): boolean => file.startsWith('extensions/');

const catalogues = new Memo<Catalogue>();
const assetIndexes = new Memo<AssetIndex>();

export function loadProject(cache: FileCache, unsaved?: UnsavedDocument): Project {
  const { root } = cache;
  const problems: Problem[] = [];
  const read = <T>(file: string, parse: (text: string, stamp: string, previous?: T) => T): T | undefined => {
    try {
      return cache.read(file, parse);
    } catch (error) {
      problems.push({ file, message: describeError(error) });
      return undefined;
    }
  };
  const folder = assetsFolder(root);
  if (!folder) throw new InputError({ en: `${root} has no assets folder.`, zh: `${root} 下没有 assets 目录。` });

  const files = listFiles(root, [folder, ...mountedFolders(root)], problems);
  const catalogue = catalogues.get(cache, files, () => {
    cache.keepOnly(files);
    return catalogueOf(files);
  });
  const metas = catalogue.metas.map(({ meta, file }) =>
    read<Asset[]>(meta, (text, _, previous) => {
      const assets = parseMeta(file, text);
      // Saving an asset may write its .meta again as it was, which must not look like a change to all assets.
      return previous && isDeepStrictEqual(previous, assets) ? previous : assets;
    }),
  );
  const index = assetIndexes.get(catalogue, metas, () => indexAssets(catalogue, metas));
  const { assets, uuids, scripts } = index;
  for (const problem of index.problems) problems.push(problem);
  const loader = new DocumentLoader(cache, assets, uuids, problems, unsaved);
  const assetJson = new Map<string, unknown>();
  let documents: SceneDocument[] | undefined;
  return {
    root,
    history: cache,
    read,
    assets,
    problems,
    get documents() {
      return (documents ??= catalogue.documents.flatMap((file) => loader.load(file) ?? []));
    },
    documentIds: new Map(catalogue.documents.map((file) => [file, loader.idOf(file)])),
    documentAt: (file) => loader.load(file),
    scripts,
    sourceOf({ file }) {
      try {
        return new FileCache(root).read(file, (text) => text);
      } catch {
        return '';
      }
    },
    readAsset(uuid) {
      const asset = assets.get(uuid);
      if (asset && !asset.parent && !assetJson.has(uuid)) assetJson.set(uuid, read(asset.file, parseJson));
      return assetJson.get(uuid);
    },
  };
}
