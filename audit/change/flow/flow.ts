import { getOrAdd, groupBy, sum } from '../../collections';
import {
  type Call,
  type ClassTerm,
  type Fn,
  nameOf,
  type ObjectTerm,
  type Script,
  type Store,
  type Use,
} from '../script/terms';
import type { StoredCall } from '../stored/clips';
import { allOf, NONE } from '../../lists';
import { ANY, holdsNodeName, isNumeric, mix, NUMBER } from '../texts';
import { Frame } from './frame';
import { Hierarchy } from './hierarchy';
import type { Modules } from './modules';
import { PairMap } from './pair-map';
import { Place } from './place';
import { Cell, Solver } from './solver';

/** What an expression can be when the game runs. A string is a text, as texts.ts encodes it. */
export type Value = string | Place | Fn | ClassTerm | Instance | ObjectValue | ListValue | ModuleValue | Library;
export type Values = readonly Value[];

/** Any instance of a class or its subclasses. They are not told apart. */
export interface Instance {
  kind: 'instance';
  of: ClassTerm;
  /** The same instances, as scenes and prefabs store them. */
  place: Place;
}

export interface ObjectValue {
  kind: 'object';
  term: ObjectTerm;
  frame: Frame;
}

export interface ListValue {
  kind: 'list';
  items: Cell<Value>;
  keys?: Cell<Value>;
  /** It is a subclass's view of a list that its base class fills. */
  isNarrowed?: boolean;
}

export interface ModuleValue {
  kind: 'module';
  script: Script;
}

/** A part of the engine or the language, by its last two names, such as "Math.floor"; or ABSENT. */
export interface Library {
  kind: 'library';
  name: string;
}

/** Something from a module that is missing or unreadable. */
export const ABSENT = '#absent';

/** What scenes, prefabs and clips tell about scripts. */
export interface StoredFacts {
  calls: StoredCall[];
  /** The files of the scripts that prefabs use. */
  spawned: string[];
}

/** In values handled. Real projects need a small part of this. */
const BASE_EFFORT = 2_000_000;
const EFFORT_PER_CALL = 100;
const MOST_VALUES = 400;
const MOST_EXACT_PLACES = 3;
const MOST_RUNS = 3;

/** The scripts of a program, linked and indexed, with all that has been worked out about them so far. */
export class Flow {
  readonly solver: Solver;
  readonly top = new Frame();
  readonly lost = new Place('lost');
  readonly created = new Place('created');
  readonly hierarchy: Hierarchy;
  readonly calls: Map<string, Call[]>;
  readonly stores: Map<string, Store[]>;
  readonly uses: Map<string, Use[]>;
  readonly storedCalls: Map<string, StoredCall[]>;
  readonly spawned: Set<string>;
  private readonly distributed = new PairMap<true>();
  private readonly tables: Record<string, Map<unknown, unknown>> = {};
  private readonly pairTables: Record<string, PairMap<unknown>> = {};

  constructor(
    readonly scripts: Script[],
    readonly modules: Modules,
    stored: StoredFacts,
  ) {
    this.hierarchy = new Hierarchy(
      this.modules,
      scripts.flatMap(({ classes }) => classes),
    );
    this.calls = groupBy(
      allOf(scripts, ({ calls }) => calls),
      ({ name }) => name,
    );
    this.stores = groupBy(
      allOf(scripts, ({ stores }) => stores),
      ({ name }) => name,
    );
    this.uses = groupBy(
      allOf(scripts, ({ uses }) => uses),
      ({ term }) => nameOf(term),
    );
    this.solver = new Solver(BASE_EFFORT + EFFORT_PER_CALL * sum(scripts, ({ calls }) => calls.length));
    this.storedCalls = groupBy(stored.calls, ({ method }) => method);
    this.spawned = new Set(stored.spawned);
  }

  /** Makes something once for each key of a named table. */
  memo<T>(table: string, key: unknown, create: () => T): T {
    return getOrAdd((this.tables[table] ??= new Map()), key, create) as T;
  }

