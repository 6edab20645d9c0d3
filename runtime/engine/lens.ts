import { BitmapFont, director, Director, Label, view } from 'cc';
import type { IAssembler, SpriteFrame } from 'cc';
import { Resources } from '../draw/resources';
import type { Options } from '../options';
import type { Stats } from '../stats';
import { TextAssembler } from './assembler';
import { hookBatcher } from './batcher-hooks';
import { FontWatch } from './font-watch';
import { engineRules, missingInstanceMember } from './internals';
import { drawingOf } from './label-drawing';
import type { LabelDrawing } from './label-drawing';
import { hookLabel } from './label-hooks';
import { Prewarmer } from './prewarmer';
import { Surfaces } from './surfaces';
import type { TextBatcher } from './text-batcher';
import { readCanvas } from './texture-surface';

const labelsInScene = (): Label[] => director.getScene()?.getComponentsInChildren(Label) ?? [];

/** The installed runtime: it joins the parts to each other and to the engine's events. */
export class Lens {
  private readonly surfaces = new Surfaces();
  readonly resources = new Resources(() => document.createElement('canvas'), readCanvas, this.surfaces, engineRules());
  readonly prewarmer = new Prewarmer(this.resources, this.surfaces);
  private readonly assembler = new TextAssembler(this.resources);
  private readonly fontWatch = new FontWatch();
  private textBatcher: TextBatcher | undefined = undefined;
  private hasSteppedAside = false;
  private viewScale = 0;
  private readonly usesFamily = (family: string): boolean => this.resources.fonts.uses(family);

  constructor(
    private options: Options,
    private readonly stepAside: (missing: string) => void,
  ) {
    const stock = Label.Assembler;
    Label.Assembler = {
      getAssembler: (label: Label) =>
        label.font instanceof BitmapFont || !this.attach(label)
          ? stock.getAssembler(label)
          : (this.assembler as unknown as IAssembler),
    };
    hookLabel((owner) => this.frameNow(owner));
    director.on(Director.EVENT_BEFORE_DRAW, () => this.followView());
    director.on(Director.EVENT_AFTER_DRAW, () => this.prewarmer.runSlice());
    director.on(Director.EVENT_BEFORE_SCENE_LAUNCH, () => this.leaveScene());
    director.on(Director.EVENT_AFTER_SCENE_LAUNCH, () => this.prewarmScene());
    this.configure(options);
    for (const label of labelsInScene()) if (label.renderData) label.updateRenderData(true);
  }

  configure(options: Options): void {
    this.options = options;
    this.resources.setBudget(options.budgetBytes);
    this.prewarmer.sliceMs = options.prewarmSliceMs;
    if (this.textBatcher) this.textBatcher.holdsBack = options.holdBack;
    this.prewarmScene();
  }

  stats(): Stats {
    const { atlas, textures, meter, fallbacks } = this.resources;
    return {
      pages: atlas.pages.length,
      cells: atlas.pages.reduce((sum, page) => sum + page.cells.size, 0),
      textures: textures.cells.size,
      textureBytes: atlas.bytes + textures.bytes,
      uploads: this.surfaces.uploads,
      measurements: meter.measurements,
      fallbacks,
    };
  }

  /** Hooks the batcher when the first label needs it. False if that cannot be done. */
  private attach(label: Label): boolean {
    if (this.textBatcher || this.hasSteppedAside) return !this.hasSteppedAside;
    const missing = missingInstanceMember(label);
    if (missing) {
      this.hasSteppedAside = true;
      this.stepAside(missing);
      return false;
    }
    this.textBatcher = hookBatcher(label.batcher, {
      beforeWalk: () => this.surfaces.follow(this.resources.atlas),
      beforeUpload: () => this.resources.endFrame(),
    });
    this.textBatcher.holdsBack = this.options.holdBack;
    return true;
  }

  private followView(): void {
    const hasNewFont = this.fontWatch.poll(this.usesFamily);
    if (hasNewFont) this.resources.forgetFonts();
    if (!hasNewFont && this.viewScale === view.getScaleX()) return;
    this.viewScale = view.getScaleX();
    for (const label of labelsInScene()) if (drawingOf(label)) label.markForUpdateRenderData();
  }

  private leaveScene(): void {
    this.prewarmer.cancel();
    this.surfaces.forgetRefusal();
    this.resources.releaseUnused();
  }

  private prewarmScene(): void {
    const scene = director.getScene();
    if (!scene || this.hasSteppedAside) return;
    const { prewarm } = this.options;
    const names = Object.keys(prewarm).filter((name) => name === '*' || name === scene.name);
    for (const name of names) void this.prewarmer.add(prewarm[name]);
  }

  /** For a script that asks for a label's texture, which may not have been needed yet. */
  private frameNow(owner: LabelDrawing): SpriteFrame | null {
    if (!owner.drawing) this.assembler.updateRenderData(owner.label);
    this.surfaces.follow(this.resources.atlas);
    owner.prepareToShow();
    owner.lend(owner.cells);
    this.resources.glyphs.upload();
    return owner.firstSegment?.surface.frame ?? null;
  }
}
