import { getOrAdd, groupBy } from '../collections';
import type { ModeOf } from '../cost/model';
import type { StoredLabel } from '../labels/collect';
import type { SceneDocument } from '../scene/model';
import { describeError, InputError, type Text } from '../text';
import { hashOf, type Journal, type JournalDocument, listJournals, saveJournal } from './journal';
import { patchDocument } from './patch';
import { type Edit, planLabel } from './plan';
import { applySplices } from './splices';
import { describeEdit, type Transaction } from './transaction';

interface Write {
  document: SceneDocument;
  edits: Edit[];
  record: JournalDocument;
  /** Absent for the open document. */
  bytes?: Buffer;
}

const NOT_REACHED: Text = {
  en: 'It was left as it was, because an earlier file could not be written.',
  zh: '因为前面的文件写入失败，此文件保持原样。',
};

/** A label changes in all its documents or in none, or an instance could lose the override that protects it. */
function prepareWrites(transaction: Transaction, targets: Map<StoredLabel, ModeOf>): Write[] {
  const originals = new Map<SceneDocument, Buffer | null>();
  const canWrite = (document: SceneDocument): boolean =>
    transaction.isOpen(document) ||
    null !==
      getOrAdd(originals, document, () => {
        try {
          return transaction.readForWriting(document);
        } catch (error) {
          transaction.skipped.push({ file: document.file, message: describeError(error) });
          return null;
        }
      });
  const edits = [...targets]
    .map(([label, modeOf]) => planLabel(label, modeOf, (use) => transaction.isOpen(use.document)))
    .filter((plan) => plan.every(({ use }) => canWrite(use.document)))
    .flat();

  // Outer documents come first, so that an interrupted apply never changes a prefab before its instances' overrides.
  const groups = [...groupBy(edits, ({ use }) => use.document)].sort(([a], [b]) => b.nesting - a.nesting);
  return groups.map(([document, edits]) => {
    const changes = edits.map(({ use: { id, nodePath, mode }, to, action }) => ({
      id,
      nodePath,
      from: mode,
      to,
      addedOverride: action === 'add-override',
    }));
    const record: JournalDocument = { id: document.id, file: document.file, changes };
    const original = originals.get(document);
    if (!original) return { document, edits, record };
    const { bytes, inverse } = applySplices(original, patchDocument(original, edits));
    record.bytes = { before: hashOf(original), after: hashOf(bytes), restore: inverse };
    return { document, edits, record, bytes };
  });
}

export function previewModes(transaction: Transaction, targets: Map<StoredLabel, ModeOf>): void {
  for (const { document, edits, bytes } of prepareWrites(transaction, targets)) {
    for (const edit of edits.filter(({ use, to }) => bytes || to !== use.mode)) {
      transaction.changed.push({ file: document.file, ...describeEdit(edit), ...(bytes ? {} : { where: 'editor' }) });
    }
  }
}

export async function applyModes(transaction: Transaction, targets: Map<StoredLabel, ModeOf>): Promise<void> {
  const { root } = transaction;
  const writes = prepareWrites(transaction, targets);
  if (writes.length === 0) return;
  const number = (listJournals(root)[0] ?? 0) + 1;
  const journal: Journal = {
    formatVersion: 1,
    time: new Date().toISOString(),
    documents: writes.map(({ record }) => record),
  };
  try {
    saveJournal(root, number, journal);
  } catch (error) {
    const { en, zh } = describeError(error);
    throw new InputError({
      en: `Nothing was changed, because the undo journal could not be written. ${en}`,
      zh: `无法写入撤销记录，因此没有做任何修改。${zh}`,
    });
  }

  const done: JournalDocument[] = [];
  let failed = false;
  const isReached = ({ document }: Write): boolean => {
    if (failed) transaction.skipped.push({ file: document.file, message: NOT_REACHED });
    return !failed;
  };
  for (const write of writes) {
    if (!write.bytes || !isReached(write)) continue;
    failed = !transaction.writeFile(write.document, write.bytes, write.edits.map(describeEdit));
    if (!failed) done.push(write.record);
  }
  const open = writes.find((write) => !write.bytes && isReached(write));
  const failures = await transaction.finishInEditor(open?.edits ?? []);
  if (open && failures.size < open.edits.length) done.push(open.record);
  if (done.length === writes.length) return;
  try {
    saveJournal(root, number, { ...journal, documents: done });
  } catch {
    // The full journal serves as well: undo passes over what was never written.
  }
}
