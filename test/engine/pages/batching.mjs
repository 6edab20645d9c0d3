import * as cc from 'cc';
import { install, stats } from '../../../dist/runtime/index.ts';
import { seeded } from '../../support/engine-random.mjs';
import {
  addComponent,
  addNode,
  addSprite,
  newStage,
  readPixels,
  solidFrame,
  tick,
} from '../../support/engine-stage.mjs';
import { addLabel, capture, clear, faultsAgainstStock, faultsOf, withStock, worstBlock } from './labels.mjs';
import { addSkeleton } from './skeleton.mjs';
import { whileSorted } from './sorting.mjs';
import { addSecondCamera, growTree } from './trees.mjs';

export { hasSpine } from './skeleton.mjs';

install();

function drawWith(holdBack) {
  install({ holdBack });
  return { drawCalls: tick(), picture: readPixels() };
}

function samePixels(a, b) {
  const [first, second] = [a, b].map(({ data }) => new Uint32Array(data.buffer));
  return first.every((pixel, i) => pixel === second[i]);
}

/** Lists the trees that look different, or take more calls, when text is held back. */
export function compareOrders(firstSeed, count, options) {
  const result = { faults: [], savedCalls: 0 };
  const stage = newStage();
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const root = addNode(stage);
    if (seed % 4 === 0) addSecondCamera(root);
    const change = growTree(root, seed, options);
    for (const when of ['at first', 'after a change']) {
      tick(when === 'at first' ? 3 : 0);
      const held = drawWith(true);
      const inOrder = drawWith(false);
      if (!samePixels(held.picture, inOrder.picture)) result.faults.push(`seed ${seed} differs ${when}`);
      if (held.drawCalls > inOrder.drawCalls) result.faults.push(`seed ${seed} takes more calls ${when}`);
      result.savedCalls += inOrder.drawCalls - held.drawCalls;
      drawWith(true);
      change();
    }
    clear(root);
  }
  return result;
}

/** The same trees against the engine's own labels, which shows what both orders could get wrong alike. */
export function compareWithStock(firstSeed, count, options) {
  install();
  const stage = newStage();
  function film(seed, modeOf) {
    const root = addNode(stage);
    const change = growTree(root, seed, { ...options, modeOf });
    const pictures = [0, 1, 2].map(() => (tick(3), change(), capture()));
    clear(root);
    return pictures;
  }
  return Array.from({ length: count }, (_, i) => firstSeed + i).flatMap((seed) => {
    const reference = withStock(() => film(seed, () => 'NONE'));
    return film(seed).flatMap((picture, i) =>
      faultsOf(worstBlock(picture, reference[i])).map((fault) => `seed ${seed}: ${fault}`),
    );
  });
}

/** Both comparisons, with renderers committed out of the tree's order. */
export function compareSorted(firstSeed, count) {
  install();
  // The first label hooks the batcher.
  addLabel(newStage(), { text: 'A' }, 'CHAR');
  const priorityOf = ({ node }) => node.getSiblingIndex() % 3;
  return whileSorted(priorityOf, () => {
    const { faults, savedCalls } = compareOrders(firstSeed, count);
    return { faults: [...faults, ...compareWithStock(firstSeed, count / 5)], savedCalls };
  });
}

/** Whether a skeleton hides the text before it, which lies outside the skeleton's node. */
export function skeletonCoversText(enableBatch) {
  install();
  const stage = newStage();
  addSprite(stage, solidFrame('#345', 600), { size: [300, 200] });
  const label = addLabel(stage, { text: '88', at: [50, 0], fontSize: 14, lineHeight: 14 }, 'CHAR');
  tick();
  const bare = readPixels();
  addSkeleton(stage, { size: [1, 1] }, enableBatch);
  tick(2);
  const covered = readPixels();
  label.enabled = false;
  tick();
  return !samePixels(bare, covered) && samePixels(covered, readPixels());
}

