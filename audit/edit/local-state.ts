import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'fs';
import { dirname, join } from 'path';
import { writablePath } from './write';

/** Creator's projects keep `local` out of version control, and unlike `temp` nobody clears it. */
export const STATE_FOLDER = 'local/label-lens';

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export function listState(root: string, folder: string): string[] {
  const path = join(root, STATE_FOLDER, folder);
  return existsSync(path) ? readdirSync(path).filter((name) => !name.startsWith('.')) : [];
}

export function createStateFolder(root: string, folder: string): string {
  const path = writablePath(root, `${STATE_FOLDER}/${folder}`);
  mkdirSync(path, { recursive: true });
  return path;
}

/** Removes a file, and the folders that this leaves empty. */
export function removeState(root: string, file: string): void {
  const path = join(root, STATE_FOLDER, file);
  rmSync(path, { force: true });
  try {
    for (let folder = dirname(path); folder !== root; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // The first folder that still holds something ends the tidying.
  }
}
