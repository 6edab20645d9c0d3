import type { Environment } from '../environment';
import { knownCharacters } from '../labels/characters';
import type { Use } from '../labels/collect';
import { glyphArea } from './sizes';

/** Rows of mixed heights waste about this much of a page. */
export const PACKING_EFFICIENCY = 0.85;

/** The distinct glyphs that some labels put in a CHAR atlas. */
export class GlyphSet {
  area = 0;
  private readonly glyphs = new Set<string>();

  constructor(private readonly environment: Environment) {}

  /** Adds all of the uses' glyphs, or none if they would take the area past `capacity`. */
  add(uses: Use[], capacity = Infinity): boolean {
    const added = new Map<string, number>();
    let area = this.area;
    for (const use of uses) {
      const { style } = use;
      // The engine bakes colours into its glyphs; ours are white.
      const paint = this.environment.lens
        ? `${style.bold} ${style.italic}`
        : `${style.colour} ${style.outline?.colour}`;
      const font = `${style.font || style.fontFamily} ${style.fontSize} ${style.outline?.width} ${paint} `;
      for (const character of knownCharacters(use)) {
        if (this.glyphs.has(font + character) || added.has(font + character)) continue;
        added.set(font + character, glyphArea(character, style, this.environment));
        area += added.get(font + character)!;
      }
    }
    if (added.size > 0 && area > capacity) return false;
    for (const glyph of added.keys()) this.glyphs.add(glyph);
    this.area = area;
    return true;
  }
}
