import { type Call, CALLEE, type ClassTerm, type Fn, type Store, type Use, type Variable } from '../script/terms';
import { INITIALISER } from '../script/classes';
import { ANY, matcherOf } from '../texts';
import { causeAt, conventionalCallback, forgetsCallback, libraryCallback, UNKNOWN_ARGUMENTS } from './callbacks';
import { directInvocation } from './calls';
import { entryPointsOf, presumedEntry } from './entry-points';
import { evaluate, patternsOf } from './evaluate';
import { type Flow, isFunction, isList, isPlace, type Value } from './flow';
import type { Frame, Invocation } from './frame';
import { isLibraryMethod } from './library';
import { MOST_GUESSES } from './members';
import { Cell } from './solver';
import { storesTo } from './stores';

/** Every way in which a function comes to run. */
export function invocationsOf(flow: Flow, fn: Fn): readonly Invocation[] {
  return flow.solver.read(
    flow.memo('invocations of', fn, () => {
      const cell: Cell<Invocation> = new Cell(() => findInvocations(flow, fn));
      flow.solver.defer(() => {
        if (cell.values.every(({ site }) => site?.fn === fn)) flow.solver.add(cell, presumedEntry(flow, fn));
      });
      return cell;
    }),
  );
}

const usesBucket = (flow: Flow, key: Fn | string): Cell<Use> => flow.memo('uses', key, () => new Cell<Use>());

/** The uses of a property or import of this name that may be the function. */
function usesByName(flow: Flow, fn: Fn, name: string): readonly Use[] {
  const { solver } = flow;
  const file = (use: Use, value: Value, depth: number): void => {
    if (isFunction(value)) solver.add(usesBucket(flow, value), use);
    else if (isList(value) && depth < 2) for (const item of solver.read(value.items)) file(use, item, depth + 1);
    else if (isPlace(value) && depth === 0 && value.detail === name) solver.add(usesBucket(flow, name), use);
  };
  flow.distribute(
    'uses',
    name,
    () => flow.uses.get(name) ?? [],
    (use) => {
      for (const value of evaluate(flow, use.term, flow.top)) file(use, value, 0);
    },
  );
  return solver.read(usesBucket(flow, fn));
}

/** Calls of a method of this name on values whose class is not known. */
export function unresolvedUses(flow: Flow, name: string): readonly Use[] {
  return isLibraryMethod(name) ? [] : flow.solver.read(usesBucket(flow, name));
}

function findInvocations(flow: Flow, fn: Fn): Invocation[] {
  const found = [...flow.memo('entry points', fn, () => entryPointsOf(flow, fn))];
  if (!fn.parent || fn.name === INITIALISER) return found;
  if (fn.accessor === 'set') return [...found, ...settingsOf(flow, fn)];

  const pending = new Map<Use, Frame | undefined>();
  const names = new Set<string>();
  const follow = (uses: readonly Use[] | undefined, through?: Frame): void => {
    for (const use of uses ?? []) if (!pending.has(use)) pending.set(use, through);
  };
  const followName = (name: string): void => {
    if (names.has(name)) return;
    names.add(name);
    follow(usesByName(flow, fn, name));
    const isGuessed = flow.hierarchy.methodsNamed(name).length <= MOST_GUESSES && fn.home?.kind === 'class';
    if (!isGuessed && unresolvedUses(flow, name).length > 0) found.push(unresolvedInvocation(flow, name));
  };
  follow(fn.uses);
  if (fn.home?.kind === 'class') {
    followName(fn.name);
    found.push(...computedCalls(flow, fn, fn.home));
  }
  for (const [use, through] of pending) {
    const { into, position } = use;
    const inFrame = (create: () => Invocation): Invocation =>
      flow.memoPair('callback invocations', use, through, () => ({ ...create(), through }));
    if (typeof into === 'string') followName(into);
    else if (into.kind === 'variable') follow(into.uses, through);
    else if (into.kind === 'function') found.push(...returnedFrom(flow, into));
    else if (position === CALLEE)
      found.push(through ? inFrame(() => directInvocation(flow, into)) : directInvocation(flow, into));
    else if (conventionalCallback(into)) found.push(inFrame(() => conventionalCallback(into)!));
    else {
      const callees = evaluate(flow, into.callee, through ?? flow.top);
      const defined = callees.filter(isFunction);
      for (const callee of defined) {
        const frame = (through ?? flow.top).enter(callee, directInvocation(flow, into));
        follow(receivingParameter(callee, position)?.uses, frame);
      }
      if (defined.length === 0 && !forgetsCallback(into) && isSettled(flow, into))
        found.push(inFrame(() => libraryCallback(into)));
    }
  }
  return found;
}

