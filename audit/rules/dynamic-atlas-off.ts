import type { Check } from './rule';

export const dynamicAtlasOff: Check = {
  id: 'dynamic-atlas-off',
  message: {
    en: 'The dynamic atlas is off on this target, so BITMAP acts as NONE.',
    zh: '此目标平台未开启动态合图，BITMAP 与 NONE 效果相同。',
  },
  modes: ['BITMAP'],
  renderer: 'stock',
  harms: 'cost',
  check: (_use, { dynamicAtlas }) => !dynamicAtlas && 'block',
};
