import type { Lock } from './rule';

export const modeSetByScript: Lock = {
  id: 'mode-set-by-script',
  message: {
    en: 'A script sets its cache mode, which outranks the file.',
    zh: '脚本会设置它的缓存模式，文件中的值不起作用。',
  },
  applies: (label) => label.facts.modeSetByScript,
};
