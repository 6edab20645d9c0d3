import type { Project, ScriptFile } from '../project/load';
import { scriptEffectsOf } from './effects/reuse';
import type { ChangeAnalysis } from './facts';
import type { StoredFacts } from './flow/flow';
import { factsOf } from './label-facts';
import { MarkTable } from './marks';
import { scriptMarksOf } from './reach/reuse';
import { World } from './reach/world';
import { summaryOf } from './script/summarise';
import type { Script } from './script/terms';
import { markBindings } from './stored/bindings';
import { markClips, type StoredCall } from './stored/clips';
import { markControls } from './stored/controls';
import { markOpaqueScripts } from './stored/opaque';

/** Finds what a project's scripts, clips and controls do to its labels. Unreadable scripts go to its `problems`. */
export function analyseChanges(project: Project): ChangeAnalysis {
  const stored = new MarkTable();
  const world = new World(project);
  const { scripts, unreadable } = summariseScripts(project);

  for (const index of world.indexes) markControls(index, stored.add);
  const clipCalls = markClips(project, world.indexes, stored.add);
  const { effects, relocate } = scriptEffectsOf(scripts, storedFactsOf(project, world, clipCalls));
  const table = scriptMarksOf(world, effects).movedTo();
  for (const [target, marks] of stored) for (const mark of marks) table.add(target, mark);

  const isWhole = ({ classes }: Script): boolean =>
    !classes.some((term) => effects.hierarchy.isComponent(term) && effects.hierarchy.hasAbsentBase(term));
  const understood = new Set(scripts.filter(isWhole).flatMap(({ file }) => world.componentsOfScript(file)));
  markBindings(world, understood, table);
  markOpaqueScripts(world, understood, unreadable, table.add);
  return {
    factsOf: (label) => factsOf(table, label, relocate),
    isRepeated: (prefab) => table.on(prefab.root, 'copies').length > 0,
    installsRuntime: effects.installsRuntime,
    dynamicAtlas: effects.dynamicAtlas,
  };
}

function summariseScripts(project: Project): { scripts: Script[]; unreadable: ScriptFile[] } {
  const scripts: Script[] = [];
  const unreadable: ScriptFile[] = [];
  for (const file of project.scripts) {
    const summary = summaryOf(file);
    if (summary?.script) scripts.push(summary.script);
    else unreadable.push(file);
    if (summary?.problem) project.problems.push({ file: file.file, message: summary.problem });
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
