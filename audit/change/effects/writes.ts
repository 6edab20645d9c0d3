import { getOrAdd } from '../../collections';
import type { Evidence } from '../facts';
import { patternsOf, textsOf } from '../flow/evaluate';
import type { Flow } from '../flow/flow';
import type { Cause, Frame } from '../flow/frame';
import type { Place } from '../flow/place';
import { isOwnView, rateOn, worstOf } from '../flow/rates';
import { type Aspect, ASPECT_OF_PROPERTY, type Mark, type MarkTable } from '../marks';
import { ingredientsOf, nameOf, receiverOf, type Site, type Term, UNKNOWN } from '../script/terms';
import { TRANSLATION_KEY } from '../stored/bindings';
import { alphabetOf, ANY, matcherOf } from '../texts';
import { framesFor } from './contexts';
import { looksLikeSceneObject } from './escapes';
import { classAround, isMadeInCode, isOtherComponent, settled, targetsOf } from './targets';

export interface Effect {
  place: Place;
  mark: Mark;
}

export interface Write {
  site: Site;
  target: Term;
  aspect: Aspect;
  /** The property or method, for the evidence. */
  name: string;
  value?: Term;
  /** Its key is not known, so it may set anything. */
  isBlind?: boolean;
}

const ASPECT_OF_METHOD: Record<string, Aspect> = {
  setContentSize: 'size',
  setAnchorPoint: 'size',
  setMaterial: 'material',
  setSharedMaterial: 'material',
  setMaterialInstance: 'material',
  setColor: 'colour',
};

const TRANSLATOR_FILE = /(i18n|l10n|lang|locali[sz])[^/]*$/i;
const TRANSLATOR = /^(t|tr|translate|i18n|getLang\w*|locali[sz]e\w*)$/;

export function findWrites(flow: Flow): Write[] {
  const writes: Write[] = [];
  for (const [name, aspect] of ASPECT_OF_PROPERTY) {
    for (const site of flow.stores.get(name) ?? []) {
      const hides = site.value.kind === 'text' && site.value.text === 'false' && aspect === 'shown';
      if (!hides && !site.isAddition)
        writes.push({ site, target: site.target, aspect, name, value: site.appended ?? site.value });
    }
  }
  for (const site of flow.stores.get('') ?? []) {
    const { target, key, value } = site;
    if (!key || !looksLikeSceneObject(flow, target)) continue;
    const patterns = patternsOf(settled(flow, key, flow.top));
    for (const [name, aspect] of ASPECT_OF_PROPERTY) {
      const isBlind = patterns.includes(ANY);
      if (isBlind ? /^(string|color|fontSize)$/.test(name) : patterns.some((pattern) => matcherOf(pattern)(name))) {
        writes.push({ site, target, aspect, name, value, isBlind });
      }
    }
  }
  for (const site of flow.callsNamed(...Object.keys(ASPECT_OF_METHOD), 'addComponent', 'runAction')) {
    const { name, args } = site;
    const target = receiverOf(site) ?? UNKNOWN;
    if (name === 'runAction') {
      const tints = ingredientsOf(args).some((term) => /^tint(To|By)$/.test(nameOf(term)));
      if (tints) writes.push({ site: { ...site, repeats: 'timed' }, target, aspect: 'colour', name });
    } else if (name !== 'addComponent') writes.push({ site, target, aspect: ASPECT_OF_METHOD[name], name });
    else if (/^Label(Outline|Shadow)/.test(nameOf(args[0]))) writes.push({ site, target, aspect: 'style', name });
  }
  return writes.filter(isFirstOfItsKind());
}

/** A function that sets five style properties of one label says no more than by setting the first. */
function isFirstOfItsKind(): (write: Write) => boolean {
  const seen = new Map<Term, Write[]>();
  return (write) => {
    const { site, target, aspect } = write;
    if (aspect === 'text' || target.kind !== 'variable' || write.isBlind) return true;
    const earlier = getOrAdd(seen, target, (): Write[] => []);
    const isSame = (other: Write): boolean =>
      other.aspect === aspect && other.site.fn === site.fn && other.site.repeats === site.repeats;
    return !earlier.some(isSame) && earlier.push(write) > 0;
  };
}

