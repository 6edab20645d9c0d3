import type { Check } from './rule';

export const charLength: Check = {
  id: 'char-length',
  message: {
    en: "The engine's CHAR cannot draw more than 1,024 characters in one label.",
    zh: '引擎的 CHAR 单个 Label 最多绘制 1024 个字符。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: ({ text }, { engine }) => text.length * 4 > engine.meshVertices && 'fault',
};
