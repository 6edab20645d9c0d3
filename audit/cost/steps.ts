import { asFields, asNumber, assetUuid } from '../json';
import { materialOf } from '../labels/material';
import { richTextRuns } from '../labels/style';
import { labelKindOf, type SceneComponent, type SceneDocument, type SceneNode } from '../scene/model';
import { type Box, boxOf, IDENTITY, type Transform, transformOf } from './geometry';

interface StepBase {
  node: SceneNode;
  /** Not drawn as the file is saved: inactive, transparent or empty. Scripts may show it. */
  hidden: boolean;
  /** How many cameras draw it. */
  cameras: number;
}

interface Quads extends StepBase {
  material: string | undefined;
  layer: number;
  box: Box;
  vertices: number;
}

export interface SpriteStep extends Quads {
  kind: 'sprite';
  frame: string;
  tiled: boolean;
}

export interface LabelStep extends Quads {
  kind: 'label';
  component: SceneComponent;
}

/** Ends the batch before it, and batches with nothing. */
export interface BarrierStep extends StepBase {
  kind: 'barrier';
  cause: 'mask' | 'renderer' | 'root';
  draws: number;
}

/** One thing that the engine's batcher meets as it walks the tree. */
export type Step = SpriteStep | LabelStep | BarrierStep;

const SELF_DRAWN = /^(sp\.Skeleton|dragonBones\.ArmatureDisplay|cc\.(ParticleSystem2D|TiledLayer|UIMeshRenderer))$/;
/** These draw nothing until a script or a movement gives them a shape. */
const DRAWN_LATER = /^cc\.(Graphics|MotionStreak)$/;
const SPRITE_TYPE = { sliced: 1, tiled: 2 };

const isSprite = ({ type, raw }: SceneComponent): boolean =>
  type === 'cc.Sprite' || ('_spriteFrame' in raw && '_isTrimmedMode' in raw);

function isTransparent(node: SceneNode): boolean {
  return node.components.some((component) => {
    if (component.type === 'cc.UIOpacity') return component.enabled && component.get('_opacity') === 0;
    if (component.type === 'cc.ScrollBar') return component.enabled && component.get('_enableAutoHide') === true;
    return (isSprite(component) || labelKindOf(component) === 'label') && asFields(component.get('_color')).a === 0;
  });
}

function cameraMasks({ root, kind }: SceneDocument): number[] {
  const masks: number[] = [];
  const visit = (node: SceneNode): void => {
    if (node.get('_active') === false) return;
    const camera = node.component('cc.Camera');
    if (camera?.enabled) masks.push(asNumber(camera.get('_visibility'), -1));
    node.children.forEach(visit);
  };
  if (kind === 'scene') visit(root);
  return masks.length > 0 ? masks : [-1];
}

/** Steps are written out field by field: spreads would give each a shape of its own, which slows all that reads them. */
function quadSteps(renderer: SceneComponent, base: StepBase, layer: number, transform: Transform): Step[] {
  const labelKind = labelKindOf(renderer);
  if (!labelKind && !isSprite(renderer)) return [];
  const { node, cameras } = base;
  const [material, box] = [materialOf(renderer), boxOf(node, transform)];
  const text = labelKind && String(renderer.get('_string') ?? '');
  const hidden = base.hidden || !renderer.enabled || text === '';
  if (text !== undefined) {
    const label: LabelStep = {
      kind: 'label',
      node,
      hidden,
      cameras,
      material,
      layer,
      box,
      vertices: 4,
      component: renderer,
    };
    return labelKind === 'label' || text === '' ? [label] : richTextRuns(text).map(() => label);
  }
  const frame = assetUuid(renderer.get('_spriteFrame'));
  const type = renderer.get('_type');
  const [vertices, tiled] = [type === SPRITE_TYPE.sliced ? 16 : 4, type === SPRITE_TYPE.tiled];
  return frame ? [{ kind: 'sprite', node, hidden, cameras, material, layer, box, vertices, frame, tiled }] : [];
}

function listSteps(document: SceneDocument): Step[] {
  const steps: Step[] = [];
  const masks = cameraMasks(document);

  const visit = (node: SceneNode, parent: Transform, parentHidden: boolean, underRoot: boolean): void => {
    if (node.name === 'RICHTEXT_CHILD') return;
    const transform = transformOf(node, parent);
    const layer = asNumber(node.get('_layer'), 1);
    const isRoot = !underRoot && Boolean(node.component('cc.Canvas') ?? node.component('cc.RenderRoot2D'));
    // A prefab is only ever drawn once its root is active.
    const isOff = (node.get('_active') === false && node.parent !== undefined) || isTransparent(node);
    const hidden = parentHidden || isOff;
    const base = {
      node,
      hidden: hidden || !(underRoot || isRoot),
      cameras: masks.filter((mask) => mask & layer).length,
    };
    const barrier = (cause: BarrierStep['cause'], draws: number, later = false): void =>
      void steps.push({ kind: 'barrier', node, hidden: base.hidden || later, cameras: base.cameras, cause, draws });

    const isMask = node.component('cc.Mask')?.enabled;
    if (isMask) barrier('mask', 2);
    for (const component of isMask ? [] : node.components) {
      if (SELF_DRAWN.test(component.type)) barrier('renderer', 1, !component.enabled);
      else if (DRAWN_LATER.test(component.type)) barrier('renderer', 1, true);
      else for (const step of quadSteps(component, base, layer, transform)) steps.push(step);
    }
    for (const child of node.children) visit(child, transform, hidden, underRoot || isRoot);
    if (isMask) barrier('mask', 0);
    if (isRoot) barrier('root', 0);
  };
  visit(document.root, IDENTITY, false, document.kind === 'prefab');
  return steps;
}

const cache = new WeakMap<SceneDocument, Step[]>();

/** What a document draws, in order. */
export function stepsOf(document: SceneDocument): Step[] {
  if (!cache.has(document)) cache.set(document, listSteps(document));
  return cache.get(document)!;
}
