import { knownCharacters } from '../labels/characters';
import type { Check } from './rule';

export const charKerning: Check = {
  id: 'char-kerning',
  message: {
    en: "The engine's CHAR loses kerning and ligatures between letters.",
    zh: '引擎的 CHAR 会丢失字母间的字距调整和连字。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: (use) => /[\p{Lu}\p{Ll}]{2}/u.test(knownCharacters(use)) && 'warn',
};
