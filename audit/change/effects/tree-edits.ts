import { getOrAdd } from '../../collections';
import { isLoop } from '../flow/callbacks';
import { patternsOf } from '../flow/evaluate';
import type { Flow } from '../flow/flow';
import type { Frame } from '../flow/frame';
import { invocationsOf } from '../flow/invocations';
import type { Place } from '../flow/place';
import { type Call, ingredientsOf, nameOf, NOTHING, receiverOf, type Site, type Term, UNKNOWN } from '../script/terms';
import { framesFor } from './contexts';
import { looksLikeSceneObject } from './escapes';
import { causeOf, type Effect, type Write } from './writes';
import { isMadeInCode, settled, targetsOf } from './targets';

/** How scripts change the tree: what they copy, what they put where, and what they rename. */

export interface Renaming {
  place: Place;
  pattern: string;
}

interface Move {
  site: Site;
  parent: Term;
  child: Term;
}

function findMoves(flow: Flow): Move[] {
  const calls = flow.callsNamed('addChild', 'insertChild', 'setParent').map((site): Move => {
    const [receiver, argument] = [receiverOf(site) ?? UNKNOWN, site.args[0] ?? NOTHING];
    return site.name === 'setParent'
      ? { site, parent: argument, child: receiver }
      : { site, parent: receiver, child: argument };
  });
  const stores = (flow.stores.get('parent') ?? []).map((site) => ({ site, parent: site.value, child: site.target }));
  return [...calls, ...stores].filter(({ parent, child }) => parent !== NOTHING && !isMadeInCode(child));
}

export function findAttachments(flow: Flow): Map<Place, Set<Place>> {
  const attachments = new Map<Place, Set<Place>>();
  for (const { site, parent, child } of findMoves(flow)) {
    for (const frame of framesFor(flow, site.fn, [parent, child])) {
      const children = targetsOf(flow, child, frame).filter((place) => place.step !== 'created');
      for (const place of children.length > 0 ? targetsOf(flow, parent, frame) : []) {
        for (const added of children) getOrAdd(attachments, place, () => new Set()).add(added);
      }
    }
  }
  return attachments;
}

const isPool = (call: Call): boolean =>
  /pool/i.test(nameOf(receiverOf(call))) && /^(get|put|alloc|pop|shift)$/.test(call.name);

/** A node that is put back into the tree is enabled again. */
export function findReshowings(flow: Flow): Write[] {
  const isNew = (child: Term): boolean => {
    const calls = ingredientsOf([child]).filter((term): term is Call => term.kind === 'call');
    return calls.some(({ name }) => name === 'instantiate' || name === 'constructor') && !calls.some(isPool);
  };
  return findMoves(flow)
    .filter(({ child }) => !isNew(child))
    .map(({ site, child }) => ({ site, target: child, aspect: 'shown', name: 'parent' }));
}

export function findRenamings(flow: Flow): Renaming[] {
  return (flow.stores.get('name') ?? [])
    .filter(({ target }) => looksLikeSceneObject(flow, target))
    .flatMap(({ target, value }) => {
      const patterns = patternsOf(settled(flow, value, flow.top));
      const places = targetsOf(flow, target, flow.top).filter((place) => !place.isLost);
      return places.flatMap((place) => patterns.map((pattern) => ({ place, pattern })));
    });
}

/** Marks the prefabs that are instantiated in a loop, by a tick, or for a pool or list. */
export function copyEffects(flow: Flow): Effect[] {
  return flow.callsNamed('instantiate').flatMap((call) =>
    framesFor(flow, call.fn, call.args).flatMap((frame) => {
      if (!isRepeated(flow, call, frame)) return [];
      const what = { en: 'Makes many copies of it.', zh: '多次实例化。' };
      const evidence = [{ file: call.fn.script.file, line: call.line, what }];
      return targetsOf(flow, call, frame).map((place): Effect => ({
        place,
        mark: { aspect: 'copies', change: 'once', evidence },
      }));
    }),
  );
}

function isRepeated(flow: Flow, call: Call, frame: Frame): boolean {
  const { fn } = call;
  const isKept = fn.stores.some(
    ({ name, target, value, isAddition }) =>
      name && !isAddition && target.kind === 'this' && ingredientsOf([value]).includes(call),
  );
  if (call.repeats || fn.calls.some(isPool)) return true;
  // A copy that is kept in a field is made once, and shown again after that.
  if (isKept) return false;
  const isListed = /item|cell|row/i.test(nameOf(call.args[0])) || /item|cell|row/i.test(fn.name);
  return isListed || runsInLoop(flow, call, frame, 0) || causeOf(flow, call, UNKNOWN, frame).change === 'continuous';
}

function runsInLoop(flow: Flow, site: Site, frame: Frame, depth: number): boolean {
  if (site.repeats) return true;
  if (depth > 2) return false;
  const isFramed = frame.fn === site.fn;
  const invocations = isFramed ? [frame.invocation!] : flow.solver.settle(() => invocationsOf(flow, site.fn));
  return invocations.some(({ site: caller, timing }) => {
    if (!caller || timing !== 'now') return false;
    return (
      ('callee' in caller && isLoop(caller as Call) && (caller as Call).name !== site.fn.name) ||
      runsInLoop(flow, caller, isFramed ? frame.caller! : flow.top, depth + 1)
    );
  });
}
