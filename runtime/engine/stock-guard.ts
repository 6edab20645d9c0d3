import { BitmapFont, director, Director, Label, Layout, view, Widget } from 'cc';
import { EDITOR } from 'cc/env';
import { glyphPixels } from '../support';
import { isIdeograph } from '../text/characters';
import { Align, Overflow } from '../text/style';
import type { TextStyle } from '../text/style';
import { wrap } from './internals';
import { rgbOf, StyleReader } from './read-style';

/** Stock CHAR has one 1024² page and drops what does not fit. Its cells are about a third taller than ours. */
const STOCK_PAGE_PIXELS = 1024 * 1024 * 0.6;
const UNKERNED = '0123456789 +-.,:/%';
const MAX_LENGTH = 256;

function isPlainText(text: string): boolean {
  const isUnkerned = (character: string): boolean =>
    UNKERNED.includes(character) || isIdeograph(character.charCodeAt(0));
  return text.length <= MAX_LENGTH && text.split('').every(isUnkerned);
}

/** Stock CHAR makes the node shorter, which moves the text unless it is centred and nothing lays the node out. */
function hasPlainLook(label: Label, style: TextStyle): boolean {
  const hasEffect = style.bold || style.italic || style.underline || style.shadow || style.outlineWidth > 0;
  const isSimple = style.overflow === Overflow.NONE && style.lineHeight > 0 && label.spacingX === 0;
  const isLaidOut = !!(label.getComponent(Widget) ?? label.node.parent?.getComponent(Layout));
  const isCentred = style.verticalAlign === Align.CENTER && label.node._uiProps.uiTransformComp?.anchorY === 0.5;
  return !hasEffect && !style.customMaterial && isSimple && isCentred && !isLaidOut;
}

/**
 * For when the runtime has to step aside. Labels were put in CHAR on the promise that it looks like NONE, so each one
 * that stock CHAR would draw differently, or has no room for, is sent to NONE for good.
 */
export function guardStockChar(): void {
  // The editor would save the change.
  if (EDITOR) return;
  const { CHAR, NONE } = Label.CacheMode;
  const reader = new StyleReader();
  const demoted = new WeakSet<Label>();
  const storedGlyphs = new Set<string>();
  let storedPixels = 0;
  director.on(Director.EVENT_BEFORE_SCENE_LAUNCH, () => {
    storedGlyphs.clear();
    storedPixels = 0;
  });

  function findsRoom(text: string, style: TextStyle, color: number): boolean {
    const keys = text.split('').map((character) => `${character} ${style.fontSize} ${color} ${style.fontFamily}`);
    const added = Array.from(new Set(keys)).filter((key) => !storedGlyphs.has(key));
    const pixels = storedPixels + added.length * glyphPixels(style, view.getScaleX());
    if (pixels > STOCK_PAGE_PIXELS) return false;
    storedPixels = pixels;
    added.forEach((key) => storedGlyphs.add(key));
    return true;
  }

  function check(label: Label): void {
    if (label.cacheMode !== CHAR || label.font instanceof BitmapFont) return;
    const text = String(label.string);
    const style = reader.read(label, label.getRenderMaterial(0));
    if (isPlainText(text) && hasPlainLook(label, style) && findsRoom(text, style, rgbOf(label.color))) return;
    demoted.add(label);
    label.cacheMode = NONE;
  }

  for (const name of ['updateRenderer', 'updateRenderData']) {
    wrap<(this: Label, force?: boolean) => void>(Label.prototype, name, (original) => {
      return function (force) {
        check(this);
        original.call(this, force);
      };
    });
  }

  // RichText sets the mode again for each segment, and the engine leaks a texture on every return to CHAR.
  const setMode = Object.getOwnPropertyDescriptor(Label.prototype, 'cacheMode')?.set;
  Object.defineProperty(Label.prototype, 'cacheMode', {
    set(this: Label, mode: number) {
      setMode?.call(this, mode === CHAR && demoted.has(this) ? NONE : mode);
    },
  });
}
