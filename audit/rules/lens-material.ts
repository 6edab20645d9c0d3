import { hasCustomMaterial } from '../labels/material';
import type { Check } from './rule';

export const lensMaterial: Check = {
  id: 'lens-material',
  message: {
    en: 'It has its own material or blending, so the runtime gives it a texture of its own in every mode.',
    zh: '它使用自己的材质或混合方式，运行时在任何模式下都会给它单独的纹理。',
  },
  modes: ['BITMAP', 'CHAR'],
  renderer: 'lens',
  harms: 'cost',
  check: (use) => hasCustomMaterial(use) && 'block',
};
