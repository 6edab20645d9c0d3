import type { Counts } from '../../runtime/debug/protocol';
import { type ChangeAnalysis, type ChangeFacts, worseChange } from '../change/facts';
import { getOrAdd } from '../collections';
import { Memo } from '../memo';
import type { Profile } from '../profile/file';
import { withMeasurements } from '../profile/measure';
import { matcher } from '../project/globs';
import { isMounted, type Project } from '../project/load';
import type { Settings } from '../project/settings';
import type { SceneComponent, SceneDocument } from '../scene/model';
import { type Cluster, clustersOf, type UseIndex } from './cluster';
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

export interface Labels extends UseIndex {
  stored: StoredLabel[];
  clusters: Cluster[];
  clusterOf: Map<SceneDocument, Cluster>;
  isIgnored(place: { file: string }): boolean;
}

const UNCOUNTED: Duplicates = { count: 0, group: -1, sharedGlyphs: 0 };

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

/** What the project's settings and recorded play say of labels. */
interface Marking {
  pinned: Set<string>;
  measured: Profile['labels'];
  isIgnored: Labels['isIgnored'];
}

function markingOf({ pinned, ignore }: Settings, profile: Profile): Marking {
  const matchesIgnore = matcher(ignore);
  const verdicts = new Map<string, boolean>();
  return {
    pinned: new Set(pinned),
    measured: profile.labels,
    isIgnored: ({ file }) => getOrAdd(verdicts, file, () => isMounted(file) || matchesIgnore(file)),
  };
}

/** `documents` has each prefab before those that use it. */
function collectCluster(
  documents: SceneDocument[],
  { assets }: Project,
  changes: ChangeAnalysis,
  { pinned, measured, isIgnored }: Marking,
): Cluster {
  const stored: StoredLabel[] = [];
  const useOf = new Map<SceneComponent, Use>();
  const usesIn = new Map<SceneDocument, Use[]>();
  for (const document of documents) {
    const ignored = isIgnored(document);
    const { labels, isRepeated: repeated } = changes.factsIn(document);
    const uses = placementsIn(document).map((placement) => {
      const { component } = placement;
      const facts = labels.get(component)!;
      const inner = component.inner && useOf.get(component.inner);
      // With a spread, V8 gives each use a shape of its own, which slows every later stage.
      const use = Object.assign({ inner, repeated, label: inner?.label }, placement) as Use;
      if (inner) {
        use.label.facts = mergeFacts(use.label.facts, facts);
      } else {
        use.label = {
          own: use,
          uses: [],
          facts,
          hasBitmapFont: /\.(fnt|labelatlas)$/i.test(assets.get(use.style.font)?.file ?? ''),
          duplicates: UNCOUNTED,
          measured: measured[use.id],
          pinned: pinned.has(use.id),
          ignored,
        };
        stored.push(use.label);
      }
      use.label.uses.push(use);
      useOf.set(component, use);
      return use;
    });
    usesIn.set(document, uses);
  }
  for (const label of stored) if (label.measured) label.facts = withMeasurements(label, label.measured);
  return { stored, useOf, usesIn, reported: documents.filter((document) => !isIgnored(document)) };
}

function joinClusters(documents: SceneDocument[], clusters: Cluster[], { isIgnored }: Marking): Labels {
  const labels: Labels = { stored: [], useOf: new Map(), usesIn: new Map(), clusters, clusterOf: new Map(), isIgnored };
  for (const cluster of clusters) for (const document of cluster.usesIn.keys()) labels.clusterOf.set(document, cluster);
  for (const document of documents) {
    const uses = labels.clusterOf.get(document)!.usesIn.get(document)!;
    labels.usesIn.set(document, uses);
    for (const use of uses) {
      labels.useOf.set(use.component, use);
      if (!use.inner) labels.stored.push(use.label);
    }
  }
  countDuplicates(labels.stored);
  return labels;
}

const markings = new Memo<Marking>();
const collected = new Memo<Cluster>();
const joined = new Memo<Labels>();

export function collectLabels(project: Project, changes: ChangeAnalysis, settings: Settings, profile: Profile): Labels {
  const { history, assets } = project;
  const marking = markings.get(history, [JSON.stringify([settings, profile])], () => markingOf(settings, profile));
  const documents = [...project.documents].sort((a, b) => a.nesting - b.nesting);
  const clusters = clustersOf(documents).map((members) =>
    collected.get(members[0], [assets, marking, ...members.map(changes.factsIn)], () =>
      collectCluster(members, project, changes, marking),
    ),
  );
  return joined.get(history, [marking, ...clusters], () => joinClusters(documents, clusters, marking));
}
