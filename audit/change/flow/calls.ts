import { type Call, encloses, type Fn, receiverOf } from '../script/terms';
import { evaluate, evaluateAll } from './evaluate';
import { expand, type Flow, isFunction, isKind, isPlace, type Value, type Values } from './flow';
import type { Frame, Invocation } from './frame';
import { callLibrary, callMethod, construct, isLibraryMethod } from './library';
import { memberOf } from './members';
import { callNodeMethod, NODE_METHOD, placesOf } from './nodes';
import { withType } from './types';

/** Calls deeper than this forget how their caller was reached. */
const DEEPEST_FRAME = 10;

export function directInvocation(flow: Flow, call: Call): Invocation {
  const { args, spreadAt } = call;
  return flow.memo('invocations', call, () => ({
    site: call,
    args,
    spreadAt,
    receiver: receiverOf(call),
    timing: 'now',
  }));
}

/** The frame in which an invocation runs a function. Recursion stays in the frame that it started in. */
export function enter(flow: Flow, fn: Fn, invocation: Invocation, caller: Frame): Frame {
  for (let frame: Frame | undefined = caller; frame; frame = frame.caller) {
    if (frame.fn === fn) return encloses(fn, invocation.site?.fn) ? frame : flow.top;
  }
  if (fn.parameters.length === 0 && !flow.hierarchy.isInherited(fn)) return caller.around(fn);
  return (caller.depth < DEEPEST_FRAME ? caller : flow.top).enter(fn, invocation);
}

/** The frame that an invocation is made in, for a callback that was written in `outer`. */
export function callerFrame({ through }: Invocation, outer: Frame): Frame {
  const rebuilt = ({ fn, invocation, caller }: Frame): Frame =>
    caller ? rebuilt(caller).enter(fn!, invocation!) : outer;
  if (!through) return outer;
  // A function that calls itself from a callback would otherwise be unrolled in every order.
  const isEndless = outer.depth + through.depth > DEEPEST_FRAME || outer.isWithin(through.fn);
  return isEndless ? through : rebuilt(through);
}

export function returnsOf(flow: Flow, fn: Fn, frame: Frame): Values {
  return withType(flow, fn.returnType, () => evaluateAll(flow, fn.returns, frame));
}

export function callOf(flow: Flow, call: Call, frame: Frame): Values {
  const apply = (callee: Value): Values => {
    if (isFunction(callee)) {
      return callee.returns.length > 0
        ? returnsOf(flow, callee, enter(flow, callee, directInvocation(flow, call), frame))
        : [];
    }
    return typeof callee !== 'string' && (callee.kind === 'library' || callee.kind === 'place')
      ? callLibrary(flow, callee, call, frame)
      : [];
  };
  const receiver = receiverOf(call);
  if (!receiver || receiver.kind === 'super') return expand(evaluate(flow, call.callee, frame), apply);
  const receivers = evaluate(flow, receiver, frame);
  const isOverridden = (value: Value): boolean => !isPlace(value) && memberOf(flow, value, call.name).some(isFunction);
  if (NODE_METHOD.test(call.name) && !receivers.some(isOverridden)) {
    const unknown = receivers.filter(isKind('library')).map(() => flow.lost);
    return callNodeMethod(flow, placesOf(receivers).concat(unknown), call, frame);
  }
  return expand(receivers, (value) => {
    if (call.name === 'constructor') return construct(flow, value, call, frame);
    const callees = memberOf(flow, value, call.name);
    const defined = callees.filter(isFunction);
    const isLibrary = typeof value !== 'string' && value.kind === 'library';
    if (!isLibrary && defined.length === 0 && (isLibraryMethod(call.name) || typeof value === 'string')) {
      return callMethod(flow, value, call, frame);
    }
    // A guess by name is taken over knowing nothing.
    return callees.length > 0 ? expand(defined.length > 0 ? defined : callees, apply) : [];
  });
}
