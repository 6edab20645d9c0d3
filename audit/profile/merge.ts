import { type Counts, type LabelRecord, LINK_LIMITS } from '../../runtime/debug/protocol';
import { groupBy } from '../collections';
import { writeAtomically } from '../edit/write';
import type { ProjectFacts } from '../gather';
import { PROFILE_FILE, readProfile } from './file';

export interface ProfileSummary {
  file: string;
  runs: number;
  labels: number;
  madeInCode: { path: string; changes: number }[];
}

const union = (a: Iterable<string>, b: Iterable<string>): string[] => [...new Set([...a, ...b])].sort();

function addCounts(a: Counts | undefined, b: Counts): Counts {
  const total = (name: Exclude<keyof Counts, 'characters' | 'scenes'>): number => (a?.[name] ?? 0) + b[name];
  return {
    seconds: total('seconds'),
    textSeconds: total('textSeconds'),
    colourSeconds: total('colourSeconds'),
    text: total('text'),
    colour: total('colour'),
    style: total('style'),
    shown: total('shown'),
    redrawMs: Number(total('redrawMs').toFixed(1)),
    copies: Math.max(a?.copies ?? 0, b.copies),
    // Some characters are two units long.
    characters: union(a?.characters ?? '', b.characters)
      .slice(0, LINK_LIMITS.characters / 2)
      .join(''),
    scenes: union(a?.scenes ?? [], b.scenes),
  };
}

const sortedByKey = (entries: Map<string, Counts>): Record<string, Counts> =>
  Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));

/** Adds one recording to the project's profile. Keys are sorted, so that the file merges well in version control. */
export function mergeIntoProfile({ project, labels }: ProjectFacts, records: LabelRecord[]): ProfileSummary {
  const ids = new Set(labels.stored.map(({ own }) => own.id));
  // A label mounted on a prefab instance's node is stored in another file than that node, and known by the node alone.
  const nodeOf = (id: string): string => id.slice(-22);
  const byNode = groupBy(ids, nodeOf);
  const resolve = (id: string): string | undefined =>
    ids.has(id) ? id : byNode.get(nodeOf(id))?.length === 1 ? byNode.get(nodeOf(id))![0] : undefined;

  const profile = readProfile(project.root);
  const [stored, madeInCode] = [new Map(Object.entries(profile.labels)), new Map(Object.entries(profile.madeInCode))];
  const summary: ProfileSummary = { file: PROFILE_FILE, runs: profile.runs, labels: 0, madeInCode: [] };
  for (const record of records) {
    const id = resolve(record.id);
    const [table, key] = id ? [stored, id] : [madeInCode, record.path];
    table.set(key, addCounts(table.get(key), record));
    if (id) summary.labels++;
    else summary.madeInCode.push({ path: record.path, changes: record.text + record.colour + record.style });
  }
  if (records.length === 0) return summary;
  const merged = { ...profile, runs: ++summary.runs, labels: sortedByKey(stored), madeInCode: sortedByKey(madeInCode) };
  writeAtomically(project.root, PROFILE_FILE, `${JSON.stringify(merged, null, 2)}\n`);
  summary.madeInCode.sort((a, b) => b.changes - a.changes);
  return summary;
}
