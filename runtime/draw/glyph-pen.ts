import { NO_SHADOW, Shape } from '../raster/glyph';
import type { Glyph, GlyphKind } from '../raster/glyph';
import type { GlyphStore } from '../raster/glyph-store';
import { Run } from '../text/font';
import type { Cluster } from '../text/font';
import type { FontCache } from '../text/font-cache';
import type { TextLayout } from '../text/layout';
import { paintInOrder } from '../text/paint-order';
import type { Pen } from '../text/paint-order';
import { WHITE } from '../text/style';
import type { Rgba } from '../text/style';
import { LABEL_COLOR } from './mesh';
import type { Mesh } from './mesh';

/** Quads end at the middle of a glyph's clear border, so that filtering never reads the next cell. */
const GLYPH_INSET = 0.5;

/** Turns a layout into quads, each where the canvas would have put that glyph. */
export class GlyphPen implements Pen {
  /** Whether the last mesh has an emoji, which holds the label's colour in its pixels. */
  usedColor = false;
  private layout!: TextLayout;
  private mesh!: Mesh;
  private color: Rgba = WHITE;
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
  draw(layout: TextLayout, color: Rgba, mesh: Mesh): boolean {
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
    if (this.failed) return;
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
    const { layout, mesh, kind } = this;
    const left = layout.lineLeft(this.lineWidth) + offsetX;
    if (kind.shape === Shape.UNDERLINE) {
      const bar = this.glyph(layout.font.space, blur, WHITE);
      const top = layout.underlineTop(line) + offsetY;
      if (bar) mesh.addBar(bar, left, left + this.lineWidth, top - bar.penY, GLYPH_INSET, ink);
      return;
    }
    // Canvases put a baseline on a whole pixel. Only some do the same with each glyph's x.
    const baseline = Math.round(layout.baseline(line) + offsetY);
    const snapsX = this.fonts.snapsToPixels;
    const { clusters, positions, count } = this.run;
    for (let i = 0; i < count; i++) {
      const cluster = clusters[i];
      const x = snapsX ? Math.round(left + positions[i]) : left + positions[i];
      if (cluster.isBlank || this.isFarOutside(cluster, x, baseline, blur)) continue;
      const keepsColor = cluster.isPicture && blur === NO_SHADOW;
      if (keepsColor) this.usedColor = true;
      const glyph = this.glyph(cluster, blur, keepsColor ? (ink === LABEL_COLOR ? this.color : ink) : WHITE);
      if (!glyph) return;
      mesh.addCell(glyph, x - glyph.penX, baseline - glyph.penY, GLYPH_INSET, keepsColor ? WHITE : ink);
    }
  }

  /** Clamped text may be far longer than its box. What cannot show need not be painted. */
  private isFarOutside({ ink }: Cluster, x: number, y: number, blur: number): boolean {
    const { canvasWidth, canvasHeight } = this.layout;
    const reach = this.kind.thickness + 2 * blur + 4;
    return (
      x + ink.right < -reach ||
      y + ink.down < -reach ||
      x - ink.left > canvasWidth + reach ||
      y - ink.up > canvasHeight + reach
    );
  }

  private glyph(cluster: Cluster, blur: number, color: Rgba): Glyph | undefined {
    // A sharp shadow of a one-colour shape is that same shape.
    this.kind.blur = blur === 0 && !cluster.isPicture ? NO_SHADOW : blur;
    this.kind.color = color;
    const glyph = this.glyphs.get(this.layout.font, cluster, this.kind);
    if (!glyph) this.failed = true;
    return glyph;
  }
}
