import type { Glyph } from '../raster/glyph';
import { isCjk, isIdeograph, pictureEnd } from './characters';
import type { Meter } from './meter';

/** How far ink reaches from the pen, in whole pixels. */
export interface InkBox {
  left: number;
  right: number;
  up: number;
  down: number;
}

/** What follows from one character coming after a cluster. */
interface Step {
  cluster: Cluster;
  /** Whether `cluster` is a ligature that takes the place of the one before. */
  joins: boolean;
  /** NaN if the line cannot be put together from pairs here. */
  kerning: number;
}

/** What is drawn as one glyph: a character, a ligature or an emoji sequence. */
export class Cluster {
  /** By the next character's code. */
  steps: (Step | undefined)[] | undefined = undefined;
  /** Its glyphs in the atlas, which keep it from being trimmed. */
  readonly glyphs: Glyph[] = [];
  readonly isBlank: boolean;
  /** Whether it can kern or join with what follows. */
  readonly pairsUp: boolean;
  /** Whether it is taken from another font when CJK text is beside it. Undefined until that matters. */
  followsCjk: boolean | undefined = undefined;

  constructor(
    readonly text: string,
    readonly advance: number,
    readonly ink: InkBox,
    readonly isPicture: boolean,
  ) {
    this.isBlank = text.trim() === '';
    this.pairsUp = !isPicture && !isIdeograph(text.charCodeAt(0));
  }
}

/** The clusters of one line and their pen positions. */
export class Run {
  count = 0;
  readonly clusters: Cluster[] = [];
  readonly positions: number[] = [];
}

const NON_JOINER = '\u200c';
const LOWEST_SIGN = 0xa0;
const LOWEST_SYMBOL = 0x2000;
const EPSILON = 0.01;
const MAX_LINE_ERROR = 0.1;
/** These ligatures often keep the width of their letters, so measuring cannot find them. */
const COMMON_LIGATURE = /^f+[fijlt]$/;

/** One face at one pixel size. It remembers what it has measured, so that known characters never reach the canvas. */
export class Font {
  readonly css: string;
  private readonly clusters = new Map<number | string, Cluster>();
  private readonly widths = new Map<string, number>();
  private readonly newSteps: Step[] = [];
  private readonly scratch = new Run();

  constructor(
    private readonly meter: Meter,
    css: string,
    readonly size: number,
  ) {
    this.css = meter.usable(css);
  }

  get space(): Cluster {
    return this.letter(0x20);
  }

  /** The width of any text, as the canvas measures it whole. */
  readonly wholeWidth = (text: string): number => {
    let width = this.widths.get(text);
    if (width === undefined) this.widths.set(text, (width = this.measureWidth(text)));
    return width;
  };

  /** The same width for text that needs no shaping, added up from clusters and pairs. */
  readonly glyphWidth = (text: string): number => {
    const width = this.place(text, this.scratch);
    return Number.isNaN(width) ? this.wholeWidth(text) : width;
  };

  /** Fills `run` for a line that needs no shaping. Returns its width, or NaN if the font shapes it nonetheless. */
  place(line: string, run: Run): number {
    const { clusters, positions } = run;
    let count = 0;
    let pen = 0;
    let last: Cluster | undefined;
    let cjk = 0;
    let hasSigns = false;
    for (let at = 0; at < line.length; at++) {
      const code = line.charCodeAt(at);
      const mayBePicture = code >= LOWEST_SIGN || (at + 1 < line.length && line.charCodeAt(at + 1) > LOWEST_SYMBOL);
      const end = mayBePicture ? pictureEnd(line, at) : at;
      if (isCjk(code)) cjk = code;
      else if (code >= LOWEST_SIGN) hasSigns = true;
      let cluster: Cluster;
      if (end > at) {
        cluster = this.clusterOf(line.slice(at, end), true);
        at = end - 1;
      } else if (!last?.pairsUp || isIdeograph(code)) {
        cluster = this.letter(code);
      } else {
        const step = last.steps?.[code] ?? this.measureStep(last, code);
        cluster = step.cluster;
        if (step.joins) pen = positions[--count];
        pen += step.kerning;
      }
      clusters[count] = last = cluster;
      positions[count++] = pen;
      pen += cluster.advance;
    }
    run.count = count;
    if (cjk && hasSigns && this.anyFollowsCjk(run, cjk)) {
      this.newSteps.length = 0;
      return Math.abs(this.wholeWidth(line) - pen) > MAX_LINE_ERROR ? NaN : pen;
    }
    return this.newSteps.length === 0 || this.confirmNewSteps(line, pen) ? pen : NaN;
  }

