import type { Lock } from './rule';

export const pinned: Lock = {
  id: 'pinned',
  message: {
    en: 'It is pinned, so its mode is left alone.',
    zh: '已固定，不会改动它的模式。',
  },
  applies: (label) => label.pinned,
};
