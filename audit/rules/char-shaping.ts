import { knownCharacters } from '../labels/characters';
import type { Check } from './rule';

// Combining marks other than emoji's selector and keycap, then Hebrew to Myanmar, Khmer and Mongolian, and Arabic forms.
const SHAPED = /(?!\uFE0F|\u20E3)\p{M}|[\u0590-\u109F\u1780-\u18AF\uFB1D-\uFDFF\uFE70-\uFEFC]/u;

export const charShaping: Check = {
  id: 'char-shaping',
  message: {
    en: "The engine's CHAR draws each character alone, which breaks accents, Thai, Arabic and other joined scripts.",
    zh: '引擎的 CHAR 逐字绘制，会破坏组合符号、泰文、阿拉伯文等需要连写的文字。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: (use) => SHAPED.test(knownCharacters(use)) && 'fault',
};
