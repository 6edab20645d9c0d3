import { getOrAdd } from '../collections';
import type { Environment } from '../environment';
import type { UseIndex } from '../labels/cluster';
import type { Use } from '../labels/collect';
import type { Mode } from '../labels/mode';
import type { SceneDocument } from '../scene/model';
import { fitsOurAtlas } from './sizes';
import type { SpriteTexture, SpriteTextures } from './sprite-textures';
import { type LabelStep, type SpriteStep, type Step, stepsOf } from './steps';

export type ModeOf = (use: Use) => Mode;

export const currentMode: ModeOf = (use) => use.mode;

/** A document as it is saved, or with all its popups, tabs and empty labels showing at once. */
type View = 'saved' | 'all';

export const DYNAMIC_PAGE = 'dynamic atlas';
export const CHAR_PAGE = 'CHAR atlas';
export const LENS_PAGE = 'our atlas';

/** Knows which texture each step is drawn from, in one environment. */
export class CostModel {
  private readonly knownViews = new Map<SceneDocument, Record<View, Step[]>>();

  constructor(
    readonly environment: Environment,
    private readonly labels: UseIndex,
    private readonly sprites: SpriteTextures,
  ) {}

  /** Both views are the same array when nothing is hidden, so that work on one serves the other. */
  views(document: SceneDocument): Record<View, Step[]> {
    return getOrAdd(this.knownViews, document, () => {
      const saved = stepsOf(document).filter((step) => !step.hidden);
      const all = stepsOf(document).filter((step) => !step.hidden || !this.staysEmpty(step));
      return { saved, all: all.length === saved.length ? saved : all };
    });
  }

  usesIn(document: SceneDocument): Use[] {
    return this.labels.usesIn.get(document)!;
  }

  useOf(step: LabelStep): Use {
    return this.labels.useOf.get(step.component)!;
  }

  /** The image behind a sprite or a bitmap font. */
  imageOf(step: SpriteStep | LabelStep): SpriteTexture | undefined {
    if (step.kind === 'sprite') return this.sprites.ofFrame(step.frame);
    const { label, style } = this.useOf(step);
    return label.hasBitmapFont ? this.sprites.ofBitmapFont(style.font) : undefined;
  }

  /** Undefined for a texture that nothing else shares. */
  textureOf(step: SpriteStep | LabelStep, modeOf: ModeOf): string | undefined {
    const { dynamicAtlas, lens } = this.environment;
    const image = this.imageOf(step);
    if (image)
      return dynamicAtlas && image.packable && !(step.kind === 'sprite' && step.tiled) ? DYNAMIC_PAGE : image.id;

    const use = this.useOf(step as LabelStep);
    const mode = modeOf(use);
    if (!lens) return mode === 'CHAR' ? CHAR_PAGE : mode === 'BITMAP' && dynamicAtlas ? DYNAMIC_PAGE : undefined;
    const fits =
      mode === 'CHAR' || (mode === 'BITMAP' && (use.kind !== 'label' || fitsOurAtlas(use.style, this.environment)));
    if (fits && step.material === 'sprite') return dynamicAtlas ? DYNAMIC_PAGE : LENS_PAGE;
    return use.kind === 'label' ? use.picture : undefined;
  }

  private staysEmpty(step: Step): boolean {
    const use = step.kind === 'label' && this.useOf(step);
    return use && use.text === '' && use.label.facts.text === 'static';
  }
}
