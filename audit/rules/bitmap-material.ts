import { hasCustomMaterial } from '../labels/material';
import type { Check } from './rule';

export const bitmapMaterial: Check = {
  id: 'bitmap-material',
  message: {
    en: 'It has a custom material, whose shader may need the 0..1 UVs that only NONE gives.',
    zh: '它使用自定义材质，着色器可能依赖只有 NONE 才提供的 0..1 UV。',
  },
  modes: ['BITMAP'],
  renderer: 'stock',
  harms: 'look',
  check: (use) => hasCustomMaterial(use) && 'block',
};
