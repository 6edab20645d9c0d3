import { director } from 'cc';
import type { Label } from 'cc';
import type { Places } from './places';
import { LINK_LIMITS } from './protocol';
import type { LabelRecord, Place } from './protocol';

/** Reading the clock costs as much as a fast redraw, so after a place's first few only one in this many is timed. */
const TIMED_ONE_IN = 128;
const ALWAYS_TIMED = 4;
const ASCII = 128;

class Tally {
  readonly counts = { seconds: 0, textSeconds: 0, colourSeconds: 0, text: 0, colour: 0, style: 0, shown: 0, copies: 0 };
  copiesNow = 0;
  redraws = 0;
  timed = 0;
  timedMs = 0;
  private reportedRedraws = 0;
  private readonly scenes = new Set<string>();
  private readonly ascii = new Uint8Array(ASCII);
  private readonly others = new Set<string>();

  constructor(readonly place: Place) {}

  see(text: string): void {
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code < ASCII) {
        this.ascii[code] = 1;
      } else if (this.others.size < LINK_LIMITS.characters / 2 - ASCII) {
        const character = String.fromCodePoint(text.codePointAt(i) as number);
        this.others.add(character);
        i += character.length - 1;
      }
    }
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
    const characters = Array.from(this.others);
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
  text: string;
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
    const text = label.string;
    const colour = colourOf(label);
    const isNewText = text !== last.text;
    if (isNewText) tally.see(String(text));
    // What is written between being shown and being drawn is the filling in of a view, not a change to it.
    if (last.isNewlyShown) {
      tally.counts.shown++;
    } else if (isNewText) {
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

    if (++tally.redraws > ALWAYS_TIMED && tally.redraws % TIMED_ONE_IN !== 0) return;
    this.timing = tally;
    this.startedAt = performance.now();
  }

  afterRedraw(): void {
    const { timing } = this;
    if (!timing) return;
    timing.timed++;
    timing.timedMs += performance.now() - this.startedAt;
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
    tally.see(String(label.string));
    const looks = { text: label.string, colour: colourOf(label), style: styleOf(label) };
    label.labelLensLast = {
      profiler: this,
      tally,
      isNewlyShown: true,
      textChanged: false,
      colourChanged: false,
      ...looks,
    };
    return label.labelLensLast;
  }
}
