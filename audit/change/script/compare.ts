import { type Call, CALLEE, nameOf, receiverOf, type Script, type Term, type Use } from './terms';

/** The new line for each old one. */
export type LineMoves = Map<number, number>;

const LOGGING = /^(log|info|debug|warn|error)$/;

const isConsole = (term: Term | undefined): boolean =>
  term?.kind === 'variable' && !term.owner && term.name === 'console';

/** Whether a script may put code of its own behind the console's methods, directly or through an alias. */
export const mayReplaceLogging = ({ stores, uses }: Script): boolean =>
  stores.some(({ target, name }) => name === 'console' || nameOf(target) === 'console') ||
  uses.some(({ term }) => nameOf(term) === 'console');

const isLogCall = (call: Call): boolean =>
  call.kind === 'call' && LOGGING.test(call.name) && isConsole(receiverOf(call));

/** An item of a summary's `calls` or `uses` that only says that the console is called. */
function isLogging(item: Call | Use): boolean {
  return 'into' in item ? item.position === CALLEE && isLogCall(item.into as Call) : isLogCall(item);
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** How the lines moved between two summaries that say the same. Undefined if they do not. */
export function lineMovesBetween(before: Script, after: Script, ignoresLogging: boolean): LineMoves | undefined {
  const lines: LineMoves = new Map();
  const pairs = new Map<object, object>([[before, after]]);
  const paired = new Set<object>([after]);
  // Summaries are cyclic, so objects are only paired here, and the loop below looks into each pair once.
  const pair = (old: unknown, current: unknown): boolean => {
    if (old === current || (isEmptyList(old) && isEmptyList(current))) return true;
    if (!(old instanceof Object && current instanceof Object)) return false;
    if (pairs.has(old) || paired.has(current)) return pairs.get(old) === current;
    pairs.set(old, current);
    paired.add(current);
    return true;
  };
  const move = (old: number, current: number): boolean =>
    lines.has(old) ? lines.get(old) === current : lines.set(old, current).has(old);
  const partsOf = (object: object): [unknown, unknown][] => {
    if (object instanceof Map) return [...object];
    return Object.entries(object).map(([key, value]) => {
      // These decide which scripts are followed together, which the caller compares.
      if (key === 'globals') return [key, undefined];
      const mayLog = ignoresLogging && value && (key === 'calls' || key === 'uses');
      return [key, mayLog ? (value as (Call | Use)[]).filter((item) => !isLogging(item)) : value];
    });
  };
  for (const [old, current] of pairs) {
    const [oldParts, parts] = [partsOf(old), partsOf(current)];
    const isSamePart = ([key, value]: [unknown, unknown], at: number): boolean =>
      key === parts[at][0] &&
      (key === 'line' && typeof value === 'number' ? move(value, parts[at][1] as number) : pair(value, parts[at][1]));
    if (oldParts.length !== parts.length || !oldParts.every(isSamePart)) return undefined;
  }
  return lines;
}
