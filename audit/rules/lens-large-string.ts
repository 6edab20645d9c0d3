import { fitsOurAtlas } from '../cost/sizes';
import type { Check } from './rule';

export const lensLargeString: Check = {
  id: 'lens-large-string',
  message: {
    en: "As a whole string it is too large for the runtime's atlas, so BITMAP acts as NONE.",
    zh: '整段文字对运行时的图集来说太大，BITMAP 与 NONE 效果相同。',
  },
  modes: ['BITMAP'],
  renderer: 'lens',
  harms: 'cost',
  check: ({ style, kind }, environment) => kind === 'label' && !fitsOurAtlas(style, environment) && 'block',
};
