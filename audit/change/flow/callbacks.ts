import type { Text } from '../../text';
import type { Change } from '../facts';
import {
  BELOW,
  type Call,
  element,
  KEYS,
  member,
  nameOf,
  receiverOf,
  SENDER,
  type Site,
  type Term,
  UNKNOWN,
} from '../script/terms';
import { literal } from '../texts';
import type { Cause, Invocation } from './frame';
import { LOADER } from './library';

/** When the engine, the language and the usual event buses run the callbacks that they are given. */

export const causeAt = ({ fn, line }: Site, change: Change, what: Text): Cause => ({
  change,
  evidence: { file: fn.script.file, line, what },
});

export const UNKNOWN_ARGUMENTS = { args: [UNKNOWN], spreadAt: 0 };
const LISTENS = /^(on|once|addListener|addEventListener|addEvent|subscribe|listen)$/;
export const EMITS = /^(emit|dispatch|dispatchEvent|fire|trigger|publish|notify|post|broadcast)$/;

const EACH = /^(forEach|map|flatMap|filter|find|findLast|findIndex|some|every|sort)$/;
const TICKS = /^(schedule|setInterval|requestAnimationFrame|scheduleUpdate)$/;
const DELAYS = /^(scheduleOnce|setTimeout|call|callFunc|then|catch|finally)$/;
const FRAME_EVENT = /(BEFORE|AFTER)_(UPDATE|DRAW|PHYSICS|RENDER|COMMIT)|(BEGIN|END)_FRAME/i;
const INPUT_EVENT = /touch|mouse|click|toggle|slide|scroll|editing|text.changed/i;

const labelOf = (term: Term | undefined): string => (term?.kind === 'text' ? term.text : nameOf(term));

const ticking = (site: Call): Invocation => ({
  site,
  ...UNKNOWN_ARGUMENTS,
  cause: causeAt(site, 'continuous', {
    en: `${site.name}() runs that repeatedly.`,
    zh: `${site.name}() 会反复执行它。`,
  }),
});

const calledBack = (site: Call): Cause =>
  causeAt(site, 'event', { en: `${site.name}() calls that back.`, zh: `由 ${site.name}() 回调执行。` });

export const isLoop = (call: Call): boolean => EACH.test(call.name) || call.name === 'from';

/** Names whose meaning is the same whoever defines them. */
export function conventionalCallback(site: Call): Invocation | undefined {
  const { name, args } = site;
  const repeats = args[2];
  const isOneOff = name === 'schedule' && repeats?.kind === 'text' && repeats.text === literal(0);
  if (TICKS.test(name) && !isOneOff) return ticking(site);
  if (!LISTENS.test(name)) return undefined;
  const [event] = args;
  if (FRAME_EVENT.test(labelOf(event))) return ticking(site);
  const sender = member(receiverOf(site) ?? UNKNOWN, SENDER);
  return {
    site,
    args: [INPUT_EVENT.test(labelOf(event)) ? sender : UNKNOWN, UNKNOWN],
    spreadAt: INPUT_EVENT.test(labelOf(event)) ? undefined : 1,
    event,
    cause: causeAt(site, 'event', { en: 'An event listener runs that.', zh: '由事件监听器执行。' }),
  };
}

/** How a function that the project does not define runs a callback. */
export function libraryCallback(site: Call): Invocation {
  const { name, args } = site;
  const receiver = receiverOf(site) ?? UNKNOWN;
  const item = element(name === 'from' ? args[0] : receiver);
  if (isLoop(site))
    return { site, timing: 'now', args: [item, name === 'sort' ? item : element(member(receiver, KEYS)), receiver] };
  if (name === 'reduce') return { site, timing: 'now', args: [site, item] };
  if (name === 'walk') return { site, timing: 'now', args: [member(receiver, BELOW)] };
  if (name === 'constructor' || name === 'replace') return { site, timing: 'now', ...UNKNOWN_ARGUMENTS };
  // The asset comes second from the engine, and first from many wrappers.
  if (LOADER.test(name)) return { site, timing: 'now', args: [site, site] };

  const repeatsForever = site.fn.calls.some((call) => /^repeat(Forever)?$/.test(call.name));
  const isTimer =
    /interval|tick|timer|schedule(?!Once)|frame|loop|repeat|every|onUpdate/i.test(name) &&
    !/^(un|clear|cancel|remove|stop)/.test(name);
  if (DELAYS.test(name) || name === 'schedule') {
    if (repeatsForever && name.startsWith('call')) return ticking(site);
    return {
      site,
      timing: /^(then|catch|finally)$/.test(name) ? 'now' : 'later',
      cause: calledBack(site),
      ...(name === 'then' ? { args: [receiver] } : UNKNOWN_ARGUMENTS),
    };
  }
  return isTimer ? ticking(site) : { site, timing: 'now', cause: calledBack(site), ...UNKNOWN_ARGUMENTS };
}

/** Calls that are given a callback only to forget it. */
export const forgetsCallback = ({ name }: Call): boolean =>
  /^(off|targetOff|unschedule\w*|remove\w*Listener|unsubscribe|clear(Interval|Timeout)|hasEventListener|log|indexOf|includes|push|unshift|set|add|splice)$/.test(
    name,
  );
