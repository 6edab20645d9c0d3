import type { Label, SpriteFrame, Texture2D } from 'cc';
import { StyleReader } from '../engine/index';
import type { CellFacts, Pages } from './pages';
import type { CellInfo } from './protocol';

const reader = new StyleReader();

/** The part before " · " is the font, which is all that our runtime would need to tell two glyphs apart. */
export function describeStyle(label: Label): string {
  const { bold, italic, fontSize, fontFamily, outlineWidth } = reader.read(label, null);
  const font = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${fontSize}px ${fontFamily}`;
  return `${font}${outlineWidth > 0 ? ` +${outlineWidth}` : ''} · #${label.color.toHEX('#rrggbb')}`;
}

/** The cell of a frame that is in the dynamic atlas, at `x` and `y`. `label` is its owner, unless it is a sprite's. */
export function packedCell(
  pages: Pages,
  frame: SpriteFrame,
  slot: { texture: Texture2D; x: number; y: number },
  label?: Label,
): CellInfo {
  const source = frame.original ?? { _texture: frame.texture, _x: frame.rect.x, _y: frame.rect.y };
  const [x, y] = [slot.x - source._x, slot.y - source._y];
  const cell = pages.cell(pages.page(slot.texture, 'dynamic'), `${x} ${y}`, () => ({
    x,
    y,
    width: source._texture.width,
    height: source._texture.height,
    text: label ? String(label.string) : frame.name,
    style: label ? describeStyle(label) : '',
  }));
  if (!label) cell.state = 'sprite';
  return cell;
}

export const slotOf = ({ texture, rect }: SpriteFrame): { texture: Texture2D; x: number; y: number } => ({
  texture: texture as Texture2D,
  x: rect.x,
  y: rect.y,
});

export const glyphKey = ({ text, style }: Pick<CellFacts, 'text' | 'style'>): string => `${style}\n${text}`;
