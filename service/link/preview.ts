import type { CellInfo, LinkEvent, Message, PageInfo, Place, Sample, Tile } from '../../runtime/debug/protocol';
import type { PreviewChanges } from './view';

/** Past any of these the oldest entries go, which bounds what one preview can make us hold. */
const KEPT = { cells: 40_000, tiles: 1024, places: 6000, samples: 240, events: 100 };
/** So that passing one answer on never holds up the editor. */
const ITEMS_PER_ANSWER = { cells: 2000, tiles: 24 };

/** Entries in the order of their last change, each with that change's version. */
class Log<T> {
  private readonly entries = new Map<unknown, { version: number; value: T }>();

  constructor(private readonly most: number) {}

  put(key: unknown, value: T, version: number): void {
    this.entries.delete(key);
    this.entries.set(key, { version, value });
    if (this.entries.size > this.most) this.entries.delete(this.entries.keys().next().value);
  }

  remove(isGone: (value: T) => boolean): void {
    for (const [key, { value }] of this.entries) if (isGone(value)) this.entries.delete(key);
  }

  /** The latest version whose changes since `from` number at most `most`. */
  reach(from: number, most: number): number {
    return this.between(from, Infinity)[most]?.version ?? Infinity;
  }

  values(from: number, to: number): T[] {
    return this.between(from, to).map(({ value }) => value);
  }

  private between(from: number, to: number): { version: number; value: T }[] {
    return [...this.entries.values()].filter(({ version }) => version > from && version <= to);
  }
}

let nextGeneration = 1;

/** The latest state of one running game. */
export class Preview {
  title = '';
  heardAt = 0;
  watchedAt = 0;
  private nextSequence = 0;
  private generation = 0;
  private version = 0;
  private pages: PageInfo[] = [];
  /** A number stands for a removed cell. */
  private readonly cells = new Log<CellInfo | number>(KEPT.cells);
  private readonly tiles = new Log<Tile>(KEPT.tiles);
  private readonly places = new Log<Place>(KEPT.places);
  private readonly samples = new Log<Sample>(KEPT.samples);
  private readonly events = new Log<LinkEvent>(KEPT.events);

  constructor(readonly id: string) {}

  /** False if a message was missed, so that this one's changes cannot be used. */
  take(message: Message): boolean {
    const isInOrder = message.sequence === 0 || message.sequence === this.nextSequence;
    this.title = message.title;
    this.heardAt = Date.now();
    this.samples.put(++this.version, message.sample, this.version);
    for (const event of message.events) this.events.put(++this.version, event, this.version);
    if (!isInOrder) return false;

    if (message.sequence === 0) this.generation = nextGeneration++;
    const kept = new Set(message.sequence === 0 ? [] : message.pages.map(({ id }) => id));
    if (message.sequence === 0 || this.pages.some(({ id }) => !kept.has(id))) {
      this.cells.remove((cell) => typeof cell !== 'number' && !kept.has(cell.page));
      this.tiles.remove((tile) => !kept.has(tile.page));
    }
    this.nextSequence = message.sequence + 1;
    this.pages = message.pages;
    for (const place of message.places) this.places.put(place.number, place, ++this.version);
    for (const cell of message.cells) this.cells.put(cell.id, cell, ++this.version);
    for (const id of message.removedCells) this.cells.put(id, id, ++this.version);
    for (const tile of message.tiles) this.tiles.put(`${tile.page} ${tile.x} ${tile.y}`, tile, ++this.version);
    return true;
  }

  changesSince(known: { generation: number; version: number }): PreviewChanges {
    const from = known.generation === this.generation ? known.version : 0;
    const to = Math.min(
      this.version,
      this.cells.reach(from, ITEMS_PER_ANSWER.cells),
      this.tiles.reach(from, ITEMS_PER_ANSWER.tiles),
    );
    const cells = this.cells.values(from, to);
    return {
      session: this.id,
      generation: this.generation,
      version: to,
      pages: this.pages,
      cells: cells.filter((cell): cell is CellInfo => typeof cell !== 'number'),
      removedCells: cells.filter((cell): cell is number => typeof cell === 'number'),
      tiles: this.tiles.values(from, to),
      places: this.places.values(from, to),
      samples: this.samples.values(from, to),
      events: this.events.values(from, to),
    };
  }
}
