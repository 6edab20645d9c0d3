import { groupBy } from '../collections';
import { GlyphSet, PACKING_EFFICIENCY } from '../cost/glyphs';
import { textureArea } from '../cost/sizes';
import { DYNAMIC_ATLAS, type Environment } from '../environment';
import type { StoredLabel, Use } from '../labels/collect';
import type { Mode } from '../labels/mode';
import { bitmapAtlasFull } from '../rules/bitmap-atlas-full';
import { charAtlasFull } from '../rules/char-atlas-full';
import type { Findings } from './findings';

/** Of one page, on one screen. The rest is the sprites'. */
const LABELS_SHARE = 0.5;

/**
 * Keeps the engine's atlases from overflowing. Labels already in a mode get room first, and the rest in an order that
 * does not depend on modes, so that applying the advice does not change it.
 */
export function enforceCapacity(labels: StoredLabel[], findings: Findings, environment: Environment): void {
  const drawn = labels.filter((label) => !label.hasBitmapFont);
  const usesIn = (mode: Mode): Use[] =>
    drawn.flatMap((label) => label.uses.filter((use) => use.mode === mode && !findings.isFaulty(use)));
  const candidatesFor = (mode: Mode): StoredLabel[] =>
    drawn.filter((label) => label.own.mode !== mode && findings.allows(label.own, mode));

  const charPage = environment.engine.charAtlasSide ** 2 * PACKING_EFFICIENCY;
  const charFull = { rule: charAtlasFull, mode: 'CHAR', harms: 'look' } as const;
  // A scene change empties the page, but any prefab may open in any scene, so new labels must fit beside all others.
  const projectGlyphs = new GlyphSet(environment);
  for (const uses of groupBy(usesIn('CHAR'), (use) => use.document).values()) {
    const glyphs = new GlyphSet(environment);
    for (const use of uses) if (!glyphs.add([use], charPage)) findings.add(use, { ...charFull, verdict: 'fault' });
    projectGlyphs.add(uses);
  }
  const urgency = ({ facts }: StoredLabel): number => ['continuous', 'event', 'once', 'static'].indexOf(facts.text);
  for (const label of candidatesFor('CHAR').sort((a, b) => urgency(a) - urgency(b))) {
    const allowed = label.uses.filter((use) => findings.allows(use, 'CHAR'));
    if (!projectGlyphs.add(allowed, charPage)) findings.add(label.own, { ...charFull, verdict: 'block' });
  }

  const areas = new Map<unknown, number>();
  const take = (uses: Use[], sign: number): void => {
    for (const { document, style } of uses) {
      areas.set(document, (areas.get(document) ?? 0) + sign * textureArea(style, environment));
    }
  };
  take(usesIn('BITMAP'), 1);
  for (const label of candidatesFor('BITMAP')) {
    const arriving = label.uses.filter((use) => use.mode !== 'BITMAP');
    take(arriving, 1);
    if (arriving.every(({ document }) => areas.get(document)! <= DYNAMIC_ATLAS.side ** 2 * LABELS_SHARE)) continue;
    take(arriving, -1);
    findings.add(label.own, { rule: bitmapAtlasFull, mode: 'BITMAP', verdict: 'block', harms: 'cost' });
  }
}
