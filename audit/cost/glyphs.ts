import { getOrAdd } from '../collections';
import type { Environment } from '../environment';
import { knownCharacters } from '../labels/characters';
import type { Use } from '../labels/collect';
import { glyphArea } from './sizes';

/** Rows of mixed heights waste about this much of a page. */
export const PACKING_EFFICIENCY = 0.85;

/** The distinct glyphs that some labels put in a CHAR atlas. */
export class GlyphSet {
  area = 0;
  /** The characters of each font. */
  private readonly fonts = new Map<string, Set<string>>();

  constructor(private readonly environment: Environment) {}

  /** Adds all of the uses' glyphs, or none if they would take the area past `capacity`. */
  add(uses: Use[], capacity = Infinity): boolean {
    const added: [Set<string>, string][] = [];
    let area = this.area;
    for (const use of uses) {
      const { style } = use;
      // The engine bakes colours into its glyphs; ours are white.
      const paint = this.environment.lens
        ? `${style.bold} ${style.italic}`
        : `${style.colour} ${style.outline?.colour}`;
      const font = `${style.font || style.fontFamily} ${style.fontSize} ${style.outline?.width} ${paint}`;
      const characters = getOrAdd(this.fonts, font, () => new Set<string>());
      for (const character of knownCharacters(use)) {
        if (characters.has(character)) continue;
        added.push([characters.add(character), character]);
        area += glyphArea(character, style, this.environment);
      }
    }
    const fits = added.length === 0 || area <= capacity;
    if (fits) this.area = area;
    else for (const [characters, character] of added) characters.delete(character);
    return fits;
  }
}
