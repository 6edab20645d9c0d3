// A Spine skeleton of two crossed bars, which reach far outside their node.
import * as cc from 'cc';
import { addComponent, solidFrame } from '../../support/engine-stage.mjs';

const ATLAS = `
bars.png
size: 32,32
format: RGBA8888
filter: Linear,Linear
repeat: none
bar
  rotate: false
  xy: 0, 0
  size: 32, 32
  orig: 32, 32
  offset: 0, 0
  index: -1
`;

const SKELETON = {
  skeleton: { hash: 'bars', spine: '3.8.99' },
  bones: [{ name: 'root' }],
  slots: [
    { name: 'across', bone: 'root', attachment: 'bar' },
    { name: 'up', bone: 'root', attachment: 'bar', blend: 'additive' },
  ],
  skins: [
    {
      name: 'default',
      attachments: { across: { bar: { width: 160, height: 24 } }, up: { bar: { width: 24, height: 160 } } },
    },
  ],
  animations: {},
};

export const hasSpine = () => !!cc.sp;

let skeletonData;

export function addSkeleton(parent, placement, enableBatch) {
  skeletonData ??= Object.assign(new cc.sp.SkeletonData(), {
    skeletonJson: SKELETON,
    atlasText: ATLAS,
    textures: [solidFrame('#a4a').texture],
    textureNames: ['bars.png'],
  });
  return addComponent(parent, cc.sp.Skeleton, { skeletonData, enableBatch }, placement);
}
