import type { Drawing } from '../draw/drawing';
import { LABEL_COLOR, QUAD_SIZE } from '../draw/mesh';
import type { Segment } from './label-drawing';

/** x, y, z, u, v, r, g, b, a: the format of sprites. */
export const FLOATS_PER_VERTEX = 9;
const FLOATS_PER_QUAD = 4 * FLOATS_PER_VERTEX;
const UNTINTED = 0xffffffff;

/** Writes a segment in world space from `out[at]` on. Corners go bottom left, bottom right, top left, top right. */
export function writeQuads({ owner, surface, firstQuad, quadCount }: Segment, out: Float32Array, at: number): void {
  const { m00, m01, m02, m04, m05, m06, m12, m13, m14 } = owner.node.worldMatrix;
  const { anchorX, anchorY, opacity, color, corners } = owner;
  const { width, height, pixelWidth, pixelHeight, mesh } = owner.drawing as Drawing;
  const { quads, cells } = mesh;
  // The canvas is stretched over the node's box, from its top left corner. These take its pixels into the world.
  const boxLeft = -anchorX * width;
  const boxTop = (1 - anchorY) * height;
  const across = width / pixelWidth;
  const down = -height / pixelHeight;
  const x = m00 * boxLeft + m04 * boxTop + m12;
  const y = m01 * boxLeft + m05 * boxTop + m13;
  const z = m02 * boxLeft + m06 * boxTop + m14;
  const xAcross = m00 * across;
  const yDown = m05 * down;
  const isUpright = m01 === 0 && m02 === 0 && m04 === 0 && m06 === 0;
  const perU = 1 / surface.width;
  const perV = 1 / surface.height;
  let ink = NaN;
  let r = 0;
  let g = 0;
  let b = 0;
  let a = 0;
  // The corners are written out, as this is the hottest loop when text changes.
  for (let quad = firstQuad, end = quad + quadCount, to = at; quad < end; quad++, to += FLOATS_PER_QUAD) {
    const cell = cells[quad];
    const { inset } = cell;
    const from = quad * QUAD_SIZE;
    const cellLeft = quads[from] - cell.penX;
    const cellTop = quads[from + 1] - cell.penY;
    const length = quads[from + 3];
    let left = length > 0 ? quads[from] : cellLeft + inset;
    let right = length > 0 ? left + length : cellLeft + cell.width - inset;
    let top = cellTop + inset;
    let bottom = cellTop + cell.height - inset;
    // A stock label's canvas cuts off whatever lies outside it.
    if (left < 0) left = 0;
    if (top < 0) top = 0;
    if (right > pixelWidth) right = pixelWidth;
    if (bottom > pixelHeight) bottom = pixelHeight;
    if (right < left) right = left;
    if (bottom < top) bottom = top;

    const quadInk = cell.isTinted ? quads[from + 2] : UNTINTED;
    if (quadInk !== ink) {
      ink = quadInk;
      const rgb = ink === LABEL_COLOR ? color : ink >>> 8;
      r = (rgb >> 16) / 0xff;
      g = ((rgb >> 8) & 0xff) / 0xff;
      b = (rgb & 0xff) / 0xff;
      a = ((ink & 0xff) / 0xff) * opacity;
    }
    out[to + 3] = out[to + 21] = (cell.x + (length > 0 ? cell.width / 2 : left - cellLeft)) * perU;
    out[to + 12] = out[to + 30] = (cell.x + (length > 0 ? cell.width / 2 : right - cellLeft)) * perU;
    out[to + 22] = out[to + 31] = (cell.y + top - cellTop) * perV;
    out[to + 4] = out[to + 13] = (cell.y + bottom - cellTop) * perV;
    out[to + 5] = out[to + 14] = out[to + 23] = out[to + 32] = r;
    out[to + 6] = out[to + 15] = out[to + 24] = out[to + 33] = g;
    out[to + 7] = out[to + 16] = out[to + 25] = out[to + 34] = b;
    out[to + 8] = out[to + 17] = out[to + 26] = out[to + 35] = a;

    if (isUpright) {
      out[to] = out[to + 18] = x + xAcross * left;
      out[to + 9] = out[to + 27] = x + xAcross * right;
      out[to + 1] = out[to + 10] = y + yDown * bottom;
      out[to + 19] = out[to + 28] = y + yDown * top;
      out[to + 2] = out[to + 11] = out[to + 20] = out[to + 29] = z;
      continue;
    }
    for (let corner = 0, vertex = to; corner < 4; corner++, vertex += FLOATS_PER_VERTEX) {
      const localX = across * (corner & 1 ? right : left);
      const localY = down * (corner & 2 ? top : bottom);
      out[vertex] = x + m00 * localX + m04 * localY;
      out[vertex + 1] = y + m01 * localX + m05 * localY;
      out[vertex + 2] = z + m02 * localX + m06 * localY;
    }
  }
  if (!corners) return;
  for (let vertex = 0; vertex < FLOATS_PER_QUAD; vertex += FLOATS_PER_VERTEX) {
    for (let channel = vertex + 5; channel < vertex + 8; channel++) out[at + channel] *= corners[channel];
  }
}
