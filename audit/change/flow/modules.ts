import { posix } from 'path';
import { getOrAdd, groupBy } from '../../collections';
import { isEngineModule, type Script, type Term } from '../script/terms';

const withoutExtension = (path: string): string => path.replace(/\.([cm]?js|ts)$/i, '').replace(/\/index$/, '');

/** The script with the fewest folders between it and `origin`. Ties go to the first. */
export function nearestTo(origin: Script, scripts: Script[]): Script {
  const distanceTo = ({ file }: Script): number => {
    let shared = 0;
    while (shared < file.length && file[shared] === origin.file[shared]) shared++;
    return foldersAfter(file, shared) + foldersAfter(origin.file, shared);
  };
  const distances = scripts.map(distanceTo);
  return scripts[distances.indexOf(distances.reduce((a, b) => Math.min(a, b)))];
}

function foldersAfter(path: string, start: number): number {
  let count = 0;
  for (let at = path.indexOf('/', start); at >= 0; at = path.indexOf('/', at + 1)) count++;
  return count;
}

/** Finds the script behind an import. */
export class Modules {
  private readonly byPath: Map<string, Script>;
  private readonly byName: Map<string, [path: string, script: Script][]>;
  private readonly resolved = new Map<Script, Map<string, Script | null>>();
  private readonly matches = new Map<string, Script[]>();

  constructor(scripts: Script[]) {
    const named = scripts.map((script): [string, Script] => [withoutExtension(script.file).toLowerCase(), script]);
    this.byPath = new Map(named);
    this.byName = groupBy(named, ([path]) => path.slice(path.lastIndexOf('/') + 1));
  }

  resolve(importer: Script, from: string): Script | undefined {
    const known = getOrAdd(this.resolved, importer, () => new Map<string, Script | null>());
    return getOrAdd(known, from, () => this.search(importer, from) ?? null) ?? undefined;
  }

  exportOf(script: Script, name: string): Term | undefined {
    const modules = new Set([script]);
    for (const module of modules) {
      if (module.exports.has(name)) return module.exports.get(name);
      for (const from of module.reexports) modules.add(this.resolve(module, from) ?? script);
    }
    return undefined;
  }

  private search(importer: Script, from: string): Script | undefined {
    if (isEngineModule(from)) return undefined;
    if (from.startsWith('.')) {
      const path = posix.join(posix.dirname(importer.file), from).replace(/\/$/, '');
      return this.byPath.get(withoutExtension(path).toLowerCase());
    }
    const candidates = getOrAdd(this.matches, from, () => this.endingLike(from));
    return candidates.length > 1 ? nearestTo(importer, candidates) : candidates[0];
  }

  /** Import maps, tsconfig paths, db:// and the bare names of Creator 2.x all keep the end of the path. */
  private endingLike(from: string): Script[] {
    const segments = withoutExtension(from.replace(/^db:\/\//, ''))
      .toLowerCase()
      .split('/');
    const endingIn = (parts: string[]): Script[] =>
      (this.byName.get(segments[segments.length - 1]) ?? [])
        .filter(([path]) => `/${path}`.endsWith(`/${parts.join('/')}`))
        .map(([, script]) => script);
    const whole = endingIn(segments);
    return whole.length > 0 ? whole : endingIn(segments.slice(1));
  }
}
