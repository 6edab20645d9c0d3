// These numbers are the engine's own for Label.Overflow, HorizontalAlign and VerticalAlign.
export const Overflow = { NONE: 0, CLAMP: 1, SHRINK: 2, RESIZE_HEIGHT: 3 };
export const Align = { START: 0, CENTER: 1, END: 2 };

/** 0xRRGGBBAA. */
export type Rgba = number;
export const WHITE: Rgba = 0xffffffff;
/** 0xRRGGBB, which JavaScript engines keep unboxed. */
export type Rgb = number;
export const opaque = (color: Rgb): Rgba => color * 0x100 + 0xff;

export const DEFAULT_FAMILY = 'Arial';

/** All that decides a label's look, except its text, box and colour. The defaults are those of a new Label. */
export class TextStyle {
  fontFamily = DEFAULT_FAMILY;
  fontSize = 40;
  lineHeight = 40;
  bold = false;
  italic = false;
  underline = false;
  underlineHeight = 2;
  overflow = Overflow.NONE;
  wrap = true;
  horizontalAlign = Align.CENTER;
  verticalAlign = Align.CENTER;
  /** The fields of an outline or shadow are all 0 when there is none. */
  outlineWidth = 0;
  outlineColor: Rgba = 0;
  shadow = false;
  shadowColor: Rgba = 0;
  shadowBlur = 0;
  shadowX = 0;
  shadowY = 0;
  customMaterial = false;
}

export function sameStyle(a: TextStyle, b: TextStyle): boolean {
  return (
    a.fontFamily === b.fontFamily &&
    a.fontSize === b.fontSize &&
    a.lineHeight === b.lineHeight &&
    a.bold === b.bold &&
    a.italic === b.italic &&
    a.underline === b.underline &&
    a.underlineHeight === b.underlineHeight &&
    a.overflow === b.overflow &&
    a.wrap === b.wrap &&
    a.horizontalAlign === b.horizontalAlign &&
    a.verticalAlign === b.verticalAlign &&
    a.outlineWidth === b.outlineWidth &&
    a.outlineColor === b.outlineColor &&
    a.shadow === b.shadow &&
    a.shadowColor === b.shadowColor &&
    a.shadowBlur === b.shadowBlur &&
    a.shadowX === b.shadowX &&
    a.shadowY === b.shadowY &&
    a.customMaterial === b.customMaterial
  );
}
