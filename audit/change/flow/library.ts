import { NONE } from '../../lists';
import { type Call, CALLEE, KEYS, receiverOf } from '../script/terms';
import { ANY, isNumeric, join, mix, NUMBER, NUMBER_TEXT } from '../texts';
import { returnsOf } from './calls';
import { evaluate, evaluateAll, patternsOf, textsOf } from './evaluate';
import { expand, type Flow, isFunction, isPlace, isText, type Library, type Value, type Values } from './flow';
import type { Frame } from './frame';
import { elementOf, itemsOf, memberOf } from './members';
import { descend, lookUp, NODE_METHOD, placesOf, sceneOf } from './nodes';
import { Place } from './place';

/** What the functions of the language and the engine return. */

const words = (list: string): Set<string> => new Set(list.split(' '));

const COUNTS = words(
  'indexOf lastIndexOf findIndex push unshift charCodeAt getSiblingIndex getTime getFullYear getMonth getDate getDay getHours getMinutes getSeconds getMilliseconds',
);
const TAKES_ITEM = words('find findLast pop shift at');
const KEEPS_ITEMS = words('filter slice splice sort reverse values concat flat fill valueOf catch finally clone');
const CUTS_TEXT = words(
  'toString toFixed padStart padEnd repeat substring substr trim trimStart trimEnd charAt split join replace replaceAll toUpperCase toLowerCase',
);
const ADDS_NO_TEXT = words('slice substring substr trim trimStart trimEnd trimLeft trimRight charAt at repeat split');
const OTHERS = words(
  'get set add has delete clear map flatMap reduce forEach some every includes keys entries then on once off emit call apply bind',
);

const METHODS = new Set([...COUNTS, ...TAKES_ITEM, ...KEEPS_ITEMS, ...CUTS_TEXT, ...OTHERS]);

export const isLibraryMethod = (name: string): boolean => METHODS.has(name) || NODE_METHOD.test(name);

export const LOADER = /^(pre)?load(?!Scene|Bundle|Remote)/;

const argumentOf = (flow: Flow, { args }: Call, position: number, frame: Frame): Values =>
  args[position] ? evaluate(flow, args[position], frame) : NONE;

const resultsOf = (flow: Flow, callbacks: Values, frame: Frame): Values =>
  expand(callbacks, (callback) =>
    isFunction(callback) ? returnsOf(flow, callback, frame.around(callback)) : [flow.lost],
  );

/** A method that the receiver has from the language or the engine. A promise is taken as the value that it gives. */
export function callMethod(flow: Flow, receiver: Value, call: Call, frame: Frame): Values {
  const { name } = call;
  const first = (): Values => argumentOf(flow, call, 0, frame);
  const receivers = (): Values => evaluate(flow, receiverOf(call)!, frame);
  if (COUNTS.has(name)) return [NUMBER];
  if (name === 'then') return resultsOf(flow, first(), frame);
  if (CUTS_TEXT.has(name) || typeof receiver === 'string') return cutText(flow, receiver, call, frame);
  if (TAKES_ITEM.has(name)) return itemsOf(flow, [receiver]);
  if (name === 'concat')
    return [
      receiver,
      flow.list(frame, call, () => [...first(), ...itemsOf(flow, evaluateAll(flow, call.args, frame))]),
    ];
  if (name === 'flat' || name === 'fill')
    return [
      receiver,
      flow.list(frame, call, () => (name === 'fill' ? first() : itemsOf(flow, itemsOf(flow, receivers())))),
    ];
  if (KEEPS_ITEMS.has(name)) return [receiver];
  switch (name) {
    case 'get':
      // A pool has no keys.
      return call.args.length > 0 ? elementOf(flow, receiver, first) : itemsOf(flow, [receiver]);
    case 'map':
      return [flow.list(frame, call, () => resultsOf(flow, first(), frame))];
    case 'flatMap':
      return resultsOf(flow, first(), frame);
    case 'reduce':
      return [...resultsOf(flow, first(), frame), ...argumentOf(flow, call, 1, frame)];
    case 'keys':
      return [flow.list(frame, call, () => expand(receivers(), (value) => memberOf(flow, value, KEYS)))];
    case 'entries':
      return [pairsOf(flow, receivers, call, frame)];
    default:
      return [flow.lost];
  }
}

function pairsOf(flow: Flow, containers: () => Values, call: Call, frame: Frame): Value {
  const both = (): Values => [
    ...expand(containers(), (value) => memberOf(flow, value, KEYS)),
    ...itemsOf(flow, containers()),
  ];
  return flow.list(frame, call, () => [flow.list(frame, call.args, both)]);
}

