const CANVAS_DEFAULT_FONT = '10px sans-serif';

/** All measuring on the canvas, counted. */
export class Meter {
  measurements = 0;

  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** A canvas ignores a description that it cannot parse, so a stock label is left with the default font. */
  usable(css: string): string {
    const { context } = this;
    context.font = CANVAS_DEFAULT_FONT;
    const unchanged = context.font;
    context.font = css;
    return context.font === unchanged ? CANVAS_DEFAULT_FONT : css;
  }

  /** WeChat can return nothing. The state is set each time, as painting changes it, and so may other users of the canvas. */
  measure(css: string, text: string): TextMetrics | undefined {
    const { context } = this;
    this.measurements++;
    context.font = css;
    context.textAlign = 'left';
    context.textBaseline = 'alphabetic';
    return context.measureText(text);
  }

  width(css: string, text: string): number {
    return this.measure(css, text)?.width || 0;
  }
}
