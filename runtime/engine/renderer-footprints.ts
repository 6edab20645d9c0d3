import { BitmapFont, builtinResMgr, Label, labelAssembler, Sprite, spriteAssembler } from 'cc';
import type { Material, RenderData, UIRenderer } from 'cc';
import { Footprint } from './footprint';
import { hasMoved } from './transform-watch';

/** These draw each vertex where it is given. Any other material may move it. */
const PLAIN_MATERIALS = [
  'ui-sprite-material',
  'ui-sprite-gray-material',
  'ui-sprite-alpha-sep-material',
  'ui-sprite-gray-alpha-sep-material',
];

class KeptFootprint extends Footprint {
  /** The last frame in which it was known to be right. */
  frame = -1;
  material: Material | null = null;
  nodeVersion: number | undefined = undefined;
  wasMoving = true;
}

/** Finds the footprints of sprites and bitmap-font labels, whose stock assemblers keep local vertices in `data`. */
export class RendererFootprints {
  frame = 1;
  private readonly plainMaterials = PLAIN_MATERIALS.map((name) => builtinResMgr.get<Material>(name));

  /** Undefined if it cannot be known. Ask before the renderer is committed, which clears `vertDirty`. */
  of(
    renderer: UIRenderer,
    data: RenderData & { labelLensArea?: KeptFootprint },
    assembler: unknown,
  ): Footprint | undefined {
    const area = data.labelLensArea ?? (data.labelLensArea = new KeptFootprint());
    const isCurrent = area.frame === this.frame - 1 && !data.vertDirty && area.material === data.material;
    if (hasMoved(renderer.node, area) || !isCurrent) this.measure(area, renderer, data, assembler);
    else area.frame = this.frame;
    return area.isKnown ? area : undefined;
  }

  private measure(area: KeptFootprint, renderer: UIRenderer, data: RenderData, assembler: unknown): void {
    const isSprite = renderer instanceof Sprite && assembler === spriteAssembler.getAssembler(renderer);
    const isBitmapText =
      renderer instanceof Label &&
      renderer.font instanceof BitmapFont &&
      assembler === labelAssembler.getAssembler(renderer);
    // Only the assemblers of these two types leave `vertDirty` set until they are committed.
    const staysDirty = isSprite && (renderer.type === Sprite.Type.SIMPLE || renderer.type === Sprite.Type.SLICED);
    area.frame = staysDirty ? this.frame : -1;
    area.material = data.material;
    area.isKnown = false;
    if (!(isSprite || isBitmapText) || this.plainMaterials.indexOf(data.material as Material) < 0) return;
    const points = data.data;
    area.clear();
    for (let i = 0; i < points.length; i++) area.include(points[i].x, points[i].y, points[i].x, points[i].y);
    area.toWorld(renderer.node);
  }
}
