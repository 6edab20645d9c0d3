import { readdirSync, readFileSync, realpathSync, statSync } from 'fs';
import { LIMITS } from '../limits';
import { describeError, InputError, type Problem } from '../text';

/** Lists the files under `folders` as "/"-separated paths from `root`. A linked folder is visited once. */
export function listFiles(root: string, folders: string[], problems: Problem[]): string[] {
  const files: string[] = [];
  const visited = new Set<string>();
  const links: string[] = [];
  const guarded = (file: string, action: () => void): void => {
    try {
      action();
    } catch (error) {
      problems.push({ file, message: describeError(error) });
    }
  };
  const visit = (folder: string, realPath: string): void => {
    if (visited.has(realPath)) return;
    visited.add(realPath);
    for (const entry of readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
      if (entry.name.startsWith('.')) continue;
      const path = `${folder}/${entry.name}`;
      if (entry.isFile()) files.push(path);
      else if (entry.isDirectory()) guarded(path, () => visit(path, `${realPath}/${entry.name}`));
      else if (entry.isSymbolicLink()) links.push(path);
    }
  };
  // Links come last, so that a folder reachable both ways is listed under its own name.
  links.push(...folders);
  for (const path of links) {
    guarded(path, () => {
      const stats = statSync(`${root}/${path}`);
      if (stats.isDirectory()) visit(path, realpathSync(`${root}/${path}`).replace(/\\/g, '/'));
      else if (stats.isFile()) files.push(path);
    });
  }
  return files.sort();
}

export function extensionOf(file: string): string {
  return file.slice(file.lastIndexOf('.')).toLowerCase();
}

/** Changes whenever the file does. Throws for a file past the size limit. */
export function stampOf(path: string): string {
  const { size, mtimeMs, ctimeMs } = statSync(path);
  if (size > LIMITS.fileBytes) {
    const limit = LIMITS.fileBytes / 2 ** 20;
    throw new InputError({ en: `It is larger than the limit of ${limit} MiB.`, zh: `文件超过 ${limit} MiB 上限。` });
  }
  return [size, mtimeMs, ctimeMs].join();
}

const decoder = new TextDecoder();

export function readText(path: string): string {
  return decoder.decode(readFileSync(path));
}

/** Parses each file once, and again only after it has changed on disk. */
export class FileCache {
  private readonly entries = new Map<string, { stamp: string; value: unknown }>();

  constructor(
    readonly root: string,
    private readonly onParse?: (file: string) => void,
  ) {}

  /** Forgets all other files. */
  keepOnly(files: string[]): void {
    const kept = new Set(files);
    for (const file of this.entries.keys()) if (!kept.has(file)) this.entries.delete(file);
  }

  read<T>(file: string, parse: (text: string, stamp: string, previous?: T) => T): T {
    const path = `${this.root}/${file}`;
    const stamp = stampOf(path);
    let entry = this.entries.get(file);
    if (entry?.stamp !== stamp) {
      this.onParse?.(file);
      entry = { stamp, value: parse(readText(path), stamp, entry?.value as T | undefined) };
      this.entries.set(file, entry);
    }
    return entry.value as T;
  }
}
