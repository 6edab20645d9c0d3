import { getOrAdd } from '../../collections';
import type { Reached } from './reached';

/** Keeps one set for each content. Thousands of paths lead to the same objects, and can then share their next steps. */
export class ReachedPool {
  private readonly numbers = new Map<unknown, number>();
  private readonly byHash = new Map<number, Reached[]>();

  /** The set that stands for all equal to this one. It must not be added to afterwards. */
  share(reached: Reached): Reached {
    const hash = this.hashOf(reached);
    const alike = this.byHash.get(hash) ?? [];
    const known = alike.find((other) => areEqual(other, reached));
    if (!known) this.byHash.set(hash, alike.concat(reached));
    return known ?? reached;
  }

  private hashOf(reached: Reached): number {
    let hash = 0;
    const nextNumber = (): number => this.numbers.size + 1;
    reached.forEach((doubt, object) => {
      const number = getOrAdd(this.numbers, object, nextNumber);
      // Squared, so that sets whose numbers have the same sum still differ.
      hash = (hash + Math.imul(number, number) + doubt) | 0;
    });
    return hash;
  }
}

function areEqual(a: Reached, b: Reached): boolean {
  if (a === b) return true;
  if (a.size !== b.size) return false;
  for (const [object, doubt] of a) if (b.get(object) !== doubt) return false;
  return true;
}
