import type { BaseRenderData, RenderData, UIRenderer } from 'cc';
import { HeldText } from './held-text';
import type { Batcher } from './internals';
import type { LabelDrawing, Segment } from './label-drawing';
import { RendererFootprints } from './renderer-footprints';
import { TextBuffers } from './text-buffers';
import type { OwnBuffer } from './text-buffers';

export type Commit = Batcher['commitComp'];
type Frame = Parameters<Commit>[2];
type Assembler = Parameters<Commit>[3];
type Transform = Parameters<Commit>[4];

/** Committing with this opens a batch and adds nothing to it. */
const NO_VERTICES = { fillBuffers: (): void => undefined } as Assembler;
const NOWHERE = -1;
/** The stencil stages ENTER_LEVEL and ENTER_LEVEL_INVERTED, which the engine does not export. */
const opensMask = ({ stencilStage }: UIRenderer): boolean => stencilStage === 2 || stencilStage === 6;

/**
 * Puts text into the engine's batches. Text on the texture of the open sprite batch joins it. Other text is held back
 * until something would show the difference, so that the sprites on either side of it stay one batch.
 */
export class TextBatcher {
  holdsBack = true;
  /** True inside the engine's commit, where a batch that ends is no reason to draw held text. */
  isCommitting = false;
  readonly buffers = new TextBuffers();
  private readonly held = new HeldText();
  private readonly footprints = new RendererFootprints();
  /** Render data from the open batch, unless that is none or holds only text. */
  private open: RenderData | undefined = undefined;
  /** The open batch's first index, as long as all held text came before that batch. */
  private openStart = NOWHERE;
  /** The first segment of the open batch and its buffer, if that batch holds only text. */
  private openText: Segment | undefined = undefined;
  private openBuffer: OwnBuffer | undefined = undefined;
  private committed: UIRenderer | undefined = undefined;
  /** A new hash starts a new batch. These are negative, as none of the engine's is. */
  private ownHash = 0;

  constructor(
    private readonly batcher: Batcher,
    private readonly engineCommit: Commit,
  ) {}

  beginFrame(): void {
    this.held.clear();
    this.buffers.clear();
    this.footprints.frame++;
    this.open = this.openText = undefined;
    this.isCommitting = false;
    this.ownHash = 0;
  }

  commitText(owner: LabelDrawing): void {
    owner.prepareToShow();
    const { held } = this;
    for (let segment = owner.firstSegment; segment; segment = segment.next) {
      const { open } = this;
      if (open && batchesWith(open, segment)) {
        if (held.groupCount > 0 && held.mayTouch(owner.footprint())) {
          this.drawHeldBefore(owner.label, open, segment.surface.texture);
        }
        if (!this.join(open, segment)) this.drawAlone(segment);
        continue;
      }
      const footprint = this.holdsBack ? owner.footprint() : undefined;
      if (footprint?.z !== held.z) this.drawHeld();
      if (footprint && !(held.groupCount === 0 && this.continuesText(segment))) held.add(segment, footprint);
      else this.drawAlone(segment);
      this.openStart = NOWHERE;
    }
  }

  commitOther(
    renderer: UIRenderer,
    base: BaseRenderData | null,
    frame: Frame,
    assembler: Assembler,
    to: Transform,
  ): void {
    const data = base?.chunk ? (base as RenderData) : undefined;
    if (data && !data.isValid()) return;
    if (this.held.groupCount > 0) {
      if (data && !to && !opensMask(renderer)) this.makeWay(renderer, data, frame, assembler);
      else this.drawHeld();
    }
    this.commit(renderer, base, frame, assembler, to);
    this.open = to ? undefined : data;
  }

  /** Call before anything else ends the open batch or draws. Returns who opened a batch, if this did. */
  interrupt(): UIRenderer | undefined {
    this.committed = undefined;
    this.drawHeld();
    this.open = this.openText = undefined;
    return this.committed;
  }

  private makeWay(renderer: UIRenderer, data: RenderData, frame: Frame, assembler: Assembler): void {
    const { held } = this;
    const opensBatch = !this.continuesBatch(data);
    if (opensBatch && batchesWith(data, held.top.first)) {
      this.drawHeld(data);
    } else if (held.mayTouch(this.footprints.of(renderer, data, assembler))) {
      this.drawHeldBefore(renderer, data, frame);
    } else if (opensBatch) {
      this.openStart = data.chunk.meshBuffer.indexOffset;
    }
  }

  private continuesBatch({ dataHash, material }: RenderData): boolean {
    return this.open?.dataHash === dataHash && this.open.material === material;
  }

  /** Splitting the open batch would cost a call that drawing in order does not, so older text goes under all of it. */
  private drawHeldBefore(renderer: UIRenderer, data: RenderData, frame: Frame): void {
    if (this.openStart === NOWHERE || !this.continuesBatch(data)) {
      this.drawHeld(data);
      return;
    }
    const buffer = data.chunk.meshBuffer;
    const end = buffer.indexOffset;
    buffer.indexOffset = this.openStart;
    this.open = undefined;
    this.drawHeld();
    this.commit(renderer, data, frame, NO_VERTICES, null);
    buffer.indexOffset = end;
    this.open = data;
  }

  /** `next` is what will be drawn afterwards, which the last of the text may be able to batch with. */
  private drawHeld(next?: RenderData): void {
    const { held } = this;
    if (held.groupCount === 0) return;
    for (let rank = 0; rank < held.groupCount; rank++) {
      const { segments, count, first } = held.groups[rank];
      const { open } = this;
      const host = open && batchesWith(open, first) ? open : next && batchesWith(next, first) ? next : undefined;
      for (let i = 0; i < count; i++) {
        const segment = segments[i] as Segment;
        if (!host || !this.join(host, segment)) this.drawAlone(segment);
      }
    }
    held.clear();
    this.openStart = NOWHERE;
  }

  /** False if the buffer of `host` is full. */
  private join(host: RenderData, segment: Segment): boolean {
    const annex = this.buffers.beside(host);
    if (!annex.fits(segment)) return false;
    if (host !== this.open) this.commit(segment.owner.label, host, segment.surface.texture, NO_VERTICES, null);
    annex.append(segment);
    this.open = host;
    return true;
  }

  private drawAlone(segment: Segment): void {
    const own = this.buffers.ownWithRoom(segment);
    if (own !== this.openBuffer || !this.continuesText(segment)) {
      const { owner, surface } = segment;
      own.data.dataHash = --this.ownHash;
      own.data.material = owner.material;
      this.commit(owner.label, own.data, surface.texture, NO_VERTICES, null);
      this.open = undefined;
      this.openText = segment;
      this.openBuffer = own;
    }
    own.annex.append(segment);
  }

  private continuesText({ surface, owner }: Segment): boolean {
    const first = this.openText;
    return first?.surface === surface && first.owner.layer === owner.layer && first.owner.material === owner.material;
  }

  private commit(
    renderer: UIRenderer,
    data: BaseRenderData | null,
    frame: Frame,
    fill: Assembler,
    to: Transform,
  ): void {
    this.openText = undefined;
    this.committed = renderer;
    this.isCommitting = true;
    this.engineCommit.call(this.batcher, renderer, data, frame, fill, to);
    this.isCommitting = false;
  }
}

function batchesWith(data: RenderData, { owner, surface }: Segment): boolean {
  return (
    data.textureHash === surface.hash &&
    data.layer === owner.layer &&
    data.material === owner.material &&
    data.accessor === owner.data.accessor
  );
}
