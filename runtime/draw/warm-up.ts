import type { PrewarmEntry } from '../prewarm-list';
import { isLetter, pictureEnd } from '../text/characters';
import { Overflow, TextStyle, WHITE } from '../text/style';
import { Mode } from './drawing';
import type { Resources } from './resources';
import { DrawingHolder } from './drawing-holder';

const CHARACTERS_PER_STEP = 4;
const DIGITS = '0123456789';
/** The size of a new node. */
const DEFAULT_SIDE = 100;

/** Splits the work that showing an entry's text would do into short steps. Their results stay in the caches. */
export function warmUpSteps(resources: Resources, entry: PrewarmEntry, viewScale: () => number): (() => void)[] {
  const { width = DEFAULT_SIDE, height = DEFAULT_SIDE, texts = [], characters = '' } = entry;
  const color = (entry.color ?? WHITE) >>> 8;
  const style = Object.assign(new TextStyle(), entry.style);
  const unbounded = Object.assign(new TextStyle(), style, { overflow: Overflow.NONE });

  const step = (text: string, textStyle: TextStyle, mode: number) => (): void => {
    const holder = new DrawingHolder(resources);
    const shared = resources.styles.share(textStyle);
    holder.update({ text, style: shared, mode, size: { width, height }, viewScale: viewScale() });
    holder.show(color, false);
    holder.hide(true);
    resources.glyphs.upload();
  };
  return texts
    .map((text) => step(text, style, Mode[entry.mode ?? 'CHAR']))
    .concat(samplesOf(characters).map((text) => step(text, unbounded, Mode.CHAR)));
}

/** Short strings that hold every character that has a glyph, and every pair of digits, as numbers can be anything. */
function samplesOf(characters: string): string[] {
  const units: string[] = [];
  for (let at = 0; at < characters.length;) {
    const end = Math.max(at + 1, pictureEnd(characters, at));
    if (pictureEnd(characters, at) > at || isLetter(characters.charCodeAt(at))) units.push(characters.slice(at, end));
    at = end;
  }
  const samples: string[] = [];
  for (let at = 0; at < units.length; at += CHARACTERS_PER_STEP) {
    // Spaces keep neighbours from forming ligatures.
    samples.push(units.slice(at, at + CHARACTERS_PER_STEP).join(' '));
  }
  const digits = DIGITS.split('').filter((digit) => characters.includes(digit));
  return samples.concat(digits.map((first) => digits.map((second) => first + second).join('')));
}
