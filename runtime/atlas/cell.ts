import { BYTES_PER_PIXEL } from '../support';

/** A texture, or the part of one that text may use. */
export interface Surface {
  readonly id: number;
  readonly width: number;
  readonly height: number;
  upload(canvas: HTMLCanvasElement, x: number, y: number): void;
  destroy(): void;
}

export interface Size {
  width: number;
  height: number;
}

export const bytesOf = ({ width, height }: Size): number => width * height * BYTES_PER_PIXEL;

/** A picture that labels share: a glyph or a whole string. */
export abstract class Cell {
  /** Undefined until it is placed, and again once it is evicted. */
  surface: Surface | undefined = undefined;
  x = 0;
  y = 0;
  users = 0;
  /** Until this frame the atlas would rather grow than evict it, though nothing uses it. */
  keptUntil = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    /** From its top left corner to the point by which it is placed. */
    readonly penX: number,
    readonly penY: number,
    /** How many pixels all round are never shown, so that filtering does not read the next cell. */
    readonly inset: number,
    /** Whether it is white, and takes its colour when it is drawn. */
    readonly isTinted: boolean,
  ) {}

  /** For the atlas viewer. */
  abstract describe(): { text: string; style: string };

  /** Takes it out of the look-up that found it. */
  abstract forget(): void;

  evict(): void {
    this.surface = undefined;
    this.forget();
  }
}
