import { NONE } from '../../lists';
import {
  type Call,
  CALLEE,
  type ClassTerm,
  encloses,
  type Fn,
  ingredientsOf,
  isEngineModule,
  nameOf,
  type Term,
  type Variable,
} from '../script/terms';
import { ANY, holdsNodeName, isNumeric, join, mix, NUMBER, patternOf } from '../texts';
import { callerFrame, callOf, directInvocation, enter } from './calls';
import { ABSENT, expand, type Flow, isFunction, isInstance, isPlace, isText, type Value, type Values } from './flow';
import type { Frame, Invocation } from './frame';
import { invocationsOf } from './invocations';
import { elementOf, memberOf } from './members';
import { lookUp } from './nodes';
import { storedOn } from './stores';
import { hasMeaning, withType } from './types';

type Compound = Exclude<
  Term,
  { kind: 'text' | 'unknown' | 'function' | 'class' | 'variable' | 'call' | 'this' | 'super' | 'member' }
>;

/** What a term can be, as far as is known yet. It holds no closure, which would cost each call an allocation. */
export function evaluate(flow: Flow, term: Term, frame: Frame): Values {
  switch (term.kind) {
    case 'text':
      return [term.text];
    case 'unknown':
      return [flow.lost];
    case 'function':
    case 'class':
      return [term];
    case 'variable': {
      const own = frame.around(term.imported ? undefined : term.owner);
      return isAlias(flow, term, own) ? variableOf(flow, term, own) : flow.cached(own, term, typedVariableOf);
    }
    case 'call': {
      const own = frame === flow.top || !dependsOnCaller(flow, term) ? flow.top : frame.around(term.fn);
      return flow.cached(own, term, callOf);
    }
    case 'this':
      return thisOf(flow, term.fn, frame.around(term.fn));
    case 'super':
      return evaluate(flow, { kind: 'this', fn: term.fn }, frame);
    case 'member':
      if (term.of.kind === 'super')
        return inheritedMember(flow, term.of.fn, term.name) ?? membersOf(flow, term.of, term.name, frame);
      return membersOf(flow, term.of, term.name, frame);
    default:
      return evaluateCompound(flow, term, frame);
  }
}

function evaluateCompound(flow: Flow, term: Compound, frame: Frame): Values {
  switch (term.kind) {
    case 'element':
      return expand(evaluate(flow, term.of, frame), (value) =>
        elementOf(flow, value, () => evaluate(flow, term.key, frame)),
      );
    case 'either':
      return evaluateAll(flow, term.parts, frame);
    case 'sum':
      return term.parts.map((part) => textsOf(evaluate(flow, part, frame))).reduce(join);
    case 'mix': {
      const texts = textsOf(evaluateAll(flow, term.parts, frame));
      return [texts.every(isNumeric) ? NUMBER : mix(texts)];
    }
    case 'named':
      return narrow(evaluate(flow, term.of, frame), () => patternsOf(evaluate(flow, term.name, frame)));
    case 'typed':
      return withType(flow, term.type, () => evaluate(flow, term.of, frame));
    case 'object': {
      const own = frame.around(term.fn);
      return [own.memo('container', term, (): Value => ({ kind: 'object', term, frame: own }))];
    }
    case 'list': {
      const own = frame.around(term.fn);
      const { items, key } = term;
      return [flow.list(own, term, () => evaluateAll(flow, items, own), key && (() => evaluate(flow, key, own)))];
    }
  }
}

export function evaluateAll(flow: Flow, terms: Term[], frame: Frame): Values {
  if (terms.length < 2) return terms.length === 0 ? NONE : evaluate(flow, terms[0], frame);
  return expand(terms, (term) => evaluate(flow, term, frame));
}

export function textsOf(values: Values): string[] {
  const texts = values.filter(isText);
  return texts.length < values.length ? [...texts.filter(holdsNodeName), ANY] : texts;
}

