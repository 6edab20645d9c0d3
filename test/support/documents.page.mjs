// Page side: loads scene and prefab files with the engine's own deserializer, and stand-in textures of the right sizes.
import * as cc from 'cc';
import { install } from '../../dist/runtime/index.ts';
import { newStage, readPixels, solidFrame, tick } from './engine-stage.mjs';

export const installRuntime = () => install();

/** `images` maps a frame's uuid to its texture: `{id, packable}`. */
export function load(uuid, { documents, images }, loaded) {
  if (loaded.has(uuid)) return loaded.get(uuid);
  let asset = null;
  if (documents[uuid]) {
    const details = new cc.deserialize.Details();
    details.init();
    const classFinder = (type) => cc.js.getClassById(type) ?? cc.js.getClassByName(type) ?? cc.Component;
    asset = cc.deserialize(structuredClone(documents[uuid]), details, { classFinder });
    asset._uuid = uuid;
    loaded.set(uuid, asset);
    details.uuidList.forEach(
      (id, index) =>
        (details.uuidObjList[index][details.uuidPropList[index]] = load(id, { documents, images }, loaded)),
    );
    asset.onLoaded();
  } else if (images[uuid]) {
    const { id, side, packable } = images[uuid];
    if (!loaded.has(`texture ${id}`)) loaded.set(`texture ${id}`, solidFrame('#345', side).texture);
    asset = Object.assign(new cc.SpriteFrame(), { texture: loaded.get(`texture ${id}`) });
    asset.packable = packable && side <= 512;
  } else if (cc.builtinResMgr.get(uuid)) {
    asset = cc.builtinResMgr.get(uuid);
  }
  loaded.set(uuid, asset);
  return asset;
}

export function open(uuid, assets) {
  const stage = newStage();
  const asset = load(uuid, assets, new Map());
  if (asset instanceof cc.Prefab) {
    const root = cc.instantiate(asset);
    root.active = true;
    stage.addChild(root);
    stage.getComponentInChildren(cc.Camera).visibility = 0xffffffff;
    return root;
  }
  const camera = stage.getComponentInChildren(cc.Camera).node;
  camera.setParent(null, true);
  cc.director.runSceneImmediate(asset.scene);
  asset.scene.addChild(camera);
  camera.getComponent(cc.Camera).visibility = 0xffffffff;
  return asset.scene;
}

const pathOf = (node, root) =>
  node === root || node.parent instanceof cc.Scene ? node.name : `${pathOf(node.parent, root)}/${node.name}`;

export function modesIn(uuid, assets) {
  const root = open(uuid, assets);
  return root
    .getComponentsInChildren(cc.Label)
    .map((label) => [pathOf(label.node, root), cc.Label.CacheMode[label.cacheMode]]);
}

let lastFrame;

/** The worst 4×4 block's difference in a channel's mean, out of 255. */
function worstBlock(a, b) {
  let worst = 0;
  for (let top = 0; top < a.height; top += 4) {
    for (let left = 0; left < a.width; left += 4) {
      for (let channel = 0; channel < 3; channel++) {
        let difference = 0;
        for (let i = 0; i < 16; i++) {
          const at = ((top + (i >> 2)) * a.width + left + (i & 3)) * 4 + channel;
          difference += a.data[at] - b.data[at];
        }
        worst = Math.max(worst, Math.abs(difference) / 16);
      }
    }
  }
  return worst;
}

/** Draws a document. `difference` is from the one drawn before. */
export function draw(uuid, assets) {
  const root = open(uuid, assets);
  const drawCalls = tick(3);
  const frame = readPixels();
  const difference = lastFrame && worstBlock(frame, lastFrame);
  lastFrame = frame;
  const layout = root
    .getComponentsInChildren(cc.UITransform)
    .flatMap(({ width, height, node: { position } }) => [width, height, position.x, position.y]);
  return { drawCalls, difference, layout };
}
