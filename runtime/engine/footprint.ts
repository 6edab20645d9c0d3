import { BitmapFont, builtinResMgr, Label, labelAssembler, Sprite, spriteAssembler } from 'cc';
import type { Material, Node, RenderData, UIRenderer } from 'cc';
import { Box } from '../draw/box';
import type { LabelDrawing } from './label-drawing';

/** These draw each vertex where it is given. Any other material may move it. */
const PLAIN_MATERIALS = [
  'ui-sprite-material',
  'ui-sprite-gray-material',
  'ui-sprite-alpha-sep-material',
  'ui-sprite-gray-alpha-sep-material',
];
/** Covers the rounding of vertices to 32 bits. */
const SLACK = 0.01;

/**
 * The world area that a renderer covers, in the plane at `z`. Things that lie apart in one plane lie apart for every
 * camera. Nothing is known of things in different planes, or of a tilted node.
 */
export class Footprint extends Box {
  z = 0;
  private plainMaterials: Material[] | undefined = undefined;
  private readonly local = new Box();

  /** False if the area is not known. */
  setToText(drawing: LabelDrawing): boolean {
    if (drawing.layout.style.customMaterial) return false;
    return this.place(drawing.mesh.bounds, drawing.originX, drawing.originY, drawing.label.node);
  }

  /** The engine's assemblers for sprites and bitmap fonts keep their local vertices in `data`. */
  setToRenderer(renderer: UIRenderer, data: RenderData, assembler: unknown): boolean {
    const isStock =
      renderer instanceof Sprite
        ? assembler === spriteAssembler.getAssembler(renderer)
        : renderer instanceof Label &&
          renderer.font instanceof BitmapFont &&
          assembler === labelAssembler.getAssembler(renderer);
    this.plainMaterials = this.plainMaterials ?? PLAIN_MATERIALS.map((name) => builtinResMgr.get<Material>(name));
    if (!isStock || this.plainMaterials.indexOf(data.material as Material) < 0) return false;
    const { local } = this;
    const points = data.data;
    local.clear();
    for (let i = 0; i < points.length; i++) local.include(points[i].x, points[i].y, points[i].x, points[i].y);
    return points.length > 0 && this.place(local, 0, 0, renderer.node);
  }

  private place(local: Box, offsetX: number, offsetY: number, node: Node): boolean {
    const { m00, m01, m02, m04, m05, m06, m12, m13, m14 } = node.worldMatrix;
    if (m02 !== 0 || m06 !== 0) return false;
    const halfWidth = (local.maxX - local.minX) / 2;
    const halfHeight = (local.maxY - local.minY) / 2;
    const x = local.minX + halfWidth + offsetX;
    const y = local.minY + halfHeight + offsetY;
    const centerX = m00 * x + m04 * y + m12;
    const centerY = m01 * x + m05 * y + m13;
    const reachX = Math.abs(m00 * halfWidth) + Math.abs(m04 * halfHeight) + SLACK;
    const reachY = Math.abs(m01 * halfWidth) + Math.abs(m05 * halfHeight) + SLACK;
    this.minX = centerX - reachX;
    this.maxX = centerX + reachX;
    this.minY = centerY - reachY;
    this.maxY = centerY + reachY;
    this.z = m14;
    return true;
  }
}
