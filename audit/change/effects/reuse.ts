import { isDeepStrictEqual } from 'util';
import { areIdentical } from '../../memo';
import type { Evidence } from '../facts';
import { Flow, type StoredFacts } from '../flow/flow';
import { Modules } from '../flow/modules';
import { splitIntoPrograms } from '../programs';
import { type LineMoves, lineMovesBetween, mayReplaceLogging } from '../script/compare';
import type { Script } from '../script/terms';
import { combineEffects, findEffectsOrGiveUp, type ScriptEffects } from './script-effects';

interface Solution {
  /** The versions that were followed, which may be earlier than the project's. */
  scripts: Script[];
  effects: ScriptEffects;
}

/** What a project's scripts do. A program is followed again only after a change to it that can matter. */
export class FollowedScripts {
  readonly effects: ScriptEffects;
  /** By the first file of each program. */
  private readonly solutions = new Map<string, Solution>();
  private readonly moves = new Map<string, LineMoves>();

  static of(scripts: Script[], stored: StoredFacts, previous?: FollowedScripts): FollowedScripts {
    const usable = isDeepStrictEqual(previous?.stored, stored) ? previous : undefined;
    return usable && areIdentical(usable.scripts, scripts) ? usable : new FollowedScripts(scripts, stored, usable);
  }

  private constructor(
    private readonly scripts: Script[],
    private readonly stored: StoredFacts,
    previous?: FollowedScripts,
  ) {
    const modules = new Modules(scripts);
    const programs = splitIntoPrograms(scripts, modules);
    const isAlone = programs.length === 1;
    const usable = isAlone === (previous?.solutions.size === 1) ? previous : undefined;
    for (const program of programs) {
      const key = program[0]?.file;
      const last = usable?.solutions.get(key);
      const moves = last && movesBetween(last.scripts, program);
      moves?.forEach((lines, file) => this.moves.set(file, lines));
      const follow = (): ScriptEffects => findEffectsOrGiveUp(new Flow(program, modules, stored), isAlone);
      this.solutions.set(key, moves ? last : { scripts: program, effects: follow() });
    }
    const solutions = [...this.solutions.values()];
    const isSame = previous && areIdentical([...previous.solutions.values()], solutions);
    this.effects = isSame ? previous.effects : combineEffects(solutions.map(({ effects }) => effects));
  }

  /** Brings the line of evidence up to date, since the effects may be those of earlier versions of the scripts. */
  readonly relocate = (evidence: Evidence): Evidence => {
    const lines = this.moves.get(evidence.file);
    return lines && evidence.line ? { ...evidence, line: lines.get(evidence.line) } : evidence;
  };
}

/** By file, if every script still says the same. */
function movesBetween(before: Script[], after: Script[]): Map<string, LineMoves> | undefined {
  if (before.length !== after.length) return undefined;
  const moves = new Map<string, LineMoves>();
  let ignoresLogging: boolean | undefined;
  for (const [at, script] of after.entries()) {
    if (script === before[at]) continue;
    const lines = lineMovesBetween(before[at], script, (ignoresLogging ??= !after.some(mayReplaceLogging)));
    if (!lines) return undefined;
    moves.set(script.file, lines);
  }
  return moves;
}
