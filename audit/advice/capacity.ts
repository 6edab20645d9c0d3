import { groupBy } from '../collections';
import { GlyphSet, PACKING_EFFICIENCY } from '../cost/glyphs';
import { textureArea } from '../cost/sizes';
import { DYNAMIC_ATLAS, type Environment } from '../environment';
import type { StoredLabel, Use } from '../labels/collect';
import type { Mode } from '../labels/mode';
import { bitmapAtlasFull } from '../rules/bitmap-atlas-full';
import { charAtlasFull } from '../rules/char-atlas-full';
import type { Findings } from './findings';

/**
 * Keeps the engine's atlases from overflowing. Labels already in a mode get room first, and the rest in an order that
 * does not depend on modes, so that applying the advice does not change it.
 */

/** Of one page, on one screen. The rest is the sprites'. */
const LABELS_SHARE = 0.5;
const CHAR_FULL = { rule: charAtlasFull, mode: 'CHAR', harms: 'look' } as const;
const BY_URGENCY = ['continuous', 'event', 'once', 'static'];

const charPageOf = ({ engine }: Environment): number => engine.charAtlasSide ** 2 * PACKING_EFFICIENCY;

const soundUses = ({ uses, hasBitmapFont }: StoredLabel, mode: Mode, findings: Findings): Use[] =>
  uses.filter((use) => use.mode === mode && !hasBitmapFont && !findings.isFaulty(use));

const isCandidate = ({ own, hasBitmapFont }: StoredLabel, mode: Mode, findings: Findings): boolean =>
  own.mode !== mode && !hasBitmapFont && findings.allows(own, mode);

/** Adds the findings that each document settles alone. */
export function addDocumentCapacity(labels: StoredLabel[], findings: Findings, environment: Environment): void {
  const usesIn = (mode: Mode): Use[] => labels.flatMap((label) => soundUses(label, mode, findings));
  for (const uses of groupBy(usesIn('CHAR'), (use) => use.document).values()) {
    const glyphs = new GlyphSet(environment);
    for (const use of uses) {
      if (!glyphs.add([use], charPageOf(environment))) findings.add(use, { ...CHAR_FULL, verdict: 'fault' });
    }
  }

  const areas = new Map<unknown, number>();
  const take = (uses: Use[], sign: number): void => {
    for (const { document, style } of uses) {
      areas.set(document, (areas.get(document) ?? 0) + sign * textureArea(style, environment));
    }
  };
  take(usesIn('BITMAP'), 1);
  for (const label of labels.filter((each) => isCandidate(each, 'BITMAP', findings))) {
    const arriving = label.uses.filter((use) => use.mode !== 'BITMAP');
    take(arriving, 1);
    if (arriving.every(({ document }) => areas.get(document)! <= DYNAMIC_ATLAS.side ** 2 * LABELS_SHARE)) continue;
    take(arriving, -1);
    findings.add(label.own, { rule: bitmapAtlasFull, mode: 'BITMAP', verdict: 'block', harms: 'cost' });
  }
}

/** A scene change empties the CHAR page, but any prefab may open in any scene, so new labels must fit beside all others. */
export function crowdedOutOfChar(
  labels: StoredLabel[],
  findingsOf: (label: StoredLabel) => Findings,
  environment: Environment,
): Set<StoredLabel> {
  const glyphs = new GlyphSet(environment);
  const candidates: StoredLabel[] = [];
  for (const label of labels) {
    const findings = findingsOf(label);
    const staysOrOverflows = (use: Use): boolean =>
      findings.against(use, 'CHAR').every(({ rule, verdict }) => verdict !== 'fault' || rule === charAtlasFull);
    for (const use of label.hasBitmapFont ? [] : label.uses) {
      if (use.mode === 'CHAR' && staysOrOverflows(use)) glyphs.add([use]);
    }
    if (isCandidate(label, 'CHAR', findings)) candidates.push(label);
  }
  const urgency = ({ facts }: StoredLabel): number => BY_URGENCY.indexOf(facts.text);
  const findsRoom = (label: StoredLabel): boolean =>
    glyphs.add(
      label.uses.filter((use) => findingsOf(label).allows(use, 'CHAR')),
      charPageOf(environment),
    );
  return new Set(candidates.sort((a, b) => urgency(a) - urgency(b)).filter((label) => !findsRoom(label)));
}

export const withCharAtlasFull = (findings: Findings, labels: StoredLabel[]): Findings =>
  findings.with(
    labels.map(({ own }) => own),
    { ...CHAR_FULL, verdict: 'block' },
  );
