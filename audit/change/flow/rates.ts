import { worseChange } from '../facts';
import { allOf } from '../../lists';
import {
  type Call,
  CALLEE,
  type Fn,
  ingredientsOf,
  nameOf,
  NOTHING,
  receiverOf,
  type Site,
  type Term,
} from '../script/terms';
import { isExact } from '../texts';
import { causeAt, conventionalCallback, EMITS, libraryCallback } from './callbacks';
import { callerFrame, directInvocation } from './calls';
import { BIND_HOOKS, OPEN_HOOKS } from './entry-points';
import { evaluate, patternsOf } from './evaluate';
import type { Flow } from './flow';
import type { Cause, Frame, Invocation } from './frame';
import { invocationsOf, unresolvedUses } from './invocations';
import { Cell } from './solver';

/** How often code runs. `isOwn` says that it acts on the view that it belongs to, so each new view starts afresh. */

const isWorse = (a: Cause, b: Cause): boolean =>
  a.change === b.change ? (a.conditions ?? 0) < (b.conditions ?? 0) : worseChange(a.change, b.change) === a.change;
const onlyWorse = (cause: Cause, { values }: Cell<Cause>): Cause | undefined =>
  values.every((known) => isWorse(cause, known)) ? cause : undefined;

export const worstOf = (causes: readonly Cause[]): Cause | undefined =>
  causes.reduce<Cause | undefined>((worst, cause) => (!worst || isWorse(cause, worst) ? cause : worst), undefined);

const isTick = ({ change }: Cause): boolean => change === 'continuous';

/** Nearly all of a game can be reached from some `update()`. What lies behind more conditions than this is an event. */
const MOST_TICK_CONDITIONS = 3;

const TRANSITION =
  /^_?(open|close|exit|enter|leave|finish|end|complete|start|stop|restart|settle|switch|goto)([A-Z]|$)|(Over|End|Finished|Completed)$/;
const LONGEST_TIMER_CYCLE = 4;

const changeOfState = (site: Site): Cause =>
  causeAt(site, 'event', { en: 'A tick runs that when the state changes.', zh: '状态变化时由定时逻辑触发。' });

const opening = (site: Site): Cause =>
  causeAt(site, 'once', { en: 'That fills a view as it is made or opened.', zh: '在创建或打开界面时填充。' });

/** Whether a term leads to the caller's own view, as opposed to a singleton's. */
export const isOwnView = (flow: Flow, term: Term): boolean => flow.memo('own views', term, () => leadsToOwnView(term));

const leadsToOwnView = (term: Term): boolean =>
  ingredientsOf([term]).some((part) =>
    part.kind === 'this'
      ? !part.fn.isStatic
      : part.kind === 'variable'
        ? part.position !== undefined
        : /^(instantiate|find)$/.test(part.kind === 'call' ? part.name : ''),
  );

/** Whether the function that uses something has just made it: `always`, or only when it had none to show again. */
type Made = 'always' | 'sometimes' | undefined;

function madeAmong(terms: Term[], fn: Fn, depth: number): Made {
  const answers = terms
    .filter((part) => part !== NOTHING)
    .slice(0, 4)
    .map((part) => madeHere(part, fn, depth + 3));
  if (!answers.some(Boolean)) return undefined;
  return terms.length <= 4 && answers.every((answer) => answer === 'always') ? 'always' : 'sometimes';
}

const assignedIn = (fn: Fn, field: string): Term[] =>
  fn.stores.filter(({ name, isAddition }) => name === field && !isAddition).map(({ value }) => value);

function madeHere(term: Term | undefined, fn: Fn, depth = 0): Made {
  if (!term || depth > 12) return undefined;
  switch (term.kind) {
    case 'call': {
      const receiver = receiverOf(term);
      if (term.name === 'instantiate' || (term.name === 'get' && /pool/i.test(nameOf(receiver)))) return 'always';
      return madeHere(term.name === 'find' ? term.args[1] : receiver, fn, depth);
    }
    case 'variable':
      return term.owner === fn && term.position === undefined ? madeAmong(term.values, fn, depth) : undefined;
    case 'either':
      return madeAmong(term.parts, fn, depth);
    case 'member':
      if (term.of.kind !== 'this') return madeHere(term.of, fn, depth);
      return madeAmong(assignedIn(fn, term.name), fn, depth) && 'sometimes';
    case 'element':
    case 'typed':
    case 'named':
      return madeHere(term.of, fn, depth);
    default:
      return undefined;
  }
}

/** How often a site acts on one and the same `subject`. */
export function rateOn(
  flow: Flow,
  site: Site,
  subject: Term | undefined,
  frame: Frame,
  isOwn: boolean,
  opens = false,
): readonly Cause[] {
  if (site.repeats === 'timed') {
    return [
      causeAt(site, 'continuous', { en: 'A tween or timed loop repeats that.', zh: '缓动或定时循环会反复执行它。' }),
    ];
  }
  const made = isOwn ? madeHere(subject, site.fn) : undefined;
  if (made === 'always') return [opening(site)];
  return rateOf(flow, site.fn, frame, isOwn).map((cause) => {
    const conditions = (cause.conditions ?? 0) + (site.conditions ?? 0);
    const isTransition = conditions > 0 && 'callee' in site && TRANSITION.test((site as Call).name);
    if (isTick(cause) && (isTransition || conditions > MOST_TICK_CONDITIONS)) return changeOfState(site);
    if (isTick(cause) && site.conditions) return { ...cause, conditions };
    return cause.change === 'event' && (made || opens) ? opening(site) : cause;
  });
}

