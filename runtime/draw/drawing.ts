import type { StringImage } from '../raster/string-store';
import { glyphObstacle, MAX_SMALL_FONT } from '../support';
import { hasPictures } from '../text/characters';
import { TextLayout } from '../text/layout';
import type { Rgba, SharedStyle } from '../text/style';
import { LABEL_COLOR, Mesh } from './mesh';
import type { Resources } from './resources';

/** The engine's own numbers for Label.CacheMode. */
export const Mode = { NONE: 0, BITMAP: 1, CHAR: 2 };

/** A minute at 60 frames a second. */
const KEEP_FRAMES = 3600;
/** Each segment may cost a draw call, so glyphs that are scattered any wider are not worth it. */
const MAX_SEGMENTS = 6;
/** Bounds the list when no frame comes to clear it. */
const MAX_NEW_DRAWINGS = 256;
const NOT_COLORED = -1;

/** One label's text. It is laid out as soon as it changes, but takes no pixels until it is shown. */
export class Drawing {
  readonly layout: TextLayout;
  readonly mesh = new Mesh();
  private mode = -1;
  private viewScale = 0;
  private fontVersion = -1;
  private isBuilt = false;
  private losses = 0;
  private usesGlyphs = false;
  /** The colour that is painted into its pixels, if any is. */
  private paintedColor = NOT_COLORED;
  /** A label that came in the same frame with the same text, whose work can be copied. */
  private twin: Drawing | undefined = undefined;
  private lastImage: StringImage | undefined = undefined;

  constructor(private readonly resources: Resources) {
    this.layout = new TextLayout(resources.fonts, resources.rules);
  }

  update(text: string, style: SharedStyle, mode: number, width: number, height: number, viewScale: number): void {
    const { layout } = this;
    const { fontVersion } = this.resources;
    if (this.isSetUpAs(mode, viewScale, fontVersion) && layout.suits(text, style, width, height)) return;
    const isNew = this.mode < 0;
    this.mode = mode;
    this.viewScale = viewScale;
    this.fontVersion = fontVersion;
    this.twin = isNew ? this.findTwin(text, style, width, height) : undefined;
    if (this.twin) layout.copy(this.twin.layout);
    else layout.update(text, style, width, height, viewScale, mode === Mode.CHAR && !glyphObstacle(text, style));
    // Glyphs will be wanted again. A string that has been replaced seldom is.
    this.release(this.usesGlyphs);
  }

  /** Brings the mesh up to date for showing in an opaque `color`. Returns whether it was made anew. */
  prepare(color: Rgba, isFaded: boolean): boolean {
    const { losses } = this.resources.atlas;
    const isCurrent =
      this.isBuilt &&
      (this.paintedColor === NOT_COLORED || this.paintedColor === color) &&
      (this.losses === losses || this.mesh.isIntact) &&
      !(isFaded && this.usesGlyphs && this.hasLayers());
    this.losses = losses;
    if (!isCurrent) this.build(color, isFaded);
    return !isCurrent;
  }

  /** Lets go of its pixels. With `keep` they stay a while, so that showing the label again is free. */
  release(keep: boolean): void {
    this.mesh.release(keep ? this.resources.atlas.frame + KEEP_FRAMES : 0);
    this.isBuilt = false;
  }

  private isSetUpAs(mode: number, viewScale: number, fontVersion: number): boolean {
    return mode === this.mode && viewScale === this.viewScale && fontVersion === this.fontVersion;
  }

  /** Lists repeat their captions, and open while the code that lays them out is still cold and slow. */
  private findTwin(text: string, style: SharedStyle, width: number, height: number): Drawing | undefined {
    const { newDrawings } = this.resources;
    const other = newDrawings.get(text);
    const isAlike = other?.isSetUpAs(this.mode, this.viewScale, this.fontVersion);
    if (isAlike && other?.layout.suits(text, style, width, height)) return other;
    if (newDrawings.size < MAX_NEW_DRAWINGS) newDrawings.set(text, this);
    return undefined;
  }

  private copyGlyphsOfTwin(): boolean {
    const { twin, layout } = this;
    const isUsable = twin?.isBuilt && twin.usesGlyphs && twin.paintedColor === NOT_COLORED && twin.mesh.isIntact;
    if (!isUsable || !twin.isSetUpAs(this.mode, this.viewScale, this.fontVersion)) return false;
    if (!twin.layout.suits(layout.text, layout.style, layout.width, layout.height)) return false;
    this.mesh.copy(twin.mesh);
    return true;
  }

  private build(color: Rgba, isFaded: boolean): void {
    const { layout, mesh } = this;
    this.release(false);
    this.isBuilt = true;
    this.usesGlyphs = false;
    this.paintedColor = NOT_COLORED;
    if (!(layout.pixelWidth > 0 && layout.pixelHeight > 0)) return;
    mesh.begin(layout);
    this.usesGlyphs =
      layout.byGlyph && !(isFaded && this.hasLayers()) && (this.copyGlyphsOfTwin() || this.buildGlyphs(color));
    this.twin = undefined;
    if (!this.usesGlyphs) this.buildString(color);
  }

  /** NONE fades the finished picture. Quads fade one by one, so those underneath would show through. */
  private hasLayers(): boolean {
    const { style, lines, lineStep, font } = this.layout;
    return style.outlineWidth > 0 || style.shadow || style.underline || (lines.length > 1 && lineStep < font.size);
  }

  private buildGlyphs(color: Rgba): boolean {
    const { mesh } = this;
    const { pen } = this.resources;
    if (this.layout.font.size > MAX_SMALL_FONT) return false;
    // Such text is painted twice, and edges that are filtered before they are doubled come out too heavy.
    if (this.layout.style.shadow && this.layout.lines.length > 1) return false;
    const isComplete = pen.draw(this.layout, color, mesh);
    mesh.groupBySurface();
    if (isComplete && mesh.segmentCount <= MAX_SEGMENTS) {
      if (pen.usedColor) this.paintedColor = color;
      return true;
    }
    mesh.release(0);
    return false;
  }

  private buildString(color: Rgba): void {
    const { layout, mesh, resources } = this;
    const { style } = layout;
    if (this.mode === Mode.CHAR) resources.fallbacks++;
    // A custom shader expects what NONE gives it: its colours in the texture, and coordinates from 0 to 1.
    const wantsAtlas = this.mode !== Mode.NONE && !style.customMaterial;
    const isTinted = wantsAtlas && style.outlineWidth === 0 && !style.shadow && !hasPictures(layout.text);
    const image = resources.strings.get(layout, isTinted ? undefined : color, wantsAtlas, this.lastImage);
    const { row } = resources;
    row.begin(0, image.border, LABEL_COLOR);
    row.push(image, 0);
    mesh.add(row);
    this.lastImage = image;
    if (!isTinted) this.paintedColor = color;
  }
}
