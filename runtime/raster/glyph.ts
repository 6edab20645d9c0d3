import { Cell } from '../atlas/cell';
import type { Cluster, Font, InkBox } from '../text/font';
import type { Rgba } from '../text/style';
import { cssColor } from './easel';
import type { Easel } from './easel';

export const Shape = { FILL: 0, STROKE: 1, UNDERLINE: 2 };
export const NO_SHADOW = -1;

/** Which of a cluster's glyphs is meant. */
export interface GlyphKind {
  shape: number;
  /** Of the stroke or underline, in pixels. */
  thickness: number;
  /** The blur of the shape's shadow, to have that instead of the shape. Else NO_SHADOW. */
  blur: number;
  /** White, to be tinted when drawn, except for emoji, which must not be. */
  color: Rgba;
}

/** A blur is visible up to this many times its radius. */
const BLUR_REACH = 1.5;
/** Quads end at the middle of a glyph's clear border. */
const INSET = 0.5;

/** Tells the kinds of one colour apart by one small integer, as they are compared for every glyph that is drawn. */
export const keyOf = ({ shape, thickness, blur }: GlyphKind): number =>
  (Math.round(thickness * 16) * 4096 + Math.round((blur - NO_SHADOW) * 16)) * 4 + shape;

export function findGlyph({ glyphs, isPicture }: Cluster, kind: GlyphKind, key: number): Glyph | undefined {
  for (let i = glyphs.length - 1; i >= 0; i--) {
    if (glyphs[i].key === key && (!isPicture || glyphs[i].kind.color === kind.color)) return glyphs[i];
  }
  return undefined;
}

export class Glyph extends Cell {
  readonly key: number;

  private constructor(
    private readonly font: Font,
    private readonly cluster: Cluster,
    readonly kind: Readonly<GlyphKind>,
    private readonly ink: InkBox,
    margin: number,
  ) {
    super(
      ink.left + ink.right + 2 * margin,
      ink.up + ink.down + 2 * margin,
      ink.left + margin,
      ink.up + margin,
      INSET,
      !cluster.isPicture || kind.blur !== NO_SHADOW,
    );
    this.key = keyOf(kind);
  }

  static create(font: Font, cluster: Cluster, kind: GlyphKind): Glyph {
    // One clear pixel all round lets the edge fade out under filtering. A stroke is not hinted as the fill is.
    const strokeReach = kind.shape === Shape.STROKE ? Math.ceil(kind.thickness / 2) + 1 : 0;
    const margin = 1 + strokeReach + Math.ceil(Math.max(0, kind.blur) * BLUR_REACH);
    const ink =
      kind.shape === Shape.UNDERLINE
        ? { left: 0, right: 2 * margin, up: 0, down: Math.ceil(kind.thickness) }
        : cluster.ink;
    return new Glyph(font, cluster, Object.assign({}, kind), ink, margin);
  }

  describe(): { text: string; style: string } {
    const part = this.kind.blur === NO_SHADOW ? ['', ' · outline', ' · underline'][this.kind.shape] : ' · shadow';
    return { text: this.cluster.text, style: this.font.css + part };
  }

  forget(): void {
    const { glyphs } = this.cluster;
    const index = glyphs.indexOf(this);
    if (index >= 0) glyphs.splice(index, 1);
  }

  paint(easel: Easel, left: number): void {
    const { context } = easel;
    const { shape, thickness, blur, color } = this.kind;
    // To get a shadow alone, the shape is painted above the canvas and casts it down into the cell.
    const lift = blur === NO_SHADOW ? 0 : this.height;
    const x = left + this.penX;
    const y = this.penY - lift;
    easel.prime(color, left, this.width, this.height);
    if (lift > 0) easel.setShadow(color, blur, 0, lift);
    context.font = this.font.css;
    context.textAlign = 'left';
    if (shape === Shape.STROKE) {
      context.strokeStyle = cssColor(color);
      context.lineWidth = thickness;
      context.strokeText(this.cluster.text, x, y);
    } else {
      context.fillStyle = cssColor(color);
      if (shape === Shape.FILL) context.fillText(this.cluster.text, x, y);
      else context.fillRect(x, y, this.ink.right, thickness);
    }
    if (lift > 0) easel.clearShadow();
  }
}
