// These numbers are the engine's own for Label.Overflow, HorizontalAlign and VerticalAlign.
export const Overflow = { NONE: 0, CLAMP: 1, SHRINK: 2, RESIZE_HEIGHT: 3 };
export const Align = { START: 0, CENTER: 1, END: 2 };

/** 0xRRGGBBAA. */
export type Rgba = number;
export const WHITE: Rgba = 0xffffffff;

/** All that decides a label's look, except its text, box and colour. The defaults are those of a new Label. */
export class TextStyle {
  fontFamily = 'Arial';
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

const MAX_SHARED_STYLES = 512;

/** Gives equal styles one unchanging object and one short id, so that labels compare and key them cheaply. */
export class StyleTable {
  private readonly styles = new Map<string, SharedStyle>();
  private readonly recent: SharedStyle[] = [];
  private nextId = 0;

  share(style: TextStyle): SharedStyle {
    const { recent, styles } = this;
    for (let i = 0; i < recent.length; i++) if (sameStyle(recent[i], style)) return recent[i];
    const key = JSON.stringify(style);
    let shared = styles.get(key);
    if (!shared) {
      // A tweened size or outline colour makes a style each frame.
      if (styles.size >= MAX_SHARED_STYLES) styles.clear();
      shared = Object.assign(new TextStyle(), style, { id: this.nextId++ });
      styles.set(key, shared);
    }
    if (recent.unshift(shared) > 8) recent.pop();
    return shared;
  }
}

export type SharedStyle = Readonly<TextStyle & { id: number }>;
