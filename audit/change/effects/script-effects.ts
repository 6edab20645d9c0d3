import type { Flow } from '../flow/flow';
import type { Place } from '../flow/place';
import { TooIntricate } from '../flow/solver';
import { doubtMarks, type Mark, MarkTable } from '../marks';
import type { ClassTerm } from '../script/terms';
import { ANY } from '../texts';
import { absentCodeEffects, findEscapes } from './escapes';
import { dynamicAtlasSettings, installsRuntime } from './settings';
import { copyEffects, findAttachments, findRenamings, findReshowings, type Renaming } from './tree-edits';
import { type Effect, findWrites, markWrite } from './writes';

/** How documents store the instances of a class and its subclasses. */
export interface StoredForms {
  /** The files of the components. */
  scripts: string[];
  dataClasses: string[];
}

/** All that a project's scripts do, in terms of places, and so whatever its scenes and prefabs hold. */
export interface ScriptEffects {
  storedForms: Map<ClassTerm, StoredForms>;
  /** The files with a component whose base class is missing or unreadable. */
  incomplete: Set<string>;
  marks: [Place, Mark[]][];
  /** The children that are put under each parent. */
  attachments: [Place, Set<Place>][];
  renamings: Renaming[];
  /** What a lost value can be. */
  escapes: Place[];
  installsRuntime: boolean;
  /** All that scripts set the dynamic atlas's `enabled` to; undefined for a value that is not known. */
  dynamicAtlas: (boolean | undefined)[];
}

/** `isAlone` says that the project has no other program, whose lost values could be what this one lets go of. */
export function findEffectsOrGiveUp(flow: Flow, isAlone: boolean): ScriptEffects {
  try {
    return findEffects(flow, isAlone);
  } catch (error) {
    if (!(error instanceof TooIntricate)) throw error;
    const marks = new MarkTable<Place>();
    const what = { en: 'The scripts are too intricate to follow.', zh: '脚本过于复杂，无法追踪。' };
    for (const mark of doubtMarks({ file: 'assets', what })) {
      for (const root of [flow.root('scenes'), flow.root('prefab', ANY)]) marks.add(root.to('below'), mark);
    }
    const nothing = { attachments: [], renamings: [], escapes: [], dynamicAtlas: [] };
    return { ...nothing, ...describeClasses(flow), marks: [...marks], installsRuntime: installsRuntime(flow) };
  }
}

function findEffects(flow: Flow, isAlone: boolean): ScriptEffects {
  const marks = new MarkTable<Place>();
  const keep = (effects: Effect[]): void => effects.forEach(({ place, mark }) => marks.add(place, mark));
  for (const write of [...findWrites(flow), ...findReshowings(flow)]) markWrite(flow, write, marks);
  keep(absentCodeEffects(flow));
  keep(copyEffects(flow));
  const marked = [...marks];
  return {
    ...describeClasses(flow),
    marks: marked,
    attachments: [...findAttachments(flow)],
    renamings: findRenamings(flow),
    escapes: !isAlone || marked.some(([place]) => place.isLost) ? findEscapes(flow) : [],
    installsRuntime: installsRuntime(flow),
    dynamicAtlas: dynamicAtlasSettings(flow),
  };
}

function describeClasses({ scripts, hierarchy }: Flow): Pick<ScriptEffects, 'storedForms' | 'incomplete'> {
  const classes = scripts.flatMap((script) => script.classes);
  const components = new Set(classes.filter((term) => hierarchy.isComponent(term)));
  const formsOf = (family: ClassTerm[]): StoredForms => ({
    scripts: family.filter((term) => components.has(term)).map(({ script }) => script.file),
    dataClasses: family.flatMap((term) => (!components.has(term) && term.registeredAs) || []),
  });
  return {
    storedForms: new Map(classes.map((term) => [term, formsOf(hierarchy.familyOf(term))])),
    incomplete: new Set(
      [...components].filter((term) => hierarchy.hasAbsentBase(term)).map(({ script }) => script.file),
    ),
  };
}

/** The programs of a project act on the same documents. */
export function combineEffects(parts: ScriptEffects[]): ScriptEffects {
  if (parts.length === 1) return parts[0];
  return {
    storedForms: new Map(parts.flatMap(({ storedForms }) => [...storedForms])),
    incomplete: new Set(parts.flatMap(({ incomplete }) => [...incomplete])),
    marks: parts.flatMap(({ marks }) => marks),
    attachments: parts.flatMap(({ attachments }) => attachments),
    renamings: parts.flatMap(({ renamings }) => renamings),
    escapes: parts.flatMap(({ escapes }) => escapes),
    installsRuntime: parts.some((part) => part.installsRuntime),
    dynamicAtlas: parts.flatMap(({ dynamicAtlas }) => dynamicAtlas),
  };
}
