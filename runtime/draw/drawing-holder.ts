import type { Rgb } from '../text/style';
import { Drawing } from './drawing';
import type { Request } from './drawing';
import type { Resources } from './resources';

/** A prefab's placeholder, and what a script first writes over it. Later text is unlikely to be wanted again. */
const SHARED_TEXTS = 2;

/** What shows a Drawing. It shares one with its like, until it keeps changing or needs other pixels. */
export class DrawingHolder {
  drawing: Drawing | undefined = undefined;
  private sharesLeft = SHARED_TEXTS;
  private isShown = false;
  private shownColor = 0;
  private wasFaded = false;
  private losses = 0;

  constructor(private readonly resources: Resources) {}

  update(request: Request): Drawing {
    const { drawing } = this;
    if (drawing?.answers(request)) return drawing;
    // Glyphs will be wanted again. A string that has been replaced seldom is.
    if (drawing) this.hide(drawing.usesGlyphs);
    if (this.sharesLeft === 0) return this.changeOwn(request);
    this.sharesLeft--;
    return (this.drawing = this.resources.drawings.get(request));
  }

  /** Brings the mesh up to date for showing in `color`. Returns whether it may differ from the last time. */
  show(color: Rgb, isFaded: boolean): boolean {
    const { losses } = this.resources.atlas;
    const isIntact = this.isShown && losses === this.losses;
    if (isIntact && color === this.shownColor && isFaded === this.wasFaded) return false;
    this.losses = losses;
    this.shownColor = color;
    this.wasFaded = isFaded;
    let { drawing } = this;
    if (!drawing || (isIntact && drawing.looksRight(color, isFaded))) return false;
    this.hide(false);
    if (drawing.holders > 0 && !drawing.looksRight(color, isFaded)) {
      const { text, style, mode, viewScale } = drawing;
      drawing = this.changeOwn({ text, style, mode, viewScale, size: drawing });
    }
    drawing.addHolder(color, isFaded);
    return (this.isShown = true);
  }

  hide(keep: boolean): void {
    if (this.isShown) this.drawing?.removeHolder(keep);
    this.isShown = false;
  }

  private changeOwn(request: Request): Drawing {
    if (!this.drawing || this.drawing.isShared) this.drawing = new Drawing(this.resources, false);
    this.drawing.change(request);
    return this.drawing;
  }
}
