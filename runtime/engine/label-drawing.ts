import type { Label, Material, Node, RenderData, UITransform } from 'cc';
import { Drawing } from '../draw/drawing';
import { Mesh } from '../draw/mesh';
import type { Resources } from '../draw/resources';
import { Footprint } from './footprint';
import { opaque } from './read-style';
import type { TextureSurface } from './texture-surface';
import { TransformWatch } from './transform-watch';

/** Above this, layers that fade one by one differ from a faded picture by less than 3 in 255. */
const NEARLY_OPAQUE = 0.99;

/** A run of a label's quads on one texture: what goes into a batch. */
export class Segment {
  surface!: TextureSurface;
  firstQuad = 0;
  quadCount = 0;
  /** Where and when its vertices were last written. */
  writtenTo: Float32Array | undefined = undefined;
  writtenAt = 0;
  writtenFrame = 0;
  writtenRevision = -1;

  constructor(readonly drawing: LabelDrawing) {}
}

/** A Drawing as a Label shows it. It copies what each frame needs, so that an idle label costs few reads. */
export class LabelDrawing extends Drawing {
  readonly node: Node;
  /** Rises whenever its world vertices may have changed. */
  revision = 0;
  segmentCount = 0;
  readonly segments: Segment[] = [];
  layer = 0;
  material: Material | null = null;
  color = 0;
  opacity = 1;
  /** The bottom left corner of the node's box, from its anchor. */
  originX = 0;
  originY = 0;
  /** The four vertices of a NONE label, whose colours scripts may write at any time. */
  corners: Float32Array | undefined = undefined;
  private readonly movement = new TransformWatch();
  private area: Footprint | undefined = undefined;
  private areaRevision = -1;
  private lent: Mesh | undefined = undefined;

  constructor(
    resources: Resources,
    readonly label: Label,
    readonly data: RenderData,
  ) {
    super(resources);
    this.node = label.node;
  }

  /** The engine asks the assembler to update after any change to these. */
  readPlacement({ anchorX, anchorY }: UITransform): void {
    this.layer = this.node.layer;
    this.material = this.label.getRenderMaterial(0);
    this.color = opaque(this.label.color);
    this.originX = -anchorX * this.layout.width;
    this.originY = -anchorY * this.layout.height;
    this.revision++;
  }

  prepareToShow(): void {
    const { opacity } = this.node._uiProps;
    if (this.movement.hasMoved(this.node) || opacity !== this.opacity) this.revision++;
    this.opacity = opacity;
    if (this.prepare(this.color, opacity < NEARLY_OPAQUE)) this.readSegments();
  }

  /** Keeps the present pixels, even if the text changes, for a script that has asked for the label's texture. */
  lend(): void {
    this.lent?.release(0);
    this.lent = new Mesh();
    this.lent.copy(this.mesh);
  }

  dispose(): void {
    this.release(true);
    this.lent?.release(0);
  }

  /** Undefined if it cannot be known. */
  footprint(): Footprint | undefined {
    const area = this.area ?? (this.area = new Footprint());
    if (this.areaRevision !== this.revision) {
      this.areaRevision = this.revision;
      this.mesh.measure(area);
      area.toWorld(this.originX, this.originY, this.node);
      if (this.layout.style.customMaterial) area.isKnown = false;
    }
    return area.isKnown ? area : undefined;
  }

  private readSegments(): void {
    const { mesh, segments } = this;
    this.segmentCount = mesh.segmentCount;
    for (let i = 0; i < mesh.segmentCount; i++) {
      const segment = segments[i] ?? (segments[i] = new Segment(this));
      segment.surface = mesh.surfaceOf(i) as TextureSurface;
      segment.firstQuad = mesh.segmentStart(i);
      segment.quadCount = mesh.segmentEnds[i] - segment.firstQuad;
    }
    this.revision++;
  }
}

/** The engine makes and destroys a label's render data at the right times, so the drawing lives on that. */
export type DrawnData = RenderData & { labelLensDrawing?: LabelDrawing };

/** Undefined for a label that another assembler draws. */
export const drawingOf = (label: Label): LabelDrawing | undefined =>
  (label.renderData as DrawnData | null)?.labelLensDrawing;
