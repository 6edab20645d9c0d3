import type { Size } from '../atlas/cell';
import type { StringImage } from '../raster/string-store';
import { glyphObstacle, MAX_SMALL_FONT } from '../support';
import { hasPictures } from '../text/characters';
import { TextLayout } from '../text/layout';
import type { SharedStyle } from '../text/shared-style';
import { opaque } from '../text/style';
import type { Rgb } from '../text/style';
import { LABEL_COLOR, Mesh } from './mesh';
import type { Resources } from './resources';

/** The engine's own numbers for Label.CacheMode. */
export const Mode = { NONE: 0, BITMAP: 1, CHAR: 2 };

/** All that decides a drawing. */
export interface Request {
  text: string;
  style: SharedStyle;
  mode: number;
  /** The node's present size, which the overflow mode may replace. */
  size: Size;
  viewScale: number;
}

/** A minute at 60 frames a second. */
const KEEP_FRAMES = 3600;
/** Each segment may cost a draw call, so glyphs that are scattered any wider are not worth it. */
const MAX_SEGMENTS = 6;
const NOT_COLORED = -1;

/** A text as labels show it. It is laid out as soon as it changes, but takes no pixels until it is shown. */
export class Drawing extends TextLayout {
  readonly mesh = new Mesh();
  mode = -1;
  viewScale = 0;
  /** The labels that show it. Its cells are in use while there are any. */
  holders = 0;
  usesGlyphs = false;
  private fontVersion = -1;
  private isBuilt = false;
  /** The colour that is painted into its pixels, if any is. */
  private paintedColor = NOT_COLORED;
  private lastImage: StringImage | undefined = undefined;

  constructor(
    private readonly resources: Resources,
    readonly isShared: boolean,
  ) {
    super(resources.rules);
  }

  answers({ text, style, mode, size, viewScale }: Request): boolean {
    return (
      text === this.text &&
      style === this.style &&
      mode === this.mode &&
      viewScale === this.viewScale &&
      this.fontVersion === this.resources.fontVersion &&
      this.suitsBox(size)
    );
  }

  /** Call while it has no holders. */
  change({ text, style, mode, size, viewScale }: Request): void {
    this.mode = mode;
    this.viewScale = viewScale;
    this.fontVersion = this.resources.fontVersion;
    this.isBuilt = false;
    this.layOut(text, style, size, viewScale, mode === Mode.CHAR && !glyphObstacle(text, style));
  }

  get hasPixels(): boolean {
    return this.isBuilt && this.mesh.isIntact;
  }

  looksRight(color: Rgb, isFaded: boolean): boolean {
    const { paintedColor } = this;
    return (
      (paintedColor === NOT_COLORED || paintedColor === color) && !(isFaded && this.usesGlyphs && this.hasLayers())
    );
  }

  addHolder(color: Rgb, isFaded: boolean): void {
    const isInUse = this.holders++ > 0;
    if (this.hasPixels && this.looksRight(color, isFaded)) {
      if (!isInUse) this.mesh.hold();
      return;
    }
    if (isInUse) this.mesh.release(0);
    this.build(color, isFaded);
  }

  /** With `keep` its pixels stay a while after the last holder, so that showing it again is free. */
  removeHolder(keep: boolean): void {
    if (--this.holders === 0) this.mesh.release(keep ? this.resources.atlas.frame + KEEP_FRAMES : 0);
  }

  private build(color: Rgb, isFaded: boolean): void {
    this.mesh.clear();
    this.isBuilt = true;
    this.usesGlyphs = false;
    this.paintedColor = NOT_COLORED;
    if (!(this.pixelWidth > 0 && this.pixelHeight > 0)) return;
    this.usesGlyphs = this.byGlyph && !(isFaded && this.hasLayers()) && this.buildGlyphs(color);
    if (!this.usesGlyphs) this.buildString(color);
  }

  /** NONE fades the finished picture. Quads fade one by one, so those underneath would show through. */
  private hasLayers(): boolean {
    const { style, lines, lineStep, font } = this;
    return style.outlineWidth > 0 || style.shadow || style.underline || (lines.length > 1 && lineStep < font.size);
  }

  private buildGlyphs(color: Rgb): boolean {
    const { mesh, style } = this;
    const { pen, probe } = this.resources;
    if (this.font.size > MAX_SMALL_FONT || !probe.suitsGlyphs(style.face, this.text)) return false;
    // Such text is painted twice, and edges that are filtered before they are doubled come out too heavy.
    if (style.shadow && this.lines.length > 1) return false;
    const isComplete = pen.draw(this, color, mesh);
    mesh.groupBySurface();
    if (isComplete && mesh.segmentCount <= MAX_SEGMENTS) {
      if (pen.usedColor) this.paintedColor = color;
      return true;
    }
    mesh.release(0);
    mesh.clear();
    return false;
  }

  private buildString(color: Rgb): void {
    const { style, text, resources } = this;
    if (this.mode === Mode.CHAR) resources.fallbacks++;
    // A custom shader expects what NONE gives it: its colours in the texture, and coordinates from 0 to 1.
    const wantsAtlas = this.mode !== Mode.NONE && !style.customMaterial;
    const isTinted =
      wantsAtlas &&
      style.outlineWidth === 0 &&
      !style.shadow &&
      !hasPictures(text) &&
      !resources.probe.hasOwnColors(style.face, text);
    this.lastImage = resources.strings.get(this, isTinted ? undefined : opaque(color), wantsAtlas, this.lastImage);
    this.mesh.add(this.lastImage, 0, 0, LABEL_COLOR, 0);
    if (!isTinted) this.paintedColor = color;
  }
}
