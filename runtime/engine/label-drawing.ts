import type { Label, RenderData } from 'cc';
import { Drawing } from '../draw/drawing';
import type { Resources } from '../draw/resources';
import { opaque } from './read-style';
import type { TextureSurface } from './texture-surface';
import type { WrittenQuads } from './write-quads';

/** Above this, layers that fade one by one differ from a faded picture by less than 3 in 255. */
const NEARLY_OPAQUE = 0.99;

export class LabelDrawing extends Drawing {
  /** The bottom left corner of the node's box, from its anchor. */
  originX = 0;
  originY = 0;
  opacity = 1;
  color = 0;
  /** What was last written for each segment. */
  readonly written: WrittenQuads[] = [];

  constructor(
    resources: Resources,
    readonly label: Label,
    readonly data: RenderData,
  ) {
    super(resources);
  }

  prepareToShow(): void {
    this.opacity = this.label.node._uiProps.opacity;
    this.color = opaque(this.label.color);
    this.prepare(this.color, this.opacity < NEARLY_OPAQUE);
  }

  surfaceOf(segment: number): TextureSurface {
    return this.mesh.surfaceOf(segment) as TextureSurface;
  }
}

/** The engine makes and destroys a label's render data at the right times, so the drawing lives on that. */
export type DrawnData = RenderData & { labelLensDrawing?: LabelDrawing };

/** Undefined for a label that another assembler draws. */
export const drawingOf = (label: Label): LabelDrawing | undefined =>
  (label.renderData as DrawnData | null)?.labelLensDrawing;
