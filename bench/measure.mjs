export const medianOf = (items, valueOf = Number) =>
  items.toSorted((a, b) => valueOf(a) - valueOf(b))[items.length >> 1];

export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export function check(what, value, atMost) {
  console.log(
    `  ${value <= atMost ? 'met   ' : 'MISSED'} ${what}: ${Number(value.toPrecision(3))} (at most ${atMost})`,
  );
}

export function beside(what, ms, floorMs) {
  const rounded = (value) => value.toFixed(value < 10 ? 1 : 0);
  console.log(`         ${what}: ${rounded(ms)} ms (floor ${rounded(floorMs)})`);
}
