import { NONE } from '../../lists';
import { BELOW, type Call, type ClassTerm, type Fn, KEYS, receiverOf, SENDER, UNKNOWN } from '../script/terms';
import { ANY, isExact, literal, matcherOf, NODE_NAME, NUMBER } from '../texts';
import { returnsOf } from './calls';
import { evaluate, evaluateAll, patternsOf } from './evaluate';
import {
  ABSENT,
  expand,
  type Flow,
  type Instance,
  type ListValue,
  type ObjectValue,
  type Value,
  type Values,
} from './flow';
import { entriesOf } from './entries';
import { isLibraryMethod } from './library';
import { placesOf } from './nodes';
import type { Place } from './place';
import { Cell } from './solver';
import { storedOn } from './stores';
import { withType } from './types';

/** With more definitions than this, a name says too little about which one a lost value has. */
export const MOST_GUESSES = 4;

const NUMERIC = /^(length|size|x|y|z|width|height|progress|opacity|angle|fontSize|lineHeight|duration|childrenCount)$/;
const ENGINE_MEMBERS = /^(node|parent|_parent|children|_children|scene|name|string|active|enabled|color|position)$/;

export function memberOf(flow: Flow, value: Value, name: string): Values {
  if (typeof value === 'string') return name === 'length' || name === KEYS ? [NUMBER] : [];
  switch (value.kind) {
    case 'place':
      return placeMember(flow, value, name);
    case 'list':
      if (name === KEYS) return value.keys ? flow.solver.read(value.keys) : [NUMBER];
      if (name === 'length' || name === 'size') return [NUMBER];
      return value.keys && !isLibraryMethod(name) ? entriesOf(flow, value, [name]) : [];
    case 'library':
      if (value.name === ABSENT) return [value, flow.lost.to('field', name)];
      // An event made in code has only the target that a script gives it.
      if (value.name.startsWith('new ') && name === 'target') return storedOn(flow, value, name);
      return [
        flow.library(value.name === 'cc' ? name : `${value.name.replace(/.*\./, '')}.${name}`),
        ...storedOn(flow, value, name),
      ];
    default:
      return flow.solver.read(memberCell(flow, value, name));
  }
}

type Owner = Exclude<Value, string | Place | ListValue | { kind: 'library' }>;

const memberCell = (flow: Flow, owner: Owner, name: string): Cell<Value> =>
  flow.memoPair('members', name, owner, () => flow.cell(() => ownMember(flow, owner, name)));

function ownMember(flow: Flow, value: Owner, name: string): Values {
  switch (value.kind) {
    case 'instance':
      return instanceMember(flow, value, name);
    case 'object':
      return objectMember(flow, value, name);
    case 'function':
      return name === 'constructor' ? [value] : storedOn(flow, value, name);
    case 'module': {
      const term = flow.modules.exportOf(value.script, name);
      if (term) return evaluate(flow, term, flow.top);
      const whole = value.script.exports.get('default');
      if (whole) return expand(evaluate(flow, whole, flow.top), (holder) => memberOf(flow, holder, name));
      return name === 'default' ? [value] : [flow.lost.to('field', name)];
    }
    case 'class': {
      if (name === 'prototype') return [flow.instanceOf(value)];
      const methods = flow.hierarchy.methodsOf(value, name, name !== 'constructor');
      if (methods.length > 0 || name === 'constructor') return read(flow, methods);
      return withType(flow, value.staticTypes.get(name), () =>
        expand(flow.hierarchy.lineageOf(value), (holder) => storedOn(flow, holder, name)),
      );
    }
  }
}

/** Methods as values: a getter gives what it returns. */
const read = (flow: Flow, methods: Fn[]): Values =>
  expand(methods, (fn) => (fn.accessor === 'get' ? flow.cached(flow.top, fn, returnsOf) : fn.accessor ? [] : [fn]));

