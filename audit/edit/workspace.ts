import { z } from 'zod';
import type { UnsavedDocument } from '../project/documents';
import { readOwnFile } from '../project/settings';
import type { Text } from '../text';
import { isRunning, listState, removeState, STATE_FOLDER } from './local-state';
import type { Edit } from './plan';
import { writeAtomically } from './write';

export interface OpenDocuments {
  /** The uuid of the document that `setModes` can change. */
  current?: string;
  unsaved?: UnsavedDocument;
  /** Documents that are open but out of our reach, whose files must not be written either. */
  held: string[];
  /** Why the editor cannot say what it has open. Nothing may be written then. */
  unavailable?: Text;
}

/** What the core needs to know of an editor that may have the project open. */
export interface Workspace {
  openDocuments(): Promise<OpenDocuments>;
  /** Tells it that files were written. `reload` says that the open document has instances of them. */
  filesWritten(files: string[], reload: boolean): Promise<void>;
  /** Changes the open document as one undo step, and returns the edits that did not take, with the cause. */
  setModes(edits: Edit[]): Promise<Map<Edit, Text>>;
}

const noticeFile = (pid: number): string => `open/${pid}.json`;

/** Lets the command line know which documents this editor has open. */
export function announceOpenDocuments(root: string, uuids: string[]): void {
  if (uuids.length === 0) removeState(root, noticeFile(process.pid));
  else writeAtomically(root, `${STATE_FOLDER}/${noticeFile(process.pid)}`, JSON.stringify(uuids));
}

/** For hosts outside the editor. They can only keep their hands off what it has open. */
export function outsideEditor(root: string): Workspace {
  return {
    openDocuments: async () => ({
      held: listState(root, 'open')
        .map((name) => parseInt(name, 10))
        .filter(isRunning)
        .flatMap((pid) => readOwnFile(root, `${STATE_FOLDER}/${noticeFile(pid)}`, z.array(z.string()))),
    }),
    filesWritten: async () => {},
    setModes: async (edits) => new Map(edits.map((edit) => [edit, HELD])),
  };
}

export const HELD: Text = {
  en: 'It is open in the editor. Close it, or apply from the panel while it is the current tab.',
  zh: '它正在编辑器中打开。请先关闭，或切换到该页签后从面板应用。',
};
