/**
 * Finds values in the bytes of valid JSON, one level at a time. A syntax tree of a whole scene takes ten times as long
 * to build, and an edit needs only a few of its values.
 */

export interface Span {
  start: number;
  end: number;
}

const [SPACE, QUOTE, BACKSLASH, COMMA, COLON, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from(' "\\,:[]{}');

export const isArrayAt = (bytes: Buffer, { start }: Span): boolean => bytes[start] === OPEN_ARRAY;
export const isObjectAt = (bytes: Buffer, { start }: Span): boolean => bytes[start] === OPEN_OBJECT;

export const valueAt = (bytes: Buffer, { start, end }: Span): unknown => JSON.parse(bytes.toString('utf8', start, end));

/** The outermost array or object, without a BOM or the space around it. */
export const rootOf = (bytes: Buffer): Span => ({
  start: bytes.findIndex((byte) => byte === OPEN_ARRAY || byte === OPEN_OBJECT),
  end: Math.max(bytes.lastIndexOf(CLOSE_ARRAY), bytes.lastIndexOf(CLOSE_OBJECT)) + 1,
});

/** An array's items, or an object's keys and values by turns. */
export function partsOf(bytes: Buffer, container: Span): Span[] {
  const parts: Span[] = [];
  const last = container.end - 1;
  let start = -1;
  let end = -1;
  let depth = 0;
  for (let at = container.start + 1; at < last; at++) {
    const byte = bytes[at];
    if (byte <= SPACE) continue;
    if (depth === 0 && (byte === COMMA || byte === COLON)) {
      parts.push({ start, end });
      start = -1;
      continue;
    }
    if (start < 0) start = at;
    if (byte === QUOTE) for (at++; at < last && bytes[at] !== QUOTE;) at += bytes[at] === BACKSLASH ? 2 : 1;
    else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) depth++;
    else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) depth--;
    end = at + 1;
  }
  if (start >= 0) parts.push({ start, end });
  return parts;
}

/** The value of an object's field. Of repeated keys the last counts, as in `JSON.parse`. */
export function fieldAmong(bytes: Buffer, parts: Span[], name: string): Span | undefined {
  for (let at = parts.length - 2; at >= 0; at -= 2) if (valueAt(bytes, parts[at]) === name) return parts[at + 1];
  return undefined;
}
