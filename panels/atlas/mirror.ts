import type { CellInfo, LinkEvent, PageInfo, Place, Sample } from '../../runtime/debug/protocol';
import type { PreviewChanges } from '../../service/link/view';
import { PagePixels } from './page-pixels';
import { type FillSample, type Usage, usageOf } from './usage';

const KEPT = { samples: 240, events: 50, fills: 60 };

export interface MirroredPage {
  info: PageInfo;
  pixels: PagePixels;
  cells: Map<number, CellInfo>;
  usage: Usage;
  fills: FillSample[];
}

/** The viewer's copy of one preview, built up from the changes that the host passes on. */
export class Mirror {
  version = 0;
  pages = new Map<number, MirroredPage>();
  samples: Sample[] = [];
  events: LinkEvent[] = [];
  readonly places = new Map<number, Place>();

  constructor(
    readonly session: string,
    readonly generation: number,
  ) {}

  get time(): number {
    return this.samples[this.samples.length - 1]?.time ?? 0;
  }

  async apply(changes: PreviewChanges): Promise<void> {
    const pageFor = (info: PageInfo): MirroredPage =>
      this.pages.get(info.id) ?? {
        info,
        pixels: new PagePixels(info),
        cells: new Map(),
        usage: usageOf(info, []),
        fills: [],
      };
    this.pages = new Map(changes.pages.map((info) => [info.id, pageFor(info)]));
    this.version = changes.version;
    this.samples = [...this.samples, ...changes.samples].slice(-KEPT.samples);
    this.events = [...this.events, ...changes.events].slice(-KEPT.events);
    for (const place of changes.places) this.places.set(place.number, place);
    for (const cell of changes.cells) this.pages.get(cell.page)?.cells.set(cell.id, cell);
    for (const page of this.pages.values()) {
      for (const id of changes.removedCells) page.cells.delete(id);
      page.usage = usageOf(page.info, page.cells.values());
      if (changes.samples.length > 0)
        page.fills = [...page.fills, { time: this.time, fill: page.usage.fill }].slice(-KEPT.fills);
    }
    await Promise.all(changes.tiles.map((tile) => this.pages.get(tile.page)?.pixels.put(tile)));
  }

  ownersOf(cell: CellInfo): Place[] {
    return cell.owners.flatMap((number) => this.places.get(number) ?? []);
  }
}
