import type { PrewarmEntry } from '../../runtime/prewarm-list';
import { PAGE_SIZE } from '../../runtime/support';
import { TextStyle } from '../../runtime/text/style';
import { getOrAdd } from '../collections';
import { GlyphSet } from '../cost/glyphs';
import { textureArea } from '../cost/sizes';
import type { Environment } from '../environment';
import { asNumber } from '../json';
import type { Use } from '../labels/collect';
import { hasCustomMaterial } from '../labels/material';
import { OVERFLOWS } from '../labels/style';

/** Warming more than the first atlas page would cost draw calls for text that may never be shown. */
const MAX_AREA = PAGE_SIZE ** 2 / 2;

const rgba = (colour = '#0'): number => parseInt(colour.slice(1), 16);

/** Only what differs from a new Label's. */
function runtimeStyleOf({ style, component }: Use): Partial<TextStyle> {
  const { fontFamily, fontSize, lineHeight, bold, italic, underline, horizontalAlign, verticalAlign, outline, shadow } =
    style;
  const full: TextStyle = {
    ...{ fontFamily, fontSize, lineHeight, bold, italic, underline, horizontalAlign, verticalAlign },
    underlineHeight: asNumber(component.get('_underlineHeight'), 2),
    overflow: OVERFLOWS.indexOf(style.overflow),
    wrap: component.get('_enableWrapText') !== false,
    outlineWidth: outline?.width ?? 0,
    outlineColor: rgba(outline?.colour),
    shadow: shadow !== undefined,
    shadowColor: rgba(shadow?.colour),
    shadowBlur: shadow?.blur ?? 0,
    shadowX: shadow?.x ?? 0,
    shadowY: shadow?.y ?? 0,
    customMaterial: false,
  };
  const usual = new TextStyle();
  return Object.fromEntries(Object.entries(full).filter(([key, value]) => usual[key as keyof TextStyle] !== value));
}

/** Text that changes, and rows of lists, gain most from being warm. */
const priorityOf = ({ label, repeated }: Use): number => Number(label.facts.text === 'static') + Number(!repeated);

/** One entry for each style that the labels use, for as many as fit. */
export function entriesFor(uses: Use[], environment: Environment): PrewarmEntry[] {
  const entries = new Map<string, PrewarmEntry>();
  const glyphs = new GlyphSet(environment);
  let stringArea = 0;
  const candidates = uses.filter(
    (use) => use.kind === 'label' && use.mode !== 'NONE' && !use.label.hasBitmapFont && !hasCustomMaterial(use),
  );

  for (const use of candidates.sort((a, b) => priorityOf(a) - priorityOf(b))) {
    const { mode, style, text, label } = use;
    const isFixed = label.facts.text === 'static';
    const characters =
      isFixed || mode !== 'CHAR' ? '' : (label.facts.alphabet ?? '') + (label.measured?.characters ?? '');
    if (isFixed ? text === '' : characters === '') continue;
    const box = isFixed && style.overflow !== 'NONE' ? { width: style.width, height: style.height } : {};
    const color = mode === 'BITMAP' ? rgba(style.colour) : undefined;
    const header: PrewarmEntry = { style: runtimeStyleOf(use), font: style.font || undefined, mode, color, ...box };
    if (entries.get(JSON.stringify(header))?.texts?.includes(text) && isFixed) continue;

    const area = mode === 'BITMAP' ? textureArea(style, environment) : 0;
    const shownAs = { ...use, text: isFixed ? text : characters };
    if (mode === 'CHAR' ? !glyphs.add([shownAs], MAX_AREA - stringArea) : glyphs.area + stringArea + area > MAX_AREA)
      continue;
    stringArea += area;
    const entry = getOrAdd(entries, JSON.stringify(header), () => header);
    if (isFixed) (entry.texts ??= []).push(text);
    else entry.characters = [...new Set((entry.characters ?? '') + characters)].sort().join('');
  }
  return [...entries.values()];
}
