// Labels among the engine's other components, and as the world around them changes.
import * as cc from 'cc';
import { install, stats } from '../../../dist/runtime/index.ts';
import { addComponent, addNode, addSprite, newStage, solidFrame, tick, webgl } from '../../support/engine-stage.mjs';
import { bitmapFont } from './fonts.mjs';
import {
  addLabel,
  capture,
  clear,
  color,
  faultsAgainstStock,
  faultsOf,
  litPixels,
  metricsOf,
  MODES,
  withStock,
  worstBlock,
} from './labels.mjs';

const early = addNode(newStage());
const EARLY_SPEC = { text: 'Made before install', isBold: true };
addLabel(early, EARLY_SPEC, 'CHAR');
tick();
install();

export const takeOverEarlyLabel = () => faultsAgainstStock(early, [EARLY_SPEC]);

/** `build` makes something under a node, in a mode, and returns what to measure. Each mode is set against stock NONE. */
function compareModes(build) {
  const stage = newStage();
  function draw(mode) {
    const holder = addNode(stage);
    const measured = build(holder, mode);
    tick(2);
    const drawn = { picture: capture(), metrics: measured && metricsOf(measured) };
    clear(holder);
    return drawn;
  }
  const reference = withStock(() => draw('NONE'));
  if (litPixels(reference.picture) === 0) return ['the reference is blank'];
  return MODES.flatMap((mode) => {
    const { picture, metrics } = draw(mode);
    const { width, height } = reference.metrics ?? {};
    const faults = faultsOf(worstBlock(picture, reference.picture), metrics, metrics && { width, height });
    return faults.map((fault) => `${mode}: ${fault}`);
  });
}

export function richText() {
  const string =
    '<b>Bold</b> and <i>slanted</i> <color=#ffcc00>金币 🐼</color> <u>link</u> words that wrap ' +
    '<outline color=#d04010 width=2><size=32>edged</size></outline>';
  return compareModes((holder, mode) => {
    const rich = addComponent(holder, cc.RichText, { fontSize: 22, lineHeight: 34, maxWidth: 260 });
    Object.assign(rich, { cacheMode: cc.Label.CacheMode[mode], string });
    // Segments are pooled, and would bring their assemblers into the next drawing.
    for (const segment of rich.getComponentsInChildren(cc.Label)) segment.updateRenderData(true);
    return rich;
  });
}

export const editBox = (string) =>
  compareModes((holder, mode) => {
    const box = addComponent(holder, cc.EditBox, {}, { size: [240, 50] });
    Object.assign(box, { string, placeholder: 'Your name' });
    for (const label of [box.textLabel, box.placeholderLabel]) label.cacheMode = cc.Label.CacheMode[mode];
  });

export const inLayout = () =>
  compareModes((holder, mode) => {
    const { Type, ResizeMode } = cc.Layout;
    const layout = addComponent(holder, cc.Layout, { type: Type.VERTICAL, resizeMode: ResizeMode.CONTAINER });
    for (const text of ['One', 'Two\nlines', 'Three']) addLabel(layout.node, { text, outline: [2] }, mode);
    return layout;
  });

/** Each change is made to a label that has been drawn already. */
export function changeAtRunTime(changes) {
  return changes.flatMap((change) =>
    compareModes((holder, mode) => {
      const label = addLabel(holder, { text: 'Wave gy 42 to wrap', outline: [2], size: [140, 60], opacity: 255 }, mode);
      tick(3);
      const { node, opacity, tint, material, bitmap, ...fields } = change;
      Object.assign(label, fields, tint && { color: color(tint) });
      Object.assign(label.node, node);
      if (opacity) label.getComponent(cc.UIOpacity).opacity = opacity;
      if (material) label.customMaterial = cc.builtinResMgr.get('test-custom-material');
      for (const font of bitmap ? [bitmapFont(), null] : []) {
        label.font = font;
        tick();
      }
      return label;
    }).map((fault) => `${JSON.stringify(change)} ${fault}`),
  );
}

export function sizeAtOnce() {
  const measure = (mode) => {
    const label = addLabel(null, { text: 'Never shown' }, mode);
    label.updateRenderData(true);
    return metricsOf(label);
  };
  const { uploads } = stats();
  return { sizes: MODES.map(measure), reference: withStock(() => measure('NONE')), uploads: stats().uploads - uploads };
}

