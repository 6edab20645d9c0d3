import { director, sys } from 'cc';
import type { Lens } from '../engine/lens';
import { ChangeTracker } from './changes';
import type { Probe } from './probe';
import { Profiler } from './profiler';
import { LINK_LIMITS } from './protocol';
import type { Message, Orders } from './protocol';
import { scanPages } from './scan';
import type { Send } from './transport';

const PAUSE_MS = { behind: 30, watched: 250, idle: 1000, failed: 5000 };

/** Reports to the atlas viewer's host, and does as it is told. No failure here reaches the game. */
export class Link {
  private readonly session = Math.random().toString(36).slice(2);
  private sequence = 0;
  private changes = new ChangeTracker();
  private orders: Orders = { watch: false, restart: false, recording: 0 };
  private readonly unsentRecords = new Map<number, Message['records'][number]>();
  private fallbacks = 0;

  constructor(
    private readonly probe: Probe,
    private readonly lens: () => Lens | undefined,
    private readonly showOverlay: (visible: boolean) => void,
    public send: Send,
  ) {
    void this.run();
  }

  private async run(): Promise<void> {
    let pause = PAUSE_MS.failed;
    try {
      const message = await this.compose();
      this.obey(await this.send(JSON.stringify(message)), message);
      pause = !this.orders.watch ? PAUSE_MS.idle : this.changes.isBehind ? PAUSE_MS.behind : PAUSE_MS.watched;
    } catch {
      this.restart();
      this.orders.watch = false;
    }
    setTimeout(() => void this.run(), pause);
  }

  private async compose(): Promise<Message> {
    const { probe, orders } = this;
    const fallbacks = this.lens()?.stats().fallbacks ?? 0;
    if (fallbacks > this.fallbacks) probe.report('fallback', fallbacks - this.fallbacks, '');
    this.fallbacks = fallbacks;
    for (const record of probe.profiler?.takeRecords() ?? []) {
      this.unsentRecords.delete(record.number);
      this.unsentRecords.set(record.number, record);
    }
    const pages = orders.watch ? scanPages(probe, this.lens()) : [];
    const nothing = { cells: [], removedCells: [], tiles: [], places: [] };
    return {
      session: this.session,
      sequence: this.sequence++,
      title: `${director.getScene()?.name ?? ''} · ${sys.os}`.slice(0, LINK_LIMITS.text),
      sample: probe.sample(),
      pages: pages.map(({ info }) => info),
      events: probe.events.splice(0),
      recording: orders.recording,
      records: Array.from(this.unsentRecords.values()).slice(0, LINK_LIMITS.placesPerMessage),
      ...(orders.watch ? await this.changes.take(pages, probe.places.all) : nothing),
    };
  }

  private obey(orders: Orders, sent: Message): void {
    const { probe } = this;
    for (const { number } of sent.records) this.unsentRecords.delete(number);
    if (orders.restart || orders.watch !== this.orders.watch) this.restart();
    if (orders.recording !== this.orders.recording) {
      probe.profiler = orders.recording ? new Profiler(probe.places, probe.shownLabels) : undefined;
      this.unsentRecords.clear();
    }
    if (orders.overlay !== undefined && orders.overlay !== this.orders.overlay) this.showOverlay(orders.overlay);
    this.orders = orders;
  }

  private restart(): void {
    this.sequence = 0;
    this.changes = new ChangeTracker();
    this.changes.isBehind = true;
  }
}
