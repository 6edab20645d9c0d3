import { asFields, asString, type Fields } from '../json';
import type { Asset } from './assets';

const samplerOf = (meta: Fields): Fields => {
  const filter = meta.filterMode === 'point' ? 'nearest' : 'linear';
  return { minfilter: filter, magfilter: filter, mipfilter: meta.genMipmaps ? 'linear' : 'none' };
};

/** Describes a Creator 2.x asset as 3.x would. Its settings sit at the top of the .meta, and it may name no importer. */
export function describeCreator2Meta(file: string, meta: Fields): Asset[] {
  const uuid = asString(meta.uuid);
  const compressSettings = {
    useCompressTexture: /"name":"(etc|pvrtc|astc)/.test(JSON.stringify(meta.platformSettings ?? {})),
  };
  const importer = /\.pac$/i.test(file) ? 'auto-atlas' : asString(meta.importer);
  const userData = { ...meta, ...samplerOf(meta), compressSettings, textureSetting: samplerOf(meta) };
  const asset: Asset = {
    uuid,
    file,
    importer: 'filterMode' in meta && importer !== 'auto-atlas' ? 'texture' : importer,
    userData,
  };
  const frames = Object.values(asFields(meta.subMetas))
    .map(asFields)
    .map((frame): Asset => ({
      uuid: asString(frame.uuid),
      file,
      importer: 'rawTextureUuid' in frame ? 'sprite-frame' : '',
      userData: { ...frame, imageUuidOrDatabaseUri: frame.rawTextureUuid, packable: meta.packable },
      parent: asset,
    }));
  return [asset, ...frames];
}
