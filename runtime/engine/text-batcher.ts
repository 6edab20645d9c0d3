import type { BaseRenderData, Label, RenderData, UIRenderer } from 'cc';
import { Footprint } from './footprint';
import { HeldText } from './held-text';
import type { Batcher } from './internals';
import type { LabelDrawing } from './label-drawing';
import { TextBuffers } from './text-buffers';
import type { OwnBuffer } from './text-buffers';
import type { TextureSurface } from './texture-surface';

export type Commit = Batcher['commitComp'];
type Frame = Parameters<Commit>[2];
type Assembler = Parameters<Commit>[3];
type Transform = Parameters<Commit>[4];

/** Committing with this opens a batch and adds nothing to it. */
const NO_VERTICES = { fillBuffers: (): void => undefined } as Assembler;
const NOWHERE = -1;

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
  private readonly footprint = new Footprint();
  /** Render data from the open batch, unless that is none or holds only text. */
  private open: RenderData | undefined = undefined;
  /** The open batch's first index, as long as all held text came before that batch. */
  private openStart = NOWHERE;
  private lastOwn: OwnBuffer | undefined = undefined;
  private lastSurfaceId = 0;
  private lastLayer = 0;
  /** Stands for buffer, texture and layer. It is negative, as none of the engine's hashes is. */
  private ownHash = 0;

  constructor(
    private readonly batcher: Batcher,
    private readonly engineCommit: Commit,
  ) {}

  beginFrame(): void {
    this.held.clear();
    this.buffers.clear();
    this.open = undefined;
    this.isCommitting = false;
    this.lastSurfaceId = this.ownHash = 0;
  }

  commitText(drawing: LabelDrawing): void {
    drawing.prepareToShow();
    const { held, footprint } = this;
    for (let segment = 0; segment < drawing.mesh.segmentCount; segment++) {
      const { open } = this;
      if (open && batchesWith(open, drawing, segment)) {
        if (held.groupCount > 0 && !(footprint.setToText(drawing) && !held.touches(footprint))) {
          this.drawHeldBefore(drawing.label, open, drawing.surfaceOf(segment).texture);
        }
        this.draw(drawing, segment, open);
      } else if (this.holdsBack && footprint.setToText(drawing)) {
        if (footprint.z !== held.z) this.drawHeld();
        held.add(drawing, segment, footprint);
        this.openStart = NOWHERE;
      } else {
        this.drawHeld();
        this.draw(drawing, segment);
      }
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
      if (data && !to) this.makeWay(renderer, data, frame, assembler);
      else this.drawHeld();
    }
    this.commit(renderer, base, frame, assembler, to);
    this.open = to ? undefined : data;
  }

  /** Call before anything else ends the open batch or draws. Returns the last label that this drew. */
  interrupt(): Label | undefined {
    const last = this.drawHeld();
    this.open = undefined;
    return last;
  }

  private makeWay(renderer: UIRenderer, data: RenderData, frame: Frame, assembler: Assembler): void {
    const { held, footprint } = this;
    const { top } = held;
    const opensBatch = !this.continuesBatch(data);
    if (opensBatch && batchesWith(data, top.drawings[0] as LabelDrawing, top.segments[0])) {
      this.drawHeld(data);
    } else if (!footprint.setToRenderer(renderer, data, assembler) || held.touches(footprint)) {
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
  private drawHeld(next?: RenderData): Label | undefined {
    const { held } = this;
    if (held.groupCount === 0) return undefined;
    let drawing: LabelDrawing | undefined;
    for (let rank = 0; rank < held.groupCount; rank++) {
      const { drawings, segments, count } = held.groups[rank];
      for (let i = 0; i < count; i++) {
        drawing = drawings[i] as LabelDrawing;
        this.draw(drawing, segments[i], next);
      }
    }
    held.clear();
    this.openStart = NOWHERE;
    return drawing?.label;
  }

  private draw(drawing: LabelDrawing, segment: number, next?: RenderData): void {
    if (this.open && this.join(this.open, drawing, segment)) return;
    if (next && this.join(next, drawing, segment)) return;
    const { label } = drawing;
    const surface = drawing.surfaceOf(segment);
    const own = this.buffers.ownWithRoom(drawing, segment);
    own.data.dataHash = this.hashOf(own, surface, label.node.layer);
    own.data.material = label.getRenderMaterial(0);
    this.commit(label, own.data, surface.texture, NO_VERTICES, null);
    own.annex.append(drawing, segment);
    this.open = undefined;
  }

  private join(data: RenderData, drawing: LabelDrawing, segment: number): boolean {
    if (!batchesWith(data, drawing, segment)) return false;
    const annex = this.buffers.beside(data);
    if (!annex.fits(drawing, segment)) return false;
    if (data !== this.open) this.commit(drawing.label, data, drawing.surfaceOf(segment).texture, NO_VERTICES, null);
    annex.append(drawing, segment);
    this.open = data;
    return true;
  }

  private hashOf(own: OwnBuffer, surface: TextureSurface, layer: number): number {
    if (own !== this.lastOwn || surface.id !== this.lastSurfaceId || layer !== this.lastLayer) this.ownHash--;
    this.lastOwn = own;
    this.lastSurfaceId = surface.id;
    this.lastLayer = layer;
    return this.ownHash;
  }

  private commit(
    renderer: UIRenderer,
    data: BaseRenderData | null,
    frame: Frame,
    fill: Assembler,
    to: Transform,
  ): void {
    this.isCommitting = true;
    this.engineCommit.call(this.batcher, renderer, data, frame, fill, to);
    this.isCommitting = false;
  }
}

function batchesWith(data: RenderData, drawing: LabelDrawing, segment: number): boolean {
  const { label } = drawing;
  return (
    data.textureHash === drawing.surfaceOf(segment).hash &&
    data.layer === label.node.layer &&
    data.material === label.getRenderMaterial(0) &&
    data.accessor === drawing.data.accessor
  );
}
