import type { Size } from '../atlas/cell';
import { rasterScale } from '../support';
import type { Font } from './font';
import type { SharedStyle } from './shared-style';
import { Align, Overflow } from './style';

/** What the running engine decides, so that text breaks and sits exactly as its own labels do. */
export interface EngineRules {
  wrapLine(text: string, width: number, maxWidth: number, measure: (text: string) => number): string[];
  /** The part of a line that lies under the baseline. */
  baselineRatio: number;
  /** In ems. It is 0 except on quick-game runtimes that lack an alphabetic baseline. */
  baselineOffset: number;
  /** Before 3.8.3 outline and fill both cast the shadow. Since then only the fill does. */
  outlineCastsShadow: boolean;
}

const MAX_CANVAS_SIDE = 2048;
const ONE_WORD = /^[!-~]{2,}$/;
const SCALE_REDUCTIONS = 3;

/**
 * Where a stock NONE label would put its text. That label draws on a canvas, cuts the canvas down to whole pixels and
 * stretches it over the node, so all here is in the pixels of that canvas, except the node's `width` and `height`.
 */
export class TextLayout {
  style!: SharedStyle;
  font!: Font;
  text = '';
  /** Whether widths are added up from glyphs, which suits text that changes, or measured whole. */
  byGlyph = false;
  width = 0;
  height = 0;
  scale = 1;
  canvasWidth = 0;
  canvasHeight = 0;
  pixelWidth = 0;
  pixelHeight = 0;
  lines: string[] = [''];
  lineStep = 0;
  firstBaseline = 0;
  /** The left end, middle or right end of every line, by the alignment. */
  alignX = 0;

  constructor(readonly rules: EngineRules) {}

  /** `size` is the node's present size, which the overflow mode may replace. */
  protected layOut(text: string, style: SharedStyle, size: Size, viewScale: number, byGlyph: boolean): void {
    this.text = text;
    this.style = style;
    this.byGlyph = byGlyph;
    this.canvasWidth = this.width = size.width;
    this.canvasHeight = this.height = size.height;
    this.scale = rasterScale(style.fontSize, viewScale);
    this.fit();
    for (let attempt = 0; attempt <= SCALE_REDUCTIONS; attempt++) {
      const side = Math.max(this.canvasWidth, this.canvasHeight);
      if (!(side > MAX_CANVAS_SIDE)) break;
      this.scale = attempt < SCALE_REDUCTIONS ? Math.max(1, this.scale * (MAX_CANVAS_SIDE / side)) : 1;
      this.fit();
    }
    this.canvasWidth = Math.min(this.canvasWidth, MAX_CANVAS_SIDE);
    this.canvasHeight = Math.min(this.canvasHeight, MAX_CANVAS_SIDE);
    this.pixelWidth = Math.floor(this.canvasWidth);
    this.pixelHeight = Math.floor(this.canvasHeight);
    this.align();
  }

  /** Whether a node of this size would be laid out the same. */
  protected suitsBox(size: Size): boolean {
    const { overflow } = this.style;
    return (
      overflow === Overflow.NONE ||
      (size.width === this.width && (overflow === Overflow.RESIZE_HEIGHT || size.height === this.height))
    );
  }

  baseline(line: number): number {
    return this.firstBaseline + line * this.lineStep;
  }

  lineLeft(lineWidth: number): number {
    return this.alignX - (lineWidth * this.style.horizontalAlign) / Align.END;
  }

  lineWidth(line: number): number {
    return this.measurer(this.font)(this.lines[line]);
  }

  underlineTop(line: number): number {
    return this.baseline(line) + this.font.size / 8;
  }

  private measurer(font: Font): (text: string) => number {
    return this.byGlyph ? font.glyphWidth : font.wholeWidth;
  }

  private stepAt(size: number): number {
    const { lineHeight, fontSize } = this.style;
    return lineHeight === 0 ? size : (lineHeight * size) / fontSize;
  }

