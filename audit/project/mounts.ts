import { existsSync, readdirSync } from 'fs';
import { posix } from 'path';
import { asString, dig, parseJson } from '../json';
import { readText } from './files';

/** The folders that other extensions mount as assets. Their scripts and prefabs run in the game too. */
export function mountedFolders(root: string): string[] {
  if (!existsSync(`${root}/extensions`)) return [];
  return readdirSync(`${root}/extensions`).flatMap((name) => {
    try {
      const manifest = parseJson(readText(`${root}/extensions/${name}/package.json`));
      const path = asString(dig(manifest, 'contributions', 'asset-db', 'mount', 'path'));
      const folder = posix.join('extensions', name, path).replace(/\/$/, '');
      return path && dig(manifest, 'name') !== 'label-lens' && existsSync(`${root}/${folder}`) ? [folder] : [];
    } catch {
      // The editor would not load this folder as an extension either.
      return [];
    }
  });
}
