import { Label } from 'cc';
import type { SpriteFrame } from 'cc';
import { wrap } from './internals';
import { drawingOf } from './label-drawing';
import type { LabelDrawing } from './label-drawing';

type LabelMethod = (this: Label) => void;

/** InstanceMaterialType.ADD_COLOR_AND_TEXTURE: the material of sprites. */
const SPRITE_MATERIAL_TYPE = 1;

/** Adapts what Label does around its assembler. Labels with any other assembler run the engine's code as before. */
export function hookLabel(frameNow: (drawing: LabelDrawing) => SpriteFrame | null): void {
  const { prototype } = Label;

  // The engine would make a canvas and a texture for the label here.
  wrap<LabelMethod>(prototype, '_applyFontTexture', (original) => {
    return function () {
      if (drawingOf(this)) this.markForUpdateRenderData();
      else original.call(this);
    };
  });

  // Making render data leaves the label with a private material, which would batch with nothing.
  wrap<LabelMethod>(prototype, '_flushAssembler', (original) => {
    return function () {
      const before = this.renderData;
      original.call(this);
      if (this.renderData === before || !drawingOf(this) || !this.getSharedMaterial(0)) return;
      Object.assign(this, { _instanceMaterialType: SPRITE_MATERIAL_TYPE, customMaterial: this.customMaterial });
    };
  });

  // A label that was never active is destroyed without onDestroy, but not without _onPreDestroy.
  for (const name of ['onDisable', 'destroyRenderData', '_onPreDestroy'].filter((each) => each in prototype)) {
    wrap<LabelMethod>(prototype, name, (original) => {
      return function () {
        if (name === 'onDisable') drawingOf(this)?.hide(true);
        else drawingOf(this)?.dispose();
        original.call(this);
      };
    });
  }

  for (const name of ['spriteFrame', 'ttfSpriteFrame']) {
    const original = Object.getOwnPropertyDescriptor(prototype, name)?.get;
    if (!original) continue;
    Object.defineProperty(prototype, name, {
      get(this: Label) {
        const drawing = drawingOf(this);
        return drawing ? frameNow(drawing) : original.call(this);
      },
    });
  }
}