function instanceMember(flow: Flow, instance: Instance, name: string): Values {
  const { hierarchy } = flow;
  const { of, place } = instance;
  if (name === 'constructor') return [of];
  if (name === KEYS || name === SENDER) return [flow.lost];
  const methods = hierarchy.methodsOf(of, name, false);
  if (methods.length > 0) return read(flow, methods);

  const fields = hierarchy.fieldsOf(of, name);
  const isComponent = hierarchy.isComponent(of);
  if (isComponent && name === 'node') return [place.to('node'), ...hostsOf(flow, of)];
  if (isComponent && fields.length === 0 && ENGINE_MEMBERS.test(name)) return placeMember(flow, place, name);
  return withType(flow, fields.find(({ type }) => type)?.type, () => {
    const values = [...storedOn(flow, instance, name)];
    for (const { isStored, boundTo } of fields) {
      if (isStored) values.push(place.to('field', name));
      if (boundTo) values.push(place.to('node').to('below').to('like', boundTo.replace(/.*\//, '')));
    }
    if (
      fields.some(({ isStored }) => isStored) ||
      values.some((value) => typeof value !== 'string' && value.kind === 'function')
    )
      return values;
    values.push(...expand(storedOn(flow, instance, ''), (entries) => memberOf(flow, entries, name)));
    // Plain objects are often filled from JSON, by code that names no field.
    if (!isComponent) values.push(ANY);
    return values.length > 0 || flow.stores.has(name) ? values : [flow.lost.to('field', name)];
  });
}

/** The nodes that scripts add a component of this class to. */
function hostsOf(flow: Flow, term: ClassTerm): Values {
  const adders = (added: ClassTerm): Cell<Call> => flow.memo('adders', added, () => new Cell<Call>());
  flow.distribute(
    'added components',
    '',
    () => flow.callsNamed('addComponent'),
    (call) => {
      for (const added of classesOf(flow, evaluateAll(flow, call.args, flow.top))) {
        for (const ancestor of flow.hierarchy.lineageOf(added)) flow.solver.add(adders(ancestor), call);
      }
    },
  );
  const receivers = flow.solver.read(adders(term)).map((call) => receiverOf(call) ?? UNKNOWN);
  return placesOf(evaluateAll(flow, receivers, flow.top)).map((place) => place.to('node'));
}

/** The project's classes among these, given as themselves or by name. */
export const classesOf = (flow: Flow, values: Values): ClassTerm[] =>
  values.flatMap((value) =>
    typeof value === 'string' ? (flow.hierarchy.byName.get(value) ?? []) : value.kind === 'class' ? value : [],
  );

function objectMember(flow: Flow, object: ObjectValue, name: string): Values {
  const { term, frame } = object;
  const others = (): Values => expand(evaluateAll(flow, term.others, frame), (other) => memberOf(flow, other, name));
  if (name === KEYS) return [...[...term.fields.keys()].map(literal), ...others()];
  const field = term.fields.get(name);
  if (field?.kind === 'typed' && field.of === UNKNOWN)
    return withType(flow, field.type, () => placeMember(flow, flow.lost, name));
  const own = expand(field ? evaluate(flow, field, frame) : [], (value) =>
    typeof value !== 'string' && value.kind === 'function' ? read(flow, [value]) : [value],
  );
  return [...own, ...others(), ...storedOn(flow, object, name)];
}

function placeMember(flow: Flow, place: Place, name: string): Values {
  switch (name) {
    case 'node':
    case SENDER:
      return [place.to('node')];
    case 'parent':
    case '_parent':
      return [place.to('parent')];
    case 'children':
    case '_children':
      return [place.to('children')];
    case BELOW:
      return [place.to('below')];
    case 'scene':
      return [place.to('scene')];
    case 'name':
      return place === flow.lost || (place.isLost && place.step === 'field') ? [ANY] : [NODE_NAME];
    case 'string':
      return [ANY];
    case KEYS:
      return [flow.lost];
  }
  if (name === 'length' || (NUMERIC.test(name) && !place.isLost)) return [NUMBER];
  if (isLibraryMethod(name)) return [place.to('field', name)];
  // It may be a script's component, of a class that nothing names.
  const methods = flow.hierarchy.methodsNamed(name);
  const guessed = methods.length === 0 || methods.length > MOST_GUESSES ? NONE : read(flow, methods);
  const field: Values = [place.to('field', name)];
  return field.concat(guessed, place.isLost ? NONE : storedOn(flow, place, name));
}

/** `value[key]`. The keys are asked for only where they matter. */
export function elementOf(flow: Flow, value: Value, keys: () => Values): Values {
  if (typeof value === 'string') return [value];
  if (value.kind === 'list')
    return value.keys ? entriesOf(flow, value, patternsOf(keys())) : flow.solver.read(value.items);
  return expand(patternsOf(keys()), (pattern) => {
    const isIndex = /^\d+$/.test(pattern);
    if (value.kind === 'place') {
      if (isIndex) return [value.to('index', pattern)];
      return isExact(pattern) ? placeMember(flow, value, pattern) : [value];
    }
    if (isExact(pattern)) return memberOf(flow, value, pattern);
    if (value.kind === 'object') {
      const names = [...value.term.fields.keys()].filter(matcherOf(pattern));
      const others = expand(evaluateAll(flow, value.term.others, value.frame), (other) => elementOf(flow, other, keys));
      return [...expand(names, (name) => memberOf(flow, value, name)), ...others];
    }
    if (value.kind !== 'instance') return [flow.lost];
    const declared = flow.hierarchy.lineageOf(value.of).flatMap(({ fields }) => [...fields.keys()]);
    const entries = expand(storedOn(flow, value, ''), (list) => elementOf(flow, list, keys));
    const named = declared
      .filter(matcherOf(pattern))
      .filter((name) => !flow.hierarchy.fieldsOf(value.of, name)[0].isStored);
    return [value.place.to('field', pattern), ...entries, ...expand(named, (name) => memberOf(flow, value, name))];
  });
}

/** The items of a container, whatever their keys. */
export const itemsOf = (flow: Flow, values: Values): Values =>
  expand(values, (value) => elementOf(flow, value, () => [ANY]));
