import { DisjointSets, groupBy } from '../collections';
import type { SceneComponent, SceneDocument } from '../scene/model';
import type { StoredLabel, Use } from './collect';
import { placementsIn } from './placements';

/** Finds the uses of labels in some documents. */
export interface UseIndex {
  useOf: Map<SceneComponent, Use>;
  usesIn: Map<SceneDocument, Use[]>;
}

/**
 * Documents that share labels through prefab instances, with those labels. No mode in one cluster affects a batch in
 * another, so an edit leaves the advice for the others standing.
 */
export interface Cluster extends UseIndex {
  stored: StoredLabel[];
  /** Its documents that are not ignored. */
  reported: SceneDocument[];
}

/** Each cluster's documents, in the order given. */
export function clustersOf(documents: SceneDocument[]): SceneDocument[][] {
  const sets = new DisjointSets<SceneDocument>();
  for (const document of documents) {
    for (const { component } of placementsIn(document)) {
      if (component.instance) sets.merge(component.instance.prefab, document);
    }
  }
  return [...groupBy(documents, (document) => sets.leaderOf(document)).values()];
}
