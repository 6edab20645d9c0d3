import { Font } from './font';
import type { Meter } from './meter';

/** A family in one weight and slant, at every size. */
export class Face {
  private readonly sizes = new Map<number, Font>();
  private last: Font | undefined = undefined;

  constructor(
    private readonly meter: Meter,
    readonly family: string,
    private readonly variant: string,
  ) {}

  cssAt(size: number): string {
    return `${this.variant}${size}px ${this.family}`;
  }

  at(size: number): Font {
    if (this.last?.size === size) return this.last;
    let font = this.sizes.get(size);
    if (!font) this.sizes.set(size, (font = new Font(this.meter, this.cssAt(size), size)));
    return (this.last = font);
  }

  /** Forgets every size that `keeps` does not. */
  filter(keeps: (font: Font) => boolean): void {
    this.last = undefined;
    this.sizes.forEach((font, size) => keeps(font) || this.sizes.delete(size));
  }
}
