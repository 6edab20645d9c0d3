import type { Check } from './rule';

export const bitmapRichText: Check = {
  id: 'bitmap-rich-text',
  message: {
    en: 'RichText redraws a hidden label for every measurement, and in BITMAP each redraw takes atlas space.',
    zh: 'RichText 每次测量都会重绘隐藏的 Label，在 BITMAP 下每次都占用图集空间。',
  },
  modes: ['BITMAP'],
  renderer: 'stock',
  harms: 'cost',
  check: ({ kind }) => kind === 'rich-text' && 'block',
};
