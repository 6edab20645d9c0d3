import type { Check } from './rule';

export const charLineHeight: Check = {
  id: 'char-line-height',
  message: {
    en: "With a line height of 0, the engine's CHAR draws its lines on top of each other.",
    zh: '行高为 0 时，引擎的 CHAR 会把多行叠在一起。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: ({ style, text }) => style.lineHeight === 0 && (text.includes('\n') ? 'fault' : 'block'),
};
