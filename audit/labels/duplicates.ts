import { getOrAdd } from '../collections';
import { Memo } from '../memo';
import { knownCharacters } from './characters';
import type { StoredLabel, Use } from './collect';

export interface Duplicates {
  /** How many other labels in the game have the same stored text and style. */
  count: number;
  /** The same for the labels that are duplicates of each other. */
  group: number;
  /** The share, 0 to 1, of its characters that another label shows in the same font. */
  sharedGlyphs: number;
}

/** What one label adds to the count. */
interface Tally {
  font: string;
  characters: string[];
  /** For each of its uses. */
  copies: number[];
}

const tallies = new Memo<Tally>();

function tallyOf({ own, uses }: StoredLabel): Tally {
  const { font, fontFamily, fontSize, bold } = own.style;
  const placed = new Set(uses.map((use) => use.inner));
  // A prefab that is placed somewhere counts there. A loop makes at least two; how many more is not known.
  const copiesOf = (use: Use): number => (use.repeated ? 2 : placed.has(use) ? 0 : 1);
  return {
    font: `${font || fontFamily} ${fontSize} ${bold}`,
    characters: [...new Set(knownCharacters(own))],
    copies: uses.map(copiesOf),
  };
}

/** Sets each label's `duplicates`. That stays the same object where an edit elsewhere leaves its figures alone. */
export function countDuplicates(stored: StoredLabel[]): void {
  const pictures = new Map<string, { group: number; copies: number }>();
  const glyphUsers = new Map<string, Map<string, number>>();
  const counted = stored.map((label) => {
    const { font, characters, copies } = tallies.get(label, [], () => tallyOf(label));
    let copiesOfLabel = 0;
    label.uses.forEach(({ picture }, at) => {
      getOrAdd(pictures, picture, () => ({ group: pictures.size, copies: 0 })).copies += copies[at];
      copiesOfLabel += copies[at];
    });
    const users = getOrAdd(glyphUsers, font, () => new Map<string, number>());
    for (const character of characters) users.set(character, (users.get(character) ?? 0) + copiesOfLabel);
    return { label, characters, users };
  });

  for (const { label, characters, users } of counted) {
    const { group, copies } = pictures.get(label.own.picture)!;
    const count = Math.max(0, copies - 1);
    const sharedGlyphs = characters.filter((character) => users.get(character)! > 1).length / (characters.length || 1);
    const last = label.duplicates;
    if (last.count !== count || last.group !== group || last.sharedGlyphs !== sharedGlyphs) {
      label.duplicates = { count, group, sharedGlyphs };
    }
  }
}
