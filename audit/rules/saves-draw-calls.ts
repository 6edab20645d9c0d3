import type { Explanation } from './rule';

export const savesDrawCalls: Explanation = {
  id: 'saves-draw-calls',
  message: {
    en: 'In {mode} it is drawn together with its neighbours, which saves draw calls.',
    zh: '在 {mode} 下它能与相邻节点合批，减少 Draw Call。',
  },
  explain({ label, mode, fix, joinsBatch }) {
    // A list row's saving is between its copies, which no file holds.
    const joinsCopies = fix !== 'none' && mode === 'BITMAP' && label.uses.some((use) => use.repeated);
    return (joinsBatch || joinsCopies) && { mode };
  },
};
