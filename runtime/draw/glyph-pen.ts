import { keyOf, NO_SHADOW, Shape } from '../raster/glyph';
import type { Glyph, GlyphKind } from '../raster/glyph';
import type { GlyphStore } from '../raster/glyph-store';
import { Run } from '../text/font';
import type { Cluster } from '../text/font';
import type { FontCache } from '../text/font-cache';
import type { TextLayout } from '../text/layout';
import { paintInOrder } from '../text/paint-order';
import type { Pen } from '../text/paint-order';
import { opaque, WHITE } from '../text/style';
import type { Rgb, Rgba } from '../text/style';
import { LABEL_COLOR } from './mesh';
import type { Mesh } from './mesh';

/** No ink lies further than this from its glyph's baseline and advance. */
const MAX_INK_EMS = 2;

/** Turns a layout into quads, each where the canvas would have put that glyph. */
export class GlyphPen implements Pen {
  /** Whether the last mesh has an emoji, which holds the label's colour in its pixels. */
  usedColor = false;
  private layout!: TextLayout;
  private mesh!: Mesh;
  private color: Rgb = 0;
  private failed = false;
  private placedLine = -1;
  private lineWidth = 0;
  private readonly run = new Run();
  private readonly kind: GlyphKind = { shape: Shape.FILL, thickness: 0, blur: NO_SHADOW, color: WHITE };

  constructor(
    private readonly glyphs: GlyphStore,
    private readonly fonts: FontCache,
  ) {}

  /** False if the atlas is full, or the font shapes this text in a way that glyphs cannot follow. */
  draw(layout: TextLayout, color: Rgb, mesh: Mesh): boolean {
    this.layout = layout;
    this.color = color;
    this.mesh = mesh;
    this.failed = this.usedColor = false;
    this.placedLine = -1;
    paintInOrder(layout, this);
    return !this.failed;
  }

  fill(line: number, shadowed: boolean): void {
    this.paint(line, Shape.FILL, 0, LABEL_COLOR, shadowed);
  }

  stroke(line: number, shadowed: boolean): void {
    const { style, scale } = this.layout;
    this.paint(line, Shape.STROKE, style.outlineWidth * 2 * scale, style.outlineColor, shadowed);
  }

  underline(line: number, shadowed: boolean): void {
    const { style, scale } = this.layout;
    if (style.underlineHeight < 0) this.failed = true;
    else this.paint(line, Shape.UNDERLINE, style.underlineHeight * scale, LABEL_COLOR, shadowed);
  }

  private paint(line: number, shape: number, thickness: number, ink: Rgba, shadowed: boolean): void {
    const { style, scale, font, lines } = this.layout;
    if (this.placedLine !== line) this.lineWidth = font.place(lines[line], this.run);
    this.placedLine = line;
    if (Number.isNaN(this.lineWidth)) this.failed = true;
    if (this.failed || this.lineWidth === 0) return;
    this.kind.shape = shape;
    this.kind.thickness = thickness;
    if (shadowed) {
      const alpha = Math.round(((style.shadowColor & 0xff) * (ink & 0xff)) / 0xff);
      const shadowInk = ((style.shadowColor & ~0xff) | alpha) >>> 0;
      this.addLayer(line, style.shadowX * scale, -style.shadowY * scale, shadowInk, style.shadowBlur * scale);
    }
    this.addLayer(line, 0, 0, ink, NO_SHADOW);
  }

  private addLayer(line: number, offsetX: number, offsetY: number, ink: Rgba, blur: number): void {
    const { layout, kind, glyphs, mesh, lineWidth } = this;
    const { font, canvasWidth, canvasHeight } = layout;
    const key = this.chooseWhite(blur);
    const left = layout.lineLeft(lineWidth) + offsetX;
    if (kind.shape === Shape.UNDERLINE) {
      const bar = glyphs.get(font, font.space, kind, key);
      if (bar) mesh.add(bar, left, layout.underlineTop(line) + offsetY, ink, lineWidth);
      else this.failed = true;
      return;
    }
    // Canvases round a baseline, as a 32-bit number, to a whole pixel. Only some do the same with each glyph's x.
    const y = Math.round(Math.fround(layout.baseline(line) + offsetY));
    const { snapsToPixels } = this.fonts;
    // Clamped text may be far longer than its box. What cannot show need not be painted.
    const reach = MAX_INK_EMS * font.size + kind.thickness + 2 * blur;
    if (y < -reach || y > canvasHeight + reach) return;
    const { clusters, positions, count } = this.run;
    for (let i = 0; i < count && !this.failed; i++) {
      const cluster = clusters[i];
      const x = snapsToPixels ? Math.round(left + positions[i]) : left + positions[i];
      if (cluster.isBlank || x + cluster.advance < -reach || x > canvasWidth + reach) continue;
      const glyph = cluster.isPicture ? this.picture(cluster, ink, blur) : glyphs.get(font, cluster, kind, key);
      if (glyph) mesh.add(glyph, x, y, ink, 0);
      else this.failed = true;
    }
  }

  /** An emoji is painted in its ink, in case the font has only a plain form of it, and is never tinted. */
  private picture(cluster: Cluster, ink: Rgba, blur: number): Glyph | undefined {
    this.usedColor = true;
    const key = this.choose(blur, blur !== NO_SHADOW ? WHITE : ink === LABEL_COLOR ? opaque(this.color) : ink);
    const glyph = this.glyphs.get(this.layout.font, cluster, this.kind, key);
    this.chooseWhite(blur);
    return glyph;
  }

  /** A sharp shadow of a one-colour shape is that same shape. */
  private chooseWhite(blur: number): number {
    return this.choose(blur === 0 ? NO_SHADOW : blur, WHITE);
  }

  private choose(blur: number, color: Rgba): number {
    this.kind.blur = blur;
    this.kind.color = color;
    return keyOf(this.kind);
  }
}
