import type { Rgba } from '../text/style';

const FAINTEST = 1;

export function cssColor(color: Rgba): string {
  return `rgba(${color >>> 24}, ${(color >>> 16) & 0xff}, ${(color >>> 8) & 0xff}, ${(color & 0xff) / 0xff})`;
}

/** A canvas that text is measured and painted on, whichever label it is for. Nothing is assumed to survive between uses. */
export class Easel {
  readonly context: CanvasRenderingContext2D;

  /** Small paintings that are uploaded at once cost far less on a canvas that stays off the GPU. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    avoidsGpu: boolean,
  ) {
    this.context = canvas.getContext(
      '2d',
      avoidsGpu ? { willReadFrequently: true } : undefined,
    ) as CanvasRenderingContext2D;
  }

  /** Mini-games can only upload a whole canvas, so it takes the size of what is to be uploaded. */
  begin(width: number, height: number): void {
    const { canvas, context } = this;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.clearRect(0, 0, width, height);
    context.textBaseline = 'alphabetic';
    context.lineJoin = 'round';
    this.clearShadow();
  }

  /** Gives empty pixels the colour of the ink beside them, or filtering would blend in black and leave a dark fringe. */
  prime(color: Rgba, x: number, width: number, height: number): void {
    this.context.fillStyle = cssColor((color & ~0xff) | FAINTEST);
    this.context.fillRect(x, 0, width, height);
  }

  setShadow(color: Rgba, blur: number, x: number, y: number): void {
    const { context } = this;
    context.shadowColor = cssColor(color);
    context.shadowBlur = blur;
    context.shadowOffsetX = x;
    context.shadowOffsetY = y;
  }

  clearShadow(): void {
    this.setShadow(0, 0, 0, 0);
  }
}
