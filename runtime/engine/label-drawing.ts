import type { Label, Material, Node, RenderData, UITransform } from 'cc';
import type { Cell } from '../atlas/cell';
import type { Drawing } from '../draw/drawing';
import type { Resources } from '../draw/resources';
import { DrawingHolder } from '../draw/drawing-holder';
import { Footprint } from './footprint';
import { rgbOf } from './read-style';
import type { TextureSurface } from './texture-surface';
import { hasMoved } from './transform-watch';

/** Above this, layers that fade one by one differ from a faded picture by less than 3 in 255. */
const NEARLY_OPAQUE = 0.99;

/** A run of a label's quads on one texture: what goes into a batch. */
export class Segment {
  surface!: TextureSurface;
  firstQuad = 0;
  quadCount = 0;
  next: Segment | undefined = undefined;
  /** Where and when its vertices were last written. */
  writtenTo: Float32Array | undefined = undefined;
  writtenAt = 0;
  writtenFrame = 0;
  writtenRevision = -1;

  constructor(readonly owner: LabelDrawing) {}
}

/** A Drawing as one Label shows it. It copies what each frame needs, so that an idle label costs few reads. */
export class LabelDrawing extends DrawingHolder {
  readonly node: Node;
  /** Rises whenever its world vertices may have changed. */
  revision = 0;
  firstSegment: Segment | undefined = undefined;
  layer = 0;
  material: Material | null = null;
  color = 0;
  opacity = 1;
  anchorX = 0;
  anchorY = 0;
  /** The four vertices of a NONE label, whose colours scripts may write at any time. */
  corners: Float32Array | undefined = undefined;
  nodeVersion: number | undefined = undefined;
  wasMoving = true;
  private area: Footprint | undefined = undefined;
  private areaRevision = -1;
  private lent: Cell[] | undefined = undefined;

  constructor(
    resources: Resources,
    readonly label: Label,
    readonly data: RenderData,
  ) {
    super(resources);
    this.node = label.node;
  }

  get cells(): Cell[] {
    const mesh = this.drawing?.mesh;
    return mesh?.cells.slice(0, mesh.quadCount) ?? [];
  }

  /** The engine asks the assembler to update after any change to these. */
  readPlacement({ anchorX, anchorY }: UITransform, material: Material | null): void {
    this.layer = this.node.layer;
    this.material = material;
    this.color = rgbOf(this.label.color);
    this.anchorX = anchorX;
    this.anchorY = anchorY;
    this.revision++;
  }

  prepareToShow(): void {
    const { opacity } = this.node._uiProps;
    if (hasMoved(this.node, this) || opacity !== this.opacity) {
      this.revision++;
      this.opacity = opacity;
    }
    if (this.show(this.color, opacity < NEARLY_OPAQUE)) this.readSegments(this.drawing as Drawing);
  }

  /** Keeps these cells, even if the text changes, for a script that has asked for the label's texture. */
  lend(cells?: Cell[]): void {
    cells?.forEach((cell) => cell.users++);
    this.lent?.forEach((cell) => cell.users--);
    this.lent = cells;
  }

  dispose(): void {
    this.hide(true);
    this.lend();
  }

  /** Undefined if it cannot be known. */
  footprint(): Footprint | undefined {
    const area = this.area ?? (this.area = new Footprint());
    if (this.areaRevision !== this.revision) {
      this.areaRevision = this.revision;
      const { mesh, width, height, pixelWidth, pixelHeight, style } = this.drawing as Drawing;
      mesh.measure(area);
      const { minX, minY, maxX, maxY } = area;
      area.minX = (Math.max(0, minX / pixelWidth) - this.anchorX) * width;
      area.maxX = (Math.min(1, maxX / pixelWidth) - this.anchorX) * width;
      area.minY = (1 - Math.min(1, maxY / pixelHeight) - this.anchorY) * height;
      area.maxY = (1 - Math.max(0, minY / pixelHeight) - this.anchorY) * height;
      area.toWorld(this.node);
      if (style.customMaterial) area.isKnown = false;
    }
    return area.isKnown ? area : undefined;
  }

  private readSegments({ mesh }: Drawing): void {
    const { cells, quadCount, segmentCount } = mesh;
    let segment = (this.firstSegment = quadCount > 0 ? (this.firstSegment ?? new Segment(this)) : undefined);
    for (let first = 0; segment; segment = segment.next) {
      const { surface } = cells[first];
      let end = segmentCount === 1 ? quadCount : first;
      while (end < quadCount && cells[end].surface === surface) end++;
      segment.surface = surface as TextureSurface;
      segment.firstQuad = first;
      segment.quadCount = end - first;
      segment.next = end < quadCount ? (segment.next ?? new Segment(this)) : undefined;
      first = end;
    }
    this.revision++;
  }
}

/** The engine makes and destroys a label's render data at the right times, so the drawing lives on that. */
export type DrawnData = RenderData & { labelLensDrawing?: LabelDrawing };

/** Undefined for a label that another assembler draws. */
export const drawingOf = (label: Label): LabelDrawing | undefined =>
  (label.renderData as DrawnData | null)?.labelLensDrawing;
