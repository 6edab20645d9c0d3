import type { Change, Evidence } from '../facts';
import { appendTo } from '../lists';
import { encloses, type Fn, type Site, type Term } from '../script/terms';
import type { ListValue, ObjectValue, Value } from './flow';
import type { Place } from './place';
import type { Cell } from './solver';

export interface Cause {
  change: Change;
  evidence?: Evidence;
  /** For a tick, how many conditions lie between it and the code. */
  conditions?: number;
}

/** One way in which a function comes to run. */
export interface Invocation {
  /** Absent when the engine or a stored file calls it. */
  site?: Site;
  args: Term[];
  spreadAt?: number;
  receiver?: Term;
  /** The first argument, where no term can say it. */
  sender?: Place;
  /** How often it runs at least. */
  cause?: Cause;
  /** Set when it runs as often as its site does; `later` is after a delay. */
  timing?: 'now' | 'later';
  /** For a listener, the name of its event. */
  event?: Term;
  /** For a callback handed to a function of the project's, that call. */
  through?: Frame;
  /** It stands for all calls of this name on values whose class is not known. */
  unresolved?: string;
  /** A hook of a component that a prefab holds, which runs again for each copy. */
  isSpawning?: boolean;
}

/** A function as run by one invocation, so that a helper's parameters are not mixed up between its callers. */
export class Frame {
  readonly depth: number;
  private worked?: Map<object, Cell<Value>>;
  private made?: Map<object, ObjectValue | ListValue>;
  rates?: Map<Fn, Cell<Cause>[]>;
  private callees?: Map<object, Frame[]>;

  constructor(
    readonly fn?: Fn,
    readonly invocation?: Invocation,
    readonly caller?: Frame,
  ) {
    this.depth = caller ? caller.depth + 1 : 0;
  }

  get cells(): Map<object, Cell<Value>> {
    return (this.worked ??= new Map());
  }

  get containers(): Map<object, ObjectValue | ListValue> {
    return (this.made ??= new Map());
  }

  enter(fn: Fn, invocation: Invocation): Frame {
    let frame = this.callees?.get(invocation)?.find((callee) => callee.fn === fn);
    if (!frame) appendTo((this.callees ??= new Map()), invocation, (frame = new Frame(fn, invocation, this)));
    return frame;
  }

  /** Whether `fn` is running, in this frame or in a caller's. */
  isWithin(fn: Fn | undefined): boolean {
    return this.caller !== undefined && (this.fn === fn || this.caller.isWithin(fn));
  }

  /** The frame that code in `fn` runs in: the nearest one around it, or else the outermost, which mixes all callers. */
  around(fn: Fn | undefined): Frame {
    return !this.caller || encloses(this.fn, fn) ? this : this.caller.around(fn);
  }
}