export function patternsOf(values: Values): string[] {
  const patterns = textsOf(values).map(patternOf);
  return patterns.includes(ANY) ? [ANY] : patterns;
}

const membersOf = (flow: Flow, of: Term, name: string, frame: Frame): Values =>
  expand(evaluate(flow, of, frame), (value) => memberOf(flow, value, name));

function inheritedMember(flow: Flow, { home, isStatic }: Fn, name: string): Values | undefined {
  const base = home?.kind === 'class' ? flow.hierarchy.baseOf(home) : undefined;
  const methods = base ? flow.hierarchy.methodsOf(base, name, !!isStatic) : [];
  const inherited = methods.filter((method) => flow.hierarchy.isA(base!, method.home as ClassTerm));
  // An accessor, or a property of the engine's class, is reached through the instance.
  if (inherited.some(({ accessor }) => accessor) || name === 'node') return undefined;
  return inherited;
}

function narrow(values: Values, patterns: () => string[]): Values {
  const places = values.filter(isPlace);
  if (places.length === 0) return values;
  const named = lookUp(places, patterns(), (place, name) =>
    name === ANY && place.isLost ? place : place.to('named', name),
  );
  return [...values.filter((value) => !isPlace(value)), ...named];
}

function thisOf(flow: Flow, fn: Fn, frame: Frame): Values {
  const { home } = fn;
  if (!home) return fn.parent ? boundThis(flow, fn) : [flow.library('globalThis')];
  if (home.kind === 'object' || fn.isStatic) return evaluate(flow, home, frame);
  const hasReceiver = frame.fn === fn && frame.invocation!.receiver && flow.hierarchy.isInherited(fn);
  return hasReceiver ? flow.cached(frame, fn, receiversOf) : [flow.instanceOf(home)];
}

/** A base class's method, called on a subclass, acts on that subclass alone. */
function receiversOf(flow: Flow, { home }: Fn, { invocation, caller }: Frame): Values {
  const instance = flow.instanceOf(home as ClassTerm);
  return expand(evaluate(flow, invocation!.receiver!, caller!), (value) => [
    isInstance(value) && flow.hierarchy.isA(value.of, instance.of) ? value : instance,
  ]);
}

/** A plain function has the `this` that it is bound or called with, which is nearly always that of the code around it. */
function boundThis(flow: Flow, fn: Fn): Values {
  let outer = fn.parent;
  while (outer && !outer.home) outer = outer.parent;
  return outer ? thisOf(flow, outer, flow.top) : [flow.lost];
}

/** A call that takes nothing from its function's caller is the same in every frame. */
function dependsOnCaller(flow: Flow, call: Call): boolean {
  return flow.memo('depends on caller', call, () =>
    ingredientsOf([call]).some((part) =>
      part.kind === 'this'
        ? flow.hierarchy.isInherited(part.fn)
        : part.kind === 'variable'
          ? part.position !== undefined
          : part.kind === 'function',
    ),
  );
}

/** Most variables only name one value that has a cell already, and so need none of their own. */
function isAlias(flow: Flow, { owner, values, added, position, type }: Variable, frame: Frame): boolean {
  if (!owner || added || hasMeaning(flow, type)) return false;
  if (position !== undefined) return frame.fn === owner && values.length === 0 && !owner.recursiveCalls;
  return (
    values.length === 1 &&
    (values[0].kind === 'text' ||
      values[0].kind === 'function' ||
      (values[0].kind === 'call' && values[0].name !== 'constructor'))
  );
}

const typedVariableOf = (flow: Flow, variable: Variable, frame: Frame): Values =>
  withType(flow, variable.type, () => variableOf(flow, variable, frame));

