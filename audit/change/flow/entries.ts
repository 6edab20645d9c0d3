import { ANY, holdsNodeName, isExact, matcherOf, NODE_NAME, patternOf } from '../texts';
import { textsOf } from './evaluate';
import { expand, type Flow, isPlace, type ListValue, type Value, type Values } from './flow';
import type { Cell } from './solver';

/** A dictionary's keys, sorted so that a look-up need not go through them. */
interface KeyIndex {
  /** How many values it was made from. */
  count: number;
  /** Set when they are node names, as they are or reworked. */
  step?: 'named' | 'like';
  exact: Set<string>;
  matchers: ((key: string) => boolean)[];
}

function indexKeys(keys: Values): KeyIndex {
  const known = textsOf(keys);
  const isReworked = known.some((key) => key !== NODE_NAME && holdsNodeName(key));
  const patterns = known.map(patternOf);
  return {
    count: keys.length,
    step: isReworked ? 'like' : known.includes(NODE_NAME) ? 'named' : undefined,
    exact: new Set(patterns.filter(isExact)),
    matchers: (patterns.includes(ANY) ? [ANY] : patterns.filter((pattern) => !isExact(pattern))).map(matcherOf),
  };
}

function keyIndexOf(flow: Flow, cell: Cell<Value>): KeyIndex {
  const keys = flow.solver.read(cell);
  const index = flow.memo('key indexes', cell, () => indexKeys(keys));
  return index.count === keys.length ? index : Object.assign(index, indexKeys(keys));
}

/** What a dictionary holds under these keys. One that is keyed by node names gives the nodes so named. */
export function entriesOf(flow: Flow, { items, keys }: ListValue, wanted: string[]): Values {
  const { step, exact, matchers } = keyIndexOf(flow, keys!);
  const values = flow.solver.read(items);
  if (step && wanted.every((pattern) => pattern !== ANY && (step === 'named' || isExact(pattern)))) {
    return expand(values, (value) => (isPlace(value) ? wanted.map((pattern) => value.to(step, pattern)) : [value]));
  }
  const mayHold = (pattern: string): boolean =>
    exact.has(pattern) || !isExact(pattern) || matchers.some((matches) => matches(pattern));
  return wanted.some(mayHold) ? values : [];
}
