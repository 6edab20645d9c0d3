import { asNumber, assetUuid } from '../json';
import type { SceneComponent } from '../scene/model';
import type { Use } from './collect';

const BLEND = { srcAlpha: 2, oneMinusSrcAlpha: 4 };

/** Undefined for a private instance, which batches with nothing. */
export function materialOf(renderer: SceneComponent): string | undefined {
  const custom = assetUuid(renderer.get('_customMaterial'));
  if (custom) return custom;
  const blendsAsUsual =
    asNumber(renderer.get('_srcBlendFactor'), BLEND.srcAlpha) === BLEND.srcAlpha &&
    asNumber(renderer.get('_dstBlendFactor'), BLEND.oneMinusSrcAlpha) === BLEND.oneMinusSrcAlpha;
  if (!blendsAsUsual) return undefined;
  return renderer.get('_useGrayscale') === true ? 'grey' : 'sprite';
}

export function hasCustomMaterial({ component, label }: Use): boolean {
  return label.facts.materialSetByScript || materialOf(component) !== 'sprite';
}
