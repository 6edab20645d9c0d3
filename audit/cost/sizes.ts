import type { Environment } from '../environment';
import type { Use } from '../labels/collect';
import type { LabelStyle } from '../labels/style';

export const BYTES_PER_PIXEL = 4;

/** The engine's line box is this much taller than the font size. */
const LINE_BOX = 1.26;
/** The engine stops scaling text up at this many pixels. */
const MAX_SCALED_FONT = 100;

function rasterScale({ fontSize }: LabelStyle, { screenScale }: Environment): number {
  return Math.max(1, fontSize < MAX_SCALED_FONT ? Math.min(screenScale, MAX_SCALED_FONT / fontSize) : screenScale);
}

/** An estimate: fonts are not at hand, so Latin counts as 0.6 em and CJK as 1. */
const advanceOf = (character: string, { fontSize }: LabelStyle): number => fontSize * (character < '\u2E80' ? 0.6 : 1);

/** The size of the texture that a whole-string label gets. */
export function textureSize(style: LabelStyle, environment: Environment): { width: number; height: number } {
  const scale = rasterScale(style, environment);
  return { width: Math.max(1, style.width * scale), height: Math.max(1, style.height * scale) };
}

export function textureArea(style: LabelStyle, environment: Environment): number {
  const { width, height } = textureSize(style, environment);
  return Math.min(width, 2048) * Math.min(height, 2048);
}

/** The pixels that one glyph takes in the engine's CHAR atlas. */
export function glyphArea(character: string, style: LabelStyle, environment: Environment): number {
  const scale = rasterScale(style, environment);
  const margin = 2 * (style.outline?.width ?? 0) + 2;
  return (advanceOf(character, style) * scale + margin) * (style.fontSize * LINE_BOX * scale + margin);
}

export function hasSeveralLines({ text, style }: Use): boolean {
  const width = [...text].reduce((total, character) => total + advanceOf(character, style), 0);
  return text.includes('\n') || (style.wraps && width > style.width);
}
