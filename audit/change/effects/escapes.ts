import { EMITS } from '../flow/callbacks';
import { type Flow, isFunction, isKind, isPlace } from '../flow/flow';
import { definitionOf } from '../flow/hierarchy';
import { isLibraryMethod } from '../flow/library';
import { NODE_METHOD } from '../flow/nodes';
import type { Place } from '../flow/place';
import { doubtMarks } from '../marks';
import { type Call, ingredientsOf, nameOf, receiverOf, type Term } from '../script/terms';
import { placesIn, settled } from './targets';
import type { Effect } from './writes';

const SCENE_TYPE = /^(Label|RichText|Node)(Component)?$/;
/** Library functions that may keep or hand back what they are given, in ways that are not followed. */
const PASSES_ON = /^(Reflect|Proxy|WeakRef|Promise)\b|^(setTimeout|setInterval)$/;

/** A quick look at a term's own script, which spares following the many values that are plainly data. */
export function looksLikeSceneObject(flow: Flow, term: Term): boolean {
  if (term.kind === 'text' || term.kind === 'function' || term.kind === 'this' || term.kind === 'sum') return false;
  return ingredientsOf([term]).some((part) => {
    if (part.kind === 'call') return NODE_METHOD.test(part.name) || part.name === 'find' || part.name === 'instantiate';
    if (part.kind === 'variable')
      return part.type
        ? isSceneType(part.type)
        : part.position !== undefined && /lab|lbl|node|text|target|comp/i.test(part.name);
    if (part.kind !== 'member') return false;
    const home = part.of.kind === 'this' ? part.of.fn.home : undefined;
    const fields = home?.kind === 'class' ? flow.hierarchy.fieldsOf(home, part.name) : [];
    return part.name === 'node' || fields.some(({ type, isStored }) => (type ? isSceneType(type) : isStored));
  });
}

const isSceneType = (type: Term): boolean => ingredientsOf([type]).some((part) => SCENE_TYPE.test(nameOf(part)));

const handedOver = (flow: Flow, { args }: Call): Place[] =>
  args.filter((term) => looksLikeSceneObject(flow, term)).flatMap((term) => placesIn(flow, term));

/** The objects that scripts hand to code which is not followed. A lost value can be any of them. */
export function findEscapes(flow: Flow): Place[] {
  const escapes = new Set<Place>();
  for (const [name, calls] of flow.calls) {
    if (isLibraryMethod(name) && !EMITS.test(name)) continue;
    for (const call of calls) {
      if (!call.args.some((term) => looksLikeSceneObject(flow, term))) continue;
      if (EMITS.test(name) || isUnfollowed(flow, call)) for (const place of handedOver(flow, call)) escapes.add(place);
    }
  }
  return [...escapes].filter((place) => !place.isLost || place.naming?.step === 'child');
}

const KEEPS_NOTHING =
  /^(addChild|insertChild|removeChild|setParent|isChildOf|convertTo\w+|set[A-Z]\w*Position|setPosition|setScale|setContentSize|setSiblingIndex|put|target|log|warn|error|info|debug|assert|isValid)$/;

function isUnfollowed(flow: Flow, call: Call): boolean {
  if (KEEPS_NOTHING.test(call.name)) return false;
  const callees = settled(flow, call.callee, flow.top);
  if (callees.some(isFunction)) return false;
  const isOnScript = (place: Place): boolean => place.isLost || flow.hierarchy.methodsNamed(call.name).length > 0;
  return (
    callees.length === 0 ||
    callees.filter(isPlace).some(isOnScript) ||
    callees.filter(isKind('library')).some(({ name }) => PASSES_ON.test(name))
  );
}

/** Code from a missing or unreadable module can do anything to the nodes and labels that it is handed. */
export function absentCodeEffects(flow: Flow): Effect[] {
  const startOf = (term: Term | undefined): Term | undefined => {
    while (term && (term.kind === 'call' || 'of' in term))
      term = term.kind === 'call' ? (receiverOf(term) ?? term.callee) : term.of;
    return term;
  };
  const isAbsent = (term: Term | undefined): boolean =>
    term?.kind === 'variable' &&
    (term.imported !== undefined || term.owner?.parent === undefined) &&
    flow.memo('absent', term, () => definitionOf(flow.modules, term) === 'absent');
  const what = { en: 'Hands it to code that cannot be read.', zh: '把它交给了无法读取的代码。' };
  return flow.scripts.flatMap(({ file, calls }) =>
    calls
      .filter((call) => call.args.length > 0 && isAbsent(startOf(call.callee)))
      .flatMap((call) =>
        handedOver(flow, call)
          .filter((place) => !place.isLost)
          .flatMap((place) =>
            doubtMarks({ file, line: call.line, what }).map((mark) => ({ place: place.to('below'), mark })),
          ),
      ),
  );
}
