export const areIdentical = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a === b || (a.length === b.length && a.every((item, at) => item === b[at]));

/** Keeps the last result for each owner, for as long as that lives. This is how one audit builds on the one before. */
export class Memo<T> {
  private readonly latest = new WeakMap<object, { inputs: readonly unknown[]; result: T }>();

  /** `inputs` must hold all that `compute` reads, or objects that are replaced whenever that changes. */
  get(owner: object, inputs: readonly unknown[], compute: (previous?: T) => T): T {
    const last = this.latest.get(owner);
    if (last && areIdentical(last.inputs, inputs)) return last.result;
    const result = compute(last?.result);
    this.latest.set(owner, { inputs, result });
    return result;
  }
}