  private fit(): void {
    const { style, scale } = this;
    const { overflow } = style;
    const wraps = overflow === Overflow.RESIZE_HEIGHT || (overflow !== Overflow.NONE && style.wrap);
    let size = style.fontSize * scale;
    this.splitParagraphs();
    if (overflow === Overflow.SHRINK) size = wraps ? this.shrinkWrapped(size) : this.shrinkUnwrapped(size);
    this.font = style.face.at(size);
    this.lineStep = this.stepAt(size);
    if (wraps) this.lines = this.wrap(this.font);

    if (overflow === Overflow.NONE) {
      const widest = this.widestLine(this.font);
      this.canvasWidth = widest + style.padWidth * scale;
      this.width = (widest + (style.outlineWidth * 2 + style.slant) * scale) / scale;
    } else {
      this.canvasWidth = this.width * scale;
    }
    if (overflow === Overflow.NONE || overflow === Overflow.RESIZE_HEIGHT) {
      const textHeight = (this.lines.length + this.rules.baselineRatio) * this.lineStep;
      this.canvasHeight = textHeight + style.padHeight * scale;
      this.height = (textHeight + style.outlineWidth * 2 * scale) / scale;
    } else {
      this.canvasHeight = this.height * scale;
    }
  }

  private splitParagraphs(): void {
    if (this.lines.length === 1 && this.text.indexOf('\n') < 0) this.lines[0] = this.text;
    else this.lines = this.text.split('\n');
  }

  private widestLine(font: Font): number {
    const measure = this.measurer(font);
    let widest = 0;
    for (let i = 0; i < this.lines.length; i++) widest = Math.max(widest, measure(this.lines[i]));
    return widest;
  }

  private wrap(font: Font): string[] {
    const maxWidth = this.width * this.scale;
    if (this.widestLine(font) <= maxWidth) return this.lines;
    const measure = this.measurer(font);
    let wrapped: string[] = [];
    for (const line of this.lines)
      wrapped = wrapped.concat(this.rules.wrapLine(line, measure(line), maxWidth, measure));
    return wrapped;
  }

  private shrinkUnwrapped(size: number): number {
    const across = ((this.canvasWidth - this.style.padWidth) * this.scale) / this.widestLine(this.style.face.at(size));
    const down = (this.canvasHeight * this.scale) / (this.lines.length * this.stepAt(size));
    return (size * Math.min(1, across, down)) | 0;
  }

  /** The engine bisects whole sizes up to one more than the label's own, so a roomy box enlarges the text. */
  private shrinkWrapped(size: number): number {
    if (this.width < 0 || this.height < 0) return size;
    let fitting = 0;
    let limit = (size + 1) | 0;
    const room = (this.width * this.scale) / this.widestLine(this.style.face.at(limit));
    if (room >= 1 && this.fitsUnbroken(limit)) return limit;
    // Where the text has to stay on one line, its width tells where the bisection would end.
    const likely = (limit * room) | 0;
    const isLikely = likely > 0 && likely < limit && this.staysUnbroken(likely + 1) && this.fitsUnbroken(likely);
    if (isLikely && (likely + 1 === limit || !this.fitsUnbroken(likely + 1))) return likely;
    let tried = size;
    while (fitting < limit) {
      tried = (fitting + limit + 1) >> 1;
      if (this.fitsWrapped(tried)) fitting = tried;
      else limit = tried - 1;
    }
    return fitting || tried;
  }

  private fitsWrapped(size: number): boolean {
    const step = this.stepAt(size);
    const maxHeight = this.height * this.scale;
    if (this.lines.length * step > maxHeight) return false;
    if (this.staysUnbroken(size)) return this.fitsUnbroken(size);
    return this.wrap(this.style.face.at(size)).length * step <= maxHeight;
  }

  /** Breaking such text always adds a line, so where there is no room for one, the breaks need not be found. */
  private staysUnbroken(size: number): boolean {
    return 2 * this.stepAt(size) > this.height * this.scale && ONE_WORD.test(this.text);
  }

  private fitsUnbroken(size: number): boolean {
    return (
      this.lines.length * this.stepAt(size) <= this.height * this.scale &&
      this.widestLine(this.style.face.at(size)) <= this.width * this.scale
    );
  }

  private align(): void {
    const { horizontalAlign, verticalAlign, padLeft, padTop, padWidth, padHeight } = this.style;
    const { size } = this.font;
    const descent = (size * this.rules.baselineRatio) / 2;
    const excess = this.lineStep * (this.lines.length - 1) + padHeight + size - this.canvasHeight;
    const lift = verticalAlign === Align.START ? 0 : verticalAlign === Align.END ? excess + descent : excess / 2;
    this.firstBaseline = size - descent - lift + size * this.rules.baselineOffset + padTop;
    this.alignX = ((this.canvasWidth - padWidth) * horizontalAlign) / Align.END + padLeft;
  }
}
