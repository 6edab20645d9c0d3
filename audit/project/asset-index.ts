import type { Problem } from '../text';
import { type Asset, scriptTypeOf } from './assets';
import type { Catalogue } from './catalogue';

export interface ScriptFile {
  file: string;
  /** The `__type__` of its component in scenes, or '' when it has no .meta. */
  type: string;
}

export interface AssetIndex {
  assets: Map<string, Asset>;
  /** By file, for each file whose uuid is its own. */
  uuids: Map<string, string>;
  scripts: ScriptFile[];
  problems: Problem[];
}

const NO_META = { en: 'Its .meta file is missing, so nothing can refer to it.', zh: '缺少 .meta 文件，无法被引用。' };

/** `parsed` has the assets of each of the catalogue's metas, or undefined for one that cannot be read. */
export function indexAssets({ documents, scripts, metas }: Catalogue, parsed: (Asset[] | undefined)[]): AssetIndex {
  const assets = new Map<string, Asset>();
  const uuids = new Map<string, string>();
  const problems: Problem[] = [];
  const undescribed = new Set(documents);
  metas.forEach(({ meta, file, isAudited }, at) => {
    undescribed.delete(file);
    const own = parsed[at];
    if (!own) return;
    const owner = assets.get(own[0].uuid)?.file;
    if (owner === undefined) {
      uuids.set(file, own[0].uuid);
      for (const asset of own) assets.set(asset.uuid, asset);
    } else if (isAudited) {
      problems.push({
        file: meta,
        message: { en: `It has the same uuid as ${owner}.`, zh: `uuid 与 ${owner} 重复。` },
      });
    }
  });
  for (const file of undescribed) problems.push({ file, message: NO_META });
  return {
    assets,
    uuids,
    problems,
    scripts: scripts.map((file) => ({ file, type: scriptTypeOf(uuids.get(file) ?? '') })),
  };
}
