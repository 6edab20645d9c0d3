import { type Placement, placementsIn } from '../labels/placements';
import { stampOf } from '../project/files';
import type { Project } from '../project/load';
import { describeError, InputError, type Text } from '../text';
import { hashOf, type JournalChange, type JournalDocument, readJournal, saveJournal } from './journal';
import { patchDocument } from './patch';
import { type Edit, modeOverrideOf } from './plan';
import { applySplices } from './splices';
import { describeEdit, type DocumentFile, type Transaction } from './transaction';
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

function revertsIn(project: Project, file: string, { changes }: JournalDocument, isOpen: boolean): Edit[] {
  const document = project.documentAt(file);
  if (!document) throw new InputError(UNREADABLE);
  const uses = new Map(placementsIn(document).map((use) => [use.id, use]));
  return changes.flatMap((change) => revert(change, uses.get(change.id), isOpen));
}

/** A file that is as the apply left it gets its old bytes back, without being parsed. */
function undoFile(
  transaction: Transaction,
  project: Project,
  { id, file }: DocumentFile,
  record: JournalDocument,
): boolean {
  const document = { id, file, stamp: stampOf(`${project.root}/${file}`) };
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
  const edits = hash === record.bytes?.before ? [] : revertsIn(project, file, record, false);
  if (edits.length === 0) return true;
  return transaction.writeFile(
    document,
    applySplices(bytes, patchDocument(bytes, edits)).bytes,
    edits.map(describeEdit),
  );
}

/** Takes back one apply. What cannot be taken back now stays in its journal for another try. */
export async function undoJournal(transaction: Transaction, project: Project, number: number): Promise<void> {
  const journal = readJournal(project.root, number);
  const files = new Map([...project.documentIds].map(([file, id]) => [id, file]));
  const remaining = new Set(journal.documents);
  let open: { record: JournalDocument; edits: Edit[] } | undefined;
  let failed = false;

  // The open document is read before any prefab in it changes.
  for (const [id, file] of files) if (transaction.isOpen({ id, file })) project.documentAt(file);
  // Prefabs come first, the reverse of apply, and an instance keeps its override while its prefab is still changed.
  for (const record of [...journal.documents].reverse()) {
    const file = files.get(record.id) ?? record.file;
    const id = project.documentIds.get(file);
    try {
      if (id && transaction.isOpen({ id, file })) open = { record, edits: revertsIn(project, file, record, true) };
      else if (!id && project.problems.some((problem) => problem.file === file)) throw new InputError(UNREADABLE);
      else if (failed && record.changes.some((change) => change.addedOverride)) throw new InputError(WAITING);
      else if (!id || undoFile(transaction, project, { id, file }, record)) remaining.delete(record);
    } catch (error) {
      transaction.skipped.push({ file: record.file, message: describeError(error) });
    }
    failed ||= record !== open?.record && remaining.has(record);
  }
  const failures = await transaction.finishInEditor(open?.edits ?? []);
  if (open && failures.size === 0) remaining.delete(open.record);
  saveJournal(project.root, number, { ...journal, documents: [...remaining] });
}
