import type { Flow } from '../flow/flow';
import { nameOf, type Term } from '../script/terms';
import { settled } from './targets';

const RUNTIME_MODULE = /^db:\/\/label-lens(\/(index(\.[jt]s)?)?)?$/;

/** The module and export that a term names, through local constants. */
function importBehind(term: Term, depth = 0): { from: string; name: string } | undefined {
  if (term.kind === 'member') {
    const module = importBehind(term.of, depth);
    return module?.name === '*' ? { from: module.from, name: term.name } : undefined;
  }
  if (term.kind !== 'variable' || depth > 4) return undefined;
  return term.imported ?? (term.values.length === 1 ? importBehind(term.values[0], depth + 1) : undefined);
}

export function installsRuntime(flow: Flow): boolean {
  return flow.scripts.some(({ calls }) =>
    calls.some(({ callee }) => {
      const imported = importBehind(callee);
      return imported?.name === 'install' && RUNTIME_MODULE.test(imported.from);
    }),
  );
}

/**
 * All that scripts set the dynamic atlas's `enabled` to. `macro.CLEANUP_IMAGE_CACHE` does not count: the
 * engine reads it in `director.init()`, before it loads any plugin or bundle script.
 */
export function dynamicAtlasSettings(flow: Flow): (boolean | undefined)[] {
  const isManager = (term: Term): boolean =>
    settled(flow, term, flow.top).some(
      (value) =>
        typeof value !== 'string' &&
        value.kind === 'library' &&
        /(^|\.)dynamicAtlasManager$|^DynamicAtlasManager\.instance$/.test(value.name),
    ) || nameOf(term) === 'dynamicAtlasManager';
  const settings = (flow.stores.get('enabled') ?? []).filter(({ target }) => isManager(target));
  return settings
    .flatMap(({ value }) => settled(flow, value, flow.top))
    .map((value) => (value === 'true' || value === 'false' ? value === 'true' : undefined));
}
