import type { Cell, Surface } from '../atlas/cell';
import type { TextLayout } from '../text/layout';
import type { Rgba } from '../text/style';
import { Box } from './box';

/** A quad is left, top, right and bottom in the node's box, the same four as texture coordinates, and its ink. */
export const QUAD_SIZE = 9;
/** The ink of a quad that takes the label's colour when it is drawn. Any other ink is an Rgba. */
export const LABEL_COLOR = -1;

/** The quads of one label, and the cells that they keep in use. */
export class Mesh {
  /** Rises each time the quads are made anew. */
  revision = 0;
  quadCount = 0;
  quads: number[] = [];
  readonly bounds = new Box();
  /** A segment is a run of quads on one surface. */
  segmentCount = 0;
  readonly segmentEnds: number[] = [];
  private cells: (Cell | undefined)[] = [];

  private pixelWidth = 0;
  private pixelHeight = 0;
  private stretchX = 1;
  private stretchY = 1;

  get isIntact(): boolean {
    for (let i = 0; i < this.segmentCount; i++) if (!this.surfaceOf(i)) return false;
    return true;
  }

  segmentStart(segment: number): number {
    return segment === 0 ? 0 : this.segmentEnds[segment - 1];
  }

  surfaceOf(segment: number): Surface {
    return this.cells[this.segmentStart(segment)]?.surface as Surface;
  }

  begin(layout: TextLayout): void {
    this.pixelWidth = layout.pixelWidth;
    this.pixelHeight = layout.pixelHeight;
    this.stretchX = layout.width / this.pixelWidth;
    this.stretchY = layout.height / this.pixelHeight;
    this.bounds.clear();
    this.revision++;
  }

  /** Shows a cell with its top left corner at a point of the layout's canvas, less `inset` pixels all round. */
  addCell(cell: Cell, x: number, y: number, inset: number, ink: Rgba): void {
    this.add(cell, x + inset, y + inset, x + cell.width - inset, y + cell.height - inset, inset, inset, 1, ink);
  }

  /** Stretches the middle column of a cell from `left` to `right`. */
  addBar(cell: Cell, left: number, right: number, y: number, inset: number, ink: Rgba): void {
    this.add(cell, left, y + inset, right, y + cell.height - inset, cell.width / 2, inset, 0, ink);
  }

  finish(): void {
    this.findSegments();
    if (this.segmentCount <= 1) return;
    this.groupBySurface();
    this.findSegments();
  }

  release(keepUntil: number): void {
    for (let i = 0; i < this.quadCount; i++) {
      const cell = this.cells[i] as Cell;
      cell.users--;
      if (cell.keptUntil < keepUntil) cell.keptUntil = keepUntil;
      this.cells[i] = undefined;
    }
    this.quadCount = this.segmentCount = 0;
  }

  /** `cellX` and `cellY` are the cell's pixel at the top left corner, and `across` how it advances with x. */
  private add(
    cell: Cell,
    left: number,
    top: number,
    right: number,
    bottom: number,
    cellX: number,
    cellY: number,
    across: number,
    ink: Rgba,
  ): void {
    // A stock label's canvas cuts off whatever lies outside it.
    const x0 = Math.max(left, 0);
    const y0 = Math.max(top, 0);
    const x1 = Math.min(right, this.pixelWidth);
    const y1 = Math.min(bottom, this.pixelHeight);
    if (!(x0 < x1 && y0 < y1)) return;
    const { width, height } = cell.surface as Surface;
    const { quads } = this;
    const at = this.quadCount * QUAD_SIZE;
    quads[at] = x0 * this.stretchX;
    quads[at + 1] = (this.pixelHeight - y0) * this.stretchY;
    quads[at + 2] = x1 * this.stretchX;
    quads[at + 3] = (this.pixelHeight - y1) * this.stretchY;
    quads[at + 4] = (cell.x + cellX + (x0 - left) * across) / width;
    quads[at + 5] = (cell.y + cellY + y0 - top) / height;
    quads[at + 6] = (cell.x + cellX + (x1 - left) * across) / width;
    quads[at + 7] = (cell.y + cellY + y1 - top) / height;
    quads[at + 8] = ink;
    this.bounds.include(quads[at], quads[at + 3], quads[at + 2], quads[at + 1]);
    this.cells[this.quadCount++] = cell;
    cell.users++;
  }

  private findSegments(): void {
    const { cells, quadCount } = this;
    this.segmentCount = 0;
    for (let end = 1; end <= quadCount; end++) {
      if (end === quadCount || cells[end]?.surface !== cells[end - 1]?.surface) {
        this.segmentEnds[this.segmentCount++] = end;
      }
    }
  }

  /** Neighbours of one ink look the same in any order, so each such run is sorted into as few segments as can be. */
  private groupBySurface(): void {
    const { quads, cells } = this;
    const order: { index: number; run: number; surface: number }[] = [];
    for (let index = 0, run = 0; index < this.quadCount; index++) {
      const inkAt = index * QUAD_SIZE + QUAD_SIZE - 1;
      if (index > 0 && quads[inkAt] !== quads[inkAt - QUAD_SIZE]) run++;
      order.push({ index, run, surface: cells[index]?.surface?.id ?? 0 });
    }
    order.sort((a, b) => a.run - b.run || a.surface - b.surface || a.index - b.index);
    this.cells = order.map(({ index }) => cells[index]);
    this.quads = [];
    for (const { index } of order) for (let i = 0; i < QUAD_SIZE; i++) this.quads.push(quads[index * QUAD_SIZE + i]);
  }
}
