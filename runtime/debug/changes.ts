import type { WatchedPage } from './pages';
import { LINK_LIMITS } from './protocol';
import type { CellInfo, Message, Place } from './protocol';
import { DirtyTiles } from './tiles';

type Changes = Pick<Message, 'cells' | 'removedCells' | 'tiles' | 'places'>;

/** Remembers what the viewer has been sent, so that each message holds only the differences. */
export class ChangeTracker {
  /** More is waiting than the last message could hold. */
  isBehind = false;
  private readonly sent = new Map<number, string>();
  private readonly tiles = new DirtyTiles();
  private sentPlaces = 0;

  async take(pages: WatchedPage[], allPlaces: Place[]): Promise<Changes> {
    const cells: CellInfo[] = [];
    const present = new Set<number>();
    for (const page of pages) {
      page.cells.forEach((cell) => {
        present.add(cell.id);
        const state = `${cell.state} ${cell.owners.join()}`;
        if (this.sent.get(cell.id) === state || cells.length >= LINK_LIMITS.cellsPerMessage) return;
        if (!this.sent.has(cell.id)) this.tiles.markUnder(page, cell);
        this.sent.set(cell.id, state);
        cells.push({
          ...cell,
          text: cell.text.slice(0, LINK_LIMITS.text),
          style: cell.style.slice(0, LINK_LIMITS.text),
        });
      });
    }
    const removedCells = Array.from(this.sent.keys())
      .filter((id) => !present.has(id))
      .slice(0, LINK_LIMITS.cellsPerMessage);
    for (const id of removedCells) this.sent.delete(id);
    const places = allPlaces.slice(this.sentPlaces, this.sentPlaces + LINK_LIMITS.placesPerMessage);
    this.sentPlaces += places.length;
    const tiles = await this.tiles.take(LINK_LIMITS.tilesPerMessage);
    this.isBehind = !this.tiles.isEmpty || this.sent.size !== present.size || this.sentPlaces < allPlaces.length;
    return { cells, removedCells, tiles, places };
  }
}
