import { Face } from './face';
import type { Meter } from './meter';
import { TextStyle } from './style';

/** Bounds the memory that open-ended text can take in widths and pairs. */
const MEASUREMENTS_BETWEEN_TRIMS = 16384;

export class FontCache {
  private trimmedAt = 0;
  private readonly faces = new Map<string, Face>();

  /** Whether the canvas puts every glyph on a whole pixel, which shows in widths that are whole at any size. */
  readonly snapsToPixels: boolean;

  constructor(private readonly meter: Meter) {
    const probe = this.faceOf(new TextStyle()).at(13.37);
    this.snapsToPixels = ['i', 'W', '1'].every((letter) => Number.isInteger(probe.wholeWidth(letter)));
  }

  faceOf({ fontFamily, bold, italic }: TextStyle): Face {
    const variant = (italic ? 'italic ' : '') + (bold ? 'bold ' : '');
    const key = `${variant},${fontFamily}`;
    let face = this.faces.get(key);
    if (!face) this.faces.set(key, (face = new Face(this.meter, fontFamily, variant)));
    return face;
  }

  /** Whether any font in use names this family, alone or in a list. */
  uses(family: string): boolean {
    const name = family.replace(/["']/g, '').toLowerCase();
    return Array.from(this.faces.values()).some((face) => face.family.toLowerCase().includes(name));
  }

  trimIfLarge(): void {
    const { measurements } = this.meter;
    if (measurements - this.trimmedAt < MEASUREMENTS_BETWEEN_TRIMS) return;
    this.trimmedAt = measurements;
    this.faces.forEach((face) => face.filter((font) => font.trim()));
  }

  clear(): void {
    this.faces.forEach((face) => face.filter(() => false));
  }
}