export function markWrite(flow: Flow, write: Write, marks: MarkTable<Place>): void {
  const { site, target, aspect, name, isBlind } = write;
  const where: Evidence = {
    file: site.fn.script.file,
    line: site.line,
    what: isBlind
      ? { en: 'Sets a computed property.', zh: '按计算出的属性名赋值。' }
      : { en: `Sets ${name}.`, zh: `设置 ${name}。` },
  };
  if (isMadeInCode(target) || isOtherComponent(flow, target)) return;
  for (const frame of framesFor(flow, site.fn, [target])) {
    const places = targetsOf(flow, target, frame).filter(
      (place) => !(isBlind && place.isLost) && place.step !== 'created',
    );
    if (places.length === 0) continue;
    const cause = isBlind ? { change: 'unknown' as const } : causeOf(flow, site, target, frame);
    const mark: Mark = {
      aspect,
      change: cause.change,
      alphabet: aspect === 'text' && !isBlind ? alphabetFor(flow, write.value!, frame) : undefined,
      evidence: [where].concat(callerEvidence(flow, frame), cause.evidence ?? []),
    };
    for (const place of places) {
      if (aspect === 'text' && translates(write, place)) {
        const change = mark.change === 'event' || TRANSLATOR_FILE.test(where.file) ? 'once' : mark.change;
        for (const kind of ['text', 'key'] as const) marks.add(place, { ...mark, aspect: kind, change });
      } else marks.add(place, mark);
      if (place.isLost) for (const guess of nearbyGuesses(flow, write, place)) marks.add(guess, mark);
    }
  }
}

export function causeOf(flow: Flow, site: Site, target: Term, frame: Frame): Cause {
  const isOwn = isOwnView(flow, target);
  return worstOf(flow.solver.settle(() => rateOn(flow, site, target, frame, isOwn))) ?? { change: 'event' };
}

function alphabetFor(flow: Flow, value: Term, frame: Frame): string | undefined {
  const texts = textsOf(settled(flow, value, frame));
  return texts.length > 0 ? alphabetOf(texts) : undefined;
}

/** For a write in a helper, the call that says which label is meant. */
function callerEvidence(flow: Flow, frame: Frame): Evidence[] {
  let outermost = frame;
  while (outermost.caller?.caller) outermost = outermost.caller;
  const { fn, invocation } = outermost;
  if (!fn?.name || invocation?.timing !== 'now') return [];
  const { fn: caller, line } = invocation.site!;
  const what = flow.memo('calls for it', fn, () => ({
    en: `Calls ${fn.name}() for it.`,
    zh: `为它调用 ${fn.name}()。`,
  }));
  return [{ file: caller.script.file, line, what }];
}

/** An i18n component writes the label on its own node, whose stored text is then only a key. */
function translates({ site, value }: Write, place: Place): boolean {
  const { owner } = place.root;
  if (!owner || place.path.some(({ step }) => step !== 'component' && step !== 'node')) return false;
  return (
    TRANSLATOR_FILE.test(owner.script.file) ||
    [...owner.fields.keys()].some((field) => TRANSLATION_KEY.test(field)) ||
    (site.fn.script === owner.script &&
      ingredientsOf([value!]).some((term) => term.kind === 'call' && TRANSLATOR.test(term.name)))
  );
}

/** A component that writes to something nameless and lost most likely got it from its own nodes or properties. */
function nearbyGuesses(flow: Flow, { site, aspect }: Write, place: Place): Place[] {
  const owner = classAround(site.fn);
  const isDoubtful = !place.naming && (aspect === 'text' || place !== flow.lost);
  if (!isDoubtful || !owner || !flow.hierarchy.isComponent(owner)) return [];
  const self = flow.instanceOf(owner).place.to('guess');
  return [self.to('field', ANY), self.to('below')].map((start) => start.follow(place.path));
}
