import { asFields, asNumber, assetUuid, asString } from '../json';
import type { SceneComponent, SceneNode } from '../scene/model';

export const OVERFLOWS = ['NONE', 'CLAMP', 'SHRINK', 'RESIZE_HEIGHT'] as const;

/** All that decides how a label's text looks. Colours are "#rrggbbaa". */
export interface LabelStyle {
  /** The font asset's uuid, or '' for a system font. */
  font: string;
  fontFamily: string;
  fontSize: number;
  lineHeight: number;
  colour: string;
  bold: boolean;
  italic: boolean;
  underline: boolean;
  outline?: { width: number; colour: string };
  shadow?: { x: number; y: number; blur: number; colour: string };
  spacingX: number;
  overflow: (typeof OVERFLOWS)[number];
  wraps: boolean;
  horizontalAlign: number;
  verticalAlign: number;
  /** The node's size as saved. */
  width: number;
  height: number;
}

function hexColour(value: unknown, fallback: number): string {
  const { r = fallback, g = fallback, b = fallback, a = 255 } = asFields(value);
  return `#${[r, g, b, a].map((channel) => (asNumber(channel) & 255).toString(16).padStart(2, '0')).join('')}`;
}

export function sizeOf(node: SceneNode): { width: number; height: number } {
  const size = asFields(node.component('cc.UITransform')?.get('_contentSize'));
  return { width: asNumber(size.width, 100), height: asNumber(size.height, 100) };
}

/**
 * Reads an outline or shadow in either form: the Label's own fields (3.8.2 on), or a sibling component. An enabled
 * sibling that has no fields of its own still switches the Label's on.
 */
function effectOf(label: SceneComponent, name: 'Outline' | 'Shadow'): ((field: string) => unknown) | undefined {
  const sibling = label.node.component(`cc.Label${name}`);
  if (!sibling?.enabled && label.get(`_enable${name}`) !== true) return undefined;
  return (field) =>
    (sibling?.enabled ? sibling.get(`_${field.toLowerCase()}`) : undefined) ??
    label.get(`_${name.toLowerCase()}${field}`);
}

function readOutline(label: SceneComponent): LabelStyle['outline'] {
  const effect = effectOf(label, 'Outline');
  const width = effect ? asNumber(effect('Width'), 2) : 0;
  return effect && width > 0 ? { width, colour: hexColour(effect('Color'), 0) } : undefined;
}

function readShadow(label: SceneComponent): LabelStyle['shadow'] {
  const effect = effectOf(label, 'Shadow');
  if (!effect) return undefined;
  const offset = asFields(effect('Offset'));
  const shadow = { x: asNumber(offset.x, 2), y: asNumber(offset.y, 2), blur: asNumber(effect('Blur'), 2) };
  return shadow.x || shadow.y || shadow.blur > 0 ? { ...shadow, colour: hexColour(effect('Color'), 0) } : undefined;
}

export function readStyle(label: SceneComponent): LabelStyle {
  const overflow = OVERFLOWS[label.get('_overflow') as number] ?? 'NONE';
  return {
    font: assetUuid(label.get('_font')),
    fontFamily: asString(label.get('_fontFamily')) || 'Arial',
    fontSize: asNumber(label.get('_fontSize'), 40),
    lineHeight: asNumber(label.get('_lineHeight'), 40),
    colour: hexColour(label.get('_color'), 255),
    bold: label.get('_isBold') === true,
    italic: label.get('_isItalic') === true,
    underline: label.get('_isUnderline') === true,
    outline: readOutline(label),
    shadow: readShadow(label),
    spacingX: asNumber(label.get('_spacingX')),
    overflow,
    wraps: overflow === 'RESIZE_HEIGHT' || (overflow !== 'NONE' && label.get('_enableWrapText') !== false),
    horizontalAlign: asNumber(label.get('_horizontalAlign'), 1),
    verticalAlign: asNumber(label.get('_verticalAlign'), 1),
    ...sizeOf(label.node),
  };
}

/** A RichText's style is in its markup, so any tag counts for the whole. */
export function readRichTextStyle(label: SceneComponent, markup: string): LabelStyle {
  const outline = /<outline\b[^>]*?(?:width\s*=\s*(\d+)[^>]*)?>/i.exec(markup);
  return {
    ...readStyle(label),
    colour: hexColour(label.get('_fontColor'), 255),
    bold: /<b>/i.test(markup),
    italic: /<i>/i.test(markup),
    underline: /<u>/i.test(markup),
    outline: outline ? { width: Number(outline[1] ?? 1), colour: '#ffffffff' } : undefined,
  };
}

/** The runs of text in RichText markup. Each becomes a Label of its own. */
export const richTextRuns = (markup: string): string[] => markup.split(/<[^<>]*>|\n/).filter(Boolean);

/** Equal for two labels exactly when they draw the same picture. */
export function pictureKey(text: string, style: LabelStyle): string {
  // The node's size follows from the text unless the overflow mode fixes it.
  const sizing = style.overflow === 'NONE' ? { width: 0, height: 0 } : {};
  return JSON.stringify([text, ...Object.values({ ...style, ...sizing })]);
}
