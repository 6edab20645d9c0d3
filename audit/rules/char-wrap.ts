import type { Check } from './rule';

export const charWrap: Check = {
  id: 'char-wrap',
  message: {
    en: "The engine's CHAR may break its lines in other places.",
    zh: '引擎的 CHAR 可能在不同的位置换行。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: ({ style }) => style.wraps && 'warn',
};
