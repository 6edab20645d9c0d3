import { BitmapFont, director, dynamicAtlasManager, Label, Sprite } from 'cc';
import type { Component, gfx, SpriteFrame, Texture2D } from 'cc';
import { drawingOf, wrap } from '../engine/index';
import { now, Pages } from './pages';
import { Places } from './places';
import type { Profiler } from './profiler';
import { LINK_LIMITS } from './protocol';
import type { LinkEvent, Sample } from './protocol';
import { describeStyle, glyphKey, packedCell, slotOf } from './stock-cells';

type LabelMethod = (this: Label, force?: boolean) => void;

/** Sprites that were packed before the probe started show up only in the scene. */
const SPRITE_SEARCH_SECONDS = 5;

function shown<T extends Component>(type: new () => T): T[] {
  return (director.getScene()?.getComponentsInChildren(type) ?? []).filter((each) => each.enabledInHierarchy);
}

export const isStockChar = (label: Label): boolean =>
  label.cacheMode === Label.CacheMode.CHAR && !(label.font instanceof BitmapFont) && !drawingOf(label);

/** Watches the engine draw text, whoever's assemblers are in use. It changes nothing that the engine does. */
export class Probe {
  readonly pages = new Pages();
  readonly places = new Places();
  readonly events: LinkEvent[] = [];
  /** Kept up to date, because searching the scene would be most of what a report costs. */
  readonly shownLabels = new Set(shown(Label));
  /** What the overlay adds, which is left out of the figures. */
  readonly own = { drawCalls: 0, textureBytes: 0, uploads: 0 };
  profiler: Profiler | undefined = undefined;
  private nextSpriteSearch = 0;
  private redraws = 0;
  private uploads = 0;
  private updating: Label | undefined = undefined;
  /** A glyph that stock CHAR has painted and not yet uploaded. If it never does, the page was full. */
  private paintedGlyph: string | undefined = undefined;

  constructor() {
    this.watchShowing();
    this.watchRedraws();
    this.watchPainting();
    this.watchUploads();
    this.watchDynamicAtlas();
  }

  sample(): Sample {
    const { numDrawCalls, memoryStatus } = director.root!.device;
    return {
      time: now(),
      drawCalls: Math.max(0, numDrawCalls - this.own.drawCalls),
      textureBytes: Math.max(0, memoryStatus.textureSize - this.own.textureBytes),
      redraws: this.redraws,
      uploads: this.uploads - this.own.uploads,
    };
  }

  /** Events of one kind that follow each other closely become one. */
  report(kind: LinkEvent['kind'], count: number, text: string): void {
    const last = this.events[this.events.length - 1];
    if (last?.kind === kind && now() - last.time < 1) last.count += count;
    else if (this.events.push({ time: now(), kind, count, text }) > LINK_LIMITS.events) this.events.shift();
  }

  findPackedSprites(): void {
    if (now() < this.nextSpriteSearch) return;
    this.nextSpriteSearch = now() + SPRITE_SEARCH_SECONDS;
    for (const { spriteFrame } of shown(Sprite)) {
      if (spriteFrame?.original) packedCell(this.pages, spriteFrame, slotOf(spriteFrame));
    }
  }

  private watchShowing(): void {
    const noteShown = (label: Label): void => {
      this.shownLabels.add(label);
      this.profiler?.noteShown(label);
    };
    const noteHidden = (label: Label): boolean => this.shownLabels.delete(label);
    for (const [name, note] of [
      ['onEnable', noteShown],
      ['onDisable', noteHidden],
    ] as const) {
      wrap<LabelMethod>(Label.prototype, name, (original) => {
        return function () {
          note(this);
          original.call(this);
        };
      });
    }
  }

  private watchRedraws(): void {
    const begin = (label: Label, isRedraw: boolean | undefined): void => {
      this.updating = label;
      if (!isRedraw) return;
      this.redraws++;
      this.profiler?.beforeRedraw(label);
    };
    const end = (): void => {
      this.updating = undefined;
      this.profiler?.afterRedraw();
      if (this.paintedGlyph !== undefined) this.loseGlyph();
    };
    // One wrapper for both would keep the engine's method from being inlined, and this one runs for every change.
    wrap<LabelMethod>(Label.prototype, 'updateRenderer', (original) => {
      return function () {
        begin(this, this.renderData?.vertDirty);
        original.call(this);
        end();
      };
    });
    wrap<LabelMethod>(Label.prototype, 'updateRenderData', (original) => {
      return function (force) {
        begin(this, force || this.renderData?.vertDirty);
        original.call(this, force);
        end();
      };
    });
  }

  /** The engine does not say which character a glyph is. Mini-games have no such prototype, and go without. */
  private watchPainting(): void {
    if (typeof CanvasRenderingContext2D === 'undefined') return;
    const notePainted = (text: string): void => {
      if (!this.updating || !isStockChar(this.updating)) return;
      if (this.paintedGlyph !== undefined) this.loseGlyph();
      this.paintedGlyph = text;
    };
    wrap<CanvasText['fillText']>(CanvasRenderingContext2D.prototype, 'fillText', (original) => {
      return function (this: CanvasText, ...args) {
        notePainted(args[0]);
        original.apply(this, args);
      };
    });
  }

  private loseGlyph(): void {
    this.report('lost', 1, this.paintedGlyph as string);
    this.paintedGlyph = undefined;
  }

  private watchUploads(): void {
    const { device } = director.root!;
    wrap<gfx.Device['copyTexImagesToTexture']>(
      device,
      'copyTexImagesToTexture',
      (original) => (images, target, regions) => {
        this.uploads++;
        original.call(device, images, target, regions);
        const label = this.updating;
        if (!label || !isStockChar(label) || label.spriteFrame?.getGFXTexture() !== target) return;
        const [{ texOffset, texExtent }] = regions;
        const { x, y } = texOffset;
        const text = this.paintedGlyph ?? `${x},${y}`;
        const glyph = { x, y, width: texExtent.width, height: texExtent.height, text, style: describeStyle(label) };
        this.pages.cell(this.pages.page(label.spriteFrame as Texture2D, 'char'), glyphKey(glyph), () => glyph);
        this.paintedGlyph = undefined;
      },
    );
  }

  /** A slot that is given up before the next scan would otherwise never be seen. */
  private watchDynamicAtlas(): void {
    const manager = dynamicAtlasManager;
    wrap<typeof manager.insertSpriteFrame>(manager, 'insertSpriteFrame', (original) => (frame: SpriteFrame) => {
      const slot = original.call(manager, frame);
      // A frame without an image is room that our runtime reserves. Its cells are listed one by one.
      const owner = this.updating?.font instanceof BitmapFont ? undefined : this.updating;
      if (slot && (frame.texture as Texture2D).image) packedCell(this.pages, frame, slot, owner);
      return slot;
    });
  }
}
