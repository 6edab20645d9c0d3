import { hasSeveralLines } from '../cost/sizes';
import type { Check } from './rule';

export const charOverflow: Check = {
  id: 'char-overflow',
  message: {
    en: "Under CLAMP the engine's CHAR drops whole glyphs, and under SHRINK it scales them and crowds the lines.",
    zh: 'CLAMP 时引擎的 CHAR 会整字丢弃；SHRINK 时会缩放字形并挤压行距。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check(use) {
    const { overflow } = use.style;
    if (overflow === 'SHRINK' && hasSeveralLines(use)) return 'block';
    return (overflow === 'SHRINK' || overflow === 'CLAMP') && 'warn';
  },
};
