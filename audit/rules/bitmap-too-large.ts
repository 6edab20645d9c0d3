import { textureSize } from '../cost/sizes';
import { DYNAMIC_ATLAS } from '../environment';
import type { Check } from './rule';

export const bitmapTooLarge: Check = {
  id: 'bitmap-too-large',
  message: {
    en: 'It is too large for the dynamic atlas, where it would crowd out sprites.',
    zh: '它对动态合图来说太大，会挤占精灵的空间。',
  },
  modes: ['BITMAP'],
  renderer: 'stock',
  harms: 'cost',
  check({ style }, environment) {
    const { width, height } = textureSize(style, environment);
    const { side, maxFrameSide } = DYNAMIC_ATLAS;
    return (Math.max(width, height) > side - 4 || width * height > maxFrameSide ** 2) && 'block';
  },
};
