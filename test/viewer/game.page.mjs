// Page side: a running game with the runtime as it is packaged.
import * as cc from 'cc';
import { connect, install, showAtlas } from '../../dist/runtime/index.ts';
import { load, open } from '../support/documents.page.mjs';
import { addComponent, readPixels, tick } from '../support/engine-stage.mjs';

export { connect, install, showAtlas };

let root;
const labelAt = (path) => cc.find(path).getComponent(cc.Label);

export function play(uuid, assets) {
  root = open(uuid, assets);
  setInterval(tick, 33);
}

export function spawn(uuid, assets, copies) {
  const prefab = load(uuid, assets, new Map());
  for (let i = 0; i < copies; i++) cc.find('Canvas').addChild(cc.instantiate(prefab));
}

export function addLabel(name, string) {
  addComponent(root.children[0], cc.Label, { string }).node.name = name;
}

export const setText = (path, text) => void (labelAt(path).string = text);

export function countDown(path) {
  let left = 9999;
  setInterval(() => setText(path, String(left--)), 100);
}

export const frame = () => ({ drawCalls: tick(2), corner: Array.from(readPixels().data.subarray(-4 * 960, -4 * 959)) });

/** The last lines painted on any canvas, which the test collects. */
export const overlayText = () => window.paintedText.slice(-3);

/** The pixels of the page that a stock label is drawn from, top left corner first. */
export function pagePixels(path, side) {
  const pixels = new Uint8Array(side * side * 4);
  const region = new cc.gfx.BufferTextureCopy();
  Object.assign(region.texExtent, { width: side, height: side });
  cc.director.root.device.copyTextureToBuffers(labelAt(path).spriteFrame.getGFXTexture(), [pixels], [region]);
  return Array.from(pixels);
}
