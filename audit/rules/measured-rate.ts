import type { Explanation } from './rule';

export const measuredRate: Explanation = {
  id: 'measured-rate',
  message: {
    en: 'In recorded play its text changed {rate} times a second.',
    zh: '在录制的游戏过程中，它的文字每秒变化 {rate} 次。',
  },
  explain: ({ label: { measured } }) =>
    !!measured?.text && { rate: Number((measured.text / Math.max(1, measured.seconds)).toPrecision(2)) },
};
