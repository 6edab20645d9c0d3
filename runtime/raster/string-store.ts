import type { Atlas } from '../atlas/atlas';
import { Cell } from '../atlas/cell';
import type { TextureStore } from '../atlas/texture-store';
import { MAX_ATLAS_STRING, MAX_SMALL_FONT } from '../support';
import type { TextLayout } from '../text/layout';
import { WHITE } from '../text/style';
import type { Rgba } from '../text/style';
import type { Easel } from './easel';
import { paintString } from './paint-string';

/** Keeps filtering from reaching the neighbours in the atlas. */
const ATLAS_BORDER = 1;

export class StringImage extends Cell {
  private readonly text: string;
  private readonly font: string;

  constructor(
    private readonly images: Map<string, StringImage>,
    private readonly key: string,
    border: number,
    layout: TextLayout,
    color: Rgba | undefined,
  ) {
    super(layout.pixelWidth + 2 * border, layout.pixelHeight + 2 * border, border, border, border, color === undefined);
    this.text = layout.text;
    this.font = layout.font.css;
  }

  describe(): { text: string; style: string } {
    return { text: this.text, style: this.font };
  }

  forget(): void {
    this.images.delete(this.key);
  }
}

/** Whole strings, each painted once however many labels show it. */
export class StringStore {
  private images = new Map<string, StringImage>();

  constructor(
    private readonly atlas: Atlas,
    private readonly textures: TextureStore,
    private readonly easel: Easel,
    private readonly largeEasel: Easel,
  ) {}

  /** In the atlas if that is wanted and it fits there, else on a texture of its own. Without a colour it is tinted. */
  get(layout: TextLayout, color: Rgba | undefined, wantsAtlas: boolean, replaces?: StringImage): StringImage {
    const { style, scale, width, height, text, pixelWidth, pixelHeight } = layout;
    const inAtlas = wantsAtlas && pixelWidth <= MAX_ATLAS_STRING.width && pixelHeight <= MAX_ATLAS_STRING.height;
    const key = `${inAtlas} ${style.id} ${color} ${scale} ${width} ${height} ${text}`;
    let image = this.images.get(key);
    if (image) return image;
    image = inAtlas ? new StringImage(this.images, key, ATLAS_BORDER, layout, color) : undefined;
    if (!image || !this.atlas.place(image)) {
      image = new StringImage(this.images, key, 0, layout, color);
      this.textures.place(image, replaces);
    }
    this.images.set(key, image);
    const easel = layout.font.size > MAX_SMALL_FONT ? this.largeEasel : this.easel;
    paintString(easel, layout, color ?? WHITE, image.inset);
    image.surface?.upload(easel.canvas, image.x, image.y);
    return image;
  }

  /** Stops handing out what is painted so far. It is evicted as usual once its labels let go. */
  forgetAll(): void {
    this.images = new Map();
  }
}