function variableOf(flow: Flow, variable: Variable, frame: Frame): Values {
  const { owner, imported, name, position } = variable;
  const assigned = evaluateAll(flow, variable.added ? [...variable.values, ...variable.added] : variable.values, frame);
  if (imported) return [...importOf(flow, variable), ...assigned];
  if (!owner) {
    const defined = [...storedOn(flow, flow.library(name), name), ...(flow.hierarchy.byName.get(name) ?? [])];
    return [flow.library(name), ...defined, ...assigned];
  }
  if (position !== undefined) {
    const given = parameterOf(flow, variable, frame);
    return assigned.length > 0 ? given.concat(assigned) : given;
  }
  const isContainer = variable.values.some(
    (value) =>
      value.kind === 'list' || value.kind === 'object' || (value.kind === 'call' && value.name === 'constructor'),
  );
  return isContainer ? [...assigned, ...filledByCallees(flow, variable, frame)] : assigned;
}

function importOf(flow: Flow, { imported, owner }: Variable): Values {
  const { from, name } = imported!;
  if (isEngineModule(from)) return [flow.library(name === '*' ? 'cc' : name)];
  const script = flow.modules.resolve(owner!.script, from);
  if (!script) return [flow.library(ABSENT)];
  if (script.isSkimmed) return [flow.lost];
  const module = flow.memo('modules', script, (): Value => ({ kind: 'module', script }));
  if (name !== '*') return memberOf(flow, module, name);
  return [module, ...(script.exports.has('default') ? memberOf(flow, module, 'default') : [])];
}

/** What functions put into a container that they are handed. */
function filledByCallees(flow: Flow, variable: Variable, frame: Frame): Values {
  return expand(variable.uses ?? [], ({ into, position }) => {
    if (typeof into === 'string' || into.kind !== 'call' || position === CALLEE) return [];
    return expand(evaluate(flow, into.callee, frame).filter(isFunction), (fn) => {
      const added = fn.parameters[position]?.added;
      return added ? evaluateAll(flow, added, enter(flow, fn, directInvocation(flow, into), frame)) : [];
    });
  });
}

function parameterOf(flow: Flow, parameter: Variable, frame: Frame): Values {
  const fn = parameter.owner!;
  const given =
    frame.fn === fn
      ? argumentOf(flow, parameter, frame.invocation!, frame.caller!)
      : expand(invocationsOf(flow, fn), (invocation) =>
          isRecursive(fn, invocation) ? [] : argumentOf(flow, parameter, invocation, callerFrame(invocation, frame)),
        );
  if (!fn.recursiveCalls) return given;
  const again = fn.recursiveCalls
    .map(({ args }) => args[parameter.position!])
    .filter((term) => term && term !== parameter);
  if (again.length === 0) return given;
  // A walk over the tree is summed up at once, since following it level by level would never end.
  const names = flow.memo('recursive arguments', parameter, () => ingredientsOf(again).map(nameOf));
  const step = names.some((name) => /^_?children$/.test(name))
    ? 'below'
    : names.includes('parent')
      ? 'above'
      : undefined;
  if (!step || !given.some(isPlace)) return [...given, ...evaluateAll(flow, again, frame)];
  return given.map((value) => (isPlace(value) ? value.to(step) : value));
}

export const isRecursive = (fn: Fn, { site, timing }: Invocation): boolean =>
  timing === 'now' && encloses(fn, site?.fn) && (site as Call).name === fn.name;

function argumentOf(flow: Flow, parameter: Variable, invocation: Invocation, frame: Frame): Values {
  const { args, spreadAt = Infinity, sender } = invocation;
  const position = parameter.position!;
  if (sender && position === 0) return [sender];
  if (!parameter.isRest && position < spreadAt) return args[position] ? evaluate(flow, args[position], frame) : NONE;
  const terms = args.slice(Math.min(position, spreadAt));
  if (!parameter.isRest) return evaluateAll(flow, terms, frame);
  const key = flow.memoPair('rest arguments', invocation, parameter, () => ({}));
  return [flow.list(frame, key, () => evaluateAll(flow, terms, frame))];
}
