import type { Lock } from './rule';

export const richTextChild: Lock = {
  id: 'rich-text-child',
  message: {
    en: 'A RichText generates this label, and gives it its own mode.',
    zh: '它由 RichText 生成，模式跟随 RichText。',
  },
  applies: (label) => label.own.nodePath.endsWith('/RICHTEXT_CHILD'),
};