  /** Forgets all but the clusters that are in the atlas. Returns whether any is left. */
  trim(): boolean {
    this.widths.clear();
    this.clusters.forEach((cluster, key) => {
      cluster.steps = undefined;
      if (cluster.glyphs.length === 0) this.clusters.delete(key);
    });
    return this.clusters.size > 0;
  }

  private letter(code: number): Cluster {
    return this.clusters.get(code) ?? this.addCluster(code, String.fromCharCode(code), false);
  }

  private clusterOf(text: string, isPicture: boolean): Cluster {
    return this.clusters.get(text) ?? this.addCluster(text, text, isPicture);
  }

  private addCluster(key: number | string, text: string, isPicture: boolean): Cluster {
    const metrics = this.meter.measure(this.css, text);
    const advance = metrics?.width || 0;
    const cluster = new Cluster(text, advance, inkOf(text, advance, this.size, metrics), isPicture);
    this.clusters.set(key, cluster);
    return cluster;
  }

  private measureStep(last: Cluster, code: number): Step {
    const next = this.letter(code);
    const text = last.text + next.text;
    const width = this.measureWidth(text);
    const kerning = width - last.advance - next.advance;
    const isKerned = Math.abs(kerning) > EPSILON;
    // Symbols that change each other's width have changed font or form. Letters may just be kerned, which a non-joiner
    // between them leaves alone, whereas it breaks a ligature.
    const areSymbols = code >= LOWEST_SYMBOL && text.charCodeAt(0) >= LOWEST_SYMBOL;
    const joins =
      COMMON_LIGATURE.test(text) ||
      (isKerned && (areSymbols || Math.abs(this.measureWidth(last.text + NON_JOINER + next.text) - width) > EPSILON));
    const step = joins
      ? { cluster: this.clusterOf(text, false), joins, kerning: 0 }
      : { cluster: next, joins, kerning: isKerned ? kerning : 0 };
    (last.steps ?? (last.steps = []))[code] = step;
    this.newSteps.push(step);
    return step;
  }

  private anyFollowsCjk({ clusters, count }: Run, cjk: number): boolean {
    for (let i = 0; i < count; i++) {
      const cluster = clusters[i];
      const code = cluster.text.charCodeAt(0);
      if (code < LOWEST_SIGN || isCjk(code)) continue;
      if (cluster.followsCjk === undefined) {
        const { text, advance } = this.letter(cjk);
        cluster.followsCjk = Math.abs(this.measureWidth(text + cluster.text) - advance - cluster.advance) > EPSILON;
      }
      if (cluster.followsCjk) return true;
    }
    return false;
  }

  /** Checks new pairs against the line that they came in, as a font may also react to a wider context. */
  private confirmNewSteps(line: string, width: number): boolean {
    const addsUp = line.length === 2 || !(Math.abs(this.measureWidth(line) - width) > MAX_LINE_ERROR);
    if (!addsUp) for (const step of this.newSteps) step.kerning = NaN;
    this.newSteps.length = 0;
    return addsUp;
  }

  private measureWidth(text: string): number {
    return this.meter.width(this.css, text);
  }
}

/** Never -0, which would make the JavaScript engine store every cell's size as a double. */
const wholePixels = (reach: number): number => Math.ceil(reach) | 0;

function inkOf(text: string, advance: number, size: number, metrics: TextMetrics | undefined): InkBox {
  if (metrics && metrics.actualBoundingBoxLeft + metrics.actualBoundingBoxRight > 0) {
    return {
      left: wholePixels(metrics.actualBoundingBoxLeft),
      right: wholePixels(metrics.actualBoundingBoxRight),
      up: wholePixels(metrics.actualBoundingBoxAscent),
      down: wholePixels(metrics.actualBoundingBoxDescent),
    };
  }
  // Mini-games give only a width. Leave room for slant, swashes and stacked accents.
  const spare = isIdeograph(text.charCodeAt(0)) ? 0.1 : 0.4;
  const ems = (count: number): number => Math.ceil(size * (count + spare));
  return { left: ems(0), right: Math.ceil(advance) + ems(0.15), up: ems(0.9), down: ems(0.15) };
}
