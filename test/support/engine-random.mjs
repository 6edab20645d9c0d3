/** A small seeded generator, for test inputs and workloads that must be the same in every run. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const int = (low, high) => low + Math.floor(next() * (high - low + 1));
  const pick = (items) => items[int(0, items.length - 1)];
  return {
    int,
    pick,
    float: (low, high) => low + next() * (high - low),
    chance: (probability) => next() < probability,
    text: (length, alphabet) => Array.from({ length }, () => pick(alphabet)).join(''),
  };
}

export const hanzi = (count, first = 0) =>
  Array.from({ length: count }, (_, i) => String.fromCharCode(0x4e00 + first + i));
