import type { Check } from './rule';

export const charSize: Check = {
  id: 'char-size',
  message: {
    en: "The engine's CHAR gives the node another size, or places the text differently inside it.",
    zh: '引擎的 CHAR 会改变节点尺寸，或改变文字在节点中的位置。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: () => 'warn',
};
