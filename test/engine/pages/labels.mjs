// Makes labels from plain descriptions, and compares them with stock NONE labels drawn in the same run.
import * as cc from 'cc';
import { addNode, readPixels, tick } from '../../support/engine-stage.mjs';

export const MODES = ['NONE', 'BITMAP', 'CHAR'];
const MAX_BLOCK_DIFFERENCE = 60;
const MAX_SIZE_DIFFERENCE = 0.5;
const BLOCK = 4;

export const color = (hex) => cc.Color.fromHEX(new cc.Color(), hex);

/** Labels that are first enabled inside `action` keep the engine's own assemblers until their mode or font changes. */
export function withStock(action) {
  const installed = cc.Label.Assembler;
  cc.Label.Assembler = cc.labelAssembler;
  try {
    return action();
  } finally {
    cc.Label.Assembler = installed;
  }
}

/** The legacy components work on every 3.8 engine, once they are enabled. */
function addEffects(label, { outline, shadow }) {
  if (outline) {
    const [width, hex = '#d04010'] = outline;
    Object.assign(label.addComponent(cc.LabelOutline), { width, color: color(hex) });
  }
  if (shadow) {
    const [x, y, blur, hex = '#3080ff'] = shadow;
    Object.assign(label.addComponent(cc.LabelShadow), { offset: cc.v2(x, y), blur, color: color(hex) });
  }
}

/** `spec` holds Label fields, with names for enums and hex for colours, and the placement that `addNode` takes. */
export function addLabel(parent, spec, mode) {
  const { text, tint, overflow, align, valign, outline, shadow, material, additive, ...rest } = spec;
  const { at, size, anchor, angle, scale, layer, opacity, ...fields } = rest;
  const node = addNode(null, { at, size, anchor, angle, scale, layer, opacity });
  const label = Object.assign(node.addComponent(cc.Label), {
    fontSize: 24,
    lineHeight: 30,
    ...fields,
    string: text,
    color: color(tint ?? '#ffffff'),
    overflow: cc.Label.Overflow[overflow ?? 'NONE'],
    horizontalAlign: cc.Label.HorizontalAlign[align ?? 'CENTER'],
    verticalAlign: cc.Label.VerticalAlign[valign ?? 'CENTER'],
    // The setter would lay the label out now. A prefab stores the field.
    _cacheMode: cc.Label.CacheMode[mode],
  });
  if (material) label.customMaterial = cc.builtinResMgr.get('test-custom-material');
  if (additive) label._dstBlendFactor = cc.gfx.BlendFactor.ONE;
  addEffects(label, { outline, shadow });
  node.parent = parent;
  return label;
}

export function capture() {
  tick();
  return readPixels();
}

/** The largest difference in a channel's mean over any 4×4 block of design pixels in an area (default: all). */
export function worstBlock(a, b, area) {
  const scale = cc.view.getScaleX();
  const [left, bottom, width, height] = area?.map((value) => Math.round(value * scale)) ?? [0, 0, a.width, a.height];
  const side = Math.round(BLOCK * scale);
  const row = width + 1;
  const sums = new Int32Array(row * (height + 1));
  let worst = 0;
  for (let channel = 0; channel < 3; channel++) {
    for (let y = 0; y < height; y++) {
      let at = ((bottom + y) * a.width + left) * 4 + channel;
      for (let x = 1, across = 0; x <= width; x++, at += 4) {
        const here = (y + 1) * row + x;
        across += a.data[at] - b.data[at];
        sums[here] = sums[here - row] + across;
        if (x < side || y + 1 < side) continue;
        const block = sums[here] - sums[here - side] - sums[here - side * row] + sums[here - side * row - side];
        worst = Math.max(worst, Math.abs(block));
      }
    }
  }
  return Math.round(worst / side ** 2);
}

export const litPixels = ({ data }) => data.reduce((count, value, i) => count + (i % 4 < 3 && value > 64), 0);

export function metricsOf(label) {
  const { width, height } = label.getComponent(cc.UITransform);
  return { width, height, actualFontSize: label.actualFontSize };
}

/** Says how a picture and its metrics differ from the reference, if they do. */
export function faultsOf(block, metrics = {}, reference = {}) {
  const faults = Object.keys(reference)
    .filter((key) => !(Math.abs(metrics[key] - reference[key]) <= MAX_SIZE_DIFFERENCE))
    .map((key) => `${key} is ${metrics[key]}, not ${reference[key]}`);
  return block > MAX_BLOCK_DIFFERENCE ? [...faults, `a block differs by ${block}`] : faults;
}

export function clear(node) {
  node.removeFromParent();
  node.destroy();
}

/** Draws stock NONE labels from `specs` in place of all that is under `shown`, and lists how the two differ. */
export function faultsAgainstStock(shown, specs) {
  const picture = capture();
  const fade = shown.getComponent(cc.UIOpacity) ?? shown.addComponent(cc.UIOpacity);
  const holder = addNode(shown.parent);
  fade.opacity = 0;
  withStock(() => specs.forEach((spec) => addLabel(holder, spec, 'NONE')));
  const reference = capture();
  clear(holder);
  fade.opacity = 255;
  return litPixels(reference) === 0 ? ['the reference is blank'] : faultsOf(worstBlock(picture, reference));
}
