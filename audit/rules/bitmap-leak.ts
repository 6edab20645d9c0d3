import type { Check } from './rule';

export const bitmapLeak: Check = {
  id: 'bitmap-leak',
  message: {
    en: 'It keeps changing, and in BITMAP each change takes atlas space that is never given back.',
    zh: '它会反复变化，而 BITMAP 每次变化都会占用新的图集空间且不会释放。',
  },
  modes: ['BITMAP'],
  renderer: 'stock',
  harms: 'cost',
  check({ label: { facts } }) {
    const keepsChanging = [facts.text, facts.colour, facts.style].some(
      (change) => change === 'event' || change === 'continuous',
    );
    return (keepsChanging || facts.shown === 'continuous') && 'fault';
  },
};
