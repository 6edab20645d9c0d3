import { modeAfter } from '../audit/advice/options';
import { Auditor } from '../audit/auditor';
import { formatOverrun } from '../audit/report/format-text';
import type { Language } from '../audit/text';
import type { Target } from '../audit/environment';
import { findLabel, Session } from '../service/handlers';
import type { BudgetCheck, InspectedLabel, Location } from './messages';
import type { EditorWorkspace } from './workspace';

/** The requests that only the editor makes. They come from our own main process, so they need no validation. */
export class EditorSession extends Session {
  constructor(
    auditor: Auditor,
    private readonly workspace: EditorWorkspace,
  ) {
    super(auditor);
  }

  override handle(method: string, request: unknown): Promise<unknown> {
    const isOwn =
      method === 'locate' || method === 'inspect' || method === 'checkBudgets' || method === 'isMountImported';
    return isOwn ? this[method](request as never) : super.handle(method, request);
  }

  /** Prefers a use in the open document, so that the user stays where they are. */
  async locate({ id }: { id: string }): Promise<Location> {
    const { uses, own } = findLabel(await this.lastAudit(), id);
    for (const { document, component } of new Map([...uses].reverse().map((use) => [use.document, use])).values()) {
      const node = (await this.workspace.nodeUuids(document)).get(component.node);
      if (node) return { node, asset: own.document.id };
    }
    return { asset: own.document.id };
  }

  async inspect({ nodes, language }: { nodes: string[]; language: Language }): Promise<InspectedLabel[]> {
    this.workspace.reuseDumps = true;
    const { audit, report } = await this.auditor.audit({ language }).finally(() => (this.workspace.reuseDumps = false));
    const document = audit.facts.project.documents.find(({ file }) => file === report.openFile);
    if (!document) return [];
    const uuids = await this.workspace.nodeUuids(document);
    const rows = new Map(report.labels.map((row) => [row.id, row]));
    const selected = new Set(nodes);
    return audit.model.usesIn(document).flatMap((use) => {
      const [node, row] = [uuids.get(use.component.node), rows.get(use.label.own.id)];
      if (!node || !row || !selected.has(node)) return [];
      const recommended = modeAfter(audit.advice.get(use.label)!, use);
      return {
        ...row,
        node,
        mode: use.mode,
        recommended,
        fix: recommended === use.mode ? 'none' : row.fix,
        isInstance: !!use.inner,
      };
    });
  }

  /** Type imports are erased when scripts compile, so they need no mount. */
  async isMountImported(): Promise<boolean> {
    const { scripts, sourceOf } = (await this.auditor.audit()).audit.facts.project;
    return scripts.some((script) => /^\s*import (?!type )[^;]*['"]db:\/\/label-lens/m.test(sourceOf(script)));
  }

  /** A build ships the saved files, so unsaved edits do not count here. */
  async checkBudgets({ target, language }: { target?: Target; language: Language }): Promise<BudgetCheck> {
    const { audit, report } = await new Auditor(this.auditor.root).audit({ target });
    return {
      messages: report.overBudget.map((overrun) => formatOverrun(overrun, language)),
      failsBuild: audit.facts.settings.failBuildOverBudget,
    };
  }
}
