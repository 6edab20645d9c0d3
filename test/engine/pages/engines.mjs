// Engines and platforms that differ from the one under test.
import * as cc from 'cc';
import { install, prewarm, stats } from '../../../dist/runtime/index.ts';
import { hanzi } from '../../support/engine-random.mjs';
import { addNode, newStage, tick } from '../../support/engine-stage.mjs';
import { addLabel, faultsAgainstStock, MODES } from './labels.mjs';

const SPECS = MODES.map((mode, i) => ({ text: `Bold ${mode}`, isBold: true, at: [0, i * 40] }));

function showLabels() {
  const holder = addNode(newStage());
  return { holder, labels: SPECS.map((spec, i) => addLabel(holder, spec, MODES[i])) };
}

/** Later 3.8 releases destroy a renderer's data when it is disabled, and make it again when it is enabled. */
export function recreateRenderData() {
  const { onDisable, onEnable } = cc.UIRenderer.prototype;
  Object.assign(cc.UIRenderer.prototype, {
    onDisable() {
      onDisable.call(this);
      this.destroyRenderData();
    },
    onEnable() {
      this._flushAssembler?.();
      onEnable.call(this);
    },
  });
  install();
  const { holder } = showLabels();
  const drawCalls = tick();
  const { uploads } = stats();
  for (const active of [false, true, false, true]) {
    holder.active = active;
    tick();
  }
  const added = { uploads: stats().uploads - uploads, drawCalls: tick() - drawCalls };
  return { added, faults: faultsAgainstStock(holder, SPECS) };
}

/** As the editor does when it reloads scripts. */
export async function installTwice() {
  install();
  const assembler = cc.Label.Assembler;
  const reloaded = await import(`${import.meta.url}?again`);
  reloaded.installAgain();
  return { isSameAssembler: cc.Label.Assembler === assembler, faults: faultsAgainstStock(showLabels().holder, SPECS) };
}

export const installAgain = () => install();

export function installWith(options) {
  install(options);
}

/** Takes away members that the runtime needs but the engine can do without here, as renaming them in a build would. */
const REMOVALS = {
  onClass: () => delete cc.RenderData.prototype.accessor,
  onInstance: () => delete Object.getPrototypeOf(cc.director.root.batcher2D).currBufferAccessor,
};

export async function stepAside(removal) {
  REMOVALS[removal]?.();
  install();
  install();
  const { holder, labels } = showLabels();
  await prewarm([{ characters: 'abc' }]);
  const faults = faultsAgainstStock(holder, SPECS);
  const plain = addLabel(holder, { text: '1,250' }, 'CHAR');
  const later = addLabel(holder, { text: '12' }, 'CHAR');
  tick();
  later.string = 'น้ำ';
  const many = Array.from({ length: 50 }, (_, i) => addLabel(holder, { text: hanzi(40, i * 40).join('') }, 'CHAR'));
  tick();
  const modeOf = (label) => MODES[label.cacheMode];
  const modes = { bold: modeOf(labels[2]), plain: modeOf(plain), later: modeOf(later) };
  return {
    faults,
    isDrawing: !!stats(),
    modes: { ...modes, firstOfMany: modeOf(many[0]), lastOfMany: modeOf(many[49]) },
  };
}
