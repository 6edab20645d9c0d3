import { ANY, literal } from '../texts';
import type { SummaryBuilder } from './builder';
import { type Call, either, receiverOf, type Term, textTerm } from './terms';

/** Tests of a node's name, which is how scripts search a tree: `if (child.name === wanted) return child`. */

const OUTCOMES = [textTerm('true'), textTerm('false')];
export const BOOLEAN = either(...OUTCOMES);

const ZERO = textTerm(literal(0));
const WILDCARD = textTerm(ANY);
const PARTIAL_TESTS = new Map<string, (part: Term) => Term[]>([
  ['startsWith', (part) => [part, WILDCARD]],
  ['endsWith', (part) => [WILDCARD, part]],
  ['includes', (part) => [WILDCARD, part, WILDCARD]],
]);

function nameTest(b: SummaryBuilder, tested: Term | undefined, name: Term, when: boolean): Term | undefined {
  if (tested?.kind !== 'member' || tested.name !== 'name' || tested.of.kind !== 'variable') return undefined;
  const test = either(...OUTCOMES);
  b.guards.set(test, { subject: tested.of, name, when });
  return test;
}

export function readPartialTest(b: SummaryBuilder, call: Call, method = call.name, when = true): Term | undefined {
  const parts = call.args.length === 1 ? PARTIAL_TESTS.get(method)?.(call.args[0]) : undefined;
  return parts && nameTest(b, receiverOf(call), { kind: 'sum', parts }, when);
}

export function readComparison(b: SummaryBuilder, operator: string, left: Term, right: Term): Term {
  if (!/^[=!]=/.test(operator)) return BOOLEAN;
  const when = operator[0] === '=';
  if (left.kind === 'call' && left.name === 'indexOf' && right.kind === 'text' && right.text === literal(0)) {
    return readPartialTest(b, left, 'startsWith', when) ?? BOOLEAN;
  }
  return nameTest(b, left, right, when) ?? nameTest(b, right, left, when) ?? BOOLEAN;
}

/** The value of `!left`, `left && right`, `left || right` or `left ?? right`, with the guard that it still implies. */
export function combineTests(b: SummaryBuilder, operator: string, left: Term, right: Term): Term {
  const negated = operator === '!' ? b.guards.get(left) : undefined;
  if (operator === '!' && !negated) return BOOLEAN;
  // The left side of `&&` is the result only when it is falsy.
  const result = either(operator === '&&' && left !== BOOLEAN ? ZERO : operator === '!' ? right : left, right);
  const implied = [b.guards.get(left), b.guards.get(right)].find((guard) => guard?.when === (operator === '&&'));
  const [first, second] = [b.guards.get(left), b.guards.get(right)];
  const isChoice =
    first?.when === (operator === '||') && second?.when === first.when && first.subject === second.subject;
  const guard = isChoice
    ? { ...first, name: either(first.name, second.name) }
    : negated
      ? { ...negated, when: !negated.when }
      : implied;
  if (guard) b.guards.set(result, guard);
  return result;
}
