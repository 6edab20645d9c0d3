/** Inclusive pairs of UTF-16 code units, in rising order. */
type Ranges = readonly number[];

// prettier-ignore
const IDEOGRAPHS: Ranges = [0x3400, 0x9fff, 0xac00, 0xd7a3, 0xf900, 0xfaff];

// Scripts and signs that run left to right and keep their shape beside any neighbour. Gaps hold combining marks,
// format controls and emoji.
// prettier-ignore
const LETTERS: Ranges = [
  0x20, 0x7e, 0xa0, 0xa8, 0xaa, 0xac, 0xaf, 0x2e4, 0x370, 0x482, 0x48a, 0x52f, 0x1e00, 0x1fff,
  0x2010, 0x2027, 0x2030, 0x203b, 0x20a0, 0x20bf, 0x2100, 0x2121, 0x2150, 0x2193, 0x2200, 0x22ff,
  0x2460, 0x24c1, 0x2500, 0x25a9, 0x25b2, 0x25b3, 0x25bc, 0x25bd, 0x25c6, 0x25cf, 0x2605, 0x2606,
  0x3000, 0x3029, 0x3041, 0x3096, 0x309b, 0x30ff, 0x3105, 0x312f, 0x3131, 0x3163, 0xff01, 0xff9d, 0xffe0, 0xffe6,
];

// What some platform may draw from a colour font. LETTERS is asked first.
// prettier-ignore
const PICTURES: Ranges = [
  0xa9, 0xa9, 0xae, 0xae, 0x203c, 0x203c, 0x2049, 0x2049, 0x2122, 0x2122, 0x2139, 0x2139, 0x2194, 0x2bff,
  0x3030, 0x3030, 0x303d, 0x303d, 0x3297, 0x3299, 0xd83c, 0xd83e,
];

const JOINER = 0x200d;
const KEYCAP = 0x20e3;
const TAG_LEAD = 0xdb40;
const FLAG_OR_TONE_LEAD = 0xd83c;

function within(ranges: Ranges, code: number): boolean {
  for (let i = 0; i < ranges.length && code >= ranges[i]; i += 2) if (code <= ranges[i + 1]) return true;
  return false;
}

/** Hanzi and Hangul syllables: too many to measure in pairs, and fonts do not kern them. */
export const isIdeograph = (code: number): boolean => code >= IDEOGRAPHS[0] && within(IDEOGRAPHS, code);

/** Ideographs, and the kana and punctuation that come from the same fonts. */
export const isCjk = (code: number): boolean => code >= 0x3000 && (code < 0xd800 || code >= 0xf900);

/** A character that is one code unit long and takes the colour of the text. */
export const isLetter = (code: number): boolean => isIdeograph(code) || within(LETTERS, code);

const isPresentationMark = (code: number): boolean => code === 0xfe0e || code === 0xfe0f || code === KEYCAP;
const isTrail = (code: number): boolean => code >= 0xdc00 && code <= 0xdfff;

function hasPairAt(text: string, at: number, firstTrail: number, lastTrail: number): boolean {
  const trail = text.charCodeAt(at + 1);
  return text.charCodeAt(at) === FLAG_OR_TONE_LEAD && trail >= firstTrail && trail <= lastTrail;
}

const isFlagHalf = (text: string, at: number): boolean => hasPairAt(text, at, 0xdde6, 0xddff);
const isSkinTone = (text: string, at: number): boolean => hasPairAt(text, at, 0xdffb, 0xdfff);

/** Where the emoji or emoji sequence that starts at `start` ends. `start` itself if there is none. */
export function pictureEnd(text: string, start: number): number {
  const first = text.charCodeAt(start);
  const isPicture = isLetter(first) ? isPresentationMark(text.charCodeAt(start + 1)) : within(PICTURES, first);
  if (!isPicture) return start;
  if (isFlagHalf(text, start) && isFlagHalf(text, start + 2)) return start + 4;
  let end = start + 1;
  for (;;) {
    const code = text.charCodeAt(end);
    if (isTrail(code) || isPresentationMark(code) || code === TAG_LEAD || isSkinTone(text, end)) end += 1;
    else if (code === JOINER && within(PICTURES, text.charCodeAt(end + 1))) end += 2;
    else return end;
  }
}

/** Whether the text has marks, joined or right-to-left scripts, or anything else that depends on its neighbours. */
export function needsShaping(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if ((code >= 0x20 && code <= 0x7e) || code === 0x0a || isLetter(code) || isPresentationMark(code)) continue;
    const end = pictureEnd(text, at);
    if (end === at) return true;
    at = end - 1;
  }
  return false;
}

export function hasPictures(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (pictureEnd(text, at) > at) return true;
  return false;
}
