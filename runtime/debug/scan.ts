import { BitmapFont } from 'cc';
import type { Label, SpriteFrame, Texture2D } from 'cc';
import type { Cell } from '../atlas/cell';
import { drawingOf } from '../engine/index';
import type { Lens } from '../engine/lens';
import type { TextureSurface } from '../engine/texture-surface';
import type { WatchedPage } from './pages';
import { isStockChar } from './probe';
import type { Probe } from './probe';
import { LINK_LIMITS } from './protocol';
import type { CellInfo } from './protocol';
import { describeStyle, glyphKey, packedCell, slotOf } from './stock-cells';

function listOurCells({ pages }: Probe, lens: Lens | undefined): Map<Cell, CellInfo> {
  const ours = new Map<Cell, CellInfo>();
  for (const { surface, isShared, cells } of lens?.resources.atlas.pages ?? []) {
    const page = pages.page((surface as TextureSurface).texture, isShared ? 'dynamic' : 'lens');
    cells.forEach((_, cell) => {
      const { x, y, width, height } = cell;
      ours.set(
        cell,
        pages.cell(page, cell, () => ({ x, y, width, height, ...cell.describe() })),
      );
    });
  }
  return ours;
}

function cellsOf(label: Label, { pages }: Probe, ours: Map<Cell, CellInfo>): (CellInfo | undefined)[] {
  const drawing = drawingOf(label);
  if (drawing) return drawing.cells.map((cell) => ours.get(cell));
  if (isStockChar(label) && label.spriteFrame) {
    const { cells } = pages.page(label.spriteFrame as Texture2D, 'char');
    const style = describeStyle(label);
    return Array.from(String(label.string)).map((text) => cells.get(glyphKey({ text, style })));
  }
  const frame = label.spriteFrame as SpriteFrame | null;
  const owner = label.font instanceof BitmapFont ? undefined : label;
  return frame?.original ? [packedCell(pages, frame, slotOf(frame), owner)] : [];
}

/** The engine stores the same string again for each label, and the same glyph again for each colour. */
function markDuplicates({ info, cells }: WatchedPage): void {
  const seen = new Set<string>();
  cells.forEach((cell, key) => {
    if (cell.state !== 'live' || typeof key !== 'string') return;
    const picture = `${info.kind === 'char' ? cell.style.split(' · ')[0] : cell.style} ${cell.width} ${cell.text}`;
    if (seen.has(picture)) cell.state = 'duplicate';
    seen.add(picture);
  });
}

/** Brings every page's cells up to date with the scene: which are in use, and by whom. */
export function scanPages(probe: Probe, lens: Lens | undefined): WatchedPage[] {
  const ours = listOurCells(probe, lens);
  for (const { cells } of probe.pages.list()) {
    cells.forEach((cell, key) => {
      if (typeof key !== 'string' && !ours.has(key as Cell)) cells.delete(key);
      if (cell.state !== 'sprite') cell.state = 'dead';
      cell.owners = [];
    });
  }
  probe.findPackedSprites();
  probe.shownLabels.forEach((label) => {
    const owner = probe.places.of(label).number;
    for (const cell of cellsOf(label, probe, ours)) {
      if (!cell || cell.state === 'sprite') continue;
      cell.state = 'live';
      if (cell.owners.length < LINK_LIMITS.owners && cell.owners.indexOf(owner) < 0) cell.owners.push(owner);
    }
  });
  const pages = probe.pages.list().slice(0, LINK_LIMITS.pages);
  pages.forEach(markDuplicates);
  return pages;
}
