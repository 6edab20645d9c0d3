import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'path';
import { InputError } from '../text';

/** Where a write to `file` would land, links followed. Throws if that is outside the project, or read-only. */
export function writablePath(root: string, file: string): string {
  const follow = (path: string): string =>
    existsSync(path) ? realpathSync(path) : join(follow(dirname(path)), basename(path));
  const path = follow(join(root, file));
  const inside = relative(root, path);
  if (inside.split(sep)[0] === '..' || isAbsolute(inside)) {
    throw new InputError({ en: 'It is a link to a place outside the project.', zh: '它链接到了项目之外的位置。' });
  }
  if (existsSync(path)) {
    // Renaming over a file would succeed even where version control has made it read-only.
    if ((statSync(path).mode & 0o222) === 0) throw new InputError({ en: 'It is read-only.', zh: '文件为只读。' });
    accessSync(path, constants.W_OK);
  }
  return path;
}

/** Hidden from the editor by its dot, and always the same, so that a retry clears what a crash left. */
const temporaryPath = (path: string): string => join(dirname(path), `.${basename(path)}.label-lens`);

export function clearTemporary(root: string, file: string): void {
  rmSync(temporaryPath(writablePath(root, file)), { force: true });
}

/** Leaves the file wholly old or wholly new. `confirm` runs at the last moment, and may throw to keep the old one. */
export function writeAtomically(root: string, file: string, content: Buffer | string, confirm?: () => void): void {
  const path = writablePath(root, file);
  const temporary = temporaryPath(path);
  mkdirSync(dirname(path), { recursive: true });
  rmSync(temporary, { force: true });
  try {
    const descriptor = openSync(temporary, 'wx');
    try {
      if (existsSync(path)) fchmodSync(descriptor, statSync(path).mode);
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    confirm?.();
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
