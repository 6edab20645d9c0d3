import { readFileSync } from 'fs';
import { join } from 'path';
import type { Mode } from '../labels/mode';
import { stampOf } from '../project/files';
import type { SceneDocument } from '../scene/model';
import { describeError, InputError, type Text } from '../text';
import type { Edit } from './plan';
import { HELD, type OpenDocuments, type Workspace } from './workspace';
import { writablePath, writeAtomically } from './write';

/** A scene or prefab, which need not have been parsed. */
export type DocumentFile = Pick<SceneDocument, 'id' | 'file' | 'stamp'>;

export interface Changed {
  file: string;
  nodePath: string;
  from: Mode;
  to: Mode;
  /** instance: by an override on a prefab instance. editor: in the open document, which is not saved yet. */
  where: 'label' | 'instance' | 'editor';
}

export interface Skipped {
  file: string;
  nodePath?: string;
  message: Text;
}

export const STALE: Text = {
  en: 'It has changed since the audit. Audit again.',
  zh: '审计之后它又被修改过，请重新审计。',
};

/** The writes of one apply or undo, and the account of what became of each. */
export class Transaction {
  readonly changed: Changed[] = [];
  readonly skipped: Skipped[] = [];
  private readonly written: string[] = [];

  constructor(
    readonly root: string,
    private readonly workspace: Workspace,
    private readonly open: OpenDocuments,
  ) {}

  isOpen(document: DocumentFile): boolean {
    return document.id === this.open.current;
  }

  /** Throws, with the cause, unless the file may be written and is still the one that was audited. */
  readForWriting(document: DocumentFile): Buffer {
    if (this.open.held.includes(document.id)) throw new InputError(HELD);
    const bytes = readFileSync(writablePath(this.root, document.file));
    this.assertUnchanged(document);
    return bytes;
  }

  /** Returns whether it was written. */
  writeFile(document: DocumentFile, bytes: Buffer, changes: Omit<Changed, 'file'>[]): boolean {
    const { file } = document;
    try {
      writeAtomically(this.root, file, bytes, () => this.assertUnchanged(document));
    } catch (error) {
      this.skipped.push({ file, message: describeError(error) });
      return false;
    }
    this.written.push(file);
    for (const change of changes) this.changed.push({ file, ...change });
    return true;
  }

  /** Follows the files, because an instance in the open document may need no override once its prefab has changed. */
  async finishInEditor(edits: Edit[]): Promise<Set<Edit>> {
    let failures = new Map<Edit, Text>();
    try {
      const reload = edits.some(({ use }) => use.component.inner);
      if (this.written.length > 0) await this.workspace.filesWritten(this.written, reload);
      if (edits.length > 0) failures = await this.workspace.setModes(edits);
    } catch (error) {
      failures = new Map(edits.map((edit) => [edit, describeError(error)]));
      if (edits.length === 0) this.skipped.push({ file: this.written.join(', '), message: describeError(error) });
    }
    for (const edit of edits) {
      const place = { file: edit.use.document.file, nodePath: edit.use.nodePath };
      if (failures.has(edit)) this.skipped.push({ ...place, message: failures.get(edit)! });
      else if (edit.to !== edit.use.mode) this.changed.push({ ...place, ...describeEdit(edit), where: 'editor' });
    }
    return new Set(failures.keys());
  }

  private assertUnchanged({ file, stamp }: DocumentFile): void {
    if (stampOf(join(this.root, file)) !== stamp) throw new InputError(STALE);
  }
}

export function describeEdit({ use, to }: Edit): Omit<Changed, 'file'> {
  return { nodePath: use.nodePath, from: use.mode, to, where: use.component.inner ? 'instance' : 'label' };
}
