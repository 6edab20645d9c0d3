import type { Rule } from './rule';

/** It depends on all labels together, so advice/capacity.ts decides where it applies. */
export const charAtlasFull: Rule = {
  id: 'char-atlas-full',
  message: {
    en: "Its glyphs would not fit in the engine's one CHAR page beside the others, and text would vanish.",
    zh: '引擎唯一的 CHAR 图集页放不下它的字形，文字会消失。',
  },
};
