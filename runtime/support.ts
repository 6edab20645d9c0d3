// What tools need to know of the runtime. It has no engine or DOM types and no side effects.
//
// How the modes batch:
// - CHAR glyphs and BITMAP strings share one atlas, so all such labels count as one texture (one for each page in use).
//   While the dynamic atlas is on and holds a sprite, that texture is the sprites' own page.
// - A CHAR label is drawn as BITMAP if it has a glyph obstacle, a shadow on several lines, or is faded with an outline,
//   shadow or underline.
// - NONE, and a string larger than MAX_ATLAS_STRING, is one texture for each distinct text, style, colour and size.
// - A label on the texture and layer of the open sprite batch joins it. Any other is held back, and held labels are
//   drawn together, one call for each texture and layer, when a later sprite overlaps one, a later sprite starts a batch
//   on their texture, or anything else intervenes: a Mask, Graphics, Spine, particles, a custom material, the root's end.
// - A label with a custom material or blend has a texture of its own in every mode, and is never held back.
// - Text takes no room in mesh buffers, but for 4 vertices in NONE. Sprites are never reordered.
import { needsShaping } from './text/characters';

/** The side of the first page. Each further page is twice as large, up to MAX_PAGE_SIZE a side. */
export const PAGE_SIZE = 1024;
export const MAX_PAGE_SIZE = 2048;
export const BYTES_PER_PIXEL = 4;

/** In pixels. A larger string would crowd out many others, so it gets a texture of its own. */
export const MAX_ATLAS_STRING = { width: 1022, height: 254 };

/** In pixels. Above this, a browser's GPU canvas shapes letters differently, so they are painted on one, and whole. */
export const MAX_SMALL_FONT = 160;

const MAX_GLYPH_TEXT_LENGTH = 1024;
const MAX_SCALED_FONT_SIZE = 100;

export type GlyphObstacle = 'material' | 'long' | 'large' | 'shaping';

export interface GlyphStyle {
  fontSize: number;
  /** 0 or absent when there is no outline. */
  outlineWidth?: number;
  /** 0 or absent when there is no shadow. */
  shadowBlur?: number;
  /** A custom material, or blend factors other than the default ones. */
  customMaterial?: boolean;
}

/** Why a CHAR label is drawn as a whole string, or undefined if it is drawn from glyphs. */
export function glyphObstacle(text: string, style: GlyphStyle): GlyphObstacle | undefined {
  if (style.customMaterial) return 'material';
  if (text.length > MAX_GLYPH_TEXT_LENGTH) return 'long';
  if (style.fontSize + 2 * (style.outlineWidth ?? 0) + 3 * (style.shadowBlur ?? 0) > MAX_SMALL_FONT) return 'large';
  return needsShaping(text) ? 'shaping' : undefined;
}

/** Texture pixels for each design pixel, as the engine chooses them. */
export function rasterScale(fontSize: number, viewScale: number): number {
  const isCapped = fontSize < MAX_SCALED_FONT_SIZE && fontSize * viewScale > MAX_SCALED_FONT_SIZE;
  return Math.max(1, isCapped ? MAX_SCALED_FONT_SIZE / fontSize : viewScale);
}

/** About how many atlas pixels one square glyph takes, with its outline. Latin letters and digits take half. */
export function glyphPixels(style: GlyphStyle, viewScale = 1): number {
  const scale = rasterScale(style.fontSize, viewScale);
  const area = (margin: number): number => Math.pow(Math.ceil((style.fontSize + 2 * margin) * scale) + 4, 2);
  return area(0) + (style.outlineWidth ? area(style.outlineWidth) : 0);
}
