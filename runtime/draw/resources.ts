import { Atlas } from '../atlas/atlas';
import type { SurfaceSource } from '../atlas/atlas';
import { TextureStore } from '../atlas/texture-store';
import { Easel } from '../raster/easel';
import { FontProbe } from '../raster/font-probe';
import type { ReadBack } from '../raster/font-probe';
import { GlyphStore } from '../raster/glyph-store';
import { StringStore } from '../raster/string-store';
import { FontCache } from '../text/font-cache';
import type { EngineRules } from '../text/layout';
import { Meter } from '../text/meter';
import { StyleTable } from '../text/shared-style';
import { DrawingCache } from './drawing-cache';
import { GlyphPen } from './glyph-pen';

/** The part of the budget that is set aside for strings with a texture of their own. */
const TEXTURE_SHARE = 1 / 8;

/** All that labels share. */
export class Resources {
  readonly meter: Meter;
  readonly fonts: FontCache;
  readonly styles: StyleTable;
  readonly probe: FontProbe;
  readonly atlas: Atlas;
  readonly textures: TextureStore;
  readonly glyphs: GlyphStore;
  readonly strings: StringStore;
  readonly pen: GlyphPen;
  readonly drawings: DrawingCache = new DrawingCache(this);
  /** Rises when fonts change, and with them every layout. */
  fontVersion = 0;
  /** How often a CHAR label has been drawn as a whole string. */
  fallbacks = 0;

  constructor(
    createCanvas: () => HTMLCanvasElement,
    readBack: ReadBack,
    source: SurfaceSource,
    readonly rules: EngineRules,
  ) {
    const easel = new Easel(createCanvas(), true);
    this.meter = new Meter(easel.context);
    this.fonts = new FontCache(this.meter);
    this.styles = new StyleTable(this.fonts);
    this.probe = new FontProbe(easel, this.meter, readBack);
    this.atlas = new Atlas(source, 0);
    this.textures = new TextureStore(source, 0);
    this.glyphs = new GlyphStore(this.atlas, easel);
    this.strings = new StringStore(this.atlas, this.textures, easel, new Easel(createCanvas(), false));
    this.pen = new GlyphPen(this.glyphs, this.fonts);
  }

  setBudget(bytes: number): void {
    const { atlas, textures } = this;
    textures.budgetBytes = bytes * TEXTURE_SHARE;
    atlas.budgetBytes = bytes - textures.budgetBytes;
    if (atlas.bytes > atlas.budgetBytes) atlas.dropPages(() => true);
  }

  /** Call when every label of the frame has its mesh, and before the GPU draws. */
  endFrame(): void {
    this.glyphs.upload();
    this.textures.trim();
    this.fonts.trimIfLarge();
    this.atlas.frame++;
  }

  releaseUnused(): void {
    this.atlas.dropPages((page) => !page.isInUse);
    this.textures.trim(0);
    this.drawings.clear();
  }

  forgetFonts(): void {
    this.fonts.clear();
    this.probe.clear();
    this.strings.forgetAll();
    this.fontVersion++;
  }
}
