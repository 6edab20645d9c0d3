import { onUnmounted, shallowReactive } from 'vue';
import type { ProfileSummary } from '../../audit/profile/merge';
import type { View, ViewRequest } from '../../service/link/view';
import { type Host, useHost } from '../host';
import { Mirror } from './mirror';

const POLL_MS = 150;
const IDLE_POLL_MS = 500;

interface State {
  view?: View;
  mirror?: Mirror;
  /** The mirror is changed in place. This rises each time. */
  updates: number;
  /** The preview that the user chose. '' follows the newest. */
  session: string;
  isMounted?: boolean;
  saved?: ProfileSummary;
  error?: string;
  /** Why the last poll failed, which the next good one clears. */
  outage?: string;
}

export class AtlasStore {
  readonly state = shallowReactive<State>({ updates: 0, session: '' });

  constructor(private readonly host: Host) {}

  async poll(): Promise<void> {
    const { state } = this;
    const { generation = -1, version = 0 } = state.mirror ?? {};
    const view = await this.host.view({ watch: { session: state.session, generation, version } });
    const { changes } = view;
    const mirror =
      changes && (changes.generation === generation ? state.mirror! : new Mirror(changes.session, changes.generation));
    const isNew = mirror?.version !== changes?.version;
    if (isNew) await mirror!.apply(changes!);
    const isMounted = changes !== undefined || (await this.host.editor?.isMounted());
    Object.assign(state, { view, mirror, isMounted, outage: undefined, updates: state.updates + Number(isNew) });
  }

  send(request: ViewRequest): Promise<void> {
    return this.attempt(async () => {
      const { records } = await this.host.view(request);
      if (request.record !== undefined)
        this.state.saved = records && (await this.host.call('saveProfile', { records }));
    });
  }

  async pick(id: string): Promise<void> {
    await this.send({ pick: id });
    // A label made in code is in no audit, and so cannot be shown in the editor.
    if (id) await this.host.editor?.reveal(id, false).catch(() => {});
  }

  async attempt(action: () => Promise<unknown>): Promise<void> {
    this.state.error = undefined;
    await action().catch((error: Error) => (this.state.error = error.message));
  }
}

export function useAtlasStore(): AtlasStore {
  const store = new AtlasStore(useHost());
  let isOpen = true;
  const poll = async (): Promise<void> => {
    await store.poll().catch((error: Error) => (store.state.outage = error.message));
    setTimeout(() => isOpen && poll(), store.state.mirror && !store.state.outage ? POLL_MS : IDLE_POLL_MS);
  };
  onUnmounted(() => (isOpen = false));
  void poll();
  return store;
}
