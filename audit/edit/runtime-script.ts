import { existsSync, readdirSync, rmdirSync, rmSync } from 'fs';
import { readText } from '../project/files';
import { assetsFolder } from '../project/locate';
import { InputError } from '../text';
import { writablePath, writeAtomically } from './write';

const INSTALL_SCRIPT = `// Added by Label Lens, whose panel also removes it. / 由 Label Lens 添加，可在其面板中移除。
import { install } from 'db://label-lens/index';
import { PREWARM } from './prewarm';

install({ prewarm: PREWARM });
`;

const runtimeFolder = (root: string): string => `${assetsFolder(root)}/label-lens`;

export const prewarmFile = (root: string): string => `${runtimeFolder(root)}/prewarm.ts`;

const isOurs = (path: string): boolean => readText(path).replace(/\r\n/g, '\n') === INSTALL_SCRIPT;

function checkedScript(root: string): string {
  const file = `${runtimeFolder(root)}/install.ts`;
  if (!existsSync(`${root}/${file}`) || isOurs(`${root}/${file}`)) return file;
  throw new InputError({
    en: `${file} has been edited, so it is left alone. Change or delete it yourself.`,
    zh: `${file} 已被修改，因此不会改动它。请自行修改或删除。`,
  });
}

export function addRuntimeScript(root: string): void {
  writeAtomically(root, checkedScript(root), INSTALL_SCRIPT);
}

export function removeRuntimeScript(root: string): void {
  const script = writablePath(root, checkedScript(root));
  const list = writablePath(root, prewarmFile(root));
  // The list goes only with the script that imports it: a script of the user's own may import it instead.
  for (const path of existsSync(script) ? [script, list] : [])
    for (const suffix of ['', '.meta']) rmSync(path + suffix, { force: true });
  const folder = writablePath(root, runtimeFolder(root));
  if (existsSync(folder) && readdirSync(folder).length === 0) {
    rmdirSync(folder);
    rmSync(`${folder}.meta`, { force: true });
  }
}
