/** An upright rectangle, empty until something is included. */
export class Box {
  minX = Infinity;
  minY = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;

  clear(): void {
    this.minX = this.minY = Infinity;
    this.maxX = this.maxY = -Infinity;
  }

  include(minX: number, minY: number, maxX: number, maxY: number): void {
    if (minX < this.minX) this.minX = minX;
    if (minY < this.minY) this.minY = minY;
    if (maxX > this.maxX) this.maxX = maxX;
    if (maxY > this.maxY) this.maxY = maxY;
  }

  touches(minX: number, minY: number, maxX: number, maxY: number): boolean {
    return minX <= this.maxX && maxX >= this.minX && minY <= this.maxY && maxY >= this.minY;
  }
}
