import { Mat4 } from 'cc';
import { LABEL_COLOR, QUAD_SIZE } from '../draw/mesh';
import type { LabelDrawing } from './label-drawing';

/** x, y, z, u, v, r, g, b, a: the format of sprites. */
export const FLOATS_PER_VERTEX = 9;

/** Writes quads `start` to `end` in world space from `out[at]` on. Corners go bottom left, bottom right, then the top. */
export function writeQuads(drawing: LabelDrawing, start: number, end: number, out: Float32Array, at: number): void {
  const { m00, m01, m02, m04, m05, m06, m12, m13, m14 } = drawing.label.node.worldMatrix;
  const { originX, originY, opacity, color } = drawing;
  const { quads } = drawing.mesh;
  const corners = drawing.mesh.quadCount === 1 ? drawing.data.chunk?.vb : undefined;
  for (let from = start * QUAD_SIZE; from < end * QUAD_SIZE; from += QUAD_SIZE) {
    const ink = quads[from + 8] === LABEL_COLOR ? color : quads[from + 8];
    const r = (ink >>> 24) / 0xff;
    const g = ((ink >>> 16) & 0xff) / 0xff;
    const b = ((ink >>> 8) & 0xff) / 0xff;
    const a = ((ink & 0xff) / 0xff) * opacity;
    for (let corner = 0; corner < 4; corner++, at += FLOATS_PER_VERTEX) {
      const side = from + (corner & 1) * 2;
      const edge = from + 3 - (corner & 2);
      const x = quads[side] + originX;
      const y = quads[edge] + originY;
      out[at] = m00 * x + m04 * y + m12;
      out[at + 1] = m01 * x + m05 * y + m13;
      out[at + 2] = m02 * x + m06 * y + m14;
      out[at + 3] = quads[side + 4];
      out[at + 4] = quads[edge + 4];
      out[at + 5] = r;
      out[at + 6] = g;
      out[at + 7] = b;
      out[at + 8] = a;
      if (corners) for (let i = 5; i < 8; i++) out[at + i] *= corners[corner * FLOATS_PER_VERTEX + i];
    }
  }
}

/** All that some written vertices depend on, so that they can stay where they are while nothing changes. */
export class WrittenQuads {
  private out: Float32Array | undefined = undefined;
  private at = 0;
  private frame = 0;
  private revision = 0;
  private color = 0;
  private opacity = 0;
  private originX = 0;
  private originY = 0;
  private readonly matrix = new Mat4();

  /** Records that the quads belong at `out[at]` in this frame. Returns whether the last frame left them there. */
  renew(drawing: LabelDrawing, out: Float32Array, at: number, frame: number): boolean {
    const { worldMatrix } = drawing.label.node;
    const isInPlace = this.out === out && this.at === at && this.frame === frame - 1;
    this.frame = frame;
    if (
      isInPlace &&
      this.revision === drawing.mesh.revision &&
      this.color === drawing.color &&
      this.opacity === drawing.opacity &&
      this.originX === drawing.originX &&
      this.originY === drawing.originY &&
      !drawing.data.chunk &&
      this.matrix.strictEquals(worldMatrix)
    ) {
      return true;
    }
    this.out = out;
    this.at = at;
    this.revision = drawing.mesh.revision;
    this.color = drawing.color;
    this.opacity = drawing.opacity;
    this.originX = drawing.originX;
    this.originY = drawing.originY;
    this.matrix.set(worldMatrix);
    return false;
  }
}
