// Seeded UI trees with everything that can come between two labels.
import * as cc from 'cc';
import { seeded } from '../../support/engine-random.mjs';
import { addComponent, addNode, addSprite, solidFrame } from '../../support/engine-stage.mjs';
import { bitmapFont } from './fonts.mjs';
import { addLabel, color, MODES } from './labels.mjs';
import { addSkeleton } from './skeleton.mjs';

const SECOND_LAYER = cc.Layers.Enum.UI_3D;
const COLORS = ['#c04040', '#40c040', '#4060e0', '#e0e040c0', '#ffffff'];
const TEXTS = ['12', 'Buy', 'Wg\n金币', 'مرحبا', '🐼 x3'];
const FRAMES = [solidFrame('#a86'), solidFrame('#68a'), solidFrame('#8a6', 600)];
const FONT = bitmapFont();

/** A perspective camera that looks at both layers from the side, so that depth shifts things on screen. */
export function addSecondCamera(stage) {
  const camera = addNode(stage, { at: [150, 60, 300] }).addComponent(cc.Camera);
  camera.node.lookAt(stage.worldPosition);
  const visibility = cc.Layers.Enum.UI_2D | SECOND_LAYER;
  Object.assign(camera, { visibility, priority: 1, clearFlags: cc.Camera.ClearFlag.DEPTH_ONLY });
}

/** `modeOf` can overrule each label's mode. Returns a function that changes the tree a little. */
export function growTree(root, seed, { modeOf = (mode) => mode, withSpine = false } = {}) {
  const random = seeded(seed);
  const isWild = seed % 3 !== 0;
  const rarely = (value) => (isWild && random.chance(0.08) ? value : undefined);
  const nodes = [];
  const placement = (reach) => ({
    at: [random.float(-reach, reach), random.float(-reach, reach) * 0.7, rarely(40)],
    size: [random.int(8, 60), random.int(8, 40)],
    anchor: rarely([0, 1]),
    angle: rarely(random.int(1, 359)),
    scale: rarely(random.pick([-1, 0.7, 1.3])),
    layer: rarely(SECOND_LAYER),
    opacity: rarely(random.pick([0, 120])),
  });

  function label(parent, place) {
    const effects = {
      outline: rarely([3]),
      shadow: rarely([8, -8, 1]),
      material: rarely(true),
      additive: rarely(true),
    };
    const spec = { text: random.pick(TEXTS), tint: random.pick(COLORS), fontSize: 16, lineHeight: 16 };
    return addLabel(parent, { ...spec, ...effects, ...place }, modeOf(random.pick(MODES)));
  }

  function sprite(parent, place) {
    const { SLICED, TILED, FILLED } = cc.Sprite.Type;
    return addSprite(parent, random.pick(isWild ? FRAMES : FRAMES.slice(seed % 2, (seed % 2) + 2)), place, {
      color: color(random.pick(COLORS)),
      type: rarely(SLICED) ?? rarely(TILED) ?? rarely(FILLED) ?? cc.Sprite.Type.SIMPLE,
      fillType: random.pick([cc.Sprite.FillType.HORIZONTAL, cc.Sprite.FillType.RADIAL]),
      fillRange: 0.7,
      grayscale: rarely(true) ?? false,
      customMaterial: rarely(cc.builtinResMgr.get('test-custom-material')) ?? null,
    });
  }

  function graphics(parent, place) {
    const drawn = addComponent(parent, cc.Graphics, { fillColor: color(random.pick(COLORS)) }, place);
    drawn.rect(-50, -5, 100, 10);
    drawn.fill();
    return drawn;
  }

  function mask(parent, place) {
    const type = random.pick([cc.Mask.Type.GRAPHICS_RECT, cc.Mask.Type.GRAPHICS_ELLIPSE, cc.Mask.Type.SPRITE_STENCIL]);
    const { node } = addComponent(
      parent,
      cc.Mask,
      { _type: type, _inverted: random.chance(0.2) },
      { ...place, size: [90, 70] },
    );
    const stencil = node.getComponent(cc.Sprite);
    if (stencil) Object.assign(stencil, { sizeMode: cc.Sprite.SizeMode.CUSTOM, spriteFrame: FRAMES[0] });
    return { node, isGroup: true };
  }

  /** It lives for ever and never moves, so that every frame is the same. */
  function particle(parent, place) {
    if (!cc.ParticleSystem2D) return graphics(parent, place);
    const still = [
      'life',
      'angle',
      'speed',
      'startSize',
      'endSize',
      'startSpin',
      'endSpin',
      'radialAccel',
      'tangentialAccel',
    ];
    return addComponent(
      parent,
      cc.ParticleSystem2D,
      {
        ...Object.fromEntries(
          still.flatMap((name) => [
            [name, 0],
            [`${name}Var`, 0],
          ]),
        ),
        ...{
          custom: true,
          spriteFrame: FRAMES[2],
          totalParticles: 1,
          emissionRate: 1e4,
          life: 1e9,
          startSize: 50,
          endSize: 50,
        },
        ...{ startColor: cc.Color.WHITE, endColor: cc.Color.WHITE, startColorVar: cc.color(0, 0, 0, 0) },
        ...{ endColorVar: cc.color(0, 0, 0, 0), positionType: cc.ParticleSystem2D.PositionType.GROUPED },
      },
      place,
    );
  }

  const bitmapText = (parent, place) =>
    addComponent(parent, cc.Label, { font: FONT, string: 'AVA', fontSize: 16 }, place);

  const skeleton = (parent, place) => addSkeleton(parent, place, random.chance(0.5));
  const usual = withSpine ? [label, sprite, label, sprite, skeleton] : [label, sprite];

  function grow(parent, count, depth) {
    for (let i = 0; i < count; i++) {
      const unusual = rarely(random.pick([graphics, mask, mask, particle, bitmapText]));
      const { node, isGroup } = (unusual ?? random.pick(usual))(parent, placement(depth === 0 ? 130 : 30));
      if (rarely(true) && random.chance(0.5)) node.setRotationFromEuler(0, 50, 0);
      nodes.push(node);
      if (depth < 2 && (isGroup || random.chance(0.1))) grow(node, random.int(2, 4), depth + 1);
    }
  }

  grow(root, random.int(10, 50), 0);
  return () => {
    random.pick(nodes).setPosition(random.int(-100, 100), random.int(-80, 80));
    random.pick(nodes).getComponent(cc.UITransform).setContentSize(90, 50);
    random.pick(nodes).getComponent(cc.UITransform).setAnchorPoint(1, 0);
    random.pick(nodes).setSiblingIndex(0);
    random.pick(nodes).active = false;
    const changed = random.pick(nodes).getComponent(cc.Label);
    if (changed && !changed.font) Object.assign(changed, { string: 'New text', color: cc.Color.CYAN });
  };
}
