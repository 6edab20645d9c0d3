// What each mode stores, uploads and frees.
import * as cc from 'cc';
import { install, prewarm, stats } from '../../../dist/runtime/index.ts';
import { hanzi, seeded } from '../../support/engine-random.mjs';
import { addNode, addSprite, newStage, solidFrame, tick, webgl } from '../../support/engine-stage.mjs';
import { addLabel, clear, faultsAgainstStock, MODES } from './labels.mjs';

install();

const calls = { uploads: 0, measurements: 0, paints: 0, canvases: 0 };
function count(target, method, counter) {
  const original = target[method];
  target[method] = function (...args) {
    calls[counter]++;
    return original.apply(this, args);
  };
}
count(webgl(), 'texSubImage2D', 'uploads');
count(CanvasRenderingContext2D.prototype, 'measureText', 'measurements');
count(CanvasRenderingContext2D.prototype, 'fillText', 'paints');
count(document, 'createElement', 'canvases');

/** What the browser was asked to do during `action` and the frame after it. */
function costOf(action) {
  for (const counter of Object.keys(calls)) calls[counter] = 0;
  action();
  tick();
  return { ...calls };
}

const gpuBytes = () => cc.director.root.device.memoryStatus.textureSize;
const gridAt = (i, columns = 8) => [
  ((i % columns) - (columns - 1) / 2) * (920 / columns),
  300 - Math.floor(i / columns) * 25,
];
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

function newHolder(options) {
  install(options);
  return addNode(newStage());
}

export function changeNumbers(style) {
  const holder = newHolder();
  const labels = times(100, (i) => addLabel(holder, { text: String(100 + i), at: gridAt(i), ...style }, 'CHAR'));
  const first = costOf(() => {});
  const random = seeded(1);
  const later = costOf(() => {
    for (const label of labels)
      Object.assign(label, { string: random.int(0, 999), color: cc.color(random.int(0, 255), 9, 9) });
  });
  return { first, later };
}

export function showDuplicates(mode) {
  const holder = newHolder();
  const cost = costOf(() => times(50, (i) => addLabel(holder, { text: 'Label', at: gridAt(i) }, mode)));
  return { ...cost, ...stats(), uploads: cost.uploads, drawCalls: tick() };
}

export function toggleAndFade(mode) {
  const holder = newHolder();
  const spec = (i) => ({ text: `Item ${i}`, outline: [2], opacity: 255, at: gridAt(i) });
  const [, ...labels] = times(50, (i) => addLabel(holder, spec(i), mode));
  tick();
  const { cells, textures } = stats();
  const cost = costOf(() => {
    for (let round = 0; round < 200; round++) {
      for (const label of labels) {
        label.node.active = round % 2 === 1;
        label.getComponent(cc.UIOpacity).opacity = 255 - round;
        label.color = cc.color(255, 255, 255, 55 + round);
      }
      tick();
    }
  });
  return { cost, added: stats().cells + stats().textures - cells - textures };
}

export function storeColors() {
  const holder = newHolder();
  const specs = [
    ['#ffffff', 22],
    ['#ffffff', 18],
    ['#ff0000', 18],
  ].map(([tint, fontSize]) => ({ text: '123', tint, fontSize }));
  const labels = specs.map((spec) => addLabel(holder, spec, 'CHAR'));
  for (let red = 0; red < 50; red++) costOf(() => (labels[0].color = cc.color(red, 0, 0)));
  return stats().cells;
}

/** The GPU memory that a label which counts frames has taken after each thousand. */
export function countFrames(mode) {
  const label = addLabel(newHolder(), { text: '', fontSize: 60, lineHeight: 60 }, mode);
  const before = gpuBytes();
  return times(2, (thousand) => {
    for (let frame = 0; frame < 1000; frame++) {
      label.string = 10000 + thousand * 1000 + frame;
      tick();
    }
    return gpuBytes() - before;
  });
}

export function fillPages(mode, budgetBytes) {
  const holder = newHolder({ budgetBytes });
  const specs = times(50, (i) => ({ text: hanzi(40, i * 40).join(''), scale: 0.45, at: gridAt(i, 2), fontSize: 24 }));
  specs.forEach((spec) => addLabel(holder, spec, mode));
  return { faults: faultsAgainstStock(holder, specs), ...stats() };
}

