import { isOpenEnded } from '../labels/characters';
import type { Check } from './rule';

export const charOpenEnded: Check = {
  id: 'char-open-ended',
  message: {
    en: "It can show any character, and the engine's CHAR loses text once its one atlas page is full.",
    zh: '它可能显示任意字符，而引擎的 CHAR 在唯一的图集页写满后会丢字。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: (use) => isOpenEnded(use) && 'block',
};
