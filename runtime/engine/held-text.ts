import { BoxIndex } from '../draw/box-index';
import type { Footprint } from './footprint';
import type { Segment } from './label-drawing';

/** Segments that can be one draw call. */
export class Group {
  rank = 0;
  layer = 0;
  /** The next lower group on the same surface. */
  below: Group | undefined = undefined;
  count = 0;
  readonly segments: (Segment | undefined)[] = [];

  get first(): Segment {
    return this.segments[0] as Segment;
  }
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

  mayTouch(footprint: Footprint | undefined): boolean {
    return !footprint || footprint.z !== this.z || this.index.highestTouching(footprint) >= 0;
  }

  add(segment: Segment, footprint: Footprint): void {
    const group = this.lowestFreeGroup(segment, footprint) ?? this.addGroup(segment);
    group.segments[group.count++] = segment;
    this.index.add(footprint, group.rank);
    this.z = footprint.z;
  }

  clear(): void {
    for (let rank = 0; rank < this.groupCount; rank++) {
      const group = this.groups[rank];
      group.first.surface.heldGroup = undefined;
      while (group.count > 0) group.segments[--group.count] = undefined;
    }
    this.groupCount = 0;
    this.index.clear();
  }

  /** The lowest group that the segment can join without ending up under something that it should cover. */
  private lowestFreeGroup({ surface, owner }: Segment, footprint: Footprint): Group | undefined {
    let group = surface.heldGroup;
    if (!group) return undefined;
    const isOnlyChoice = group === this.top && !group.below;
    const lowestRank = isOnlyChoice ? 0 : this.index.highestTouching(footprint);
    let found: Group | undefined;
    for (; group && group.rank >= lowestRank; group = group.below) if (group.layer === owner.layer) found = group;
    return found;
  }

  private addGroup({ surface, owner }: Segment): Group {
    const rank = this.groupCount++;
    const group = this.groups[rank] ?? (this.groups[rank] = new Group());
    group.rank = rank;
    group.layer = owner.layer;
    group.below = surface.heldGroup;
    surface.heldGroup = group;
    return group;
  }
}
