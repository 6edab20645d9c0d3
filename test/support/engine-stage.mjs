// Page side: builds scenes on the started engine, steps frames by hand and reads the result.
import * as cc from 'cc';

/** Launches an empty scene. Returns its Canvas node, whose origin is the middle of the view. */
export function newStage(name = 'stage') {
  const scene = new cc.Scene(name);
  const { width, height } = cc.view.getDesignResolutionSize();
  const stage = addNode(scene, { at: [width / 2, height / 2], size: [width, height] });
  const camera = addNode(stage, { at: [0, 0, 1000] }).addComponent(cc.Camera);
  Object.assign(camera, {
    projection: cc.Camera.ProjectionType.ORTHO,
    clearColor: cc.Color.BLACK,
    visibility: cc.Layers.Enum.UI_2D,
    far: 2000,
  });
  stage.addComponent(cc.Canvas).cameraComponent = camera;
  cc.director.runSceneImmediate(scene);
  return stage;
}

/** Options: at, size, anchor, angle, scale, layer, opacity (0 to 255). */
export function addNode(parent, { at = [0, 0], size, anchor, angle, scale, layer, opacity } = {}) {
  const node = new cc.Node();
  node.layer = layer ?? cc.Layers.Enum.UI_2D;
  const transform = node.addComponent(cc.UITransform);
  node.setPosition(at[0], at[1], at[2] ?? 0);
  if (size) transform.setContentSize(...size);
  if (anchor) transform.setAnchorPoint(...anchor);
  if (angle) node.angle = angle;
  if (scale) node.setScale(scale, scale, 1);
  if (opacity !== undefined) node.addComponent(cc.UIOpacity).opacity = opacity;
  node.parent = parent;
  return node;
}

/** Sets the component's fields before it is enabled, as loading a prefab does. */
export function addComponent(parent, type, fields, placement) {
  const node = addNode(null, placement);
  const component = Object.assign(node.addComponent(type), fields);
  node.parent = parent;
  return component;
}

export function addSprite(parent, spriteFrame, placement, fields) {
  return addComponent(parent, cc.Sprite, { sizeMode: cc.Sprite.SizeMode.CUSTOM, spriteFrame, ...fields }, placement);
}

/** A square of one colour. Up to 512 px, the dynamic atlas takes it. */
export function solidFrame(color = '#345', side = 32) {
  const canvas = Object.assign(document.createElementNS('http://www.w3.org/1999/xhtml', 'canvas'), {
    width: side,
    height: side,
  });
  Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, side, side);
  return cc.SpriteFrame.createWithImage(canvas);
}

/** Steps whole frames. Returns the draw calls of the last. */
export function tick(frames = 1) {
  for (let i = 0; i < frames; i++) cc.director.tick(1 / 60);
  return cc.director.root.device.numDrawCalls;
}

export const webgl = () => cc.game.canvas.getContext('webgl2') ?? cc.game.canvas.getContext('webgl');

/** The frame just drawn, as RGBA rows from the bottom up. Call it in the same task as `tick`. */
export function readPixels() {
  const gl = webgl();
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const data = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  return { width, height, data };
}
