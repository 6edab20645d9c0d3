import type { ClassTerm } from '../script/terms';
import { ANY, isExact } from '../texts';
import { PairMap } from './pair-map';

/**
 * Where a path starts:
 * - `self`: each component or data object of a class
 * - `scenes`: the root of each scene
 * - `prefab`: the root of each prefab whose path matches
 * - `sender`: each control that is wired to the method
 * - `created`: a node or component made in code
 * - `lost`: something that the analysis could not follow
 */
export type Root = 'self' | 'scenes' | 'prefab' | 'sender' | 'created' | 'lost';

/**
 * `below` is a node and all under it, and `above` a node and all over it. `copy` is what `instantiate` makes of it.
 * `like` is `named` for a name that a script has reworked. `guess` leads to the same objects, but not surely.
 */
export type Step =
  | 'field'
  | 'index'
  | 'node'
  | 'component'
  | 'child'
  | 'children'
  | 'below'
  | 'parent'
  | 'above'
  | 'named'
  | 'like'
  | 'scene'
  | 'copy'
  | 'guess';

const NAMING: (Step | Root)[] = ['field', 'child', 'named', 'like', 'prefab'];
const ANCHORS: (Step | Root)[] = ['field', 'scene', 'guess'];
const MAY_BE_NO_NODE = new Set(['self', 'field', 'index', 'sender', 'component', 'named', 'like', 'guess']);
/** Taken twice, these lead somewhere new. */
const GO_FURTHER = new Set(['child', 'children', 'parent', 'field']);
const LONGEST = 24;

/** Scene objects as a script reaches them: a root and steps from it. Equal paths are the same object. */
export class Place {
  readonly kind = 'place';
  readonly root: Place;
  private readonly length: number;
  private around?: Place;
  private short?: Place;
  /** Most places have one step from them, which is not worth a map. */
  private first?: Place;
  private others?: PairMap<Place>;

  constructor(
    readonly step: Step | Root,
    /** A name pattern, a field, an index or a component's type. */
    readonly detail = '',
    readonly from?: Place,
    readonly owner?: ClassTerm,
  ) {
    this.root = from?.root ?? this;
    this.length = from ? from.length + 1 : 0;
  }

  get isLost(): boolean {
    return this.root.step === 'lost';
  }

  /** The steps after the root, in order. */
  get path(): Place[] {
    const path = new Array<Place>(this.length);
    for (let at = this.length - 1; at >= 0; at--) path[at] = path[at + 1]?.from ?? this;
    return path;
  }

  /** The last step that picks by name. */
  get naming(): Place | undefined {
    return NAMING.includes(this.step) ? this : this.from?.naming;
  }

  to(step: Step, detail = ''): Place {
    const { first } = this;
    if (first?.step === step && first.detail === detail) return first;
    let place = this.others?.get(step, detail);
    if (place) return place;
    const shorter = this.shortcut(step, detail);
    place = shorter ?? new Place(step, detail, this);
    if (!first && !shorter) this.first = place;
    else if (place !== this) (this.others ??= new PairMap()).add(step, detail, place);
    return place;
  }

  follow(path: Place[]): Place {
    return path.reduce<Place>((place, { step, detail }) => place.to(step as Step, detail), this);
  }

  /** The same objects or more, known only by the last two names on the way to them. */
  get shortened(): Place {
    if (this.short) return this.short;
    const { anchor } = this;
    const kept = this.lastNameAfter(anchor)?.from!.lastNameAfter(anchor);
    if (!kept || kept.from === anchor) return (this.short = this);
    return (this.short = kept.from!.region.to('named', kept.detail).follow(this.path.slice(kept.length)));
  }

  /** A subtree that holds the place and all under it, which many places have in common. */
  get region(): Place {
    if (this.around) return this.around;
    const { anchor } = this;
    const climbs = this.path.slice(anchor.length).some(({ step }) => step === 'parent' || step === 'above');
    return (this.around = anchor.to(climbs ? 'above' : 'node').to('below'));
  }

  /** Where the path last took a step that is not along the tree. */
  private get anchor(): Place {
    return this.from && !ANCHORS.includes(this.step) ? this.from.anchor : this;
  }

  /** The same objects or more, known only by their last name. */
  blurred(lost: Place): Place {
    const { path, naming } = this;
    return naming?.from ? lost.follow(path.slice(path.indexOf(naming))) : this;
  }

  private lastNameAfter(start: Place): Place | undefined {
    if (this === start) return undefined;
    const isName = (this.step === 'child' || this.step === 'named') && this.detail !== ANY;
    return isName ? this : this.from!.lastNameAfter(start);
  }

  private countOf(step: Step, detail: string): number {
    return this.from ? this.from.countOf(step, detail) + Number(this.step === step && this.detail === detail) : 0;
  }

  /** A shorter path to the same objects or more. Loops and recursion would otherwise make paths without end. */
  private shortcut(step: Step, detail: string): Place | undefined {
    const { from } = this;
    if (step === 'node' && this.step === 'component' && this.from!.step !== 'lost') return from!.to('node');
    if (step === 'node' && !MAY_BE_NO_NODE.has(this.step)) return this;
    if (step === this.step && detail === this.detail && !GO_FURTHER.has(step)) return this;
    if (step === 'index' && this.step !== 'field' && this.step !== 'children') return this;
    if (step === 'named' && this.step === 'children') return from!.to('child', detail);
    if (step === 'children' && this.step === 'below') return this;
    if (step === 'parent' && this.step === 'above') return this;
    if (step === 'parent' && this.step === 'parent' && from!.step === 'parent') return from!.from!.to('above');
    if (this.root.step === 'created') {
      if (!from && (step === 'component' || step === 'copy' || step === 'field')) return this;
      // Only what was put under it from a prefab is in any document, and the last names are enough to find that.
      if (step === 'child' && this.step === 'child' && from!.step === 'child')
        return this.root.to('child', this.detail).to(step, detail);
    }
    if (!from) return undefined;
    const isNaming = step === 'field' || (step === 'child' && isExact(detail));
    if (this.isLost && isNaming && (step === 'field' || this.naming?.step !== 'child' || this.length > 2)) {
      return this.root.to(step, detail);
    }
    if (this.length >= LONGEST) return this.root.to('node').to('above').to('below');

    if (step === 'node' || step === 'component' || step === 'index' || step === 'copy') return undefined;
    if (this.countOf(step, detail) < 2) return undefined;
    const first = this.path.find((place) => place.step === step && place.detail === detail)!;
    const start = first.from!;
    if (step === 'parent' || step === 'above') return start.to('above');
    if (step === 'field' || step === 'scene') return first;
    return step === 'children' || step === 'below' ? start.to('below') : start.to('below').to('named', detail);
  }
}
