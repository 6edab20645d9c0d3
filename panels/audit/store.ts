import { computed, inject, type InjectionKey, onUnmounted, provide, shallowReactive } from 'vue';
import type { LabelChoice } from '../../audit/edit/choices';
import type { Choice } from '../../audit/environment';
import type { PrewarmSummary } from '../../audit/prewarm/write';
import type { DocumentReport, HistoryEntry, LabelReport, Outcome, Report } from '../../audit/report/types';
import { type Host, useHost } from '../host';

const POLL_MS = 400;

interface State {
  report?: Report;
  history: HistoryEntry[];
  choice: Choice;
  /** The one scene or prefab that is shown, or 'open' for whichever the editor has open. */
  scope?: string;
  scopeIds?: Set<string>;
  /** refreshing: an audit that nobody asked for, which leaves the panel usable. */
  busy?: 'auditing' | 'refreshing' | 'working';
  filesRead: number;
  /** The label last picked, here or in the atlas viewer. */
  picked?: string;
  note?: string;
  error?: string;
  outcome?: Outcome & { verb: 'applied' | 'undone' };
}

export const adviceFor = (labels: LabelReport[]): LabelChoice[] =>
  labels.flatMap(({ id, mode, recommended, fix }) => (fix === 'none' ? [] : { id, from: mode, to: recommended, fix }));

export const manualChoices = (labels: LabelReport[], to: LabelChoice['to']): LabelChoice[] =>
  labels.map(({ id, mode }) => ({ id, from: mode, to, fix: 'manual' }));

/** The audit panel's state, and all that changes it. */
class AuditStore {
  readonly state = shallowReactive<State>({ history: [], choice: {}, filesRead: 0 });

  readonly scopeFile = computed(() => (this.state.scope === 'open' ? this.state.report?.openFile : this.state.scope));
  readonly labels = computed((): LabelReport[] => {
    const { report, scopeIds } = this.state;
    return (scopeIds ? report?.labels.filter(({ id }) => scopeIds.has(id)) : report?.labels) ?? [];
  });
  readonly documents = computed((): DocumentReport[] => {
    const scope = this.state.scopeIds && this.scopeFile.value;
    return (this.state.report?.documents ?? [])
      .filter(({ file, labels }) => (scope ? file === scope : labels > 0))
      .sort((a, b) => b.drawCalls.current - a.drawCalls.current);
  });
  readonly isLocked = computed(() => this.state.busy === 'auditing' || this.state.busy === 'working');

  private queue: Promise<void> = Promise.resolve();
  private revisions = { audited: 0, seen: 0 };

  constructor(private readonly host: Host) {}

  audit(choice: Choice = this.state.choice): Promise<void> {
    return this.run('auditing', () => this.load(choice));
  }

  setScope(scope: string | undefined): Promise<void> {
    return this.run('refreshing', async () => {
      this.state.scope = scope;
      await this.loadScope();
    });
  }

  apply(choices: LabelChoice[]): Promise<void> {
    return this.change(async () => {
      this.state.outcome = { ...(await this.host.call('apply', { ...this.state.choice, choices })), verb: 'applied' };
    });
  }

  undo(number?: number): Promise<void> {
    return this.change(async () => {
      this.state.outcome = { ...(await this.host.call('undo', { number })), verb: 'undone' };
    });
  }

  pin(labels: LabelReport[], pinned: boolean): Promise<void> {
    return this.change(() => this.host.call('pin', { ids: labels.map(({ id }) => id), pinned }));
  }

  writePrewarm(describe: (summary: PrewarmSummary) => string): Promise<void> {
    return this.change(async () => (this.state.note = describe(await this.host.call('writePrewarm', {}))));
  }

  /** The runtime stays as it is if any of the labels to be fixed first could not be. */
  switchRuntime(on: boolean, fixes: LabelChoice[]): Promise<void> {
    return this.change(async () => {
      const outcome = fixes.length > 0 ? await this.host.call('apply', { choices: fixes }) : undefined;
      this.state.outcome = outcome && { ...outcome, verb: 'applied' };
      if (outcome?.skipped.length) return;
      await this.host.editor!.setRuntime(on);
      this.state.choice = { target: this.state.choice.target };
    });
  }

  /** Shows a failure of something that does not change the project. */
  async attempt(action: () => Promise<unknown> | undefined): Promise<void> {
    await action()?.catch((error: Error) => (this.state.error = error.message));
  }

  /** Audits again once the project has changed and then been still for one poll. */
  async poll(): Promise<void> {
    if (!this.state.busy && this.state.error) return;
    const { revision, filesRead, picked } = await this.host.status();
    Object.assign(this.state, { filesRead, picked });
    const isDue = revision === this.revisions.seen && revision !== this.revisions.audited;
    this.revisions.seen = revision;
    if (isDue && !this.state.busy) await this.run('refreshing', () => this.load(this.state.choice));
  }

  private change(action: () => Promise<unknown>): Promise<void> {
    return this.run('working', async () => {
      this.state.outcome = this.state.note = undefined;
      await action().finally(() => this.load(this.state.choice));
    });
  }

  private run(busy: State['busy'], action: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(async () => {
      Object.assign(this.state, { busy, error: undefined, filesRead: 0 });
      await this.attempt(action);
      this.state.busy = undefined;
    }));
  }

  private async load(choice: Choice): Promise<void> {
    this.revisions.audited = (await this.host.status()).revision;
    Object.assign(this.state, { report: await this.host.call('audit', choice), choice });
    await this.loadScope();
    this.state.history = await this.host.call('history', {});
  }

  private async loadScope(): Promise<void> {
    const file = this.state.report?.documents.find((each) => each.file === this.scopeFile.value)?.file;
    this.state.scopeIds = file ? new Set((await this.host.call('documentDetail', { file })).labelIds) : undefined;
    if (!file) this.state.scope = undefined;
  }
}

const STORE: InjectionKey<AuditStore> = Symbol('audit');

export function provideStore(): AuditStore {
  const store = new AuditStore(useHost());
  provide(STORE, store);
  const timer = setInterval(() => void store.attempt(() => store.poll()), POLL_MS);
  onUnmounted(() => clearInterval(timer));
  void store.audit();
  return store;
}

export const useStore = (): AuditStore => inject(STORE)!;
