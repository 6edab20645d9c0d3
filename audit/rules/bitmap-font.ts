import type { Lock } from './rule';

export const bitmapFont: Lock = {
  id: 'bitmap-font',
  message: {
    en: 'It uses a bitmap font, so the cache mode has no effect.',
    zh: '使用位图字体，缓存模式对它不起作用。',
  },
  applies: (label) => label.hasBitmapFont,
};
