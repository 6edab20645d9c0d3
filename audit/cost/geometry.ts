import { asFields, asNumber } from '../json';
import { sizeOf } from '../labels/style';
import type { SceneNode } from '../scene/model';

/** A 2D affine transform, in the order of a canvas's `setTransform`. */
export type Transform = [a: number, b: number, c: number, d: number, x: number, y: number];

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export const IDENTITY: Transform = [1, 0, 0, 1, 0, 0];

export function transformOf(node: SceneNode, [a, b, c, d, x, y]: Transform): Transform {
  const position = asFields(node.get('_lpos'));
  const scale = asFields(node.get('_lscale'));
  const angle = (asNumber(asFields(node.get('_euler')).z) * Math.PI) / 180;
  const [cos, sin, scaleX, scaleY] = [Math.cos(angle), Math.sin(angle), asNumber(scale.x, 1), asNumber(scale.y, 1)];
  const [localX, localY] = [asNumber(position.x), asNumber(position.y)];
  return [
    (a * cos + c * sin) * scaleX,
    (b * cos + d * sin) * scaleX,
    (c * cos - a * sin) * scaleY,
    (d * cos - b * sin) * scaleY,
    a * localX + c * localY + x,
    b * localX + d * localY + y,
  ];
}

/** The upright box around a node, where it was saved. */
export function boxOf(node: SceneNode, [a, b, c, d, x, y]: Transform): Box {
  const { width, height } = sizeOf(node);
  const anchor = asFields(node.component('cc.UITransform')?.get('_anchorPoint'));
  const [localX, localY] = [(0.5 - asNumber(anchor.x, 0.5)) * width, (0.5 - asNumber(anchor.y, 0.5)) * height];
  const [centreX, centreY] = [a * localX + c * localY + x, b * localX + d * localY + y];
  const halfWidth = (Math.abs(a * width) + Math.abs(c * height)) / 2;
  const halfHeight = (Math.abs(b * width) + Math.abs(d * height)) / 2;
  return {
    left: centreX - halfWidth,
    right: centreX + halfWidth,
    bottom: centreY - halfHeight,
    top: centreY + halfHeight,
  };
}

/** Touching counts, as it does for the runtime, which allows for rounding. */
export const overlaps = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;

/** A share of a box's width and height, aligned in it from 0 (left, top) to 1 (right, bottom). */
export function partOf(box: Box, share: { x: number; y: number }, alignX: number, alignY: number): Box {
  const [spareX, spareY] = [(box.right - box.left) * (1 - share.x), (box.top - box.bottom) * (1 - share.y)];
  return {
    left: box.left + spareX * alignX,
    right: box.right - spareX * (1 - alignX),
    top: box.top - spareY * alignY,
    bottom: box.bottom + spareY * (1 - alignY),
  };
}

export const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  right: Math.max(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
  top: Math.max(a.top, b.top),
});