/** GPU memory and vertex chunks that are left after labels were changed in every way and then destroyed. */
export function churnAndLeave() {
  const { accessor } = addLabel(newHolder(), { text: 'x' }, 'CHAR').renderData;
  tick();
  const freeBytes = () => accessor._freeLists.flat().reduce((sum, { length }) => sum + length, 0);
  const settle = () => (newStage(), tick(), { gpu: gpuBytes(), free: freeBytes() });
  const before = settle();
  const random = seeded(2);
  for (let scene = 0; scene < 5; scene++) {
    const stage = newStage();
    addSprite(stage, solidFrame());
    const labels = times(30, (i) => addLabel(stage, { text: `Label ${i}`, at: gridAt(i) }, MODES[i % 3]));
    for (let frame = 0; frame < 20; frame++) {
      for (const label of labels) Object.assign(label, { cacheMode: random.int(0, 2), string: random.int(0, 500) });
      random.pick(labels).node.active = false;
      clear(labels.pop().node);
      tick();
    }
    const frame = stage.getComponentInChildren(cc.Sprite).spriteFrame;
    (frame.original?._texture ?? frame.texture).destroy();
  }
  return { before, after: settle(), stats: stats() };
}

export function persistAcrossScenes() {
  const stage = newStage();
  const specs = MODES.map((mode, i) => ({ text: `Kept ${mode}`, at: [0, i * 40], outline: [1] }));
  const holder = addNode(stage);
  addSprite(stage, solidFrame(), { size: [1, 1], at: [2000, 0] });
  specs.forEach((spec, i) => addLabel(holder, spec, MODES[i]));
  cc.director.addPersistRootNode(stage);
  tick();
  const faults = times(3, () => {
    cc.director.runSceneImmediate(new cc.Scene('next'));
    return faultsAgainstStock(holder, specs);
  });
  cc.director.removePersistRootNode(stage);
  return faults.flat();
}

const WARM_STYLE = { fontSize: 21, lineHeight: 30, bold: true, outlineWidth: 2, outlineColor: 0xd04010ff };

export async function openPrewarmed(how, mode) {
  const texts = ['Leaderboard', '排行榜 🐼', 'office'];
  const entries = [
    { style: WARM_STYLE, mode, texts, color: 0xffcc00ff, characters: '0123456789' },
    { font: 'absent', texts },
  ];
  const isByScene = how === 'by scene';
  install({ prewarmSliceMs: 0, prewarm: isByScene ? { warm: entries, other: [{ characters: 'XYZ' }] } : {} });
  const stage = newStage('warm');
  const done = prewarm(isByScene ? [] : entries).then(() => true);
  const paintsByFrame = [];
  while (!(await Promise.race([done, undefined]))) paintsByFrame.push(costOf(() => {}).paints);
  addSprite(stage, solidFrame());
  tick();
  const look = { fontSize: 21, isBold: true, outline: [2], tint: '#ffcc00' };
  const opening = costOf(() => {
    texts.forEach((text) => addLabel(stage, { text, ...look }, mode));
    addLabel(stage, { text: '9081726354', ...look }, 'CHAR');
  });
  const unlisted = costOf(() => addLabel(stage, { text: 'XYZ', fontSize: 40 }, 'CHAR'));
  return { frames: paintsByFrame.length, opening, unlistedPaints: unlisted.paints };
}

const soak = { random: seeded(3), specs: [], labels: [], peakBytes: 0, baseBytes: 0, next: 0 };
const SOAK_CHARACTERS = hanzi(20000);
const SOAK_LABELS = 100;

function soakText() {
  const { random } = soak;
  const unseen = SOAK_CHARACTERS[soak.next++ % SOAK_CHARACTERS.length];
  return unseen + random.text(2, SOAK_CHARACTERS) + random.int(0, 99);
}

/** One scene's worth of changes. Every tenth label is NONE or BITMAP, and every fourth is outlined. */
export function soakScene(changes) {
  const holder = newHolder();
  soak.baseBytes ||= gpuBytes();
  const specs = times(SOAK_LABELS, (i) => ({
    text: '',
    at: gridAt(i),
    fontSize: 20 + (i % 3) * 4,
    scale: 0.8,
    ...(i % 4 === 0 && { outline: [2] }),
  }));
  const labels = specs.map((spec, i) => addLabel(holder, spec, MODES[i % 20] ?? 'CHAR'));
  const changeAll = () => labels.forEach((label, i) => (label.string = specs[i].text = soakText()));
  for (let done = 0; done < changes; done += SOAK_LABELS) {
    changeAll();
    tick();
    soak.peakBytes = Math.max(soak.peakBytes, gpuBytes() - soak.baseBytes);
  }
  return { faults: faultsAgainstStock(holder, specs), peakBytes: soak.peakBytes };
}
