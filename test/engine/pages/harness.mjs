import * as cc from 'cc';
import { addComponent, addSprite, newStage, readPixels, solidFrame, tick } from '../../support/engine-stage.mjs';

export function drawMaskedSprite() {
  const stage = newStage();
  const mask = addComponent(stage, cc.Mask, {}, { size: [40, 40] });
  addSprite(mask.node, solidFrame('#f00'), { size: [200, 200] });
  const drawCalls = tick();
  const { data } = readPixels();
  return { drawCalls, redPixels: data.filter((value, i) => i % 4 === 0 && value === 255).length };
}
