import { appended, NONE } from '../../lists';

const MOST_NESTED = 30;
const SCANNED = 12;
const MANY_READS = 200;

/** The scripts take more effort to follow than their size warrants. */
export class TooIntricate extends Error {}

/** A set that only grows. When it does, the cells that read it are worked out again. */
export class Cell<T> {
  values: T[] = NONE;
  readers: Cell<unknown>[] | Set<Cell<unknown>> = NONE;
  runs = 0;
  reads = 0;
  isQueued = false;
  private index?: Set<T>;

  constructor(
    readonly compute?: () => readonly T[],
    /** Replaces or refuses a new value, so that the set stays finite. */
    readonly admit?: (value: T, cell: Cell<T>) => T | undefined,
  ) {}

  /** Returns whether the set grew. */
  add(offered: T): boolean {
    if (this.has(offered)) return false;
    const value = this.admit ? this.admit(offered, this) : offered;
    if (value === undefined || (value !== offered && this.has(value))) return false;
    this.values = appended(this.values, value);
    this.index?.add(value);
    return true;
  }

  addReader(reader: Cell<unknown>): void {
    const { readers } = this;
    reader.reads++;
    if (!Array.isArray(readers)) readers.add(reader);
    else if (readers[readers.length - 1] === reader) return;
    else if (reader.runs > 1 && readers.length >= SCANNED) this.readers = new Set(readers).add(reader);
    else if (reader.runs === 1 || !readers.includes(reader)) this.readers = appended(readers, reader);
  }

  has(value: T): boolean {
    return this.values.length < SCANNED
      ? this.values.includes(value)
      : (this.index ??= new Set(this.values)).has(value);
  }
}

/**
 * Works out cells on demand, to a fixed point. Cycles need no care from the caller, and deep chains go to a queue, so
 * the stack stays shallow.
 */
export class Solver {
  private queue: Cell<unknown>[] = [];
  /** Cells that read many others wait for those, or they would run again for each that grows. */
  private readonly costly: Cell<unknown>[] = [];
  private readonly deferred: (() => void)[] = [];
  private running?: Cell<unknown>;
  private depth = 0;
  private growths = 0;

  constructor(private effortLeft: number) {}

  /** The values so far. They are complete only once `settle` has returned. */
  read<T>(cell: Cell<T>): readonly T[] {
    this.start(cell);
    if (this.running) cell.addReader(this.running);
    return cell.values;
  }

  start<T>(cell: Cell<T>): void {
    if (cell.runs > 0 || !cell.compute) return;
    if (this.depth < MOST_NESTED) this.run(cell as Cell<unknown>);
    else this.enqueue(cell as Cell<unknown>);
  }

  add<T>(cell: Cell<T>, value: T): void {
    if (cell.add(value)) this.notify(cell as Cell<unknown>);
  }

  /** Runs `action` when nothing else is left to do, which is when an empty cell can be taken to stay empty. */
  defer(action: () => void): void {
    this.deferred.push(action);
  }

  /** The complete result of a computation that reads cells. */
  settle<T>(compute: () => readonly T[]): readonly T[] {
    let values = compute();
    while (this.hasWork) {
      const { growths } = this;
      while (this.hasWork) this.drain();
      if (this.growths > growths) values = compute();
    }
    return values;
  }

  private get hasWork(): boolean {
    return this.queue.length + this.costly.length + this.deferred.length > 0;
  }

  private drain(): void {
    do {
      for (const queued of this.queue) {
        queued.isQueued = false;
        this.run(queued);
      }
      this.queue = this.costly.splice(0);
    } while (this.queue.length > 0);
    for (const action of this.deferred.splice(0)) action();
  }

  private notify(cell: Cell<unknown>): void {
    this.growths++;
    for (const reader of cell.readers) this.enqueue(reader);
  }

  private enqueue(cell: Cell<unknown>): void {
    if (!cell.isQueued) (cell.reads > MANY_READS ? this.costly : this.queue).push(cell);
    cell.isQueued = true;
  }

  private run(cell: Cell<unknown>): void {
    const outer = this.running;
    this.running = cell;
    this.depth++;
    cell.runs++;
    cell.reads = 0;
    const values = cell.compute!();
    this.depth--;
    this.running = outer;
    if ((this.effortLeft -= values.length + 1) < 0) throw new TooIntricate();
    let grew = false;
    for (const value of values) grew = cell.add(value) || grew;
    if (grew) this.notify(cell);
  }
}
