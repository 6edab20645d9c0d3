import { getOrAdd } from '../collections';
import { Memo } from '../memo';
import type { Project } from '../project/load';
import type { SceneDocument } from '../scene/model';
import { FollowedScripts } from './effects/reuse';
import type { ScriptEffects } from './effects/script-effects';
import type { ChangeAnalysis, DocumentFacts } from './facts';
import type { StoredFacts } from './flow/flow';
import { factsOfDocument, haveSameFacts } from './label-facts';
import { MarkTable } from './marks';
import { nodeOf } from './reach/reached';
import { scriptMarksOf } from './reach/reuse';
import { topOf } from './reach/subtrees';
import { World } from './reach/world';
import { summarise } from './script/summarise';
import type { Script } from './script/terms';
import { markBindings } from './stored/bindings';
import { markClips, type StoredCall } from './stored/clips';
import { markControls } from './stored/controls';
import type { DocumentIndex } from './stored/document-index';
import { markOpaqueScripts, type UnreadableScript } from './stored/opaque';

const lastFollowed = new WeakMap<object, FollowedScripts>();
const summed = new Memo<DocumentFacts>();

/** Finds what a project's scripts, clips and controls do to its labels. Unreadable scripts go to its `problems`. */
export function analyseChanges(project: Project): ChangeAnalysis {
  const stored = new MarkTable();
  const world = new World(project);
  const { scripts, unreadable } = summariseScripts(project);

  for (const index of world.indexes) markControls(index, stored.add);
  const clipCalls = markClips(project, world.indexes, stored.add);
  const storedFacts = storedFactsOf(project, world, clipCalls);
  const followed = FollowedScripts.of(scripts, storedFacts, lastFollowed.get(project.history));
  lastFollowed.set(project.history, followed);
  const { effects, relocate } = followed;
  const scriptMarks = scriptMarksOf(world, effects);
  const table = new MarkTable(scriptMarks);
  for (const [target, marks] of stored) for (const mark of marks) table.add(target, mark);

  const whole = scripts.filter(({ file }) => !effects.incomplete.has(file));
  const understood = new Set(whole.map(({ file }) => world.typeOfFile.get(file)!));
  markBindings(world, understood, table);
  markOpaqueScripts(world, understood, unreadable, table.add);

  return analysisOf(factsByDocument(world.indexes, table, scriptMarks, relocate), effects);
}

/** Made apart from the analysis, whose working data it would otherwise keep alive. */
const analysisOf = (
  facts: Map<SceneDocument, DocumentFacts>,
  { installsRuntime, dynamicAtlas }: ScriptEffects,
): ChangeAnalysis => ({
  factsIn: (document) => facts.get(document)!,
  installsRuntime,
  dynamicAtlas: new Set(dynamicAtlas).size === 1 ? dynamicAtlas[0] : undefined,
});

/** `table` adds to `scriptMarks`. A document's facts are summed up again only if either changed for it. */
function factsByDocument(
  indexes: DocumentIndex[],
  table: MarkTable,
  scriptMarks: MarkTable,
  relocate: FollowedScripts['relocate'],
): Map<SceneDocument, DocumentFacts> {
  const storedMarks = describeByRoot(table);
  const factsOf = (index: DocumentIndex): DocumentFacts =>
    summed.get(index, [scriptMarks, relocate, ...(storedMarks.get(index.document.root) ?? [])], (previous) => {
      const facts = factsOfDocument(table, index, relocate);
      return previous && haveSameFacts(previous, facts) ? previous : facts;
    });
  return new Map(indexes.map((index) => [index.document, factsOf(index)]));
}

/** The targets and marks that were added to a table, for each document, as values that can be compared one by one. */
function describeByRoot(table: MarkTable): Map<unknown, unknown[]> {
  const descriptions = new Map<unknown, unknown[]>();
  for (const [target, marks] of table) {
    const parts = getOrAdd(descriptions, topOf(nodeOf(target)), (): unknown[] => []);
    parts.push(target);
    for (const { aspect, change, alphabet, evidence } of marks) {
      parts.push(aspect, change, alphabet, evidence[0].file, evidence[0].what.en);
    }
  }
  return descriptions;
}

function summariseScripts(project: Project): { scripts: Script[]; unreadable: UnreadableScript[] } {
  const scripts: Script[] = [];
  const unreadable: UnreadableScript[] = [];
  for (const { file, type } of project.scripts) {
    const summary = project.read(file, (text) => summarise(file, text));
    if (summary?.script) scripts.push(summary.script);
    else unreadable.push({ file, type, quoted: summary?.quoted ?? [] });
    if (summary?.problem) project.problems.push({ file, message: summary.problem });
  }
  return { scripts, unreadable };
}

function storedFactsOf({ scripts }: Project, world: World, clipCalls: StoredCall[]): StoredFacts {
  const fileOfType = new Map(scripts.map(({ type, file }) => [type, file]));
  const handlers = new Map<string, StoredCall>();
  const spawned = new Set<string>();
  for (const { document, handlers: wired, references } of world.indexes) {
    for (const { type, method } of wired) {
      const script = (type && fileOfType.get(type)) ?? '';
      handlers.set(`${script} ${method}`, { script, method, change: 'event', file: document.file });
    }
    for (const { type } of document.kind === 'prefab' ? references.keys() : []) spawned.add(fileOfType.get(type) ?? '');
  }
  return { calls: [...clipCalls, ...handlers.values()], spawned: [...spawned] };
}
