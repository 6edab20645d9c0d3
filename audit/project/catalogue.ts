import { extensionOf } from './files';

/** A project's files, sorted by what an audit does with them. */
export interface Catalogue {
  documents: string[];
  scripts: string[];
  /** Each .meta, and the file that it describes. */
  metas: { meta: string; file: string; isAudited: boolean }[];
}

const DOCUMENTS = ['.scene', '.prefab', '.fire'];
const SCRIPTS = ['.ts', '.js', '.mjs', '.cjs'];

const isDocument = (file: string): boolean => DOCUMENTS.includes(extensionOf(file));
const isScript = (file: string): boolean => SCRIPTS.includes(extensionOf(file)) && !file.endsWith('.d.ts');

export function catalogueOf(files: string[]): Catalogue {
  const [documents, scripts] = [files.filter(isDocument), files.filter(isScript)];
  const audited = new Map([...documents, ...scripts].map((file) => [file.toLowerCase(), file]));
  const metas: Catalogue['metas'] = [];
  for (const meta of files.filter((file) => extensionOf(file) === '.meta')) {
    const named = meta.slice(0, -'.meta'.length);
    const file = audited.get(named.toLowerCase());
    // A .meta that outlived its scene, prefab or script must not claim the uuid from the moved file.
    if (file || !(isDocument(named) || isScript(named))) metas.push({ meta, file: file ?? named, isAudited: !!file });
  }
  return { documents, scripts, metas };
}
