import picomatch from 'picomatch';
import type { Counts } from '../../runtime/debug/protocol';
import { type ChangeAnalysis, type ChangeFacts, worseChange } from '../change/facts';
import type { Profile } from '../profile/file';
import { withMeasurements } from '../profile/measure';
import { isMounted, type Project } from '../project/load';
import type { Settings } from '../project/settings';
import type { SceneComponent, SceneDocument } from '../scene/model';
import { countDuplicates, type Duplicates } from './duplicates';
import { type Placement, placementsIn } from './placements';

export interface Use extends Placement {
  label: StoredLabel;
  /** The same label one prefab further in, whose mode this one inherits unless it overrides it. */
  inner?: Use;
  /** Scripts make many copies of its document. */
  repeated: boolean;
}

/** A label in the file that stores it, with every place where it appears. */
export interface StoredLabel {
  own: Use;
  /** `own` first, and each use after its `inner`. */
  uses: Use[];
  /** The worst over its uses, because they share one mode. */
  facts: ChangeFacts;
  hasBitmapFont: boolean;
  duplicates: Duplicates;
  /** What recorded play saw of it. `facts` takes this into account. */
  measured?: Counts;
  pinned: boolean;
  /** In an ignored path or another extension's folder: it is drawn, but neither reported nor changed. */
  ignored: boolean;
}

export interface Labels {
  stored: StoredLabel[];
  useOf: Map<SceneComponent, Use>;
  usesIn: Map<SceneDocument, Use[]>;
  isIgnored(place: { file: string }): boolean;
}

const UNCOUNTED: Duplicates = { count: 0, group: -1, sharedGlyphs: 0 };

export const matcher = (globs: string[]): ((file: string) => boolean) =>
  picomatch(
    // A folder's name stands for all that is in it.
    globs.map((glob) => glob.replace(/\\/g, '/').replace(/\/$/, '')).flatMap((glob) => [glob, `${glob}/**`]),
    { nocase: true },
  );

function mergeFacts(a: ChangeFacts, b: ChangeFacts): ChangeFacts {
  const text = worseChange(a.text, b.text);
  const evidence = text === a.text ? [...a.evidence, ...b.evidence] : [...b.evidence, ...a.evidence];
  const distinct = new Map(evidence.map((item) => [`${item.file} ${item.line} ${item.what.en}`, item]));
  const isOpen = a.alphabet === undefined || b.alphabet === undefined;
  return {
    ...a,
    text,
    colour: worseChange(a.colour, b.colour),
    style: worseChange(a.style, b.style),
    shown: worseChange(a.shown, b.shown),
    alphabet: isOpen ? undefined : [...new Set(`${a.alphabet}${b.alphabet}`)].join(''),
    textIsKey: a.textIsKey || b.textIsKey,
    modeSetByScript: a.modeSetByScript || b.modeSetByScript,
    materialSetByScript: a.materialSetByScript || b.materialSetByScript,
    evidence: [...distinct.values()].slice(0, 8),
  };
}

export function collectLabels(project: Project, changes: ChangeAnalysis, settings: Settings, profile: Profile): Labels {
  const stored: StoredLabel[] = [];
  const useOf = new Map<SceneComponent, Use>();
  const usesIn = new Map(project.documents.map((document) => [document, [] as Use[]]));
  const pinned = new Set(settings.pinned);
  const matchesIgnore = matcher(settings.ignore);
  const isIgnored = ({ file }: { file: string }): boolean => isMounted(file) || matchesIgnore(file);

  for (const document of [...project.documents].sort((a, b) => a.nesting - b.nesting)) {
    const ignored = isIgnored(document);
    const repeated = document.kind === 'prefab' && changes.isRepeated(document);
    for (const placement of placementsIn(document)) {
      const { component } = placement;
      const facts = changes.factsOf(component);
      const inner = component.inner && useOf.get(component.inner);
      // With a spread, V8 gives each use a shape of its own, which slows every later stage.
      const use = Object.assign({ inner, repeated, label: inner?.label }, placement) as Use;
      if (inner) {
        use.label.facts = mergeFacts(use.label.facts, facts);
      } else {
        const hasBitmapFont = /\.(fnt|labelatlas)$/i.test(project.assets.get(use.style.font)?.file ?? '');
        use.label = {
          own: use,
          uses: [],
          facts,
          hasBitmapFont,
          duplicates: UNCOUNTED,
          pinned: pinned.has(use.id),
          ignored,
        };
        stored.push(use.label);
      }
      use.label.uses.push(use);
      useOf.set(component, use);
      usesIn.get(document)!.push(use);
    }
  }
  for (const label of stored) {
    label.measured = profile.labels[label.own.id];
    if (label.measured) label.facts = withMeasurements(label, label.measured);
  }
  countDuplicates(stored);
  return { stored, useOf, usesIn, isIgnored };
}
