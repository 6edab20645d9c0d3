import { knownCharacters } from '../labels/characters';
import type { Check } from './rule';

const SEQUENCE = /\u200D|\uFE0F|\u20E3|\p{Emoji_Modifier}|\p{Regional_Indicator}/u;
const ASTRAL = /[\u{10000}-\u{10FFFF}]/u;

export const charEmoji: Check = {
  id: 'char-emoji',
  message: {
    en: "The engine's CHAR splits this emoji or rare character into pieces.",
    zh: '引擎的 CHAR 会把这个表情或生僻字拆开。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check(use, { engine }) {
    const characters = knownCharacters(use);
    return (SEQUENCE.test(characters) || (engine.charSplitsSurrogates && ASTRAL.test(characters))) && 'fault';
  },
};
