import { advise, type Audit } from './advice/advise';
import { sum } from './collections';
import { applyModes, previewModes } from './edit/apply';
import { resolveSelection, type Selection } from './edit/choices';
import { listJournals, readJournal } from './edit/journal';
import { withLock } from './edit/lock';
import { Transaction } from './edit/transaction';
import { undoJournal } from './edit/undo';
import { outsideEditor, type Workspace } from './edit/workspace';
import { type Choice, type Environment, resolveEnvironment } from './environment';
import { gatherFacts, type ProjectFacts } from './gather';
import { type PrewarmSummary, writePrewarmList } from './prewarm/write';
import type { UnsavedDocument } from './project/documents';
import { FileCache } from './project/files';
import { loadProject } from './project/load';
import { buildReport } from './report/build';
import type { HistoryEntry, Outcome, Report } from './report/types';
import { InputError, type Language } from './text';

export interface Request extends Choice {
  language?: Language;
}

const environmentFor = ({ settings, creator, changes }: ProjectFacts, choice: Choice): Environment =>
  resolveEnvironment(choice, settings, creator, changes);

const adviseFor = (facts: ProjectFacts, choice: Choice): Audit => advise(facts, environmentFor(facts, choice));

function outcomeOf({ changed, skipped }: Transaction, language: Language = 'en'): Outcome {
  return { changed, skipped: skipped.map((item) => ({ ...item, message: item.message[language] })) };
}

/** Audits, changes and restores one project. Between calls it remembers the files that have not changed. */
export class Auditor {
  private readonly cache: FileCache;

  constructor(
    readonly root: string,
    readonly workspace: Workspace = outsideEditor(root),
    onParse?: (file: string) => void,
  ) {
    this.cache = new FileCache(root, onParse);
  }

  async audit({ language = 'en', ...choice }: Request = {}): Promise<{ audit: Audit; report: Report }> {
    const open = await this.workspace.openDocuments();
    const facts = gatherFacts(this.cache, open.unsaved);
    const audit = adviseFor(facts, choice);
    const report = buildReport(audit, language);
    report.openFile = facts.project.documents.find(({ id }) => id === open.current)?.file;
    if (open.unavailable) report.problems.unshift({ file: 'Cocos Creator', message: open.unavailable[language] });
    return { audit, report };
  }

  /** Always audits first, so nothing is written from stale facts. */
  async apply(selection: Selection, request: Request & { dryRun?: boolean } = {}): Promise<Outcome> {
    const run = async (): Promise<Outcome> => {
      const { unsaved, transaction } = await this.begin();
      const targets = resolveSelection(
        adviseFor(gatherFacts(this.cache, unsaved), request),
        selection,
        transaction.skipped,
      );
      await (request.dryRun ? previewModes : applyModes)(transaction, targets);
      return outcomeOf(transaction, request.language);
    };
    return request.dryRun ? run() : withLock(this.root, run);
  }

  /** Takes back the latest apply, or the one with this number. */
  async undo({ number, language }: { number?: number; language?: Language } = {}): Promise<Outcome> {
    const nothing = { changed: [], skipped: [] };
    if (listJournals(this.root).length === 0) return nothing;
    return withLock(this.root, async () => {
      const chosen = listJournals(this.root).find((each) => number === undefined || each === number);
      if (chosen === undefined) return nothing;
      const { unsaved, transaction } = await this.begin();
      await undoJournal(transaction, loadProject(this.cache, unsaved), chosen);
      return outcomeOf(transaction, language);
    });
  }

  async writePrewarm(): Promise<PrewarmSummary> {
    const facts = gatherFacts(this.cache);
    const summary = writePrewarmList(facts, environmentFor(facts, { target: 'web', renderer: 'lens' }));
    await this.workspace.filesWritten([summary.file], false);
    return summary;
  }

  history(): HistoryEntry[] {
    return listJournals(this.root).map((number) => {
      const { time, documents } = readJournal(this.root, number);
      return {
        number,
        time,
        labels: sum(documents, ({ changes }) => changes.length),
        files: documents.map(({ file }) => file),
      };
    });
  }

  private async begin(): Promise<{ unsaved?: UnsavedDocument; transaction: Transaction }> {
    const open = await this.workspace.openDocuments();
    if (open.unavailable) throw new InputError(open.unavailable);
    return {
      unsaved: open.unsaved,
      transaction: new Transaction(this.root, this.workspace, open),
    };
  }
}
