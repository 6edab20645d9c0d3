import { director, gfx, SpriteFrame, Texture2D } from 'cc';
import { bytesOf } from '../atlas/cell';
import type { Size, Surface } from '../atlas/cell';
import type { Group } from './held-text';

export interface UploadCounter {
  uploads: number;
}

let nextId = 1;

function regionAt(x: number, y: number, { width, height }: Size): gfx.BufferTextureCopy {
  const region = new gfx.BufferTextureCopy();
  region.texOffset.x = x;
  region.texOffset.y = y;
  region.texExtent.width = width;
  region.texExtent.height = height;
  return region;
}

export class TextureSurface implements Surface {
  readonly id = nextId++;
  readonly width: number;
  readonly height: number;
  readonly hash: number;
  /** The highest group of held text on it. */
  heldGroup: Group | undefined = undefined;
  private wholeFrame: SpriteFrame | undefined = undefined;

  constructor(
    readonly texture: Texture2D,
    private readonly counter: UploadCounter,
  ) {
    this.width = texture.width;
    this.height = texture.height;
    this.hash = texture.getHash();
  }

  static create(width: number, height: number, counter: UploadCounter): TextureSurface {
    const texture = new Texture2D();
    texture.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
    texture.reset({ width, height, format: Texture2D.PixelFormat.RGBA8888 });
    return new TextureSurface(texture, counter);
  }

  get frame(): SpriteFrame {
    return this.wholeFrame ?? (this.wholeFrame = frameOf(this.texture));
  }

  upload(canvas: HTMLCanvasElement, x: number, y: number): void {
    const target = this.texture.getGFXTexture();
    if (!target) return;
    director.root?.device.copyTexImagesToTexture([canvas], target, [regionAt(x, y, canvas)]);
    this.counter.uploads++;
  }

  destroy(): void {
    this.wholeFrame?.destroy();
    this.texture.destroy();
  }
}

/** RGBA rows from the top. It waits for the GPU. */
export function readTexture(texture: Texture2D, x: number, y: number, size: Size): Uint8Array<ArrayBuffer> {
  const pixels = new Uint8Array(bytesOf(size));
  const source = texture.getGFXTexture();
  if (source) director.root?.device.copyTextureToBuffers(source, [pixels], [regionAt(x, y, size)]);
  return pixels;
}

/** Mini-games are not known to read a canvas, but they can all read a texture. */
export function readCanvas(canvas: HTMLCanvasElement): Uint8Array {
  const surface = TextureSurface.create(canvas.width, canvas.height, { uploads: 0 });
  surface.upload(canvas, 0, 0);
  const pixels = readTexture(surface.texture, 0, 0, surface);
  surface.destroy();
  return pixels;
}

export function frameOf(texture: Texture2D): SpriteFrame {
  const frame = new SpriteFrame();
  frame.texture = texture;
  frame.packable = false;
  return frame;
}
