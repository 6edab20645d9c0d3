import { type PageInfo, type Tile, TILE_SIDE } from '../../runtime/debug/protocol';
import { fromBase64 } from '../shared/format';

const TILE_BYTES = TILE_SIDE ** 2 * 4;

/** Reads no more than one tile's worth, whatever the sender claims. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const pixels = new Uint8Array(TILE_BYTES);
  for (let filled = 0; filled < TILE_BYTES;) {
    const { value } = await reader.read();
    if (!value) break;
    pixels.set(value.subarray(0, TILE_BYTES - filled), filled);
    filled += value.length;
  }
  void reader.cancel().catch(() => {});
  return pixels;
}

/** Our copy of one atlas page. */
export class PagePixels {
  readonly canvas = document.createElement('canvas');

  constructor({ width, height }: PageInfo) {
    Object.assign(this.canvas, { width, height });
  }

  /** A damaged tile is left blank. */
  async put({ x, y, pixels, deflated }: Tile): Promise<void> {
    const image = new ImageData(TILE_SIDE, TILE_SIDE);
    try {
      image.data.set(deflated ? await inflate(fromBase64(pixels)) : fromBase64(pixels));
    } catch {
      image.data.fill(0);
    }
    this.canvas.getContext('2d')!.putImageData(image, x, y);
  }

  saveAs(name: string): void {
    this.canvas.toBlob((blob) => {
      const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob!), download: name });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
  }
}
