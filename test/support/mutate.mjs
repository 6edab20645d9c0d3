import fc from 'fast-check';

const junk = fc.oneof(
  fc.constantFrom(null, '', -1, 1e99, [], [null], {}, true),
  fc.nat(60).map((id) => ({ __id__: id })),
);

function slotsOf(holder) {
  return Object.keys(holder).flatMap((key) => [
    [holder, key],
    ...(holder[key] && typeof holder[key] === 'object' ? slotsOf(holder[key]) : []),
  ]);
}

/** Copies of some JSON in which up to four values have been replaced by something else. */
export const mutated = (json) =>
  fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 4 }).map((changes) => {
    const copy = structuredClone(json);
    const slots = slotsOf(copy);
    for (const [index, value] of changes) slots[index % slots.length][0][slots[index % slots.length][1]] = value;
    return copy;
  });
