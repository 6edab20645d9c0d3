import { Font } from './font';
import type { Measurer } from './font';
import { TextStyle } from './style';

/** Bounds the memory that open-ended text can take in widths and pairs. */
const MEASUREMENTS_BETWEEN_TRIMS = 16384;

export class FontCache {
  measurements = 0;
  private trimmedAt = 0;
  /** By family, then by weight and slant, then by size. */
  private readonly families = new Map<string, Map<number, Font>[]>();

  /** Whether the canvas puts every glyph on a whole pixel, which shows in widths that are whole at any size. */
  readonly snapsToPixels: boolean;

  constructor(private readonly context: Measurer) {
    const probe = this.get(new TextStyle(), 13.37);
    this.snapsToPixels = ['i', 'W', '1'].every((letter) => Number.isInteger(probe.wholeWidth(letter)));
  }

  get(style: Readonly<TextStyle>, size: number): Font {
    const { fontFamily, bold, italic } = style;
    let faces = this.families.get(fontFamily);
    if (!faces) this.families.set(fontFamily, (faces = [new Map(), new Map(), new Map(), new Map()]));
    const sizes = faces[(bold ? 1 : 0) + (italic ? 2 : 0)];
    return sizes.get(size) ?? this.add(sizes, style, size);
  }

  /** Whether any font in use names this family, alone or in a list. */
  uses(family: string): boolean {
    const name = family.replace(/["']/g, '').toLowerCase();
    return Array.from(this.families.keys()).some((list) => list.toLowerCase().includes(name));
  }

  trimIfLarge(): void {
    if (this.measurements - this.trimmedAt < MEASUREMENTS_BETWEEN_TRIMS) return;
    this.trimmedAt = this.measurements;
    this.families.forEach((faces) =>
      faces.forEach((sizes) => sizes.forEach((font, size) => font.trim() || sizes.delete(size))),
    );
  }

  clear(): void {
    this.families.clear();
  }

  private add(sizes: Map<number, Font>, style: Readonly<TextStyle>, size: number): Font {
    const css = `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}${size}px ${style.fontFamily}`;
    const font = new Font(this.context, css, size, () => this.measurements++);
    sizes.set(size, font);
    return font;
  }
}
