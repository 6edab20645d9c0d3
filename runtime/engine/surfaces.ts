import { dynamicAtlasManager, Texture2D } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Atlas, SurfaceSource } from '../atlas/atlas';
import { bytesOf } from '../atlas/cell';
import type { Size, Surface } from '../atlas/cell';
import type { Rectangle } from '../atlas/page';
import { frameOf, TextureSurface } from './texture-surface';

/** Text takes at most two bands across a dynamic atlas page, each an eighth of its height. The rest is for sprites. */
const BAND_SHARE = 1 / 8;
const MAX_BANDS_PER_PAGE = 2;
/** What the dynamic atlas leaves around each entry. */
const GAP = 2;

/** A page of the dynamic atlas, as far as text has reserved it. */
class SharedSurface extends TextureSurface {
  readonly bands: SpriteFrame[] = [];

  /** The atlas hands its frames their own textures back when it is reset. */
  get isLost(): boolean {
    return !this.bands[0].original;
  }

  destroy(): void {
    this.bands.forEach((band) => band.destroy());
  }
}

/** Makes textures, and reserves room in the engine's dynamic atlas, where text batches with the sprites. */
export class Surfaces implements SurfaceSource {
  uploads = 0;
  /** A page of the dynamic atlas is 16 MiB, so text does not open the first one unless sprites are known to follow. */
  mayOpenAtlas = false;
  private shared: SharedSurface[] = [];
  private knownPageCount = 0;
  private isRefused = false;

  create(width: number, height: number): Surface {
    return TextureSurface.create(width, height, this);
  }

  reserveShared(cell: Size, maxBytes: number): { surface: Surface; area: Rectangle } | undefined {
    const { enabled, atlasCount, textureSize, maxFrameSize } = dynamicAtlasManager;
    if (!enabled || this.isRefused || (atlasCount === 0 && !this.mayOpenAtlas)) return undefined;
    const size = { width: textureSize - 2 * GAP, height: Math.floor(textureSize * BAND_SHARE) };
    if (cell.width > size.width || cell.height > size.height || bytesOf(size) > maxBytes) return undefined;

    // An entry that does not fit closes the page to sprites too, so one pixel first finds out how full it is.
    const probe = reserve(1, 1);
    const known = this.shared.find(({ texture }) => texture === probe.texture);
    const fits =
      !!probe.original &&
      dynamicAtlasManager.atlasCount === Math.max(1, atlasCount) &&
      probe.rect.y + maxFrameSize + size.height + 2 * GAP <= textureSize &&
      (known?.bands.length ?? 0) < MAX_BANDS_PER_PAGE;
    const band = fits ? reserve(size.width, size.height) : undefined;
    probe.destroy();
    if (!band?.original) {
      this.isRefused = true;
      return undefined;
    }
    const surface = this.surfaceOf(band.texture as Texture2D);
    surface.bands.push(band);
    return { surface, area: { x: band.rect.x, y: band.rect.y, width: size.width, height: size.height } };
  }

  /** Follows the dynamic atlas, which any script may reset or switch off. Call before text is placed or drawn. */
  follow(atlas: Atlas): void {
    const { atlasCount } = dynamicAtlasManager;
    const anyLost = this.shared.some(isLost);
    if (!anyLost && atlasCount === this.knownPageCount) return;
    // Text that came before the first sprite moves in with it.
    const hasOpened = this.knownPageCount === 0 && atlasCount > 0;
    atlas.dropPages(({ surface }) => (surface instanceof SharedSurface ? surface.isLost : hasOpened));
    this.shared = this.shared.filter((surface) => !surface.isLost);
    this.knownPageCount = atlasCount;
    this.isRefused = false;
  }

  /** A new scene starts with an empty dynamic atlas. */
  forgetRefusal(): void {
    this.isRefused = false;
  }

  private surfaceOf(texture: Texture2D): SharedSurface {
    const known = this.shared.find((surface) => surface.texture === texture);
    if (known) return known;
    const surface = new SharedSurface(texture, this);
    this.shared.push(surface);
    return surface;
  }
}

const isLost = (surface: SharedSurface): boolean => surface.isLost;

/** A texture that has a size but no pixels takes room in the dynamic atlas without any upload. */
function reserve(width: number, height: number): SpriteFrame {
  const blank = Object.defineProperties(new Texture2D(), { width: { value: width }, height: { value: height } });
  const frame = frameOf(blank);
  frame.packable = true;
  dynamicAtlasManager.packToDynamicAtlas(null, frame);
  return frame;
}
