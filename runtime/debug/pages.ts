import type { Texture2D } from 'cc';
import type { CellInfo, PageInfo, PageKind } from './protocol';

export const now = (): number => Math.round(performance.now() / 100) / 10;

export type CellFacts = Pick<CellInfo, 'x' | 'y' | 'width' | 'height' | 'text' | 'style'>;

export interface WatchedPage {
  info: PageInfo;
  texture: Texture2D;
  /** Ours by their Cell, and the engine's by a string, since it keeps no object for them. */
  cells: Map<unknown, CellInfo>;
}

/** Every atlas page that has been seen, with every cell that has been put on it. */
export class Pages {
  private readonly pages = new Map<Texture2D, WatchedPage>();
  private nextId = 1;

  /** Destroyed pages are forgotten. */
  list(): WatchedPage[] {
    this.pages.forEach((_, texture) => texture.getGFXTexture() || this.pages.delete(texture));
    return Array.from(this.pages.values());
  }

  page(texture: Texture2D, kind: PageKind): WatchedPage {
    let page = this.pages.get(texture);
    if (!page) {
      this.list();
      page = {
        texture,
        info: { id: this.nextId++, kind, width: texture.width, height: texture.height },
        cells: new Map(),
      };
      this.pages.set(texture, page);
    }
    return page;
  }

  cell(page: WatchedPage, key: unknown, describe: () => CellFacts): CellInfo {
    let cell = page.cells.get(key);
    if (!cell) {
      cell = { ...describe(), id: this.nextId++, page: page.info.id, state: 'dead', born: now(), owners: [] };
      page.cells.set(key, cell);
    }
    return cell;
  }
}
