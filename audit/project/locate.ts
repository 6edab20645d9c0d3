import { existsSync, readdirSync, realpathSync } from 'fs';
import { basename, dirname, join, resolve } from 'path';
import { InputError } from '../text';

/** The name of the project's assets folder as it is spelled on disk. */
export function assetsFolder(root: string): string | undefined {
  try {
    return readdirSync(root, { withFileTypes: true }).find(
      (entry) => entry.name.toLowerCase() === 'assets' && !entry.isFile(),
    )?.name;
  } catch {
    return undefined;
  }
}

/** Finds the project's root from itself, or from any path inside its assets folder. */
export function locateProject(path: string): string {
  const start = resolve(path);
  if (!existsSync(start)) throw new InputError({ en: `${path} does not exist.`, zh: `${path} 不存在。` });
  // Assets, or a folder in it, may hold another named "assets". Those folders have a .meta, unlike a project's root.
  for (let dir = start, child = ''; dir !== child; child = dir, dir = dirname(dir)) {
    const assets = assetsFolder(dir);
    const holdsStart = assets !== undefined && (dir === start || child === join(dir, assets));
    if (holdsStart && !existsSync(`${dir}.meta`) && basename(dir).toLowerCase() !== 'assets') return realpathSync(dir);
  }
  throw new InputError({
    en: `${path} is not a Cocos Creator project: it has no assets folder.`,
    zh: `${path} 不是 Cocos Creator 项目：找不到 assets 目录。`,
  });
}