  /** The same, for a key in two parts. */
  memoPair<T>(table: string, key: unknown, name: unknown, create: () => T): T {
    const pairs = (this.pairTables[table] ??= new PairMap());
    return (pairs.get(key, name) ?? pairs.add(key, name, create())) as T;
  }

  /** Has each item filed, once for each key, and again whenever what that reads has grown. */
  distribute<T>(table: string, key: string, items: () => readonly T[], file: (item: T) => void): void {
    if (this.distributed.get(table, key)) return;
    this.distributed.add(table, key, true);
    for (const item of items()) this.solver.start(new Cell(() => (file(item), NONE)));
  }

  cell(compute?: () => Values): Cell<Value> {
    return new Cell(compute, this.widen);
  }

  /** The values of something in a frame, worked out once. */
  cached<T extends object>(
    frame: Frame,
    subject: T,
    compute: (flow: Flow, subject: T, frame: Frame) => Values,
  ): Values {
    const cell =
      frame.cellOf(subject) ?? frame.addCell(subject, this.cell(compute.bind(undefined, this, subject, frame)));
    return this.solver.read(cell);
  }

  list(frame: Frame, key: object, items: () => Values, keys?: () => Values): Value {
    return frame.memo('container', key, () => ({
      kind: 'list',
      items: this.cell(items),
      keys: keys && this.cell(keys),
    }));
  }

  instanceOf(term: ClassTerm): Instance {
    const of = this.hierarchy.hostOf(term);
    return this.memo('instances', of, () => ({ kind: 'instance', of, place: new Place('self', '', undefined, of) }));
  }

  library(name: string): Library {
    return this.memo('libraries', name, () => ({ kind: 'library', name }));
  }

  root(step: 'prefab' | 'sender' | 'scenes', detail = ''): Place {
    return this.memo(step, detail, () => new Place(step, detail));
  }

  callsNamed(...names: string[]): Call[] {
    return allOf(names, (name) => this.calls.get(name) ?? []);
  }

  /** A set that keeps growing takes coarser values, of which there are few. */
  private readonly widen = (value: Value, cell: Cell<Value>): Value => {
    const { values, runs } = cell;
    if (values.length === 0) return value;
    const isFull = values.length > MOST_VALUES;
    if (isText(value)) {
      if (cell.has(ANY) && !holdsNodeName(value)) return ANY;
      const isGrowing = isFull || (runs > MOST_RUNS && extendsAny(value, values));
      return !isGrowing ? value : isNumeric(value) ? NUMBER : mix([value]);
    }
    if (!isFull && value.kind === 'place') return values.length < MOST_EXACT_PLACES ? value : value.shortened;
    if (!isFull || value.kind === 'function' || value.kind === 'instance') return value;
    return value.kind === 'place' ? value.blurred(this.lost) : this.lost;
  };
}

const extendsAny = (text: string, values: Values): boolean =>
  values.some((known) => isText(known) && text.includes(known));

export const isKind =
  <K extends Exclude<Value, string>['kind']>(kind: K) =>
  (value: Value): value is Extract<Value, { kind: K }> =>
    typeof value !== 'string' && value.kind === kind;

// The commonest are written out: V8 cannot specialise closures that share their code.
export const isText = (value: Value): value is string => typeof value === 'string';
export const isPlace = (value: Value): value is Place => value instanceof Place;
export const isFunction = (value: Value): value is Fn => typeof value !== 'string' && value.kind === 'function';
export const isInstance = (value: Value): value is Instance => typeof value !== 'string' && value.kind === 'instance';
export const isList = isKind('list');

/** `allOf` without repeats. Nearly every expression has one value, so that case copies nothing. */
export function expand<T>(items: readonly T[], valuesOf: (item: T) => Values): Values {
  if (items.length === 1) return valuesOf(items[0]);
  let first: Values = NONE;
  let all: Set<Value> | undefined;
  for (const item of items) {
    const values = valuesOf(item);
    if (first.length === 0) first = values;
    else if (values !== first && !(values.length === 1 && values[0] === first[0])) {
      for (const value of values) (all ??= new Set(first)).add(value);
    }
  }
  return all ? [...all] : first;
}
