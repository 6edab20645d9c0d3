// Sorting2D came in 3.8.7. Its effect on the batcher is given to the engine under test here.
import * as cc from 'cc';

const MASK_STAGES = [2, 6];

/** Runs `action` while renderers are committed by priority, after the walk has passed them. A mask ends a sorted run. */
export function whileSorted(priorityOf, action) {
  const batcher = cc.director.root.batcher2D;
  const { prototype } = cc.UIRenderer;
  const { fillBuffers } = prototype;
  const { autoMergeBatches } = batcher;
  const passed = [];
  const commitPassed = () =>
    passed
      .splice(0)
      .sort((a, b) => priorityOf(a) - priorityOf(b))
      .forEach((renderer) => fillBuffers.call(renderer, batcher));

  prototype.fillBuffers = function () {
    if (!MASK_STAGES.includes(this.stencilStage)) return passed.push(this);
    commitPassed();
    batcher.autoMergeBatches(batcher._currComponent);
    batcher.resetRenderStates();
    fillBuffers.call(this, batcher);
  };
  batcher.autoMergeBatches = (last) => {
    const hadPassed = passed.length > 0;
    commitPassed();
    autoMergeBatches.call(batcher, hadPassed ? batcher._currComponent : last);
  };
  try {
    return action();
  } finally {
    prototype.fillBuffers = fillBuffers;
    batcher.autoMergeBatches = autoMergeBatches;
  }
}
