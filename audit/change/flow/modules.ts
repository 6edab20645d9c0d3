import { posix } from 'path';
import { getOrAdd, groupBy } from '../../collections';
import type { Script, Term } from '../script/terms';

export const isEngineModule = (from: string): boolean => from === 'cc' || from.startsWith('cc/');

const withoutExtension = (path: string): string => path.replace(/\.([cm]?js|ts)$/i, '').replace(/\/index$/, '');

/** Finds the script behind an import. */
export class Modules {
  private readonly byPath: Map<string, Script>;
  private readonly byName: Map<string, Script[]>;
  private readonly resolved = new Map<Script, Map<string, Script | null>>();

  constructor(scripts: Script[]) {
    const pathOf = ({ file }: Script): string => withoutExtension(file).toLowerCase();
    this.byPath = new Map(scripts.map((script) => [pathOf(script), script]));
    this.byName = groupBy(scripts, (script) => posix.basename(pathOf(script)));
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
    // Import maps, tsconfig paths, db:// and the bare names of Creator 2.x all keep the end of the path.
    const segments = withoutExtension(from.replace(/^db:\/\//, ''))
      .toLowerCase()
      .split('/');
    const ending = `/${segments.slice(segments.length > 1 ? 1 : 0).join('/')}`;
    const endsWith = (script: Script, end: string): boolean =>
      `/${withoutExtension(script.file).toLowerCase()}`.endsWith(end);
    const candidates = this.byName.get(segments[segments.length - 1])?.filter((script) => endsWith(script, ending));
    return candidates?.find((script) => endsWith(script, `/${segments.join('/')}`)) ?? candidates?.[0];
  }
}
