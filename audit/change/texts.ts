/**
 * The strings and numbers that a script can compute, each kept as one plain string so that sets of them are cheap.
 * Control characters stand for the parts that are not known.
 */

export const ANY = '\x00';
/** Any finite number. */
export const NUMBER = '\x01';
/** A number made into a string, which `+` then joins and does not add. */
export const NUMBER_TEXT = NUMBER + NUMBER;
/** Starts a text made of the characters that follow, in any order and number. */
const MIX = '\x02';
/** Starts a number whose digits follow. */
const NUMERAL = '\x03';
/** A node's `.name`, and a text made from one. Scripts that bind by name use these as keys. */
export const NODE_NAME = '\x04';
const FROM_NODE_NAME = '\x05';

/* eslint-disable no-control-regex */
const MARKER = /[\x00-\x05]/;
const OPEN = /[\x00\x04\x05]/;
const NAMES = /[\x04\x05]/g;
const PREFIXES = /[\x02\x03]/g;
/* eslint-enable no-control-regex */

const NUMBER_CHARACTERS = '-.0123456789';
const LONGEST_LITERAL = 2000;
const LONGEST_PATTERN = 200;
const MOST_JOINS = 128;

export const literal = (value: string | number): string =>
  typeof value === 'number' ? NUMERAL + value : value.length > LONGEST_LITERAL || MARKER.test(value) ? ANY : value;

export const isNumeric = (text: string): boolean => text === NUMBER || text[0] === NUMERAL;
export const holdsNodeName = (text: string): boolean => text.includes(NODE_NAME) || text.includes(FROM_NODE_NAME);
export const isExact = (pattern: string): boolean => !MARKER.test(pattern);

const SURROGATE = /[\ud800-\udfff]/;
const seenCodes = new Uint8Array(0x10000);
const distinctCodes = new Uint16Array(0x10000);

/** In order. Splitting a text into strings to sort them is slow, so that is kept for those with surrogate pairs. */
export function distinctCharacters(text: string): string {
  if (isAscending(text)) return text;
  if (SURROGATE.test(text)) return [...new Set(text)].sort().join('');
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (!seenCodes[code]) distinctCodes[count++] = code;
    seenCodes[code] = 1;
  }
  const codes = distinctCodes.subarray(0, count).sort();
  for (let at = 0; at < count; at++) seenCodes[codes[at]] = 0;
  return Reflect.apply(String.fromCharCode, undefined, codes);
}

function isAscending(text: string): boolean {
  for (let at = 1; at < text.length; at++) if (text.charCodeAt(at - 1) >= text.charCodeAt(at)) return false;
  return true;
}

/** Every character that these can hold, or undefined when that is open-ended. */
export function alphabetOf(texts: string[]): string | undefined {
  if (texts.includes(ANY)) return undefined;
  const all = texts.join('');
  if (!MARKER.test(all)) return distinctCharacters(all);
  if (OPEN.test(all)) return undefined;
  return distinctCharacters(all.replace(PREFIXES, '').split(NUMBER).join(NUMBER_CHARACTERS));
}

/** One text that covers every way of cutting and joining these. */
export function mix(texts: string[]): string {
  if (texts.length === 1 && texts[0][0] === MIX) return texts[0];
  if (texts.length === 1 && isExact(texts[0])) return MIX + distinctCharacters(texts[0]);
  if (texts.some(holdsNodeName)) return FROM_NODE_NAME;
  const alphabet = alphabetOf(texts);
  return alphabet === undefined ? ANY : MIX + alphabet;
}

/** A text as a pattern for names: literal but for ANY and NUMBER. */
export function patternOf(text: string): string {
  if (text[0] === NUMERAL) return text.slice(1);
  return text[0] === MIX ? ANY : text.replace(NAMES, ANY);
}

function joinPair(left: string, right: string): string {
  if (isNumeric(left) && isNumeric(right)) return NUMBER;
  const isLoose = left[0] === MIX || right[0] === MIX;
  if (isLoose || left.length + right.length > LONGEST_PATTERN) return mix([left, right]);
  // An empty string keeps a number from being added to the next one, as in `'' + a + b`.
  const joined = (left + right).replace(PREFIXES, '').replace(ANY + ANY, ANY);
  return joined === NUMBER ? NUMBER_TEXT : joined;
}

/** What `left + right` can be. */
export function join(left: string[], right: string[]): string[] {
  if (left.length === 1 && right.length === 1) return [joinPair(left[0], right[0])];
  const isTooMany = left.length > 1 && right.length > 1 && left.length * right.length > MOST_JOINS;
  if (isTooMany) return [mix([...left, ...right])];
  return [...new Set(([] as string[]).concat(...left.map((start) => right.map((end) => joinPair(start, end)))))];
}

export function matcherOf(pattern: string): (name: string) => boolean {
  if (isExact(pattern)) return (name) => name === pattern;
  // Matching piece by piece takes linear time, which a regular expression with many wildcards does not.
  const pieces = pattern.replace(NUMBER_TEXT, NUMBER).split(MARKER);
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  const isCounted = pieces.length === 2 && pattern.includes(NUMBER);
  const inner = pieces.slice(1, -1);
  const fitsBetween = (middle: string): boolean => {
    if (isCounted) return /^[-.\d]+$/.test(middle);
    let from = 0;
    return inner.every((piece) => (from = middle.indexOf(piece, from)) >= 0);
  };
  return (name) =>
    name.length >= first.length + last.length &&
    name.startsWith(first) &&
    name.endsWith(last) &&
    fitsBetween(name.slice(first.length, name.length - last.length));
}
