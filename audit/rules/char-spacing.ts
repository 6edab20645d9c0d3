import type { Check } from './rule';

export const charSpacing: Check = {
  id: 'char-spacing',
  message: {
    en: "The engine's CHAR applies its hidden spacingX, which NONE ignores.",
    zh: '引擎的 CHAR 会应用被隐藏的 spacingX，而 NONE 会忽略它。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: ({ style }) => style.spacingX !== 0 && 'block',
};
