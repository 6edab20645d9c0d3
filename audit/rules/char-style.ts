import type { Check } from './rule';

export const charStyle: Check = {
  id: 'char-style',
  message: {
    en: "The engine's CHAR does not draw bold, italic, underline or shadow.",
    zh: '引擎的 CHAR 不绘制粗体、斜体、下划线和阴影。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: ({ style }) => (style.bold || style.italic || style.underline || style.shadow !== undefined) && 'fault',
};
