import type { Explanation } from './rule';

export const avoidsRedraws: Explanation = {
  id: 'avoids-redraws',
  message: {
    en: 'Its text or colour can change, and CHAR reuses glyphs where other modes redraw and upload the whole text.',
    zh: '它的文字或颜色会变化；CHAR 复用字形，其他模式则要重绘并上传整段文字。',
  },
  explain: ({ label, mode }) =>
    mode === 'CHAR' && [label.facts.text, label.facts.colour].some((change) => change !== 'static') && {},
};
