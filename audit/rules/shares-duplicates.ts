import type { Explanation } from './rule';

export const sharesDuplicates: Explanation = {
  id: 'shares-duplicates',
  message: {
    en: 'The same text and style appears {count} more times, and all of them share one place in the atlas.',
    zh: '相同的文字和样式还出现了 {count} 次，它们共用图集中的同一个位置。',
  },
  explain: ({ label: { facts, duplicates }, mode }, { lens }) =>
    lens && mode === 'BITMAP' && facts.text === 'static' && duplicates.count > 0 && { count: duplicates.count },
};
