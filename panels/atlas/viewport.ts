import type { CellInfo, CellState } from '../../runtime/debug/protocol';
import type { MirroredPage } from './mirror';

export const STATE_COLOURS: Record<CellState, string> = {
  live: '#5cb85c',
  dead: '#e5645a',
  duplicate: '#e0a030',
  sprite: '#4a9fd8',
};
const ZOOM = { least: 0.05, most: 16 };
const MARGIN = 12;

/** Where a page lies in its box: its top left corner, and screen pixels for each of its own. */
export interface Viewport {
  x: number;
  y: number;
  zoom: number;
}

export function fitted(page: { width: number; height: number }, box: { width: number; height: number }): Viewport {
  const zoom = Math.max(
    ZOOM.least,
    Math.min((box.width - 2 * MARGIN) / page.width, (box.height - 2 * MARGIN) / page.height),
  );
  return { zoom, x: (box.width - page.width * zoom) / 2, y: (box.height - page.height * zoom) / 2 };
}

/** Keeps the point under the pointer where it is. */
export function zoomed({ x, y, zoom }: Viewport, factor: number, atX: number, atY: number): Viewport {
  const ratio = Math.min(ZOOM.most, Math.max(ZOOM.least, zoom * factor)) / zoom;
  return { zoom: zoom * ratio, x: atX - (atX - x) * ratio, y: atY - (atY - y) * ratio };
}

export function cellAt(
  { cells }: MirroredPage,
  { x, y, zoom }: Viewport,
  atX: number,
  atY: number,
): CellInfo | undefined {
  const [pageX, pageY] = [(atX - x) / zoom, (atY - y) / zoom];
  return [...cells.values()].find(
    (cell) => pageX >= cell.x && pageX < cell.x + cell.width && pageY >= cell.y && pageY < cell.y + cell.height,
  );
}

export function drawPage(
  canvas: HTMLCanvasElement,
  { info, pixels, cells }: MirroredPage,
  { x, y, zoom }: Viewport,
  marks: { showsStates: boolean; isHighlighted(cell: CellInfo): boolean },
): void {
  const context = canvas.getContext('2d')!;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.imageSmoothingEnabled = zoom < 2;
  context.drawImage(pixels.canvas, x, y, info.width * zoom, info.height * zoom);
  const boxOf = (cell: CellInfo): [number, number, number, number] => [
    x + cell.x * zoom + 0.5,
    y + cell.y * zoom + 0.5,
    cell.width * zoom - 1,
    cell.height * zoom - 1,
  ];
  for (const cell of marks.showsStates ? cells.values() : []) {
    context.strokeStyle = STATE_COLOURS[cell.state];
    context.fillStyle = `${STATE_COLOURS[cell.state]}30`;
    context.fillRect(...boxOf(cell));
    context.strokeRect(...boxOf(cell));
  }
  Object.assign(context, { strokeStyle: '#fff', lineWidth: 2.5 });
  for (const cell of cells.values()) if (marks.isHighlighted(cell)) context.strokeRect(...boxOf(cell));
}
