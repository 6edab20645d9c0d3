import { Box } from './box';

const BUCKETS = 4096;
const STRIDE = 5;
/** Up to this many boxes, looking at them all is quicker than a grid. */
const FEW = 16;
const MAX_SQUARES_PER_BOX = 32;

/** Boxes with a rank each. They go into a hashed grid only when a question needs it, which in a list is never. */
export class BoxIndex {
  private count = 0;
  private readonly boxes: number[] = [];
  private readonly union = new Box();

  private gridded = 0;
  private squareSize = 1;
  private readonly oversized: number[] = [];
  /** Each bucket is a chain of links: a box, then the next link. Links of earlier grids are below `firstLink`. */
  private readonly heads = new Float64Array(BUCKETS).fill(-1);
  private readonly links: number[] = [];
  private firstLink = 0;
  private linkEnd = 0;

  add({ minX, minY, maxX, maxY }: Box, rank: number): void {
    const { boxes } = this;
    const at = this.count++ * STRIDE;
    boxes[at] = minX;
    boxes[at + 1] = minY;
    boxes[at + 2] = maxX;
    boxes[at + 3] = maxY;
    boxes[at + 4] = rank;
    this.union.include(minX, minY, maxX, maxY);
  }

  clear(): void {
    if (this.gridded > 0) this.oversized.length = 0;
    this.count = this.gridded = 0;
    this.firstLink = this.linkEnd;
    this.union.clear();
  }

  /** The highest rank among the boxes that touch `box`, or -1. */
  highestTouching(box: Box): number {
    const { minX, minY, maxX, maxY } = box;
    if (!this.union.touches(minX, minY, maxX, maxY)) return -1;
    if (this.count > FEW) this.updateGrid();
    let highest = -1;
    if (this.count <= FEW || !(this.squaresUnder(minX, minY, maxX, maxY) < this.count)) {
      for (let i = 0; i < this.count; i++) highest = this.raise(highest, i, box);
      return highest;
    }
    const { links, firstLink } = this;
    for (let i = 0; i < this.oversized.length; i++) highest = this.raise(highest, this.oversized[i], box);
    for (let row = this.square(minY), lastRow = this.square(maxY); row <= lastRow; row++) {
      for (let column = this.square(minX), last = this.square(maxX); column <= last; column++) {
        for (let link = this.heads[bucket(column, row)]; link >= firstLink; link = links[link - firstLink + 1]) {
          highest = this.raise(highest, links[link - firstLink], box);
        }
      }
    }
    return highest;
  }

  private raise(highest: number, index: number, box: Box): number {
    const { boxes } = this;
    const at = index * STRIDE;
    const isHigher = boxes[at + 4] > highest && box.touches(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
    return isHigher ? boxes[at + 4] : highest;
  }

  private updateGrid(): void {
    const { boxes, links, heads } = this;
    if (this.gridded === 0) this.chooseSquareSize();
    for (; this.gridded < this.count; this.gridded++) {
      const at = this.gridded * STRIDE;
      if (!(this.squaresUnder(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]) <= MAX_SQUARES_PER_BOX)) {
        this.oversized.push(this.gridded);
        continue;
      }
      for (let row = this.square(boxes[at + 1]), lastRow = this.square(boxes[at + 3]); row <= lastRow; row++) {
        for (let column = this.square(boxes[at]), last = this.square(boxes[at + 2]); column <= last; column++) {
          const slot = bucket(column, row);
          links[this.linkEnd - this.firstLink] = this.gridded;
          links[this.linkEnd - this.firstLink + 1] = heads[slot];
          heads[slot] = this.linkEnd;
          this.linkEnd += 2;
        }
      }
    }
  }

  /** The mean width plus height, so that it suits the units of any scene. */
  private chooseSquareSize(): void {
    const { boxes, count } = this;
    let sum = 0;
    for (let at = 0; at < count * STRIDE; at += STRIDE)
      sum += boxes[at + 2] - boxes[at] + boxes[at + 3] - boxes[at + 1];
    this.squareSize = sum / count || 1;
  }

  /** Clamped to where adding 1 still counts. */
  private square(coordinate: number): number {
    return Math.max(-1e9, Math.min(1e9, Math.floor(coordinate / this.squareSize)));
  }

  private squaresUnder(minX: number, minY: number, maxX: number, maxY: number): number {
    return (this.square(maxX) - this.square(minX) + 1) * (this.square(maxY) - this.square(minY) + 1);
  }
}

const bucket = (column: number, row: number): number => (column + row * 67) & (BUCKETS - 1);
