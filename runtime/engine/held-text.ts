import { BoxIndex } from '../draw/box-index';
import type { Footprint } from './footprint';
import type { LabelDrawing } from './label-drawing';
import type { TextureSurface } from './texture-surface';

/** Segments that can be one draw call. */
export class Group {
  rank = 0;
  surface: TextureSurface | undefined = undefined;
  layer = 0;
  /** The next lower group on the same surface. */
  below: Group | undefined = undefined;
  count = 0;
  readonly drawings: (LabelDrawing | undefined)[] = [];
  readonly segments: number[] = [];
}

/** Text whose drawing is put off. Drawing its groups in rank order keeps whatever overlaps in its true order. */
export class HeldText {
  groupCount = 0;
  readonly groups: Group[] = [];
  /** All of it lies in this plane. */
  z = 0;
  private readonly index = new BoxIndex();

  get top(): Group {
    return this.groups[this.groupCount - 1];
  }

  touches(footprint: Footprint): boolean {
    return footprint.z !== this.z || this.index.highestTouching(footprint) >= 0;
  }

  add(drawing: LabelDrawing, segment: number, footprint: Footprint): void {
    const surface = drawing.surfaceOf(segment);
    const { layer } = drawing.label.node;
    const group = this.lowestFreeGroup(surface, layer, footprint) ?? this.addGroup(surface, layer);
    group.drawings[group.count] = drawing;
    group.segments[group.count++] = segment;
    this.index.add(footprint, group.rank);
    this.z = footprint.z;
  }

  clear(): void {
    for (let rank = 0; rank < this.groupCount; rank++) {
      const group = this.groups[rank];
      (group.surface as TextureSurface).heldGroup = undefined;
      group.surface = undefined;
      while (group.count > 0) group.drawings[--group.count] = undefined;
    }
    this.groupCount = 0;
    this.index.clear();
  }

  /** The lowest group that the segment can join without ending up under something that it should cover. */
  private lowestFreeGroup(surface: TextureSurface, layer: number, footprint: Footprint): Group | undefined {
    let group = surface.heldGroup;
    if (!group) return undefined;
    const isOnlyChoice = group === this.top && !group.below;
    const lowestRank = isOnlyChoice ? 0 : this.index.highestTouching(footprint);
    let found: Group | undefined;
    for (; group && group.rank >= lowestRank; group = group.below) if (group.layer === layer) found = group;
    return found;
  }

  private addGroup(surface: TextureSurface, layer: number): Group {
    const rank = this.groupCount++;
    const group = this.groups[rank] ?? (this.groups[rank] = new Group());
    group.rank = rank;
    group.surface = surface;
    group.layer = layer;
    group.below = surface.heldGroup;
    surface.heldGroup = group;
    return group;
  }
}
