import { LABEL_COLOR, QUAD_SIZE } from '../draw/mesh';
import type { Segment } from './label-drawing';

/** x, y, z, u, v, r, g, b, a: the format of sprites. */
export const FLOATS_PER_VERTEX = 9;
const FLOATS_PER_QUAD = 4 * FLOATS_PER_VERTEX;

/** Writes a segment in world space from `out[at]` on. Corners go bottom left, bottom right, top left, top right. */
export function writeQuads({ drawing, firstQuad, quadCount }: Segment, out: Float32Array, at: number): void {
  const { m00, m01, m02, m04, m05, m06, m12, m13, m14 } = drawing.node.worldMatrix;
  const { originX, originY, opacity, color, corners } = drawing;
  const { quads } = drawing.mesh;
  const end = (firstQuad + quadCount) * QUAD_SIZE;
  let ink = NaN;
  let r = 0;
  let g = 0;
  let b = 0;
  let a = 0;
  // The corners are written out, as this is the hottest loop when text changes.
  for (let from = firstQuad * QUAD_SIZE, to = at; from < end; from += QUAD_SIZE, to += FLOATS_PER_QUAD) {
    const left = quads[from] + originX;
    const top = quads[from + 1] + originY;
    const right = quads[from + 2] + originX;
    const bottom = quads[from + 3] + originY;
    if (quads[from + 8] !== ink) {
      ink = quads[from + 8];
      const rgba = ink === LABEL_COLOR ? color : ink;
      r = (rgba >>> 24) / 0xff;
      g = ((rgba >>> 16) & 0xff) / 0xff;
      b = ((rgba >>> 8) & 0xff) / 0xff;
      a = ((rgba & 0xff) / 0xff) * opacity;
    }
    out[to] = m00 * left + m04 * bottom + m12;
    out[to + 1] = m01 * left + m05 * bottom + m13;
    out[to + 2] = m02 * left + m06 * bottom + m14;
    out[to + 9] = m00 * right + m04 * bottom + m12;
    out[to + 10] = m01 * right + m05 * bottom + m13;
    out[to + 11] = m02 * right + m06 * bottom + m14;
    out[to + 18] = m00 * left + m04 * top + m12;
    out[to + 19] = m01 * left + m05 * top + m13;
    out[to + 20] = m02 * left + m06 * top + m14;
    out[to + 27] = m00 * right + m04 * top + m12;
    out[to + 28] = m01 * right + m05 * top + m13;
    out[to + 29] = m02 * right + m06 * top + m14;
    out[to + 3] = out[to + 21] = quads[from + 4];
    out[to + 22] = out[to + 31] = quads[from + 5];
    out[to + 12] = out[to + 30] = quads[from + 6];
    out[to + 4] = out[to + 13] = quads[from + 7];
    out[to + 5] = out[to + 14] = out[to + 23] = out[to + 32] = r;
    out[to + 6] = out[to + 15] = out[to + 24] = out[to + 33] = g;
    out[to + 7] = out[to + 16] = out[to + 25] = out[to + 34] = b;
    out[to + 8] = out[to + 17] = out[to + 26] = out[to + 35] = a;
  }
  if (!corners) return;
  for (let vertex = 0; vertex < FLOATS_PER_QUAD; vertex += FLOATS_PER_VERTEX) {
    for (let channel = vertex + 5; channel < vertex + 8; channel++) out[at + channel] *= corners[channel];
  }
}
