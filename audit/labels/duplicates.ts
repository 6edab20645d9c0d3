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

const fontOf = ({ style }: Use): string => `${style.font || style.fontFamily} ${style.fontSize} ${style.bold}`;

export function countDuplicates(stored: StoredLabel[]): void {
  const pictures = new Map<string, { group: number; copies: number }>();
  const glyphUsers = new Map<string, Map<string, number>>();
  const characters = new Map<StoredLabel, Set<string>>();

  for (const label of stored) {
    const placed = new Set(label.uses.map((use) => use.inner));
    let copiesOfLabel = 0;
    for (const use of label.uses) {
      // A prefab that is placed somewhere counts there. A loop makes at least two; how many more is not known.
      const copies = use.repeated ? 2 : placed.has(use) ? 0 : 1;
      const picture = pictures.get(use.picture) ?? { group: pictures.size, copies: 0 };
      pictures.set(use.picture, picture);
      picture.copies += copies;
      copiesOfLabel += copies;
    }
    const users = glyphUsers.get(fontOf(label.own)) ?? new Map<string, number>();
    glyphUsers.set(fontOf(label.own), users);
    characters.set(label, new Set(knownCharacters(label.own)));
    for (const character of characters.get(label)!) users.set(character, (users.get(character) ?? 0) + copiesOfLabel);
  }

  for (const label of stored) {
    const { group, copies } = pictures.get(label.own.picture)!;
    const users = glyphUsers.get(fontOf(label.own))!;
    const own = [...characters.get(label)!];
    const shared = own.filter((character) => users.get(character)! > 1).length;
    label.duplicates = { count: Math.max(0, copies - 1), group, sharedGlyphs: shared / (own.length || 1) };
  }
}
