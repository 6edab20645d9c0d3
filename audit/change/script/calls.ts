import type * as t from '@babel/types';
import { lineOf, type SummaryBuilder } from './builder';
import { readLegacyClass } from './classes';
import { readAll, readExpression } from './expressions';
import { readPartialTest } from './guards';
import { type Call, either, element, KEYS, member, nameOf, receiverOf, type Term, UNKNOWN } from './terms';
import { NUMBER_TERM } from './types';

type CallNode = t.CallExpression | t.OptionalCallExpression | t.NewExpression;

const TAKES_CLASS_NAME = /^(get|add)Component/;

export function readCall(b: SummaryBuilder, node: CallNode): Term {
  const callee = readExpression(b, node.callee);
  const name = nameOf(callee);
  const [first] = node.arguments;
  if (first?.type === 'StringLiteral' && (name === 'require' || node.callee.type === 'Import')) {
    return b.importOf(first.value, '*');
  }
  if (name === 'Class' && first?.type === 'ObjectExpression') return readLegacyClass(b, first);
  if (first?.type === 'StringLiteral' && TAKES_CLASS_NAME.test(name)) b.script.globals.add(first.value);

  const args = readAll(b, node.arguments);
  const spread = node.arguments.findIndex(({ type }) => type === 'SpreadElement');
  const spreadAt = spread < 0 ? undefined : spread;
  // A chain's calls are placed by their own names, not by where the chain starts.
  const at = lineOf('property' in node.callee ? node.callee.property : node);
  if (node.type === 'NewExpression' || callee.kind === 'super') {
    return b.call(member(callee, 'constructor'), args, at, spreadAt);
  }
  if (callee.kind !== 'member') return b.call(callee, args, at, spreadAt);

  const receiver = callee.of;
  if (name === 'bind' && args[0]?.kind === 'this') {
    if (args.length > 1) b.call(receiver, args.slice(1), at);
    return receiver;
  }
  if (name === 'call' && !isTween(receiver)) return b.call(receiver, args.slice(1), at, spreadAt && spreadAt - 1);
  if (name === 'apply' && args.length === 2) return b.call(receiver, [element(args[1])], at, 0);
  const call = b.call(callee, args, at, spreadAt);
  readSideEffects(b, call, receiver, at);
  return readPartialTest(b, call) ?? narrowSearch(b, call);
}

/** Records the stores that library calls make. */
function readSideEffects(b: SummaryBuilder, call: Call, receiver: Term, at: number): void {
  const { name, args } = call;
  const [first, second] = args;
  if (!first) return;
  if (name === 'push' || name === 'unshift' || name === 'add' || name === 'put') b.addTo(receiver, b.list(args), at);
  else if (name === 'splice' && args.length > 2) b.addTo(receiver, b.list(args.slice(2)), at);
  else if (name === 'set' && args.length === 2) b.addTo(receiver, b.list([second], first), at);
  else if (name === 'forEach' && first.kind === 'function' && first.parameters[0]) b.use(receiver, first.parameters[0]);
  else if (name === 'set' && nameOf(receiver) === 'Reflect' && second) {
    b.store(first, '', args[2] ?? UNKNOWN, at).key = second;
  } else if (name === 'assign' && nameOf(receiver) === 'Object') {
    for (const source of args.slice(1)) {
      if (source.kind === 'object') source.fields.forEach((value, key) => b.store(first, key, value, at));
      if (source.kind === 'object' && source.others.length === 0) continue;
      b.addTo(first, b.list([element(source)], UNKNOWN), at);
      b.store(first, '', element(source), at).key = element(member(source, KEYS));
    }
  } else if ((name === 'to' || name === 'by' || name === 'set') && isTween(receiver)) {
    const target = tweenTarget(receiver);
    const properties = literalBehind(name === 'set' ? first : second);
    for (const [key, value] of properties?.kind === 'object' ? properties.fields : []) {
      const store = b.store(target, key, name === 'set' ? value : either(value, NUMBER_TERM), at);
      if (name !== 'set') store.repeats = 'timed';
    }
  }
}

const literalBehind = (term: Term | undefined): Term | undefined =>
  term?.kind === 'variable' ? term.values[0] : term?.kind === 'typed' ? term.of : term;

/** The calls of a chain such as `tween(a).to(…).call(…)`, last first. */
function chainOf(term: Term): Call[] {
  const calls = new Set<Call>();
  let link: Term | undefined = term;
  while ((link = literalBehind(link))?.kind === 'call' && !calls.has(link)) {
    calls.add(link);
    link = receiverOf(link);
  }
  return [...calls];
}

const startsTween = ({ name, callee }: Call): boolean =>
  name === 'tween' || (name === 'constructor' && callee.kind === 'member' && nameOf(callee.of) === 'Tween');

const isTween = (term: Term): boolean => chainOf(term).some(startsTween) || /tween/i.test(nameOf(term));

const tweenTarget = (term: Term): Term =>
  chainOf(term).find((call) => call.args[0] && (call.name === 'target' || startsTween(call)))?.args[0] ?? UNKNOWN;

/** `nodes.find((node) => node.name === wanted)` searches only the nodes of that name. */
function narrowSearch(b: SummaryBuilder, call: Call): Term {
  const [test] = call.args;
  if ((call.name !== 'find' && call.name !== 'filter') || test?.kind !== 'function') return call;
  const guard = test.returns.length === 1 ? b.guards.get(test.returns[0]) : undefined;
  return guard?.when && guard.subject === test.parameters[0] ? { kind: 'named', of: call, name: guard.name } : call;
}