function rateOf(flow: Flow, fn: Fn, outer: Frame, isOwn: boolean): readonly Cause[] {
  const frame = outer.around(fn);
  const compute = (): readonly Cause[] =>
    frame.fn === fn
      ? rateOfInvocation(flow, fn, frame.invocation!, frame.caller!, isOwn, true)
      : allOf(invocationsOf(flow, fn), (invocation) =>
          rateOfInvocation(flow, fn, invocation, callerFrame(invocation, frame), isOwn, false),
        );
  return flow.solver.read(frame.memo(isOwn ? 'own rate' : 'rate', fn, () => new Cell(compute, onlyWorse)));
}

function rateOfInvocation(
  flow: Flow,
  fn: Fn,
  invocation: Invocation,
  frame: Frame,
  isOwn: boolean,
  isHelper: boolean,
): readonly Cause[] {
  const { site, cause, timing, receiver, event, unresolved } = invocation;
  if (unresolved) return unresolvedRate(flow, unresolved);
  if (invocation.isSpawning && !isOwn) return [{ ...cause!, change: 'event' }];
  const causes = cause ? [cause] : [];
  if (event) return [...causes, ...emittedTicks(flow, event)];
  if (!site || !timing) return causes;
  if (timing === 'later') {
    if (!reschedules(flow, fn, site.fn))
      return [...causes, ...rateOn(flow, site, undefined, frame, false).filter(isTick)];
    return [causeAt(site, 'continuous', { en: 'That schedules itself again.', zh: '它会再次调度自身。' })];
  }
  const isMethod = receiver !== undefined && fn.home?.kind === 'class' && !fn.isStatic;
  // A helper acts on what it is handed, and a method on its receiver.
  const subject =
    isHelper && (!isMethod || receiver.kind === 'this')
      ? invocation.args.find((term) => madeHere(term, site.fn))
      : isMethod
        ? receiver
        : undefined;
  const opens = isOwn && isMethod && receiver.kind !== 'this' && receiver.kind !== 'super' && OPEN_HOOKS.test(fn.name);
  return [
    ...causes,
    ...rateOn(flow, site, subject, frame, isOwn && (!isMethod || opens || isOwnView(flow, receiver)), opens),
  ];
}

/** Whether a delayed callback leads back to the function that set it off, and so runs on and on. */
function reschedules(flow: Flow, callback: Fn, scheduler: Fn, hops = 0): boolean {
  if (scheduler === callback) return true;
  return (
    hops < LONGEST_TIMER_CYCLE &&
    invocationsOf(flow, scheduler).some(({ site, timing, cause, through }) => {
      const isDirect =
        site?.fn.script === scheduler.script && !through && (cause ? timing === 'later' : timing === 'now');
      return isDirect && reschedules(flow, callback, site.fn, hops + 1);
    })
  );
}

/** The rate of calls by a name that many classes define, on values whose class is not known. */
function unresolvedRate(flow: Flow, name: string): readonly Cause[] {
  const compute = (): Cause[] =>
    allOf(unresolvedUses(flow, name), ({ into, position }): readonly Cause[] => {
      if (typeof into === 'string' || into.kind !== 'call') return [];
      // That is how a list fills its cells and a manager opens its views, whatever makes them do so.
      if (position === CALLEE && isFrameworkHook(name)) return [opening(into)];
      const { cause, timing } =
        position === CALLEE ? directInvocation(flow, into) : (conventionalCallback(into) ?? libraryCallback(into));
      const causes = [...(cause ? [cause] : []), ...(timing ? rateOn(flow, into, undefined, flow.top, false) : [])];
      return causes.map((found) => (isTick(found) ? { ...found, change: 'unknown' } : found));
    });
  return flow.solver.read(flow.memo('unresolved rates', name, () => new Cell(compute, onlyWorse)));
}

const isFrameworkHook = (name: string): boolean => OPEN_HOOKS.test(name) || BIND_HOOKS.test(name);

/** An event that a tick emits is itself a tick, unless it is so deep in conditions that it reports a change of state. */
function emittedTicks(flow: Flow, event: Term): readonly Cause[] {
  const bucket = (key: string): Cell<Call> => flow.memo('emitters', key, () => new Cell<Call>());
  const keysOf = (term: Term): string[] => {
    const exact = patternsOf(evaluate(flow, term, flow.top)).filter(isExact);
    // Numbered and imported constants are told apart by their own names.
    return term.kind === 'member' ? [...exact, `.${term.name}`] : exact;
  };
  const emits = (): Call[] => flow.callsNamed(...[...flow.calls.keys()].filter((name) => EMITS.test(name)));
  flow.distribute('emitters', '', emits, (call) => {
    for (const key of call.args.slice(0, 1).flatMap(keysOf)) flow.solver.add(bucket(key), call);
  });
  const ticksOf = (key: string): Cause[] =>
    allOf(flow.solver.read(bucket(key)), (call) => rateOn(flow, call, undefined, flow.top, false)).filter(
      (cause) => isTick(cause) && (cause.conditions ?? 0) <= 1,
    );
  return allOf(keysOf(event), (key) =>
    flow.solver.read(flow.memo('emitted ticks', key, () => new Cell(() => ticksOf(key), onlyWorse))),
  );
}
