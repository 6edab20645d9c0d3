import { MAX_PAGE_SIZE, PAGE_SIZE } from '../support';
import { bytesOf } from './cell';
import type { Cell, Size, Surface } from './cell';
import { Page } from './page';
import type { Rectangle } from './page';

export interface SurfaceSource {
  create(width: number, height: number): Surface;
  /** Room for `cell` and more on a texture that sprites use, if there is such room within `maxBytes`. */
  reserveShared(cell: Size, maxBytes: number): { surface: Surface; area: Rectangle } | undefined;
}

const MIN_PAGE_SIZE = 256;

/** Finds room for cells: beside sprites if it can, else on pages of its own, which it adds up to a budget. */
export class Atlas {
  pages: Page[] = [];
  frame = 0;
  /** Rises when cells that were in use are lost, so that their labels know to draw again. */
  losses = 0;

  constructor(
    private readonly source: SurfaceSource,
    public budgetBytes: number,
  ) {}

  get bytes(): number {
    return this.pages.reduce((sum, page) => sum + page.bytes, 0);
  }

  /** False if the budget is taken up by cells in use. */
  place(cell: Cell): boolean {
    return (
      this.placeOnPages(cell, true) ||
      this.placeOnNewSharedArea(cell) ||
      this.placeOnPages(cell, false) ||
      this.placeOnNewPage(cell) ||
      this.placeByPurging(cell)
    );
  }

  dropPages(shouldDrop: (page: Page) => boolean): void {
    const dropped = this.pages.filter(shouldDrop);
    if (dropped.length === 0) return;
    this.pages = this.pages.filter((page) => dropped.indexOf(page) < 0);
    dropped.forEach((page) => page.destroy());
    this.losses++;
  }

  private placeOnPages(cell: Cell, shared: boolean): boolean {
    for (const page of this.pages) {
      if (page.isShared !== shared) continue;
      if (page.place(cell)) return true;
      if (page.sweptAt === this.frame) continue;
      page.sweptAt = this.frame;
      if (page.evictUnused(this.frame) && page.place(cell)) return true;
    }
    return false;
  }

  private placeOnNewSharedArea(cell: Cell): boolean {
    const reserved = this.source.reserveShared(cell, this.budgetBytes - this.bytes);
    if (!reserved) return false;
    const page = this.pages.find(({ surface }) => surface === reserved.surface) ?? this.addPage(reserved.surface, true);
    page.addArea(reserved.area);
    return page.place(cell);
  }

  /** Each page doubles the last, as text that is spread over many textures takes many draw calls. */
  private placeOnNewPage(cell: Cell): boolean {
    const spare = this.budgetBytes - this.bytes;
    const ownPages = this.pages.filter((page) => !page.isShared).length;
    const width = ownPages === 0 ? PAGE_SIZE : MAX_PAGE_SIZE;
    const area = { x: 0, y: 0, width, height: ownPages < 2 ? PAGE_SIZE : MAX_PAGE_SIZE };
    while (bytesOf(area) > spare && area.width >= MIN_PAGE_SIZE) {
      // Strings are wide, so a page gives up height first.
      if (area.height > MIN_PAGE_SIZE) area.height /= 2;
      else area.width /= 2;
    }
    if (area.height < cell.height || area.width < Math.max(MIN_PAGE_SIZE, cell.width)) return false;
    const page = this.addPage(this.source.create(area.width, area.height), false);
    page.addArea(area);
    return page.place(cell);
  }

  /** Gives up all the unused cells of one page at a time, starting with the page that has been spared longest. */
  private placeByPurging(cell: Cell): boolean {
    for (const page of this.pages.slice().sort((a, b) => a.purgedAt - b.purgedAt)) {
      if (page.purgedAt === this.frame) break;
      page.purgedAt = this.frame;
      if (page.evictUnused(Infinity) && page.place(cell)) return true;
    }
    return false;
  }

  private addPage(surface: Surface, isShared: boolean): Page {
    const page = new Page(surface, isShared);
    this.pages.push(page);
    return page;
  }
}
