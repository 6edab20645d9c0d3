import { groupBy } from '../../collections';
import { evaluate } from '../flow/evaluate';
import { type Flow, isInstance, isPlace, type Values } from '../flow/flow';
import type { Frame } from '../flow/frame';
import { definitionOf } from '../flow/hierarchy';
import { itemsOf } from '../flow/members';
import { placesOf } from '../flow/nodes';
import type { Place } from '../flow/place';
import { type ClassTerm, type Fn, nameOf, NOTHING, receiverOf, type Term } from '../script/terms';

export const settled = (flow: Flow, term: Term, frame: Frame): Values =>
  flow.solver.settle(() => evaluate(flow, term, frame));

/** The class of the method that a function is, or is written in. */
export function classAround(fn: Fn | undefined): ClassTerm | undefined {
  while (fn && fn.home?.kind !== 'class') fn = fn.parent;
  return fn?.home as ClassTerm | undefined;
}

const BEARS_ON_LABELS = /^(Label|RichText|UITransform|UIRender|Render|Component)/;

/** Whether a term is plainly an engine component that has no bearing on labels, such as a sprite. */
export function isOtherComponent(flow: Flow, term: Term, depth = 0): boolean {
  const isOther = (type: Term | undefined): boolean =>
    definitionOf(flow.modules, type) === 'engine' && !BEARS_ON_LABELS.test(nameOf(type));
  if (term.kind === 'call') return /^(get|add)Component$/.test(term.name) && isOther(term.args[0]);
  const isLocal = term.kind === 'variable' && term.position === undefined;
  const parts = (term.kind === 'either' ? term.parts : isLocal ? term.values : []).filter((part) => part !== NOTHING);
  return parts.length > 0 && depth < 3 && parts.every((part) => isOtherComponent(flow, part, depth + 1));
}

/** What is plainly made in code is in no document, whoever calls the function that makes it. */
export function isMadeInCode(term: Term, depth = 0): boolean {
  if (term.kind === 'variable') {
    return (
      term.position === undefined && depth < 4 && term.values.length === 1 && isMadeInCode(term.values[0], depth + 1)
    );
  }
  if (term.kind !== 'call') return false;
  const receiver = receiverOf(term);
  if (term.name === 'addComponent') return /^(Label|RichText|UITransform)$/.test(nameOf(term.args[0]));
  return term.name === 'constructor'
    ? nameOf(receiver) === 'Node'
    : term.name === 'getComponent' && !!receiver && isMadeInCode(receiver, depth);
}

/** The scene objects that a term may be. What cannot be followed is lost, never nothing. */
export function targetsOf(flow: Flow, term: Term, frame: Frame): Place[] {
  const values = settled(flow, term, frame);
  const places = placesOf(values.filter((value) => !isInstance(value) || flow.hierarchy.isComponent(value.of)));
  const isFollowed = values.some(
    (value) => typeof value !== 'string' && value.kind !== 'library' && value.kind !== 'list',
  );
  if (!isFollowed && (values.length > 0 || frame === flow.top)) places.push(lostBehind(flow, term));
  return places.some((place) => place.isLost) ? withNamesakes(flow, places) : places;
}

function lostBehind(flow: Flow, term: Term | undefined): Place {
  if (term?.kind === 'member' && term.name !== 'node') return flow.lost.to('field', term.name);
  if (term?.kind === 'call') {
    const [name] = term.args;
    if (term.name === 'getChildByName' && name?.kind === 'text') return flow.lost.to('child', name.text);
    return lostBehind(flow, receiverOf(term));
  }
  if (term && 'of' in term) return lostBehind(flow, term.of);
  return nameOf(term) ? flow.lost.to('field', nameOf(term)) : flow.lost;
}

/** A property of a lost value may be whatever any script keeps under that name. */
function withNamesakes(flow: Flow, places: Place[]): Place[] {
  const found = new Set(places);
  for (const place of places) {
    const [first, ...rest] = place.isLost ? place.path : [];
    if (first?.step !== 'field') continue;
    for (const kept of keptUnder(flow, first.detail)) found.add((kept.isLost ? kept : kept.to('guess')).follow(rest));
  }
  return [...found];
}

function keptUnder(flow: Flow, name: string): Place[] {
  const literalFields = flow.memo('literal fields', '', () =>
    groupBy(
      flow.scripts.flatMap(({ objects }) => objects.flatMap(({ fields }) => [...fields])),
      ([key]) => key,
    ),
  );
  return flow.memo('kept under', name, () => {
    const terms = [
      ...(flow.stores.get(name) ?? []).map(({ value }) => value),
      ...(literalFields.get(name) ?? []).map(([, term]) => term),
    ];
    const values = terms.filter(mayBeSceneObject).flatMap((term) => placesIn(flow, term));
    if (terms.length === 0 && !flow.hierarchy.declares(name)) return [flow.lost];
    // A value that was itself lost can be anything, unless it is only the same property of another object.
    const others = values.filter((place) => place !== flow.lost.to('field', name));
    return [...new Set(others.map((place) => (place.isLost && place.path[0]?.step === 'field' ? flow.lost : place)))];
  });
}

const mayBeSceneObject = ({ kind }: Term): boolean => !/^(text|sum|mix|function|class|this|unknown)$/.test(kind);

/** The scene objects that a term is, or holds in a list or object. */
export function placesIn(flow: Flow, term: Term): Place[] {
  const values = flow.solver.settle(() => {
    const outer = evaluate(flow, term, flow.top);
    const containers = outer.filter(
      (value) => typeof value !== 'string' && (value.kind === 'list' || value.kind === 'object'),
    );
    return [...outer, ...itemsOf(flow, containers)];
  });
  return values.filter(isPlace);
}
