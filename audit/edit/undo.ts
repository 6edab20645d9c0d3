import { type Placement, placementsIn } from '../labels/placements';
import type { Project } from '../project/load';
import type { SceneDocument } from '../scene/model';
import { describeError, InputError, type Text } from '../text';
import { hashOf, type JournalChange, type JournalDocument, readJournal, saveJournal } from './journal';
import { applySplices } from './json-text';
import { patchDocument } from './patch';
import { type Edit, modeOverrideOf } from './plan';
import { describeEdit, type Transaction } from './transaction';
import { clearTemporary } from './write';

const UNREADABLE: Text = {
  en: 'It cannot be read now. Mend it, then undo again.',
  zh: '现在无法读取它。修复后请再次撤销。',
};

const WAITING: Text = {
  en: 'Its overrides stay until the other files are restored.',
  zh: '在其他文件恢复之前，它的覆盖项会保留。',
};

/** The edit that takes one change back, unless the user has since removed the label or chosen another mode. */
function revert(change: JournalChange, use: Placement | undefined, isOpen: boolean): Edit[] {
  if (use?.mode !== change.to) return [];
  if (isOpen) return [{ use, to: change.from, action: 'set' }];
  if (use.component.inner && !modeOverrideOf(use)) return [];
  return [{ use, to: change.from, action: change.addedOverride ? 'remove-override' : 'set' }];
}

function undoFile(transaction: Transaction, document: SceneDocument, record: JournalDocument, edits: Edit[]): boolean {
  const bytes = transaction.readForWriting(document);
  const hash = hashOf(bytes);
  clearTemporary(transaction.root, document.file);
  if (hash === record.bytes?.after) {
    const changes = record.changes.map(({ nodePath, from, to, addedOverride }) => ({
      nodePath,
      from: to,
      to: from,
      where: addedOverride ? ('instance' as const) : ('label' as const),
    }));
    return transaction.writeFile(document, applySplices(bytes, record.bytes.restore).bytes, changes);
  }
  if (hash === record.bytes?.before || edits.length === 0) return true;
  return transaction.writeFile(
    document,
    applySplices(bytes, patchDocument(bytes, edits)).bytes,
    edits.map(describeEdit),
  );
}

/** Takes back one apply. What cannot be taken back now stays in its journal for another try. */
export async function undoJournal(transaction: Transaction, project: Project, number: number): Promise<void> {
  const journal = readJournal(project.root, number);
  const uses = new Map(project.documents.flatMap(placementsIn).map((use) => [use.id, use]));
  const documents = new Map(
    project.documents.flatMap((document) => [
      [document.file, document],
      [document.id, document],
    ]),
  );
  const remaining = new Set(journal.documents);
  let open: { record: JournalDocument; edits: Edit[] } | undefined;
  let failed = false;

  // Prefabs come first, the reverse of apply, and an instance keeps its override while its prefab is still changed.
  for (const record of [...journal.documents].reverse()) {
    const document = documents.get(record.id) ?? documents.get(record.file);
    const isOpen = document !== undefined && transaction.isOpen(document);
    const edits = record.changes.flatMap((change) => revert(change, uses.get(change.id), isOpen));
    try {
      if (isOpen) open = { record, edits };
      else if (!document && project.problems.some(({ file }) => file === record.file)) throw new InputError(UNREADABLE);
      else if (failed && record.changes.some((change) => change.addedOverride)) throw new InputError(WAITING);
      else if (!document || undoFile(transaction, document, record, edits)) remaining.delete(record);
    } catch (error) {
      transaction.skipped.push({ file: record.file, message: describeError(error) });
    }
    failed ||= !isOpen && remaining.has(record);
  }
  const failures = await transaction.finishInEditor(open?.edits ?? []);
  if (open && failures.size === 0) remaining.delete(open.record);
  saveJournal(project.root, number, { ...journal, documents: [...remaining] });
}