function cutText(flow: Flow, receiver: Value, call: Call, frame: Frame): Values {
  const { name, args } = call;
  const given = (from: number): string[] => textsOf(evaluateAll(flow, args.slice(from), frame));
  if (name === 'toFixed') return [NUMBER_TEXT];
  if (name === 'join') return [mix([...textsOf(itemsOf(flow, [receiver])), ...(args.length > 0 ? given(0) : [','])])];
  const text = isText(receiver) ? receiver : ANY;
  if (name === 'toString' && args.length === 0) return join([''], [text]);
  if (ADDS_NO_TEXT.has(name)) return [mix([text])];
  if (name.startsWith('pad') && text === NUMBER_TEXT && given(1).join() === '0') return [text];
  if (name.startsWith('pad')) return [mix([text, ...(args.length > 1 ? given(1) : [' '])])];
  if (name.startsWith('replace')) return [mix([text, ...given(1)])];
  if (name === 'concat') return [mix([text, ...given(0)])];
  return /^to(Upper|Lower)Case$/.test(name) ? [mix([text.toUpperCase(), text.toLowerCase()])] : [ANY];
}

/** A call of a function that the project does not define. */
export function callLibrary(flow: Flow, callee: Library | Place, call: Call, frame: Frame): Values {
  const name = callee.kind === 'library' ? callee.name : '';
  const first = (): Values => argumentOf(flow, call, 0, frame);
  if (/^(Math|math|Number|performance)\.|^(Date\.now|Number|parseInt|parseFloat|random\w*|clamp\w*|lerp)$/.test(name))
    return [NUMBER];
  switch (name) {
    case 'String':
      return join([''], textsOf(first()));
    case 'find':
      return lookUp(
        call.args.length > 1 ? placesOf(argumentOf(flow, call, 1, frame)) : sceneOf(flow, call, frame),
        patternsOf(first()),
        descend,
      );
    case 'director.getScene':
      return sceneOf(flow, call, frame);
    case 'instantiate':
      return expand(first(), (original) =>
        isPlace(original) && !original.isLost
          ? [original.to('copy')]
          : typeof original === 'string'
            ? []
            : [flow.root('prefab', ANY)],
      );
    case 'Object.assign':
    case 'Object.freeze':
    case 'Promise.resolve':
    case 'Promise.all':
      return evaluateAll(flow, call.args, frame);
    case 'Array.from':
      return call.args.length > 1
        ? [flow.list(frame, call, () => resultsOf(flow, argumentOf(flow, call, 1, frame), frame))]
        : first();
    case 'Object.values':
      return [flow.list(frame, call, () => itemsOf(flow, first()))];
    case 'Object.keys':
      return [flow.list(frame, call, () => expand(first(), (value) => memberOf(flow, value, KEYS)))];
    case 'Object.entries':
      return [pairsOf(flow, first, call, frame)];
  }
  if (LOADER.test(call.name) || name === 'resources.get') {
    // The path follows the bundle's name, where that is given.
    const path =
      call.args[1]?.kind === 'text' || call.args[1]?.kind === 'sum' ? argumentOf(flow, call, 1, frame) : first();
    return patternsOf(path).map((pattern) =>
      flow.root('prefab', call.name.includes('Dir') ? `${pattern}/${ANY}` : pattern),
    );
  }
  const [wanted] = call.args;
  const looksUp = /^(get|find|seek|query)/.test(call.name) && wanted?.kind === 'text' && !isNumeric(wanted.text);
  return [looksUp ? flow.lost.to('named', wanted.text.replace(/.*\//, '')) : flow.lost];
}

export function construct(flow: Flow, callee: Value, call: Call, frame: Frame): Values {
  if (typeof callee === 'string') return [];
  if (callee.kind === 'class') return [flow.instanceOf(callee)];
  if (callee.kind === 'module') return [];
  if (callee.kind !== 'library') return [flow.lost];
  const first = (): Values => argumentOf(flow, call, 0, frame);
  if (callee.name === 'Promise') {
    const resolutions = first()
      .filter(isFunction)
      .flatMap(({ parameters }) => parameters[0]?.uses ?? []);
    return expand(resolutions, ({ into, position }) =>
      typeof into === 'object' && into.kind === 'call' && position === CALLEE
        ? argumentOf(flow, into, 0, frame)
        : [flow.lost],
    );
  }
  if (/^(Weak)?Map$/.test(callee.name))
    return [
      flow.list(
        frame,
        call,
        () => itemsOf(flow, itemsOf(flow, first())),
        () => [ANY],
      ),
    ];
  if (callee.name === 'Array')
    return [flow.list(frame, call, () => (call.args.length > 1 ? evaluateAll(flow, call.args, frame) : []))];
  if (/^((Weak)?Set|NodePool)$/.test(callee.name)) return [flow.list(frame, call, () => itemsOf(flow, first()))];
  return [
    callee.name === 'Node'
      ? flow.memo('created nodes', call, () => new Place('created'))
      : flow.library(`new ${callee.name}`),
  ];
}
