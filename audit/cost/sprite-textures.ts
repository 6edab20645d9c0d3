import { posix } from 'path';
import { getOrAdd } from '../collections';
import { DYNAMIC_ATLAS } from '../environment';
import { asNumber, asString, dig } from '../json';
import type { Asset } from '../project/assets';
import { PACKING_EFFICIENCY } from './glyphs';

export interface SpriteTexture {
  id: string;
  /** Whether the dynamic atlas would take it. */
  packable: boolean;
  area: number;
}

const isFrame = (asset: Asset): boolean => asset.importer === 'sprite-frame';
const isCompressed = (asset?: Asset): boolean =>
  dig(asset?.userData, 'compressSettings', 'useCompressTexture') === true;
const imageUuidOf = (frame: Asset): string => asString(frame.userData.imageUuidOrDatabaseUri, frame.uuid).split('@')[0];

function filtersLinearly(settings: unknown): boolean {
  const setting = (name: string, usual: string): boolean => asString(dig(settings, name), usual) === usual;
  return setting('minfilter', 'linear') && setting('magfilter', 'linear') && setting('mipfilter', 'none');
}

/** Which texture each sprite frame is drawn from in a build. */
export class SpriteTextures {
  private readonly known = new Map<string, SpriteTexture>();
  private readonly imageSizes = new Map<string, [number, number]>();
  private readonly samplers = new Map<string, Asset>();
  private readonly autoAtlases = new Map<string, Asset>();
  /** For each frame that an auto-atlas takes: its page, whose area grows as frames are added. */
  private readonly autoPages = new Map<string, { atlas: Asset; id: string; area: number }>();

  constructor(private readonly assets: Map<string, Asset>) {
    const frames: Asset[] = [];
    for (const asset of assets.values()) {
      if (isFrame(asset)) frames.push(asset);
      else if (asset.importer === 'texture') this.samplers.set((asset.parent ?? asset).uuid, asset);
      else if (asset.importer === 'auto-atlas') this.autoAtlases.set(posix.dirname(asset.file), asset);
    }
    for (const frame of frames) this.measure(frame);
    if (this.autoAtlases.size > 0) this.packAutoAtlases(frames);
  }

  ofFrame(uuid: string): SpriteTexture {
    return getOrAdd(this.known, uuid, () => {
      const frame = this.assets.get(uuid);
      const page = this.autoPages.get(uuid);
      if (!page) return this.ofImage(frame ? imageUuidOf(frame) : uuid, frame?.userData.packable !== false);
      const { atlas, id, area } = page;
      const isSmall = area <= DYNAMIC_ATLAS.maxFrameSide ** 2 * PACKING_EFFICIENCY;
      const allowed = atlas.userData.packable !== false && filtersLinearly(atlas.userData.textureSetting);
      return { id, area, packable: isSmall && allowed && !isCompressed(atlas) };
    });
  }

  ofBitmapFont(uuid: string): SpriteTexture {
    return getOrAdd(this.known, uuid, () => {
      const { textureUuid, spriteFrameUuid } = this.assets.get(uuid)?.userData ?? {};
      return this.ofImage(asString(textureUuid ?? spriteFrameUuid, uuid).split('@')[0], true);
    });
  }

  /** An image that the project lacks is one of the editor's built-in ones, which are all small and packable. */
  private ofImage(uuid: string, allowed: boolean): SpriteTexture {
    const [width, height] = this.imageSizes.get(uuid) ?? [32, 32];
    const isSmall = Math.max(width, height) <= DYNAMIC_ATLAS.maxFrameSide;
    const isPlain = filtersLinearly(this.samplers.get(uuid)?.userData) && !isCompressed(this.assets.get(uuid));
    return { id: uuid, area: width * height, packable: allowed && isSmall && isPlain };
  }

  /** No meta holds an image's size, but its frames reach its edges. */
  private measure(frame: Asset): void {
    const field = (name: string): number => asNumber(frame.userData[name]);
    const image = imageUuidOf(frame);
    const [across, down] = frame.userData.rotated ? ['height', 'width'] : ['width', 'height'];
    const [width, height] =
      frame.parent?.uuid === image
        ? [field('rawWidth'), field('rawHeight')]
        : [field('trimX') + field(across), field('trimY') + field(down)];
    const [knownWidth, knownHeight] = this.imageSizes.get(image) ?? [0, 0];
    this.imageSizes.set(image, [Math.max(width, knownWidth), Math.max(height, knownHeight)]);
  }

  private packAutoAtlases(frames: Asset[]): void {
    const openPages = new Map<Asset, { atlas: Asset; id: string; area: number }>();
    for (const frame of frames) {
      const atlas = this.autoAtlasAbove(frame.file);
      if (!atlas || frame.userData.packable === false || frame.parent?.uuid !== imageUuidOf(frame)) continue;
      const [maxWidth, maxHeight] = [asNumber(atlas.userData.maxWidth, 1024), asNumber(atlas.userData.maxHeight, 1024)];
      const [width, height] = [asNumber(frame.userData.width), asNumber(frame.userData.height)];
      if (width > maxWidth || height > maxHeight) continue;
      let page = openPages.get(atlas);
      if (!page || page.area + width * height > maxWidth * maxHeight * PACKING_EFFICIENCY) {
        openPages.set(atlas, (page = { atlas, id: `${atlas.uuid} ${frame.uuid}`, area: 0 }));
      }
      page.area += width * height;
      this.autoPages.set(frame.uuid, page);
    }
  }

  private autoAtlasAbove(path: string): Asset | undefined {
    const folder = posix.dirname(path);
    return folder === path ? undefined : (this.autoAtlases.get(folder) ?? this.autoAtlasAbove(folder));
  }
}
