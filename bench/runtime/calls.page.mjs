// Page side: each API call with the frame that follows it, beside the least that could take.
import * as cc from 'cc';
import { connect, install, prewarm, showAtlas, stats } from '../../dist/runtime/index.ts';
import { hanzi, seeded } from '../../test/support/engine-random.mjs';
import { timeFrame } from './page.mjs';

export { frames, open, prepare } from './page.mjs';

const withFrame = async (action) => (await timeFrame(action)).ms;
const plainFrame = () => withFrame(() => {});
const labels = () => cc.director.getScene().getComponentsInChildren(cc.Label);

/** An entry for each label, as if each had a few texts of its own. */
function entries() {
  const random = seeded(7);
  const characters = [...hanzi(500), ...'0123456789'];
  return labels().map(() => ({
    style: { fontSize: random.pick([16, 20, 24]) },
    texts: Array.from({ length: 5 }, () => random.text(random.int(2, 8), characters)),
  }));
}

/** The time of the call and of every slice, without the rest of their frames. */
async function prewarmFully() {
  const list = entries();
  let isDone = false;
  let start = performance.now();
  prewarm(list).then(() => (isDone = true));
  let ms = performance.now() - start;
  cc.director.on(cc.Director.EVENT_AFTER_RENDER, () => (start = performance.now()));
  cc.director.on(cc.Director.EVENT_AFTER_DRAW, () => (ms += performance.now() - start));
  while (!isDone) await plainFrame();
  return ms;
}

function paintEachText() {
  const list = entries();
  const start = performance.now();
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  for (const { style, texts } of list) {
    context.font = `${style.fontSize}px Arial`;
    for (const text of texts) context.fillText(text, 0, 30, context.measureText(text).width);
  }
  context.getImageData(0, 0, 1, 1);
  return performance.now() - start;
}

const CALLS = {
  'install, over stock labels': {
    call: () => withFrame(install),
    floor: () => withFrame(() => labels().forEach((label) => label.updateRenderData(true))),
  },
  'install again': { call: () => withFrame(install), floor: plainFrame },
  stats: { call: () => withFrame(stats), floor: plainFrame },
  'prewarm, the call': { call: (list = entries()) => withFrame(() => prewarm(list)), floor: plainFrame },
  'prewarm, to the end': { call: prewarmFully, floor: paintEachText },
  showAtlas: { call: () => withFrame(() => showAtlas(true)), floor: plainFrame },
  connect: { call: () => withFrame(() => connect(location.origin)), floor: plainFrame },
};

export const time = (name, side) => CALLS[name][side]();
