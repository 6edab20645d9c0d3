import { readTexture } from '../engine/index';
import type { WatchedPage } from './pages';
import { TILE_SIDE } from './protocol';
import type { CellInfo, Tile } from './protocol';

/** The dynamic atlas bleeds each entry this far. */
const BLEED = 1;
const BASE64_CHUNK = 0x2000;

function base64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += BASE64_CHUNK) {
    binary += String.fromCharCode.apply(null, bytes.subarray(at, at + BASE64_CHUNK) as unknown as number[]);
  }
  return btoa(binary);
}

async function encodeTile(page: WatchedPage, x: number, y: number): Promise<Tile> {
  let bytes = readTexture(page.texture, x, y, { width: TILE_SIDE, height: TILE_SIDE });
  const deflated = typeof CompressionStream !== 'undefined';
  if (deflated) {
    bytes = new Uint8Array(
      await new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
    );
  }
  return { page: page.info.id, x, y, deflated, pixels: base64(bytes) };
}

/** The squares of the pages whose pixels the viewer lacks. They are read back from the GPU, so they are the real ones. */
export class DirtyTiles {
  private readonly dirty = new Map<string, [WatchedPage, number, number]>();

  get isEmpty(): boolean {
    return this.dirty.size === 0;
  }

  markUnder(page: WatchedPage, { x, y, width, height }: CellInfo): void {
    const first = (position: number): number => Math.max(0, Math.floor((position - BLEED) / TILE_SIDE) * TILE_SIDE);
    for (let top = first(y); top < Math.min(page.info.height, y + height + BLEED); top += TILE_SIDE) {
      for (let left = first(x); left < Math.min(page.info.width, x + width + BLEED); left += TILE_SIDE) {
        this.dirty.set(`${page.info.id} ${left} ${top}`, [page, left, top]);
      }
    }
  }

  take(most: number): Promise<Tile[]> {
    const tiles: Promise<Tile>[] = [];
    this.dirty.forEach(([page, x, y], key) => {
      if (tiles.length >= most) return;
      this.dirty.delete(key);
      if (page.texture.getGFXTexture()) tiles.push(encodeTile(page, x, y));
    });
    return Promise.all(tiles);
  }
}
