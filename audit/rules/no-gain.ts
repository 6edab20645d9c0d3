import type { Explanation } from './rule';

export const noGain: Explanation = {
  id: 'no-gain',
  message: {
    en: 'No other mode would save anything here.',
    zh: '此处改用其他模式没有收益。',
  },
  explain: ({ label, fix, saving, locks }) =>
    fix === 'none' && saving === 0 && locks.length === 0 && !label.ignored && {},
};
