import { allOf } from '../../lists';
import type { Call, Fn } from '../script/terms';
import { ANY, isExact } from '../texts';
import { evaluate, evaluateAll, patternsOf } from './evaluate';
import { expand, type Flow, isInstance, isPlace, type Values } from './flow';
import type { Frame } from './frame';
import { classesOf, memberOf } from './members';
import type { Place } from './place';

export const NODE_METHOD = /^(getChildBy(Name|Path|Uuid)|getComponents?(InChildren)?|addComponent|getParent)$/;

/** The scene objects among these. A script's instance is the component that a scene stores. */
export function placesOf(values: Values): Place[] {
  const places: Place[] = [];
  for (const value of values) {
    if (isPlace(value)) places.push(value);
    else if (isInstance(value)) places.push(value.place);
  }
  return places;
}

const MOST_LOOK_UPS = 24;

/** Each name looked up from each start. Where that makes too many paths, the names alone tell them apart. */
export function lookUp(starts: Place[], names: string[], step: (start: Place, name: string) => Place): Place[] {
  if (starts.length < 3 || names.length < 2 || starts.length * names.length <= MOST_LOOK_UPS) {
    return allOf(starts, (start) => names.map((name) => step(start, name)));
  }
  const regions = [...new Set(starts.map(({ region }) => region))];
  const lastNames = names.map((name) => name.slice(name.lastIndexOf('/') + 1));
  return allOf(regions, (region) => lastNames.map((name) => region.to('named', name)));
}

export function descend(start: Place, path: string): Place {
  // A part that is not known may itself hold slashes.
  const steps = path.split('/').filter(Boolean);
  return steps.reduce(
    (place, name) => (name === ANY ? place.to('below').to('named', ANY) : place.to('child', name)),
    start,
  );
}

/** The scene that a component's code runs in. Other code, and a node that outlives its scene, can be in any. */
export function sceneOf(flow: Flow, call: Call, frame: Frame): Place[] {
  let method: Fn | undefined = call.fn;
  while (method && !method.home) method = method.parent;
  const isPlaced = method?.home?.kind === 'class' && !method.isStatic && flow.hierarchy.isComponent(method.home);
  if (!isPlaced || flow.calls.has('addPersistRootNode')) return [flow.root('scenes')];
  const nodes = expand(evaluate(flow, { kind: 'this', fn: method! }, frame), (self) => memberOf(flow, self, 'node'));
  return placesOf(nodes).map((node) => node.to('scene'));
}

export function callNodeMethod(flow: Flow, receivers: Place[], call: Call, frame: Frame): Values {
  const { name } = call;
  const given = evaluateAll(flow, call.args.slice(0, 1), frame);
  if (receivers.length === 0) return [];
  if (name === 'getParent') return receivers.map((receiver) => receiver.to('parent'));
  if (name === 'getChildByPath') return lookUp(receivers, patternsOf(given), descend);
  if (name.startsWith('getChild')) {
    return lookUp(receivers, name.endsWith('Name') ? patternsOf(given) : [ANY], (start, child) =>
      start.to('child', child),
    );
  }
  const holders = name.endsWith('InChildren') ? receivers.map((receiver) => receiver.to('below')) : receivers;
  return expand(given, (type) => {
    const classes = classesOf(flow, [type]);
    if (classes.length > 0) {
      const instances = classes.map((term) => flow.instanceOf(term));
      return name.startsWith('getComponents') ? [flow.list(frame, call, () => instances)] : instances;
    }
    if (name === 'addComponent') return [flow.created];
    if (typeof type !== 'string' && type.kind === 'module') return [];
    const engineName = typeof type === 'string' ? type : type.kind === 'library' ? type.name : ANY;
    const isKnown = isExact(engineName) && /^[\w.]+$/.test(engineName);
    const stored = isKnown ? `cc.${engineName.replace(/^cc\.|(?<=.)Component$/g, '')}` : ANY;
    return holders.map((holder) => holder.to('component', stored));
  });
}
