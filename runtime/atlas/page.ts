import { bytesOf } from './cell';
import type { Cell, Size, Surface } from './cell';
import { ShelfAllocator } from './shelves';
import type { Slot } from './shelves';

export interface Rectangle extends Size {
  x: number;
  y: number;
}

/** The cells on one texture. */
export class Page {
  readonly areas: Rectangle[] = [];
  readonly cells = new Map<Cell, Slot>();
  /** The frames of the last sweeps, as each looks at every cell and is worth doing only once a frame. */
  sweptAt = -1;
  purgedAt = -1;
  private readonly allocator = new ShelfAllocator();

  constructor(
    readonly surface: Surface,
    readonly isShared: boolean,
  ) {}

  get bytes(): number {
    return this.areas.reduce((sum, area) => sum + bytesOf(area), 0);
  }

  get isInUse(): boolean {
    return Array.from(this.cells.keys()).some((cell) => cell.users > 0);
  }

  addArea(area: Rectangle): void {
    this.areas.push(area);
    this.allocator.addArea(area.x, area.y, area.width, area.height);
  }

  place(cell: Cell): boolean {
    const slot = this.allocator.allocate(cell.width, cell.height);
    if (!slot) return false;
    this.cells.set(cell, slot);
    cell.surface = this.surface;
    cell.x = slot.x;
    cell.y = slot.shelf.y;
    return true;
  }

  /** Evicts the unused cells that need not be kept beyond `frame`. Returns whether there were any. */
  evictUnused(frame: number): boolean {
    const before = this.cells.size;
    this.cells.forEach((slot, cell) => {
      if (cell.users > 0 || cell.keptUntil > frame) return;
      this.allocator.free(slot, cell.width);
      this.cells.delete(cell);
      cell.evict();
    });
    return this.cells.size < before;
  }

  destroy(): void {
    this.cells.forEach((_slot, cell) => cell.evict());
    this.surface.destroy();
  }
}
