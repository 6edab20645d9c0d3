import type { Cell, Surface } from '../atlas/cell';
import type { TextLayout } from '../text/layout';
import { WHITE } from '../text/style';
import type { Rgba } from '../text/style';
import type { Box } from './box';

/** A quad is left, top, right and bottom in the node's box, the same four as texture coordinates, and its ink. */
export const QUAD_SIZE = 9;
/** The ink of a quad that takes the label's colour when it is drawn. Any other ink is an Rgba. */
export const LABEL_COLOR = -1;

/** Cells on one baseline, in one ink. They are passed together, as a call for each glyph is too slow. */
export class Row {
  count = 0;
  readonly cells: Cell[] = [];
  readonly xs: number[] = [];
  y = 0;
  /** How many pixels all round each cell are left out. */
  inset = 0;
  ink = LABEL_COLOR;
  /** If above 0, it is the middle column of the cell that is shown, stretched this far. */
  length = 0;

  begin(y: number, inset: number, ink: Rgba): void {
    this.count = this.length = 0;
    this.y = y;
    this.inset = inset;
    this.ink = ink;
  }

  push(cell: Cell, x: number): void {
    this.cells[this.count] = cell;
    this.xs[this.count++] = x;
  }
}

/** The quads of one label, and the cells that they keep in use. */
export class Mesh {
  quadCount = 0;
  quads: number[] = [];
  /** A segment is a run of quads on one surface. */
  segmentCount = 0;
  segmentEnds: number[] = [];
  cells: (Cell | undefined)[] = [];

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
  }

  /** Shows each cell of a row with its pen at that point of the layout's canvas. */
  add(row: Row): void {
    const { quads, cells, pixelWidth, pixelHeight, stretchX, stretchY } = this;
    const { count, y, inset, ink, length } = row;
    const isBar = length > 0;
    let { quadCount } = this;
    let surface = quadCount > 0 ? cells[quadCount - 1]?.surface : undefined;
    let perX = surface ? 1 / surface.width : 0;
    let perY = surface ? 1 / surface.height : 0;
    for (let i = 0; i < count; i++) {
      const cell = row.cells[i];
      const cellLeft = row.xs[i] - cell.penX;
      const cellTop = y - cell.penY;
      let left = isBar ? row.xs[i] : cellLeft + inset;
      let right = isBar ? left + length : cellLeft + cell.width - inset;
      let top = cellTop + inset;
      let bottom = cellTop + cell.height - inset;
      // A stock label's canvas cuts off whatever lies outside it.
      if (left < 0) left = 0;
      if (top < 0) top = 0;
      if (right > pixelWidth) right = pixelWidth;
      if (bottom > pixelHeight) bottom = pixelHeight;
      if (!(left < right && top < bottom)) continue;
      if (cell.surface !== surface) {
        if (surface) this.segmentEnds[this.segmentCount - 1] = quadCount;
        this.segmentCount++;
        surface = cell.surface as Surface;
        perX = 1 / surface.width;
        perY = 1 / surface.height;
      }
      const at = quadCount * QUAD_SIZE;
      quads[at] = left * stretchX;
      quads[at + 1] = (pixelHeight - top) * stretchY;
      quads[at + 2] = right * stretchX;
      quads[at + 3] = (pixelHeight - bottom) * stretchY;
      quads[at + 4] = (cell.x + (isBar ? cell.width / 2 : left - cellLeft)) * perX;
      quads[at + 5] = (cell.y + top - cellTop) * perY;
      quads[at + 6] = (cell.x + (isBar ? cell.width / 2 : right - cellLeft)) * perX;
      quads[at + 7] = (cell.y + bottom - cellTop) * perY;
      quads[at + 8] = cell.isTinted ? ink : WHITE;
      cells[quadCount++] = cell;
      cell.users++;
    }
    if (surface) this.segmentEnds[this.segmentCount - 1] = quadCount;
    this.quadCount = quadCount;
  }

  copy(other: Mesh): void {
    this.quadCount = other.quadCount;
    this.segmentCount = other.segmentCount;
    this.quads = other.quads.slice();
    this.cells = other.cells.slice();
    this.segmentEnds = other.segmentEnds.slice();
    for (let i = 0; i < this.quadCount; i++) (this.cells[i] as Cell).users++;
  }

  measure(bounds: Box): void {
    const { quads } = this;
    bounds.clear();
    for (let at = 0; at < this.quadCount * QUAD_SIZE; at += QUAD_SIZE) {
      bounds.include(quads[at], quads[at + 3], quads[at + 2], quads[at + 1]);
    }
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

  /** Neighbours of one ink look the same in any order, so each such run is sorted into as few segments as can be. */
  groupBySurface(): void {
    if (this.segmentCount <= 1) return;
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
    this.segmentCount = 0;
    order.forEach(({ surface }, i) => {
      if (surface !== order[i + 1]?.surface) this.segmentEnds[this.segmentCount++] = i + 1;
    });
  }
}
