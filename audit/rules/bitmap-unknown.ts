import type { Check } from './rule';

export const bitmapUnknown: Check = {
  id: 'bitmap-unknown',
  message: {
    en: 'A write to it cannot be ruled out, and BITMAP leaks atlas space on each one.',
    zh: '无法排除脚本会修改它，而 BITMAP 每次修改都会泄漏图集空间。',
  },
  modes: ['BITMAP'],
  renderer: 'stock',
  harms: 'cost',
  check: ({ label: { facts } }) => [facts.text, facts.colour, facts.style].includes('unknown') && 'block',
};
