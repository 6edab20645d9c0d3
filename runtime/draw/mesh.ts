import type { Cell, Surface } from '../atlas/cell';
import type { Rgba } from '../text/style';
import type { Box } from './box';

/** A quad is the point of the layout's canvas where its cell's pen goes, its ink, and its length if it is a bar. */
export const QUAD_SIZE = 4;
/** The ink of a quad that takes the label's colour when it is drawn. Any other ink is an Rgba. */
export const LABEL_COLOR = -1;

/** The cells of one text, and where they go. */
export class Mesh {
  quadCount = 0;
  quads: number[] = [];
  /** Those past `quadCount` are left over from longer text. */
  cells: Cell[] = [];
  /** How many runs of quads on one surface there are. */
  segmentCount = 0;
  private lastSurface: Surface | undefined = undefined;

  get isIntact(): boolean {
    for (let i = 0; i < this.quadCount; i++) if (!this.cells[i].surface) return false;
    return true;
  }

  /** The cell is in use from now on. With a `length`, its middle column is shown, stretched that far. */
  add(cell: Cell, x: number, y: number, ink: Rgba, length: number): void {
    const { quads } = this;
    const at = this.quadCount * QUAD_SIZE;
    quads[at] = x;
    quads[at + 1] = y;
    quads[at + 2] = ink;
    quads[at + 3] = length;
    this.cells[this.quadCount++] = cell;
    cell.users++;
    if (cell.surface !== this.lastSurface) this.segmentCount++;
    this.lastSurface = cell.surface;
  }

  /** Call when its cells are released. */
  clear(): void {
    this.quadCount = this.segmentCount = 0;
    this.lastSurface = undefined;
  }

  hold(): void {
    for (let i = 0; i < this.quadCount; i++) this.cells[i].users++;
  }

  release(keepUntil: number): void {
    const { cells, quadCount } = this;
    for (let i = 0; i < quadCount; i++) {
      const cell = cells[i];
      cell.users--;
      if (cell.keptUntil < keepUntil) cell.keptUntil = keepUntil;
    }
  }

  /** In the pixels of the layout's canvas, which they may overhang. */
  measure(bounds: Box): void {
    const { quads, cells, quadCount } = this;
    bounds.clear();
    for (let i = 0, at = 0; i < quadCount; i++, at += QUAD_SIZE) {
      const { penX, penY, width, height, inset } = cells[i];
      const x = quads[at];
      const top = quads[at + 1] - penY;
      const length = quads[at + 3];
      const left = length > 0 ? x : x - penX + inset;
      bounds.include(left, top + inset, left + (length || width - 2 * inset), top + height - inset);
    }
  }

  /** Neighbours of one ink look the same in any order, so each such run is sorted into as few segments as can be. */
  groupBySurface(): void {
    if (this.segmentCount <= 1) return;
    const { quads } = this;
    let run = 0;
    const order = this.cells.slice(0, this.quadCount).map((cell, index) => {
      const at = index * QUAD_SIZE;
      if (quads[at + 2] !== quads[at + 2 - QUAD_SIZE]) run++;
      return { cell, at, run, surface: cell.surface?.id ?? 0 };
    });
    order.sort((a, b) => a.run - b.run || a.surface - b.surface || a.at - b.at);
    this.release(0);
    this.clear();
    this.quads = [];
    for (const { cell, at } of order) this.add(cell, quads[at], quads[at + 1], quads[at + 2], quads[at + 3]);
  }
}
