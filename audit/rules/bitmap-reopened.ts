import type { Check } from './rule';

export const bitmapReopened: Check = {
  id: 'bitmap-reopened',
  message: {
    en: 'In BITMAP it takes new atlas space each time it is filled in, copied or shown again, until the scene changes.',
    zh: '在 BITMAP 下，它每次被赋值、复制或重新显示都会占用新的图集空间，直到切换场景。',
  },
  modes: ['BITMAP'],
  renderer: 'stock',
  harms: 'cost',
  check({ label: { facts }, repeated }) {
    const isFilledIn = [facts.text, facts.colour, facts.style].includes('once');
    return (isFilledIn || repeated || facts.shown === 'event') && 'warn';
  },
};
