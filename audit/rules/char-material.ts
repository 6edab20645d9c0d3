import { hasCustomMaterial } from '../labels/material';
import type { Check } from './rule';

export const charMaterial: Check = {
  id: 'char-material',
  message: {
    en: 'It has a custom material, which in CHAR gets a small part of the atlas for each glyph as its UVs.',
    zh: '它使用自定义材质，在 CHAR 下 UV 会变成每个字形在图集中的位置。',
  },
  modes: ['CHAR'],
  renderer: 'stock',
  harms: 'look',
  check: (use) => hasCustomMaterial(use) && 'warn',
};
