import { assetUuid } from '../json';
import type { Use } from './collect';

export function hasCustomMaterial({ component, label }: Use): boolean {
  return label.facts.materialSetByScript || assetUuid(component.get('_customMaterial')) !== '';
}
