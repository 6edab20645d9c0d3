/** A row of an area. Its free stretches are kept as rising pairs of start and end. */
export interface Shelf {
  y: number;
  height: number;
  free: number[];
  slotCount: number;
  area: Area;
}

export interface Slot {
  x: number;
  shelf: Shelf;
}

interface Area {
  x: number;
  width: number;
  /** From the top down, without gaps. */
  shelves: Shelf[];
}

/** Few distinct heights keep new glyphs side by side, where one upload covers them. */
const HEIGHT_STEP = 8;

/** Packs rectangles in rows. Freed stretches merge, and so do emptied rows, which any height can then use. */
export class ShelfAllocator {
  private readonly areas: Area[] = [];

  addArea(x: number, y: number, width: number, height: number): void {
    const area: Area = { x, width, shelves: [] };
    area.shelves.push(emptyShelf(area, y, height));
    this.areas.push(area);
  }

  allocate(width: number, height: number): Slot | undefined {
    const rowHeight = Math.ceil(height / HEIGHT_STEP) * HEIGHT_STEP;
    let empty: Shelf | undefined;
    let taller: Shelf | undefined;
    for (const { shelves } of this.areas) {
      for (const shelf of shelves) {
        if (shelf.height < height || stretchFor(shelf, width) < 0) continue;
        if (shelf.slotCount === 0) {
          if (!empty || shelf.height < empty.height) empty = shelf;
        } else if (shelf.height <= rowHeight) {
          return take(shelf, width);
        } else if (shelf.height <= 2 * rowHeight && (!taller || shelf.height < taller.height)) {
          taller = shelf;
        }
      }
    }
    if (empty) return take(cutDown(empty, rowHeight), width);
    return taller && take(taller, width);
  }

  free({ x, shelf }: Slot, width: number): void {
    const { free } = shelf;
    let at = 0;
    while (at < free.length && free[at] < x) at += 2;
    free.splice(at, 0, x, x + width);
    if (free[at + 1] === free[at + 2]) free.splice(at + 1, 2);
    if (at > 0 && free[at - 1] === free[at]) free.splice(at - 1, 2);
    if (--shelf.slotCount > 0) return;
    const { shelves } = shelf.area;
    const index = shelves.indexOf(shelf);
    mergeIfEmpty(shelves, index);
    mergeIfEmpty(shelves, index - 1);
  }
}

function emptyShelf(area: Area, y: number, height: number): Shelf {
  return { y, height, free: [area.x, area.x + area.width], slotCount: 0, area };
}

function stretchFor({ free }: Shelf, width: number): number {
  for (let at = 0; at < free.length; at += 2) if (free[at + 1] - free[at] >= width) return at;
  return -1;
}

function take(shelf: Shelf, width: number): Slot {
  const { free } = shelf;
  const at = stretchFor(shelf, width);
  const x = free[at];
  free[at] += width;
  if (free[at] === free[at + 1]) free.splice(at, 2);
  shelf.slotCount++;
  return { x, shelf };
}

function cutDown(shelf: Shelf, height: number): Shelf {
  if (shelf.height > height) {
    const { shelves } = shelf.area;
    shelves.splice(shelves.indexOf(shelf) + 1, 0, emptyShelf(shelf.area, shelf.y + height, shelf.height - height));
    shelf.height = height;
  }
  return shelf;
}

function mergeIfEmpty(shelves: Shelf[], upper: number): void {
  if (shelves[upper]?.slotCount !== 0 || shelves[upper + 1]?.slotCount !== 0) return;
  shelves[upper].height += shelves[upper + 1].height;
  shelves.splice(upper + 1, 1);
}
