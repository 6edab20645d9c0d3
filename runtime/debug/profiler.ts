import { director } from 'cc';
import type { Label } from 'cc';
import type { Places } from './places';
import { LINK_LIMITS } from './protocol';
import type { LabelRecord, Place } from './protocol';

/** Reading the clock can cost as much as several fast redraws, so one is timed for about this much of their time. */
const TIMED_EVERY_MS = 2;
const MAX_UNTIMED = 1024;
const ALWAYS_TIMED = 4;
const ASCII = 128;
const MAX_OTHERS = LINK_LIMITS.characters / 2 - ASCII;
const HASH_FACTOR = 0x9e3779b1 | 0;

const isLowSurrogate = (code: number): boolean => (code & 0xfc00) === 0xdc00;

class Tally {
  readonly counts = { seconds: 0, textSeconds: 0, colourSeconds: 0, text: 0, colour: 0, style: 0, shown: 0, copies: 0 };
  copiesNow = 0;
  redraws = 0;
  /** The count of redraws at which the next is timed. */
  nextTimed = 0;
  private timed = 0;
  private timedMs = 0;
  private reportedRedraws = 0;
  private readonly scenes = new Set<string>();
  private readonly ascii = new Uint8Array(ASCII);
  private readonly others = new Set<number>();

  constructor(readonly place: Place) {}

  /** Notes its characters. Returns a hash, which costs less to keep and compare than the text. */
  see(text: string): number {
    const { ascii } = this;
    let hash = text.length;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      hash = Math.imul(hash ^ code, HASH_FACTOR);
      if (code < ASCII) ascii[code] = 1;
      else if (!isLowSurrogate(code) && this.others.size < MAX_OTHERS) this.others.add(text.codePointAt(i) as number);
    }
    return hash >> 2;
  }

  addTime(ms: number): void {
    this.timedMs += ms;
    const untimed = ++this.timed < ALWAYS_TIMED ? 0 : (TIMED_EVERY_MS * this.timed) / this.timedMs;
    this.nextTimed = this.redraws + Math.ceil(Math.min(MAX_UNTIMED, untimed));
  }

  /** Returns whether its record has changed. A label that came and went within the second was drawn all the same. */
  endSecond(scene: string): boolean {
    const { counts, copiesNow } = this;
    const hasChanged = copiesNow > 0 || this.redraws !== this.reportedRedraws;
    if (copiesNow > 0) this.scenes.add(scene);
    counts.seconds += copiesNow;
    counts.copies = Math.max(counts.copies, copiesNow);
    this.copiesNow = 0;
    this.reportedRedraws = this.redraws;
    return hasChanged;
  }

  record(): LabelRecord & { number: number } {
    const characters = Array.from(this.others, (code) => String.fromCodePoint(code));
    this.ascii.forEach((isSeen, code) => isSeen && characters.push(String.fromCharCode(code)));
    const redrawMs = (this.timedMs / (this.timed || 1)) * this.redraws;
    return {
      ...this.place,
      ...this.counts,
      redrawMs,
      characters: characters.sort().join(''),
      scenes: Array.from(this.scenes),
    };
  }
}

/** What one label last drew. */
interface Last {
  profiler: Profiler;
  tally: Tally;
  isNewlyShown: boolean;
  text: number;
  colour: number;
  style: number;
  textChanged: boolean;
  colourChanged: boolean;
}

type Profiled = Label & { labelLensLast?: Last };

/** Within 30 bits, which JavaScript engines keep unboxed. The two that are dropped are too faint to see. */
const colourOf = ({ color }: Label): number => (color.r << 22) | (color.g << 14) | (color.b << 6) | (color.a >> 2);
const styleOf = (label: Label): number =>
  ((label.fontSize * 1000 + label.lineHeight) * 2 + Number(label.isBold)) * 2 + Number(label.isItalic);

/** Counts, for each place, what really makes its labels redraw. */
export class Profiler {
  private readonly tallies = new Map<Place, Tally>();
  private timing: Tally | undefined = undefined;
  private startedAt = 0;
  private lastSecond = performance.now();

  constructor(
    private readonly places: Places,
    private readonly shownLabels: Set<Label>,
  ) {
    shownLabels.forEach((label) => (this.lastOf(label).isNewlyShown = false));
  }

  noteShown(label: Profiled): void {
    if (label.labelLensLast) label.labelLensLast.isNewlyShown = true;
  }

  beforeRedraw(label: Label): void {
    const last = this.lastOf(label);
    const { tally } = last;
    const text = tally.see(String(label.string));
    const colour = colourOf(label);
    // What is written between being shown and being drawn is the filling in of a view, not a change to it.
    if (last.isNewlyShown) {
      tally.counts.shown++;
    } else if (text !== last.text) {
      tally.counts.text++;
      last.textChanged = true;
    } else if (colour === last.colour && styleOf(label) !== last.style) {
      tally.counts.style++;
      last.style = styleOf(label);
    }
    if (colour !== last.colour && !last.isNewlyShown) {
      tally.counts.colour++;
      last.colourChanged = true;
    }
    last.isNewlyShown = false;
    last.text = text;
    last.colour = colour;

    if (++tally.redraws < tally.nextTimed) return;
    this.timing = tally;
    this.startedAt = performance.now();
  }

  afterRedraw(): void {
    const { timing } = this;
    if (!timing) return;
    timing.addTime(performance.now() - this.startedAt);
    this.timing = undefined;
  }

  /** Once a second, adds that second to each label on show. Returns the records that this has changed. */
  takeRecords(): (LabelRecord & { number: number })[] {
    if (performance.now() - this.lastSecond < 1000) return [];
    this.lastSecond = performance.now();
    this.shownLabels.forEach((label) => {
      const last = this.lastOf(label);
      const { counts } = last.tally;
      last.tally.copiesNow++;
      if (last.textChanged) counts.textSeconds++;
      if (last.colourChanged) counts.colourSeconds++;
      last.textChanged = last.colourChanged = false;
    });
    const scene = director.getScene()?.name.slice(0, LINK_LIMITS.text) ?? '';
    const records: (LabelRecord & { number: number })[] = [];
    this.tallies.forEach((tally) => {
      if (tally.endSecond(scene)) records.push(tally.record());
    });
    return records;
  }

  private lastOf(label: Profiled): Last {
    if (label.labelLensLast?.profiler === this) return label.labelLensLast;
    const place = this.places.of(label);
    const tally = this.tallies.get(place) ?? new Tally(place);
    this.tallies.set(place, tally);
    label.labelLensLast = {
      profiler: this,
      tally,
      isNewlyShown: true,
      text: tally.see(String(label.string)),
      colour: colourOf(label),
      style: styleOf(label),
      textChanged: false,
      colourChanged: false,
    };
    return label.labelLensLast;
  }
}
