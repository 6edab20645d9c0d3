import { DisjointSets, getOrAdd, groupBy, sum } from '../collections';
import { type Modules, nearestTo } from './flow/modules';
import type { Script } from './script/terms';

/** In calls. A smaller group of scripts is taken to work with its neighbours, through events or the scene. */
const SMALLEST_PROGRAM = 1000;

/** The folders above a script, the nearest first and the project's last. */
const foldersOf = ({ file }: Script): string[] =>
  file
    .split('/')
    .map((_, depth, names) => names.slice(0, depth).join('/'))
    .reverse();

/** Links each script to the nearest that defines a global or class which it names, unless its own group has one. */
function linksByName(scripts: Script[], groups: DisjointSets<Script>): [Script, Script][] {
  const definers = new Map<string, Script[]>();
  for (const script of scripts) {
    const classes = script.classes.map(({ registeredAs, name }) => registeredAs ?? name);
    const stored = script.stores.filter(({ name }) => script.globals.has(name)).map(({ name }) => name);
    for (const name of new Set([...classes, ...stored])) getOrAdd(definers, name, () => []).push(script);
  }
  const links: [Script, Script][] = [];
  for (const script of scripts) {
    const leader = groups.leaderOf(script);
    for (const name of script.globals) {
      const others = definers.get(name);
      if (others?.every((other) => groups.leaderOf(other) !== leader)) links.push([script, nearestTo(script, others)]);
    }
  }
  return links;
}

/**
 * Parts a project's scripts where large bodies of them share no import, global or class, as the games of a lobby often
 * do. Following each alone keeps the names of one from being taken for another's, which would multiply the work.
 */
export function splitIntoPrograms(scripts: Script[], modules: Modules): Script[][] {
  const groups = new DisjointSets<Script>();
  const listGroups = (): Script[][] => [...groupBy(scripts, (script) => groups.leaderOf(script)).values()];
  const isProgram = (group: Script[]): boolean => sum(group, ({ calls }) => calls.length) >= SMALLEST_PROGRAM;

  for (const script of scripts) {
    for (const from of script.imports) groups.merge(script, modules.resolve(script, from) ?? script);
  }
  for (const [a, b] of linksByName(scripts, groups)) groups.merge(a, b);
  const programs = listGroups().filter(isProgram);
  if (programs.length < 2) return [scripts];

  const membersUnder = new Map<string, Script>();
  for (const script of programs.flat().sort((a, b) => foldersOf(a).length - foldersOf(b).length)) {
    for (const folder of foldersOf(script)) getOrAdd(membersUnder, folder, () => script);
  }
  for (const [first] of listGroups().filter((group) => !isProgram(group))) {
    const folder = foldersOf(first).find((each) => membersUnder.has(each))!;
    groups.merge(membersUnder.get(folder)!, first);
  }
  return listGroups();
}
