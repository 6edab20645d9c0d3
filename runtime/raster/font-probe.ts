import { isIdeograph, pictureEnd } from '../text/characters';
import type { Face } from '../text/face';
import type { Meter } from '../text/meter';
import { DEFAULT_FAMILY } from '../text/style';
import type { Easel } from './easel';

/** The RGBA bytes of a canvas. */
export type ReadBack = (canvas: HTMLCanvasElement) => Uint8Array;

/** Where fonts swap a glyph for one of the same width, which measuring cannot find: `->`, or the colon of `12:34`. */
const CONTEXTS = [
  {
    occursIn: /[!-/:-@[-`{-~]{2}|\w[-+*:=)\]]|[-+*:=([@]\w|\dx|www/,
    sample: '12:34 A:B A-B a+b 1*2 (A) 0xF 1x2 -> => != == <= :: // ++ ... www',
  },
  { occursIn: /\w\w/, sample: 'Hello seen too Attack 1100 2277' },
];
const SIZE = 24;
const ROW = 32;
const BASELINE = 24;
const MAX_WIDTH = 2048;
const SOLID = 160;
const FAINT = 48;
const PRIVATE_USE = /[\ue000-\uf8ff]/;

interface Traits {
  hasOwnColors: boolean;
  /** The ranges of characters whose colours have been looked at. */
  ranges: Set<number>;
  /** By index in CONTEXTS. */
  varies: boolean[];
}

/** A font colours a script or leaves it plain. Icons differ one by one. */
const rangeOf = (character: string, code: number): number =>
  PRIVATE_USE.test(character) ? code : isIdeograph(code) ? -1 : code >> 5;

/** Finds out, by painting samples once, what only a font's pixels can tell. The platforms' default font is plain. */
export class FontProbe {
  private readonly traits = new Map<Face, Traits>();

  constructor(
    private readonly easel: Easel,
    private readonly meter: Meter,
    private readonly readBack: ReadBack,
  ) {}

  suitsGlyphs(face: Face, text: string): boolean {
    if (face.family === DEFAULT_FAMILY) return true;
    if (this.hasOwnColors(face, text)) return false;
    const { varies } = this.traitsOf(face);
    for (let i = 0; i < CONTEXTS.length; i++) {
      if (varies[i] === false || !CONTEXTS[i].occursIn.test(text)) continue;
      if (varies[i] ?? (varies[i] = this.variesIn(face.cssAt(SIZE), CONTEXTS[i].sample))) return false;
    }
    return true;
  }

  /** Whether its letters keep colours of their own, as emoji do, so that they must not be tinted. */
  hasOwnColors(face: Face, text: string): boolean {
    if (face.family === DEFAULT_FAMILY) return false;
    const traits = this.traitsOf(face);
    let unseen = '';
    for (let at = 0; at < text.length && !traits.hasOwnColors; at++) {
      const code = text.charCodeAt(at);
      if (code <= 0x20 || traits.ranges.has(rangeOf(text[at], code))) continue;
      const end = pictureEnd(text, at);
      if (end > at) at = end - 1;
      else unseen += text[at];
    }
    if (unseen) {
      for (let at = 0; at < unseen.length; at++) traits.ranges.add(rangeOf(unseen[at], unseen.charCodeAt(at)));
      // Painted in black, anything but black is the font's own.
      const pixels = this.paint(face.cssAt(SIZE), unseen, () => undefined);
      traits.hasOwnColors = pixels.some((value, at) => at % 4 < 3 && value * pixels[at | 3] > FAINT * 0xff);
    }
    return traits.hasOwnColors;
  }

  clear(): void {
    this.traits.clear();
  }

  private traitsOf(face: Face): Traits {
    let traits = this.traits.get(face);
    if (!traits) this.traits.set(face, (traits = { hasOwnColors: false, ranges: new Set(), varies: [] }));
    return traits;
  }

  /** Compares the sample with its characters painted one by one, and allows for a pixel's shift. */
  private variesIn(css: string, sample: string): boolean {
    const { meter } = this;
    const pixels = this.paint(css, sample, (context) =>
      sample.split('').forEach((character, i) => {
        const x = meter.width(css, sample.slice(0, i + 1)) - meter.width(css, character);
        context.fillText(character, x, ROW + BASELINE);
      }),
    );
    for (let alpha = 3; alpha < pixels.length; alpha += 4) {
      const other = (alpha + pixels.length / 2) % pixels.length;
      if (pixels[alpha] > SOLID && Math.max(pixels[other - 4], pixels[other], pixels[other + 4]) < FAINT) return true;
    }
    return false;
  }

  private paint(css: string, text: string, paintBelow: (context: CanvasRenderingContext2D) => void): Uint8Array {
    const { easel } = this;
    const { context } = easel;
    easel.begin(Math.min(MAX_WIDTH, Math.ceil(this.meter.width(css, text)) + SIZE), 2 * ROW);
    context.font = css;
    context.textAlign = 'left';
    context.fillStyle = '#000000';
    context.fillText(text, 0, BASELINE);
    paintBelow(context);
    return this.readBack(easel.canvas);
  }
}
