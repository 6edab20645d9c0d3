import type { Check } from './rule';

export const charOutline: Check = {
  id: 'char-outline',
  message: {
    en: "The engine's CHAR outlines each glyph alone, which widens the text and can clip the outline.",
    zh: '引擎的 CHAR 逐字描边，文字会变宽，描边也可能被裁切。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: ({ style }) => style.outline !== undefined && 'warn',
};