function addRows(parent, { count, mode = 'CHAR', frame = solidFrame(), pitch = 20, text = (i) => String(i * 7919) }) {
  return Array.from({ length: count }, (_, i) => {
    const row = addNode(parent, { at: [-120 + (i % 4) * 80, 110 - Math.floor(i / 4) * pitch] });
    addSprite(row, frame, { size: [76, 18] });
    return addLabel(row, { text: text(i), fontSize: 14, lineHeight: 14 }, mode);
  });
}

export function drawRows({ sheetSide, duplicates, isMasked, ...rows }) {
  install();
  const stage = newStage();
  const parent = isMasked ? addComponent(stage, cc.Mask, {}, { size: [300, 200] }).node : stage;
  const labels = addRows(parent, {
    ...rows,
    frame: solidFrame('#345', sheetSide),
    ...(duplicates && { text: () => 'Buy' }),
  });
  const withLabels = tick();
  for (const label of labels) label.enabled = false;
  return { withLabels, without: tick() };
}

/** The most draw calls of any frame while text lengths change and rows come and go. */
export function churnLengths() {
  install();
  const stage = newStage();
  const random = seeded(1);
  const frame = solidFrame();
  const labels = addRows(stage, { count: 400, frame });
  let most = 0;
  for (let round = 0; round < 100; round++) {
    for (const label of labels) label.string = '1'.repeat(random.int(1, 9));
    const last = labels.pop().node.parent;
    const [added] = addRows(stage, { count: 1, frame });
    added.node.parent.position = last.position;
    labels.push(added);
    clear(last);
    most = Math.max(most, tick());
  }
  return most;
}

/** More glyphs than 16-bit indices can reach, of which only the first and last lines are in view. */
export function overflowBuffers(withSprite) {
  install();
  const stage = newStage();
  if (withSprite) addSprite(stage, solidFrame(), { at: [900, 0] });
  const holder = addNode(stage);
  const shown = [
    { text: 'First', at: [0, 40] },
    { text: 'Last', at: [0, -40] },
  ];
  addLabel(holder, shown[0], 'CHAR');
  for (let i = 0; i < 400; i++) addLabel(holder, { text: '8'.repeat(100), at: [0, 900 + i * 40] }, 'CHAR');
  addLabel(holder, shown[1], 'CHAR');
  return { drawCalls: tick(3), faults: faultsAgainstStock(holder, shown) };
}

/** Labels over sprites, as the dynamic atlas is treated in each way that a game can. */
export function upsetDynamicAtlas() {
  install();
  const manager = cc.dynamicAtlasManager;
  const stage = newStage();
  const holder = addNode(stage);
  const specs = [
    { text: 'Glyphs 123', at: [0, 20] },
    { text: 'A string', at: [0, -20] },
  ];
  specs.forEach((spec, i) => addLabel(holder, spec, ['CHAR', 'BITMAP'][i]));
  const frames = (count, side) => Array.from({ length: count }, () => solidFrame('#123', side));
  let sprites;
  function showSprites(list) {
    if (sprites) clear(sprites);
    sprites = addNode(stage);
    sprites.setSiblingIndex(0);
    list.forEach((frame) => addSprite(sprites, frame, { size: [200, 100] }));
    return list;
  }
  const steps = {
    'before any sprite': () => {},
    'with a sprite': () => showSprites(frames(1, 32)),
    reset: () => (manager.reset(), showSprites(frames(1, 32))),
    off: () => ((manager.enabled = false), showSprites(frames(1, 32))),
    'on again': () => ((manager.enabled = true), showSprites(frames(1, 32))),
    'with large sprites': () => showSprites(frames(8, 500)),
    full: () => (manager.reset(), showSprites(frames(90, 500))),
  };
  return Object.fromEntries(
    Object.entries(steps).map(([name, step]) => {
      step();
      const drawCalls = tick();
      return [
        name,
        { drawCalls, enginePages: manager.atlasCount, pages: stats().pages, faults: faultsAgainstStock(holder, specs) },
      ];
    }),
  );
}
