import type { Explanation } from './rule';

export const noGain: Explanation = {
  id: 'no-gain',
  message: {
    en: 'No other mode would save anything here.',
    zh: '此处改用其他模式没有收益。',
  },
  explain: ({ fix, locks, hadChoice, label }) =>
    fix === 'none' && locks.length === 0 && (hadChoice || label.own.mode !== 'NONE') && {},
};
