import { parseJson } from '../json';
import type { SceneDocument } from '../scene/model';
import { describeError, InputError, type Problem } from '../text';
import { type Asset, parseMeta, scriptTypeOf } from './assets';
import { DocumentLoader, type UnsavedDocument } from './documents';
import { extensionOf, type FileCache, listFiles } from './files';
import { assetsFolder } from './locate';
import { mountedFolders } from './mounts';

export interface ScriptFile {
  file: string;
  /** The `__type__` of its component in scenes, or '' when it has no .meta. */
  type: string;
  /** The same object for as long as the file is unchanged, so it can key a WeakMap. Absent if unreadable. */
  source?: { text: string };
}

export interface Project {
  root: string;
  /** By uuid, sub-assets included. */
  assets: Map<string, Asset>;
  /** The project's own, and those that extensions mount. */
  documents: SceneDocument[];
  scripts: ScriptFile[];
  problems: Problem[];
  /** The JSON of an asset such as a clip; undefined if it is missing or unreadable, which `problems` then says. */
  readAsset(uuid: string): unknown;
}

export const isMounted = (file: string): boolean => file.startsWith('extensions/');

const isDocument = (file: string): boolean => ['.scene', '.prefab', '.fire'].includes(extensionOf(file));
const isScript = (file: string): boolean =>
  ['.ts', '.js', '.mjs', '.cjs'].includes(extensionOf(file)) && !file.endsWith('.d.ts');

export function loadProject(cache: FileCache, unsaved?: UnsavedDocument): Project {
  const { root } = cache;
  const problems: Problem[] = [];
  const read = <T>(file: string, parse: (text: string) => T): T | undefined => {
    try {
      return cache.read(file, parse);
    } catch (error) {
      problems.push({ file, message: describeError(error) });
      return undefined;
    }
  };
  const folder = assetsFolder(root);
  if (!folder) throw new InputError({ en: `${root} has no assets folder.`, zh: `${root} 下没有 assets 目录。` });

  cache.startPass();
  const files = listFiles(root, [folder, ...mountedFolders(root)], problems);
  const { assets, uuids } = indexAssets(files, (meta, file) => read(meta, (text) => parseMeta(file, text)), problems);
  const loader = new DocumentLoader(cache, assets, uuids, problems, unsaved);
  const assetJson = new Map<string, unknown>();
  return {
    root,
    assets,
    problems,
    documents: files.filter(isDocument).flatMap((file) => loader.load(file) ?? []),
    scripts: files.filter(isScript).map((file) => ({
      file,
      type: scriptTypeOf(uuids.get(file) ?? ''),
      source: read(file, (text) => ({ text })),
    })),
    readAsset(uuid) {
      const asset = assets.get(uuid);
      if (asset && !asset.parent && !assetJson.has(uuid)) assetJson.set(uuid, read(asset.file, parseJson));
      return assetJson.get(uuid);
    },
  };
}

interface AssetIndex {
  assets: Map<string, Asset>;
  /** By file, for each file whose uuid is its own. */
  uuids: Map<string, string>;
}

function indexAssets(
  files: string[],
  readMeta: (meta: string, file: string) => Asset[] | undefined,
  problems: Problem[],
): AssetIndex {
  const assets = new Map<string, Asset>();
  const uuids = new Map<string, string>();
  const audited = new Map(
    files.filter((file) => isDocument(file) || isScript(file)).map((file) => [file.toLowerCase(), file]),
  );
  const described = new Set<string>();
  for (const meta of files.filter((file) => extensionOf(file) === '.meta')) {
    const named = meta.slice(0, -'.meta'.length);
    const file = audited.get(named.toLowerCase()) ?? named;
    const isAudited = audited.has(named.toLowerCase());
    // A .meta that outlived its scene, prefab or script must not claim the uuid from the moved file.
    if (!isAudited && (isDocument(file) || isScript(file))) continue;
    described.add(file);
    const parsed = readMeta(meta, file);
    if (!parsed) continue;
    const owner = assets.get(parsed[0].uuid)?.file;
    if (owner === undefined) {
      uuids.set(file, parsed[0].uuid);
      for (const asset of parsed) assets.set(asset.uuid, asset);
    } else if (isAudited) {
      problems.push({
        file: meta,
        message: { en: `It has the same uuid as ${owner}.`, zh: `uuid 与 ${owner} 重复。` },
      });
    }
  }
  for (const file of audited.values()) {
    if (!described.has(file) && isDocument(file)) {
      problems.push({
        file,
        message: { en: 'Its .meta file is missing, so nothing can refer to it.', zh: '缺少 .meta 文件，无法被引用。' },
      });
    }
  }
  return { assets, uuids };
}
