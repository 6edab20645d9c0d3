import type { StoredLabel } from '../labels/collect';
import { minimise, type Term } from './minimise';
import type { NeighbourPair } from './neighbours';
import { modeAfter, type Option } from './options';

type Menu = Map<StoredLabel, Option[]>;

function cheapest(menu: Menu, pairs: NeighbourPair[]): Map<StoredLabel, Option> {
  const open = [...menu].filter(([, options]) => options.length > 1);
  const variableOf = new Map(open.map(([label], variable) => [label, variable]));
  const chosen = (label: StoredLabel, choices: number[]): Option =>
    menu.get(label)![variableOf.has(label) ? choices[variableOf.get(label)!] : 0];

  const terms: Term[] = open.map(([, options], variable) => ({
    variables: [variable],
    cost: (choices) => options[choices[variable]].cost,
  }));
  for (const { uses, weight, isBroken } of pairs) {
    const variables = uses
      .map((use) => variableOf.get(use.label) ?? -1)
      .filter((each, at, all) => each >= 0 && all.indexOf(each) === at);
    if (variables.length === 0) continue;
    terms.push({
      variables,
      cost: (choices) => weight * Number(isBroken((use) => modeAfter(chosen(use.label, choices), use))),
    });
  }
  const choices = minimise(
    open.map(([, options]) => options.length),
    terms,
  );
  return new Map([...menu.keys()].map((label) => [label, chosen(label, choices)]));
}

/**
 * Chooses all labels' modes together. The safe fixes are chosen first and alone, so that they pay off without any
 * review fix; the review fixes are then the best that can be added to them.
 */
export function chooseOptions(
  menu: Menu,
  pairs: NeighbourPair[],
  isFaulty: (label: StoredLabel) => boolean,
): Map<StoredLabel, Option> {
  const narrowed = (narrow: (options: Option[], label: StoredLabel) => Option[]): Menu =>
    new Map([...menu].map(([label, options]) => [label, narrow(options, label)]));

  // A faulty label must move anyway. Until it sees the best place to go, no neighbour may count on its staying.
  const withdrawn = (options: Option[], { own }: StoredLabel): Option =>
    options.find(({ fix, mode }) => fix !== 'none' && (mode === own.mode || mode === 'NONE')) ?? options[0];
  const safe = cheapest(
    narrowed((options, label) =>
      isFaulty(label) ? [withdrawn(options, label)] : options.filter(({ fix }) => fix !== 'review'),
    ),
    pairs,
  );
  const all = cheapest(
    narrowed((options, label) => (safe.get(label)!.fix === 'safe' && !isFaulty(label) ? [safe.get(label)!] : options)),
    pairs,
  );
  for (const [label, option] of all) {
    const needsReviewedNeighbour = option.fix === 'safe' && option !== safe.get(label) && !isFaulty(label);
    if (needsReviewedNeighbour) all.set(label, { ...option, fix: 'review' });
  }
  return all;
}
