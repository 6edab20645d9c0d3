import { asNumber, assetUuid } from '../json';
import type { SceneComponent } from '../scene/model';
import type { Use } from './collect';

/** Projects upgraded from 2.x name these as their custom material, but they are the very ones that others share. */
const BUILT_IN: Record<string, string> = {
  'fda095cb-831d-4601-ad94-846013963de8': 'sprite',
  'efe8e2a3-eace-427b-b4f1-cb8a937ec77d': 'grey',
};
const BLEND = { srcAlpha: 2, oneMinusSrcAlpha: 4 };

/** Undefined for a private instance, which batches with nothing. */
export function materialOf(renderer: SceneComponent): string | undefined {
  const custom = assetUuid(renderer.get('_customMaterial'));
  if (custom) return BUILT_IN[custom] ?? custom;
  const blendsAsUsual =
    asNumber(renderer.get('_srcBlendFactor'), BLEND.srcAlpha) === BLEND.srcAlpha &&
    asNumber(renderer.get('_dstBlendFactor'), BLEND.oneMinusSrcAlpha) === BLEND.oneMinusSrcAlpha;
  if (!blendsAsUsual) return undefined;
  return renderer.get('_useGrayscale') === true ? 'grey' : 'sprite';
}

export function hasCustomMaterial({ component, label }: Use): boolean {
  return label.facts.materialSetByScript || materialOf(component) !== 'sprite';
}
