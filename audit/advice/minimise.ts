/** A cost that depends on the choices of a few variables. */
export interface Term {
  variables: number[];
  cost(choices: number[]): number;
}

/** The largest table that one elimination may build. */
const MAX_TABLE = 4096;

/**
 * Picks for each variable one of its `sizes[variable]` choices, so that the terms' sum is least. Ties go to the lower
 * choice. It eliminates variables, least connected first, which is exact, and linear on the chains that draw order
 * makes. A variable too entangled for that gets the choice that is best with its neighbours at 0.
 */
export function minimise(sizes: number[], terms: Term[]): number[] {
  const choices = sizes.map(() => 0);
  const termsOf = sizes.map(() => new Set<Term>());
  const attach = (term: Term): void => term.variables.forEach((variable) => termsOf[variable].add(term));
  terms.forEach(attach);

  const neighboursOf = (variable: number): number[] => {
    const neighbours = new Set<number>();
    for (const { variables } of termsOf[variable])
      for (const other of variables) if (other !== variable) neighbours.add(other);
    return [...neighbours];
  };
  const tableSize = (variables: number[]): number => variables.reduce((size, variable) => size * sizes[variable], 1);
  const rowOf = (variables: number[]): number =>
    variables.reduce((row, variable) => row * sizes[variable] + choices[variable], 0);
  const selectRow = (variables: number[], row: number): void =>
    void variables.reduceRight((rest, variable) => {
      choices[variable] = rest % sizes[variable];
      return Math.floor(rest / sizes[variable]);
    }, row);

  const bestChoice = (variable: number, own: Term[]): [choice: number, cost: number] => {
    let best: [number, number] = [0, Infinity];
    for (choices[variable] = 0; choices[variable] < sizes[variable]; choices[variable]++) {
      const cost = own.reduce((total, term) => total + term.cost(choices), 0);
      if (cost < best[1] - 1e-9) best = [choices[variable], cost];
    }
    choices[variable] = best[0];
    return best;
  };

  const decisions: (() => void)[] = [];
  const eliminate = (variable: number, neighbours: number[]): void => {
    const own = [...termsOf[variable]];
    for (const term of own) for (const other of term.variables) termsOf[other].delete(term);
    if (tableSize(neighbours) > MAX_TABLE) {
      selectRow(neighbours, 0);
      bestChoice(variable, own);
      // Nothing changes its choice again, so its terms can go on reading it.
      for (const { variables, cost } of own) attach({ variables: variables.filter((v) => v !== variable), cost });
      return;
    }
    const table = Array.from({ length: tableSize(neighbours) }, (_, row) => {
      selectRow(neighbours, row);
      return bestChoice(variable, own);
    });
    attach({ variables: neighbours, cost: () => table[rowOf(neighbours)][1] });
    decisions.push(() => (choices[variable] = table[rowOf(neighbours)][0]));
  };

  let remaining = sizes.map((_, variable) => variable);
  for (let limit = 4; remaining.length > 0;) {
    const before = remaining.length;
    remaining = remaining.filter((variable) => {
      const neighbours = neighboursOf(variable);
      if (limit <= MAX_TABLE && tableSize(neighbours) > limit) return true;
      eliminate(variable, neighbours);
      return false;
    });
    if (remaining.length > before * 0.9) limit *= 4;
  }
  for (const decide of decisions.reverse()) decide();
  return choices;
}
