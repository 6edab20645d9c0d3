import type { Use } from './collect';
import { richTextRuns } from './style';

/** The characters that this label is known to show. */
export function knownCharacters({ kind, text, label: { facts } }: Use): string {
  const stored = facts.textIsKey ? '' : kind === 'label' ? text : richTextRuns(text).join('');
  return stored + (facts.alphabet ?? '');
}

/** Whether it can also show characters that we do not know. */
export function isOpenEnded({ label: { facts } }: Use): boolean {
  return facts.text !== 'static' && facts.alphabet === undefined;
}
