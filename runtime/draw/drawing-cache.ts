import type { SharedStyle } from '../text/shared-style';
import { Drawing } from './drawing';
import type { Request } from './drawing';
import type { Resources } from './resources';

/** Together these bound its memory to a few megabytes. */
const MAX_DRAWINGS = 2048;
const MAX_TEXT_LENGTH = 100;

/** Screens repeat their captions and are opened again, while the code that lays them out is still cold and slow. */
export class DrawingCache {
  private readonly byStyle = new Map<SharedStyle, Map<string, Drawing>>();
  private added = 0;

  constructor(private readonly resources: Resources) {}

  get(request: Request): Drawing {
    const { style, text } = request;
    if (this.added >= MAX_DRAWINGS) this.clear();
    let byText = this.byStyle.get(style);
    let drawing = byText?.get(text);
    if (drawing?.answers(request)) return drawing;
    drawing = new Drawing(this.resources, text.length <= MAX_TEXT_LENGTH);
    drawing.change(request);
    if (!drawing.isShared) return drawing;
    if (!byText) this.byStyle.set(style, (byText = new Map()));
    byText.set(text, drawing);
    this.added++;
    return drawing;
  }

  clear(): void {
    this.byStyle.clear();
    this.added = 0;
  }
}
