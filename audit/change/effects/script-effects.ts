import type { Flow } from '../flow/flow';
import type { Hierarchy } from '../flow/hierarchy';
import type { Place } from '../flow/place';
import { TooIntricate } from '../flow/solver';
import { doubtMarks, MarkTable } from '../marks';
import { ANY } from '../texts';
import { absentCodeEffects, findEscapes } from './escapes';
import { dynamicAtlasSetting, installsRuntime } from './settings';
import { copyEffects, findAttachments, findRenamings, findReshowings, type Renaming } from './tree-edits';
import { type Effect, findWrites, markWrite } from './writes';

/** All that a project's scripts do, in terms of places, and so whatever its scenes and prefabs hold. */
export interface ScriptEffects {
  hierarchy: Hierarchy;
  marks: MarkTable<Place>;
  /** The children that are put under each parent. */
  attachments: Map<Place, Set<Place>>;
  renamings: Renaming[];
  /** What a lost value can be. */
  escapes: Place[];
  installsRuntime: boolean;
  dynamicAtlas: boolean | undefined;
}

export function findEffectsOrGiveUp(flow: Flow): ScriptEffects {
  try {
    return findEffects(flow);
  } catch (error) {
    if (!(error instanceof TooIntricate)) throw error;
    const marks = new MarkTable<Place>();
    const what = { en: 'The scripts are too intricate to follow.', zh: '脚本过于复杂，无法追踪。' };
    for (const mark of doubtMarks({ file: 'assets', what })) {
      for (const root of [flow.root('scenes'), flow.root('prefab', ANY)]) marks.add(root.to('below'), mark);
    }
    const nothing = { attachments: new Map(), renamings: [], escapes: [], dynamicAtlas: undefined };
    return { ...nothing, hierarchy: flow.hierarchy, marks, installsRuntime: installsRuntime(flow) };
  }
}

function findEffects(flow: Flow): ScriptEffects {
  const marks = new MarkTable<Place>();
  const keep = (effects: Effect[]): void => effects.forEach(({ place, mark }) => marks.add(place, mark));
  for (const write of [...findWrites(flow), ...findReshowings(flow)]) markWrite(flow, write, marks);
  keep(absentCodeEffects(flow));
  keep(copyEffects(flow));
  return {
    hierarchy: flow.hierarchy,
    marks,
    attachments: findAttachments(flow),
    renamings: findRenamings(flow),
    escapes: [...marks].some(([place]) => place.isLost) ? findEscapes(flow) : [],
    installsRuntime: installsRuntime(flow),
    dynamicAtlas: dynamicAtlasSetting(flow),
  };
}
