import type { Check } from './rule';

export const charColour: Check = {
  id: 'char-colour',
  message: {
    en: "Its colour changes, and the engine's CHAR stores every glyph again for each colour.",
    zh: '它的颜色会变化，而引擎的 CHAR 对每种颜色都重新存一份字形。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'cost',
  check({ label: { facts } }) {
    if (facts.colour === 'static') return false;
    if (facts.colour === 'continuous') return 'fault';
    return facts.colour === 'unknown' ? 'block' : 'warn';
  },
};
