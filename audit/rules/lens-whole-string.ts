import { glyphObstacle } from '../../runtime/support';
import { knownCharacters } from '../labels/characters';
import type { Check } from './rule';

export const lensWholeString: Check = {
  id: 'lens-whole-string',
  message: {
    en: 'It is too long or large for glyphs, or its letters join, so the runtime draws it as a whole string.',
    zh: '它太长、太大或含有连写文字，运行时会把它作为整段文字绘制。',
  },
  modes: ['CHAR'],
  renderer: 'lens',
  harms: 'cost',
  check(use) {
    const { fontSize, outline, shadow } = use.style;
    return (
      glyphObstacle(knownCharacters(use), { fontSize, outlineWidth: outline?.width, shadowBlur: shadow?.blur }) !==
        undefined && 'block'
    );
  },
};
