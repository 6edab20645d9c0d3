import type { Rule } from './rule';

/** It depends on all labels together, so advice/capacity.ts decides where it applies. */
export const bitmapAtlasFull: Rule = {
  id: 'bitmap-atlas-full',
  message: {
    en: 'The labels of this screen would take more than their share of the dynamic atlas.',
    zh: '此界面的 Label 会占用过多的动态合图空间。',
  },
};
