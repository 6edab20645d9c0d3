import { glyphPixels, MAX_ATLAS_STRING, rasterScale } from '../../runtime/support';
import { sum } from '../collections';
import type { Environment } from '../environment';
import type { Use } from '../labels/collect';
import type { LabelStyle } from '../labels/style';

/** The engine's line box is this much taller than the font size. */
const LINE_BOX = 1.26;

/** An estimate: fonts are not at hand, so Latin counts as 0.6 em and CJK as 1. */
const advanceOf = (character: string, { fontSize }: LabelStyle): number => fontSize * (character < '\u2E80' ? 0.6 : 1);

/** The size of the texture that a whole-string label gets. */
export function textureSize(style: LabelStyle, environment: Environment): { width: number; height: number } {
  const scale = rasterScale(style.fontSize, environment.screenScale);
  return { width: Math.max(1, style.width * scale), height: Math.max(1, style.height * scale) };
}

export function textureArea(style: LabelStyle, environment: Environment): number {
  const { width, height } = textureSize(style, environment);
  return Math.min(width, 2048) * Math.min(height, 2048);
}

export function fitsOurAtlas(style: LabelStyle, environment: Environment): boolean {
  const { width, height } = textureSize(style, environment);
  return width <= MAX_ATLAS_STRING.width && height <= MAX_ATLAS_STRING.height;
}

/** The pixels that one glyph takes in a CHAR atlas. */
export function glyphArea(character: string, style: LabelStyle, environment: Environment): number {
  const { fontSize, outline } = style;
  if (environment.lens) {
    return (
      (glyphPixels({ fontSize, outlineWidth: outline?.width }, environment.screenScale) * advanceOf(character, style)) /
      (fontSize || 1)
    );
  }
  const scale = rasterScale(fontSize, environment.screenScale);
  const margin = 2 * (style.outline?.width ?? 0) + 2;
  return (advanceOf(character, style) * scale + margin) * (style.fontSize * LINE_BOX * scale + margin);
}

const widthOf = (text: string, style: LabelStyle): number => sum(text, (character) => advanceOf(character, style));

export function hasSeveralLines({ text, style }: Use): boolean {
  return text.includes('\n') || (style.wraps && widthOf(text, style) > style.width);
}

/** About how much of its node's width and height a label's glyphs cover. */
export function inkShare(use: Use): { x: number; y: number } {
  const { text, style } = use;
  if (use.kind !== 'label' || hasSeveralLines(use)) return { x: 1, y: 1 };
  const margin = 2 * (style.outline?.width ?? 0) + 2;
  const share = (ink: number, side: number): number => (side > ink + margin ? (ink + margin) / side : 1);
  return { x: share(widthOf(text, style), style.width), y: share(style.fontSize, style.height) };
}
