import type { Audit } from '../audit/advice/advise';
import type { Auditor } from '../audit/auditor';
import { setPinned } from '../audit/edit/pins';
import type { StoredLabel } from '../audit/labels/collect';
import { mergeIntoProfile } from '../audit/profile/merge';
import { validate } from '../audit/project/settings';
import { reportBatches } from '../audit/report/build';
import { InputError } from '../audit/text';
import { type Arguments, type Method, REQUESTS, type Results } from './api';

export type Handlers = { [M in Method]: (request: Arguments<M>) => Promise<Results[M]> };

const CONTEXT_LINES = 3;
/** For a label that is saved empty. */
const SAMPLE_LENGTH = 8;

function found<T>(value: T | undefined): T {
  if (value !== undefined) return value;
  throw new InputError({ en: 'That is not in the last audit. Audit again.', zh: '上一次审计中没有此项，请重新审计。' });
}

export function findLabel({ facts }: Audit, id: string): StoredLabel {
  return found(facts.labels.stored.find(({ own }) => own.id === id));
}

/** Answers the panels' requests. Details come from the last audit, so they never name a file that it did not read. */
export class Session {
  private last?: Audit;

  constructor(readonly auditor: Auditor) {}

  async lastAudit(): Promise<Audit> {
    return (this.last ??= (await this.auditor.audit()).audit);
  }

  async handle(method: string, request: unknown): Promise<unknown> {
    if (!Object.keys(REQUESTS).includes(method)) throw new InputError({ en: 'Unknown request.', zh: '未知的请求。' });
    return this.handlers[method as Method](validate<unknown>(REQUESTS[method as Method], request) as never);
  }

  private readonly handlers: Handlers = {
    audit: async (request) => {
      const { audit, report } = await this.auditor.audit(request);
      this.last = audit;
      return report;
    },
    apply: ({ choices, ...request }) => this.auditor.apply(choices, request),
    undo: (request) => this.auditor.undo(request),
    history: async () => this.auditor.history(),
    pin: async ({ ids, pinned }) => {
      setPinned(this.auditor.root, ids, pinned);
      return null;
    },
    documentDetail: async ({ file }) => {
      const audit = await this.lastAudit();
      const { project, labels } = audit.facts;
      const document = found(project.documents.find((each) => each.file === file));
      const ids = labels.usesIn.get(document)!.map(({ label }) => label.own.id);
      return { batches: reportBatches(document, audit), labelIds: [...new Set(ids)] };
    },
    preview: async ({ id }) => {
      const { own, facts } = findLabel(await this.lastAudit(), id);
      return { text: own.text || (facts.alphabet ?? '').slice(0, SAMPLE_LENGTH) || 'Aa 123', style: own.style };
    },
    saveProfile: async ({ records }) => mergeIntoProfile((await this.lastAudit()).facts, records),
    writePrewarm: async () => this.auditor.writePrewarm(),
    excerpt: async ({ file, line }) => {
      const { scripts, sourceOf } = (await this.lastAudit()).facts.project;
      const lines = sourceOf(found(scripts.find((script) => script.file === file))).split(/\r\n|\r|\n/);
      const firstLine = Math.max(1, line - CONTEXT_LINES);
      return { firstLine, lines: lines.slice(firstLine - 1, line + CONTEXT_LINES).map((text) => text.slice(0, 300)) };
    },
  };
}
