import { setFlagsFromString } from 'v8';

/** Twice the files of a large game. */
const MANY_FILES = 10_000;

/**
 * Returns a function to call for each file that is parsed. V8 lets garbage grow to three times the data in use, so a
 * huge project trades some time for half the memory. The setting is the whole process's, and so not for the editor.
 */
export function limitGarbageWhenHuge(): () => void {
  let files = 0;
  return () => {
    if (++files === MANY_FILES) setFlagsFromString('--heap-growing-percent=10');
  };
}
