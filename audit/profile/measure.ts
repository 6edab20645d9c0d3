import type { Counts } from '../../runtime/debug/protocol';
import { type Change, type ChangeFacts, worseChange } from '../change/facts';
import type { StoredLabel } from '../labels/collect';
import { PROFILE_FILE } from './file';

/** Of the seconds that it is on show. A clock that ticks each second does not land in every one of ours. */
const CONTINUOUS_SHARE = 0.5;

/** Recorded play outranks inference, except that seeing no change never overrules a write. */
export function withMeasurements({ facts, uses }: StoredLabel, seen: Counts): ChangeFacts {
  const measured = (inferred: Change, changes: number, busySeconds: number): Change =>
    changes === 0 ? inferred : changes > 1 && busySeconds >= seen.seconds * CONTINUOUS_SHARE ? 'continuous' : 'event';
  const expected = new Set(uses.map(({ text }) => text).join('') + (facts.alphabet ?? ''));
  const isSurprising = [...seen.characters].some((character) => !expected.has(character));
  const what = {
    en: `Recorded play: ${seen.text} changes of text and ${seen.colour} of colour in ${seen.seconds} s on show.`,
    zh: `录制结果：显示 ${seen.seconds} 秒，文字变化 ${seen.text} 次，颜色变化 ${seen.colour} 次。`,
  };
  return {
    ...facts,
    text: measured(isSurprising ? worseChange(facts.text, 'once') : facts.text, seen.text, seen.textSeconds),
    colour: measured(facts.colour, seen.colour, seen.colourSeconds),
    style: seen.style > 0 ? worseChange(facts.style, 'event') : facts.style,
    shown: seen.shown > seen.copies ? worseChange(facts.shown, 'event') : facts.shown,
    // Play shows some of what a label can say, never all of it.
    alphabet: isSurprising || (seen.text > 0 && facts.text === 'static') ? undefined : facts.alphabet,
    evidence: [{ file: PROFILE_FILE, what }, ...facts.evidence],
  };
}
