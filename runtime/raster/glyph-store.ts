import type { Atlas } from '../atlas/atlas';
import type { Cluster, Font } from '../text/font';
import type { Easel } from './easel';
import { findGlyph, Glyph } from './glyph';
import type { GlyphKind } from './glyph';

/** A tweened outline width, or the colour of an emoji's label, would otherwise lengthen the search without end. */
const MAX_GLYPHS_PER_CLUSTER = 32;

/** Hands out glyphs at once, and paints the new ones later, so that each run of neighbours is one upload. */
export class GlyphStore {
  private readonly unpainted: Glyph[] = [];

  constructor(
    private readonly atlas: Atlas,
    private readonly easel: Easel,
  ) {}

  /** `key` is the key of `kind`. Undefined if the atlas has no room for it. */
  get(font: Font, cluster: Cluster, kind: GlyphKind, key: number): Glyph | undefined {
    return findGlyph(cluster, kind, key) ?? this.add(Glyph.create(font, cluster, kind), cluster);
  }

  upload(): void {
    if (this.unpainted.length === 0) return;
    const glyphs = this.unpainted.splice(0).filter((glyph) => glyph.surface);
    glyphs.sort((a, b) => surfaceId(a) - surfaceId(b) || a.y - b.y || a.x - b.x);
    for (let start = 0, end = 1; start < glyphs.length; end++) {
      if (end < glyphs.length && areNeighbours(glyphs[end - 1], glyphs[end])) continue;
      this.uploadStrip(glyphs.slice(start, end));
      start = end;
    }
  }

  private add(glyph: Glyph, { glyphs }: Cluster): Glyph | undefined {
    if (!this.atlas.place(glyph)) return undefined;
    if (glyphs.push(glyph) > MAX_GLYPHS_PER_CLUSTER) glyphs.shift();
    this.unpainted.push(glyph);
    return glyph;
  }

  private uploadStrip(strip: Glyph[]): void {
    const { surface, x, y } = strip[0];
    const last = strip[strip.length - 1];
    const height = strip.reduce((tallest, glyph) => Math.max(tallest, glyph.height), 0);
    this.easel.begin(last.x + last.width - x, height);
    for (const glyph of strip) glyph.paint(this.easel, glyph.x - x);
    surface?.upload(this.easel.canvas, x, y);
  }
}

const surfaceId = (glyph: Glyph): number => glyph.surface?.id ?? 0;
const areNeighbours = (a: Glyph, b: Glyph): boolean => a.surface === b.surface && a.y === b.y && a.x + a.width === b.x;
