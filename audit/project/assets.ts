import { asFields, asString, type Fields, parseJson } from '../json';
import { InputError } from '../text';
import { describeCreator2Meta } from './creator2-meta';

/** An asset or sub-asset, as its .meta describes it. */
export interface Asset {
  uuid: string;
  file: string;
  importer: string;
  userData: Fields;
  parent?: Asset;
}

/** The asset of a .meta file, followed by its sub-assets. */
export function parseMeta(file: string, text: string): Asset[] {
  const describe = (meta: Fields, parent?: Asset): Asset => ({
    uuid: asString(meta.uuid),
    file,
    importer: asString(meta.importer),
    userData: asFields(meta.userData),
    parent,
  });
  const meta = asFields(parseJson(text));
  const asset = describe(meta);
  if (!asset.uuid) throw new InputError({ en: 'It has no uuid.', zh: '缺少 uuid。' });
  if (!asset.importer || !('userData' in meta)) return describeCreator2Meta(file, meta);
  return [asset, ...Object.values(asFields(meta.subMetas)).map((sub) => describe(asFields(sub), asset))];
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** The `__type__` under which scenes store the components of the script with this uuid. */
export function scriptTypeOf(uuid: string): string {
  const hex = uuid.replace(/-/g, '');
  const pack = (digits: string): string => BASE64[parseInt(digits, 16) >> 6] + BASE64[parseInt(digits, 16) & 63];
  return hex.slice(0, 5) + hex.slice(5).replace(/.{3}/g, pack);
}
