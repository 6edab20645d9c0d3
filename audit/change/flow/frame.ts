import type { Change, Evidence } from '../facts';
import { encloses, type Fn, type Site, type Term } from '../script/terms';
import type { Value } from './flow';
import { PairMap } from './pair-map';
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
  /** What has been worked out in it, by kind and subject. */
  private readonly known = new PairMap<unknown>();

  constructor(
    readonly fn?: Fn,
    readonly invocation?: Invocation,
    readonly caller?: Frame,
  ) {
    this.depth = caller ? caller.depth + 1 : 0;
  }

  /** Makes something once for each key of a kind. */
  memo<T>(kind: 'container' | 'rate' | 'own rate', key: object, create: () => T): T {
    return (this.known.get(kind, key) ?? this.known.add(kind, key, create())) as T;
  }

  cellOf(subject: object): Cell<Value> | undefined {
    return this.known.get('cell', subject) as Cell<Value> | undefined;
  }

  addCell(subject: object, cell: Cell<Value>): Cell<Value> {
    return this.known.add('cell', subject, cell) as Cell<Value>;
  }

  enter(fn: Fn, invocation: Invocation): Frame {
    return (this.known.get(fn, invocation) ?? this.known.add(fn, invocation, new Frame(fn, invocation, this))) as Frame;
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
