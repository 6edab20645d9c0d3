import * as cc from 'cc';
import { solidFrame } from '../../support/engine-stage.mjs';

/** A bitmap font of two solid letters, A and V, with strong kerning between them. */
export function bitmapFont() {
  const letter = (x) => ({ rect: { x, y: 0, width: 10, height: 16 }, xOffset: 0, yOffset: 0, xAdvance: 14 });
  const fntConfig = {
    commonHeight: 16,
    fontSize: 16,
    fontDefDictionary: { 65: letter(0), 86: letter(12) },
    kerningDict: { [(65 << 16) | 86]: -8 },
  };
  const font = Object.assign(new cc.BitmapFont(), { fntConfig, fontSize: 16, spriteFrame: solidFrame('#fff') });
  font.onLoaded();
  return font;
}
