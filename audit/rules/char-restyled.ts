import type { Check } from './rule';

export const charRestyled: Check = {
  id: 'char-restyled',
  message: {
    en: "A script may change its style, which the engine's CHAR may not draw.",
    zh: '脚本可能修改它的样式，而引擎的 CHAR 不一定能绘制。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: ({ label }) => label.facts.style !== 'static' && 'block',
};
