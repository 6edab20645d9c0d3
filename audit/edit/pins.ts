import { existsSync, readFileSync } from 'fs';
import { readSettings, SETTINGS_FILE } from '../project/settings';
import { JsonText } from './json-text';
import { applySplices } from './splices';
import { writeAtomically } from './write';

/** Rewrites only the `pinned` list, so that the rest of the team's file stays as they wrote it. */
export function setPinned(root: string, ids: string[], isPinned: boolean): void {
  const pinned = new Set(readSettings(root).pinned);
  for (const id of ids) pinned[isPinned ? 'add' : 'delete'](id);
  const path = `${root}/${SETTINGS_FILE}`;
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.from('{\n  "formatVersion": 1\n}\n');
  const json = new JsonText(bytes);
  json.set([], 'pinned', [...pinned].sort());
  writeAtomically(root, SETTINGS_FILE, applySplices(bytes, json.splices()).bytes);
}
