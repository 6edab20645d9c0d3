import { existsSync } from 'fs';
import { applyEdits, modify } from 'jsonc-parser';
import { readText } from '../project/files';
import { readSettings, SETTINGS_FILE } from '../project/settings';
import { writeAtomically } from './write';

/** Rewrites only the `pinned` list, so that the rest of the team's file stays as they wrote it. */
export function setPinned(root: string, ids: string[], isPinned: boolean): void {
  const pinned = new Set(readSettings(root).pinned);
  for (const id of ids) pinned[isPinned ? 'add' : 'delete'](id);
  const path = `${root}/${SETTINGS_FILE}`;
  const text = existsSync(path) ? readText(path) : '{\n  "formatVersion": 1\n}\n';
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  writeAtomically(
    root,
    SETTINGS_FILE,
    applyEdits(text, modify(text, ['pinned'], [...pinned].sort(), { formattingOptions })),
  );
}
