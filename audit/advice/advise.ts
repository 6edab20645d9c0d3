import { CostModel } from '../cost/model';
import type { Environment } from '../environment';
import type { ProjectFacts } from '../gather';
import type { Cluster } from '../labels/cluster';
import type { StoredLabel } from '../labels/collect';
import { Memo } from '../memo';
import { addDocumentCapacity, crowdedOutOfChar, withCharAtlasFull } from './capacity';
import { type Advice, adviseCluster, type ClusterAdvice } from './cluster-advice';
import { Findings } from './findings';
import type { DocumentAdvice } from './savings';

export interface Audit {
  facts: ProjectFacts;
  environment: Environment;
  model: CostModel;
  /** Each is the same object for as long as its advice stands. */
  clusters: ClusterAdvice[];
  advice: Map<StoredLabel, Advice>;
  documents: DocumentAdvice[];
}

/** A report on the engine's assemblers also weighs ours, so each has its own memory. */
const [STOCK, LENS] = [0, 1].map(() => ({ findings: new Memo<Findings>(), advice: new Memo<ClusterAdvice>() }));

export function advise(facts: ProjectFacts, environment: Environment): Audit {
  const { project, labels, spriteTextures } = facts;
  const memos = environment.lens ? LENS : STOCK;
  const environmentKey = JSON.stringify(environment);
  const findingsFor = (cluster: Cluster): Findings =>
    memos.findings.get(cluster, [environmentKey], () => {
      const findings = Findings.of(cluster.stored, environment);
      if (!environment.lens) addDocumentCapacity(cluster.stored, findings, environment);
      return findings;
    });
  const findings = new Map(labels.clusters.map((cluster) => [cluster, findingsFor(cluster)]));
  const findingsOf = ({ own }: StoredLabel): Findings => findings.get(labels.clusterOf.get(own.document)!)!;
  const crowdedOut = environment.lens ? new Set() : crowdedOutOfChar(labels.stored, findingsOf, environment);

  const clusters = [...findings].map(([cluster, own]) => {
    const blocked = cluster.stored.filter((label) => crowdedOut.has(label));
    return memos.advice.get(cluster, [own, spriteTextures, ...blocked], () =>
      adviseCluster(cluster, withCharAtlasFull(own, blocked), new CostModel(environment, cluster, spriteTextures)),
    );
  });
  const advice = new Map<StoredLabel, Advice>();
  for (const cluster of clusters) for (const each of cluster.advice) advice.set(each.label, each);
  const weighed = new Map(clusters.flatMap(({ documents }) => documents).map((each) => [each.document, each]));
  return {
    facts,
    environment,
    model: new CostModel(environment, labels, spriteTextures),
    clusters,
    advice,
    documents: project.documents.flatMap((document) => weighed.get(document) ?? []),
  };
}