/** A callee that may yet turn out to be the project's is not taken for a library's until nothing else is left to do. */
function isSettled(flow: Flow, call: Call): boolean {
  if (isLibraryMethod(call.name) || flow.hierarchy.methodsNamed(call.name).length === 0) return true;
  const cell = flow.memo('settled', call, () => {
    const flag = new Cell<true>();
    flow.solver.defer(() => flow.solver.add(flag, true));
    return flag;
  });
  return flow.solver.read(cell).length > 0;
}

function receivingParameter({ parameters }: Fn, position: number): Variable | undefined {
  return parameters[position] ?? parameters.find(({ isRest }) => isRest);
}

/** A function that another returns goes where that call's result does. Only a call's own arguments are followed. */
function returnedFrom(flow: Flow, maker: Fn): Invocation[] {
  return invocationsOf(flow, maker).map(({ site }) =>
    flow.memoPair('returned functions', maker, site, () => {
      const taker = site?.fn.calls.find(({ args }) => args.includes(site as Call));
      const what = { en: 'That is in a function which is handed on.', zh: '所在函数被传递到别处。' };
      const handedOn = { ...UNKNOWN_ARGUMENTS, cause: causeAt({ fn: maker, line: maker.line }, 'event', what) };
      return (taker && conventionalCallback(taker)) ?? handedOn;
    }),
  );
}

function unresolvedInvocation(flow: Flow, unresolved: string): Invocation {
  return flow.memo('unresolved invocations', unresolved, () => ({ ...UNKNOWN_ARGUMENTS, unresolved }));
}

function settingsOf(flow: Flow, setter: Fn): Invocation[] {
  const { home } = setter;
  if (!home) return [];
  const holders = home.kind === 'class' && !setter.isStatic ? [flow.instanceOf(home)] : evaluate(flow, home, flow.top);
  const invocationOf = (store: Store): Invocation =>
    flow.memo('invocations', store, () => ({
      site: store,
      args: [store.value],
      receiver: store.target,
      timing: 'now',
    }));
  return holders.flatMap((holder) =>
    typeof holder === 'string' ? [] : storesTo(flow, holder, setter.name).map(invocationOf),
  );
}

/** Calls such as `this[state]()` or `this['on' + name]()` that may name the method. */
function computedCalls(flow: Flow, method: Fn, home: ClassTerm): Invocation[] {
  const onThis = flow.memo('computed calls', '', () =>
    flow.callsNamed('').filter(({ callee }) => callee.kind === 'element' && callee.of.kind === 'this'),
  );
  return onThis.flatMap((call) => {
    const { callee } = call;
    const owner = callee.kind === 'element' && callee.of.kind === 'this' ? callee.of.fn.home : undefined;
    if (callee.kind !== 'element' || owner?.kind !== 'class' || !flow.hierarchy.overlap(owner, home)) return [];
    // A name that is wholly unknown is not taken to be that of a method which is called by its own.
    const mayName = (pattern: string): boolean =>
      pattern === ANY
        ? !flow.uses.has(method.name) &&
          flow.memo('entry points', method, () => entryPointsOf(flow, method)).length === 0
        : matcherOf(pattern)(method.name);
    return patternsOf(evaluate(flow, callee.key, flow.top)).some(mayName) ? directInvocation(flow, call) : [];
  });
}
