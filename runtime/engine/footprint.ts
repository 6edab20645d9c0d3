import type { Node } from 'cc';
import { Box } from '../draw/box';

/** Covers the rounding of vertices to 32 bits. */
const SLACK = 0.01;

/**
 * The world area that a renderer covers, in the plane at `z`. Things that lie apart in one plane lie apart for every
 * camera. Nothing is known of things in different planes, or of a tilted node.
 */
export class Footprint extends Box {
  isKnown = false;
  z = 0;

  /** Moves what has been included so far from the node's space into the world. */
  toWorld(node: Node): void {
    const { m00, m01, m02, m04, m05, m06, m12, m13, m14 } = node.worldMatrix;
    const halfWidth = (this.maxX - this.minX) / 2;
    const halfHeight = (this.maxY - this.minY) / 2;
    const x = this.minX + halfWidth;
    const y = this.minY + halfHeight;
    const centerX = m00 * x + m04 * y + m12;
    const centerY = m01 * x + m05 * y + m13;
    const reachX = Math.abs(m00 * halfWidth) + Math.abs(m04 * halfHeight) + SLACK;
    const reachY = Math.abs(m01 * halfWidth) + Math.abs(m05 * halfHeight) + SLACK;
    this.minX = centerX - reachX;
    this.maxX = centerX + reachX;
    this.minY = centerY - reachY;
    this.maxY = centerY + reachY;
    this.z = m14;
    this.isKnown = m02 === 0 && m06 === 0 && Number.isFinite(centerX + centerY + reachX + reachY);
  }
}
