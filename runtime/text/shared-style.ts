import type { Face } from './face';
import type { FontCache } from './font-cache';
import { sameStyle, TextStyle } from './style';

const ITALIC_SLANT = Math.tan((12 * Math.PI) / 180);
const MAX_SHARED_STYLES = 512;
const RECENT_STYLES = 8;

/** A style that never changes, with what follows from it alone. */
export class SharedStyle extends TextStyle {
  /** In design pixels. The engine scales the padding when it sizes the canvas, but not when it places the text. */
  readonly padLeft: number;
  readonly padTop: number;
  readonly padWidth: number;
  readonly padHeight: number;
  readonly slant: number;

  constructor(
    style: TextStyle,
    readonly id: number,
    readonly face: Face,
  ) {
    super();
    const { outlineWidth, shadow, shadowBlur, shadowX, shadowY, italic, fontSize } = Object.assign(this, style);
    const reach = (offset: number): number => outlineWidth + (shadow ? Math.max(0, shadowBlur + offset) : 0);
    this.slant = italic ? fontSize * ITALIC_SLANT : 0;
    this.padLeft = reach(-shadowX);
    this.padTop = reach(shadowY);
    this.padWidth = this.padLeft + (reach(shadowX) + this.slant);
    this.padHeight = this.padTop + reach(-shadowY);
  }
}

/** Gives equal styles one object and one short id, so that labels compare and key them cheaply. */
export class StyleTable {
  private readonly styles = new Map<string, SharedStyle>();
  private readonly recent: SharedStyle[] = [];
  private nextId = 0;

  constructor(private readonly fonts: FontCache) {}

  share(style: TextStyle): SharedStyle {
    const { recent, styles } = this;
    for (let i = 0; i < recent.length; i++) if (sameStyle(recent[i], style)) return recent[i];
    const key = JSON.stringify(style);
    let shared = styles.get(key);
    if (!shared) {
      // A tweened size or outline colour makes a style each frame.
      if (styles.size >= MAX_SHARED_STYLES) styles.clear();
      styles.set(key, (shared = new SharedStyle(style, this.nextId++, this.fonts.faceOf(style))));
    }
    if (recent.unshift(shared) > RECENT_STYLES) recent.pop();
    return shared;
  }
}
