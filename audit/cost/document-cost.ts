import { BYTES_PER_PIXEL } from '../../runtime/support';
import { sum } from '../collections';
import { DYNAMIC_ATLAS } from '../environment';
import type { Use } from '../labels/collect';
import type { SceneDocument } from '../scene/model';
import { batchesOf } from './batches';
import { GlyphSet } from './glyphs';
import { CHAR_PAGE, type CostModel, DYNAMIC_PAGE, LENS_PAGE, type ModeOf } from './model';
import { textureArea } from './sizes';
import type { Step } from './steps';

export interface DocumentCost {
  drawCalls: number;
  /** With every inactive node showing at once: an upper bound for a screen with popups. */
  drawCallsAllShown: number;
  /** The real count may be higher: it has more than one mesh buffer or atlas page, or draws that data decides. */
  isLowerBound: boolean;
  /** What its labels take, with everything shown. Atlases for text count by the area used. */
  textureBytes: number;
  /** Labels whose whole text is drawn and uploaded again on a timer or each frame. */
  redraws: number;
  /** In pages: over 1 means that it overflows the first. */
  dynamicAtlasFill: number;
  charAtlasFill: number;
}

function vertexCount(step: Step, model: CostModel, modeOf: ModeOf): number {
  if (step.kind !== 'label') return step.kind === 'sprite' ? step.vertices : 0;
  const use = model.useOf(step);
  const isPerGlyph = use.label.hasBitmapFont || (modeOf(use) === 'CHAR' && !model.environment.lens);
  return step.vertices * (isPerGlyph && use.kind === 'label' ? use.text.length : 1);
}

export function costOf(document: SceneDocument, model: CostModel, modeOf: ModeOf): DocumentCost {
  const { environment } = model;
  const { saved, all } = model.views(document);
  const drawCalls = (steps: Step[]): number => sum(batchesOf(steps, model, modeOf), (batch) => batch.draws);

  const packedImages = new Map<string, number>();
  const textures = new Map<string | Use, string | undefined>();
  const glyphs = new GlyphSet(environment);
  let [ownArea, packedArea, redraws] = [0, 0, 0];
  for (const step of all) {
    if (step.kind === 'barrier') continue;
    const texture = model.textureOf(step, modeOf);
    const image = model.imageOf(step);
    if (image && texture === DYNAMIC_PAGE) packedImages.set(image.id, image.area);
    if (image || step.kind !== 'label') continue;

    const use = model.useOf(step);
    const { facts } = use.label;
    const isInAtlas = texture === DYNAMIC_PAGE || texture === LENS_PAGE || texture === CHAR_PAGE;
    // Our assemblers keep one copy of identical text.
    const copy = environment.lens && facts.text === 'static' ? use.picture : use;
    if (textures.has(copy)) continue;
    textures.set(copy, texture);
    if (isInAtlas && modeOf(use) === 'CHAR') {
      glyphs.add([use]);
      continue;
    }
    const area = textureArea(use.style, environment);
    if (isInAtlas) packedArea += area;
    // The engine's BITMAP keeps the label's own texture beside the copy.
    if (!isInAtlas || !environment.lens) ownArea += area;
    if ([facts.text, facts.colour, facts.style].includes('continuous')) redraws++;
  }

  const sharedArea = environment.dynamicAtlas ? packedArea + (environment.lens ? glyphs.area : 0) : 0;
  const dynamicAtlasFill = (sum(packedImages.values(), Number) + sharedArea) / DYNAMIC_ATLAS.side ** 2;
  // The engine's page is there for the sprites anyway, unless a scene has none that it takes.
  const opensPage = document.kind === 'scene' && packedArea > 0 && packedImages.size === 0;
  const atlasArea = environment.lens ? packedArea : opensPage ? DYNAMIC_ATLAS.side ** 2 : 0;
  const isDataDriven = (step: Step): boolean =>
    step.kind === 'barrier'
      ? step.cause === 'renderer'
      : step.kind === 'label' && model.useOf(step).kind === 'rich-text';
  const savedDraws = drawCalls(saved);
  return {
    drawCalls: savedDraws,
    drawCallsAllShown: all === saved ? savedDraws : drawCalls(all),
    isLowerBound:
      dynamicAtlasFill > 1 ||
      saved.some(isDataDriven) ||
      sum(saved, (step) => vertexCount(step, model, modeOf)) > environment.engine.meshVertices,
    textureBytes: Math.round((ownArea + atlasArea + glyphs.area) * BYTES_PER_PIXEL),
    redraws,
    dynamicAtlasFill,
    charAtlasFill: environment.lens ? 0 : glyphs.area / environment.engine.charAtlasSide ** 2,
  };
}
