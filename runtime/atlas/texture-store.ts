import type { SurfaceSource } from './atlas';
import { bytesOf } from './cell';
import type { Cell } from './cell';

/** Cells with a whole texture each. Those in use are never refused, and unused ones stay while the budget allows. */
export class TextureStore {
  bytes = 0;
  /** Oldest first. */
  readonly cells = new Set<Cell>();

  constructor(
    private readonly source: SurfaceSource,
    public budgetBytes: number,
  ) {}

  /** A counter mostly keeps its size, so `cell` takes over the texture of the cell that it `replaces` if it can. */
  place(cell: Cell, replaces: Cell | undefined): void {
    const isReusable =
      replaces?.users === 0 &&
      replaces.width === cell.width &&
      replaces.height === cell.height &&
      this.cells.has(replaces);
    if (replaces && isReusable) {
      cell.surface = replaces.surface;
      this.remove(replaces);
    } else {
      cell.surface = this.source.create(cell.width, cell.height);
    }
    this.cells.add(cell);
    this.bytes += bytesOf(cell);
  }

  /** Destroys unused textures, oldest first, until all fit in `limit` bytes. */
  trim(limit = this.budgetBytes): void {
    if (this.bytes <= limit) return;
    this.cells.forEach((cell) => {
      if (cell.users > 0 || this.bytes <= limit) return;
      cell.surface?.destroy();
      this.remove(cell);
    });
  }

  private remove(cell: Cell): void {
    this.cells.delete(cell);
    this.bytes -= bytesOf(cell);
    cell.evict();
  }
}