export function readSpriteFrame() {
  const label = addLabel(newStage(), { text: 'Texture' }, 'NONE');
  label.updateRenderData(true);
  const frame = label.spriteFrame;
  const isNodeSized = frame.rect.width === Math.floor(metricsOf(label).width);
  install({ budgetBytes: 0 });
  label.string = 'Changed';
  tick(2);
  install();
  return { uv: frame.uv, isNodeSized, outlivesChange: frame.isValid };
}

export function paintCorners() {
  const draw = () => {
    const label = addLabel(newStage(), { text: 'Gradient', fontSize: 60, lineHeight: 60 }, 'NONE');
    tick(2);
    for (const bottomCorner of [0, 1]) label.renderData.chunk.vb.set([1, 0, 0], bottomCorner * 9 + 5);
    return capture();
  };
  return worstBlock(draw(), withStock(draw));
}

export function besideBitmapFont() {
  const holder = addNode(newStage());
  const kerned = addComponent(holder, cc.Label, { font: bitmapFont(), string: 'AVA', cacheMode: 2 }, { at: [0, 900] });
  tick();
  const spec = { text: 'AVAVA' };
  addLabel(holder, spec, 'CHAR');
  return {
    isStock: kerned._assembler === cc.labelAssembler.getAssembler(kerned),
    faults: faultsAgainstStock(holder, [spec]),
  };
}

/** The darkest value when white text is drawn on white, between pixels. */
export function whiteOnWhite() {
  const stage = newStage();
  addSprite(stage, solidFrame('#fff'), { size: [2000, 2000] });
  MODES.forEach((mode, i) => addLabel(stage, { text: 'Hello', at: [0.5, i * 60.3 - 60], scale: 1.7 }, mode));
  return capture().data.reduce((darkest, value, i) => (i % 4 === 3 ? darkest : Math.min(darkest, value)), 255);
}

const stackedSpecs = (fields) => MODES.map((_, i) => ({ text: 'Settings 设置', at: [0, i * 40 - 40], ...fields }));

function showStack(fields) {
  const holder = addNode(newStage());
  const labels = stackedSpecs(fields).map((spec, i) => addLabel(holder, spec, MODES[i]));
  tick();
  return { holder, labels };
}

export function doubleViewScale() {
  const { holder, labels } = showStack();
  const { width, height } = cc.view.getDesignResolutionSize();
  cc.view.setDesignResolutionSize(width / 2, height / 2, cc.ResolutionPolicy.SHOW_ALL);
  const result = {
    faults: faultsAgainstStock(holder, stackedSpecs()),
    sizes: labels.map((label) => label.actualFontSize),
  };
  cc.view.setDesignResolutionSize(width, height, cc.ResolutionPolicy.SHOW_ALL);
  return result;
}

export async function loadFontLate(how) {
  const family = `Late${how}`;
  const font = Object.assign(new cc.TTFFont(), { _nativeAsset: family });
  const { holder, labels } = showStack({ font });
  const before = metricsOf(labels[2]).width;
  const face = new FontFace(family, 'url(/font.ttf)');
  if (how === 'Added') document.fonts.add(await face.load());
  else {
    document.fonts.add(face);
    tick();
    await Promise.all([face.load(), new Promise((done) => document.fonts.addEventListener('loadingdone', done))]);
  }
  return { faults: faultsAgainstStock(holder, stackedSpecs({ font })), growth: metricsOf(labels[2]).width - before };
}

export async function loseContext() {
  const { labels } = showStack();
  const extension = webgl().getExtension('WEBGL_lose_context');
  const after = (event) =>
    new Promise((done) => cc.game.canvas.addEventListener(event, (e) => (e.preventDefault(), setTimeout(done))));
  const relabel = (text) => (labels.forEach((label) => (label.string = text)), tick(2));
  await Promise.all([after('webglcontextlost'), extension.loseContext()]);
  relabel('Lost');
  await Promise.all([after('webglcontextrestored'), extension.restoreContext()]);
  relabel('Restored again');
  return labels.map((label) => Math.round(metricsOf(label).width));
}
