import { director, gfx, SpriteFrame, Texture2D } from 'cc';
import type { Surface } from '../atlas/cell';
import type { Group } from './held-text';

export interface UploadCounter {
  uploads: number;
}

let nextId = 1;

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
    const region = new gfx.BufferTextureCopy();
    region.texOffset.x = x;
    region.texOffset.y = y;
    region.texExtent.width = canvas.width;
    region.texExtent.height = canvas.height;
    director.root?.device.copyTexImagesToTexture([canvas], target, [region]);
    this.counter.uploads++;
  }

  destroy(): void {
    this.wholeFrame?.destroy();
    this.texture.destroy();
  }
}

export function frameOf(texture: Texture2D): SpriteFrame {
  const frame = new SpriteFrame();
  frame.texture = texture;
  frame.packable = false;
  return frame;
}
