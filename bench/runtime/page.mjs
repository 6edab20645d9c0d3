// Page side: times a scene on the main thread.
import * as cc from 'cc';
import { install, prewarm } from '../../dist/runtime/index.ts';
import { addNode, addSprite, newStage, solidFrame, tick, webgl } from '../../test/support/engine-stage.mjs';
import { clear } from '../../test/engine/pages/labels.mjs';
import { medianOf } from '../measure.mjs';
import { createScenes } from './scenes.mjs';

const gl = webgl();
let uploads = 0;
for (const name of ['texImage2D', 'texSubImage2D']) {
  const upload = gl[name].bind(gl);
  gl[name] = (...args) => (uploads++, upload(...args));
}

const pixel = new Uint8Array(4);
const textureBytes = () => cc.director.root.device.memoryStatus.textureSize;

function timeTick(action) {
  const start = performance.now();
  action();
  const drawCalls = tick();
  return { ms: performance.now() - start, drawCalls };
}

async function waitForGpu() {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  await scheduler.yield();
}

/** The software GPU finishes outside the timed part, so that one frame does not pay for the last. */
export async function timeFrame(action) {
  const result = timeTick(action);
  await waitForGpu();
  return result;
}

let running;

/** Starts from a running game that has drawn a sprite but no text. */
export async function prepare({ scene, options = {}, mode, lens, seed }) {
  if (lens) install(lens);
  const stage = newStage();
  const { node } = addSprite(stage, solidFrame());
  await timeFrame(() => {});
  clear(node);
  // The browser's other processes are still starting up, and would take their share of the first timings.
  await new Promise((settled) => setTimeout(settled, 200));
  running = { stage, content: createScenes(mode, seed)[scene](options), baseBytes: textureBytes(), frame: 0 };
}

const report = (result) => ({ ...result, textureBytes: textureBytes() - running.baseBytes });

/** Times building the scene and its first frame. */
export async function open() {
  const before = uploads;
  running.root = addNode(running.stage);
  const result = await timeFrame(() => (running.labels = running.content.open(running.root)));
  return report({ ...result, uploads: uploads - before });
}

export async function close() {
  clear(running.root);
  await timeFrame(() => {});
}

export async function warmUp() {
  let isDone = false;
  prewarm(running.content.prewarm).then(() => (isDone = true));
  while (!isDone) await timeFrame(() => {});
}

/** The median of `count` frames, or of as many as fit in `limitMs`. */
export async function frames(count, limitMs, isBackToBack = false) {
  const time = isBackToBack ? timeTick : timeFrame;
  const { content, labels } = running;
  const before = uploads;
  const deadline = performance.now() + limitMs;
  const results = [];
  while (results.length < count && (results.length < 3 || performance.now() < deadline)) {
    results.push(await time(() => content.step?.(labels, running.frame++)));
  }
  await waitForGpu();
  return report({
    ms: medianOf(results.map(({ ms }) => ms)),
    drawCalls: results.at(-1).drawCalls,
    uploads: (uploads - before) / results.length,
  });
}
