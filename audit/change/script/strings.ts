/**
 * The same string, no longer tied to the source. V8 keeps a substring as a view of the whole text until it is used as a
 * key, and then shares one copy among all equal strings, which also compare faster.
 */
export function detached(text: string): string {
  const keys: Record<string, boolean> = KEYS;
  keys[text] = true;
  delete keys[text];
  return text;
}

const KEYS = Object.create(null);
