import { isDeepStrictEqual } from 'util';
import type { Evidence } from '../facts';
import { Flow, type StoredFacts } from '../flow/flow';
import { type LineMoves, lineMovesBetween, mayReplaceLogging } from '../script/compare';
import type { Script } from '../script/terms';
import { findEffectsOrGiveUp, type ScriptEffects } from './script-effects';

export interface CurrentEffects {
  effects: ScriptEffects;
  /** Brings the line of evidence up to date, since the effects may be those of earlier versions of the scripts. */
  relocate: (evidence: Evidence) => Evidence;
}

interface Solution {
  scripts: Script[];
  stored: StoredFacts;
  effects: ScriptEffects;
}

/** Keyed on a project's first and last script, so that it outlives an edit to either and goes when the project does. */
const latest = new WeakMap<Script, Solution>();

/** What scripts do. They are not followed again when they changed only in ways that cannot matter. */
export function scriptEffectsOf(scripts: Script[], stored: StoredFacts): CurrentEffects {
  const keys = [...scripts.slice(0, 1), ...scripts.slice(-1)];
  const last = keys.map((key) => latest.get(key)).find(Boolean);
  const moves = last && isDeepStrictEqual(last.stored, stored) ? movesBetween(last.scripts, scripts) : undefined;
  const solution = moves ? last! : { scripts, stored, effects: findEffectsOrGiveUp(new Flow(scripts, stored)) };
  for (const key of keys) latest.set(key, solution);
  return {
    effects: solution.effects,
    relocate(evidence) {
      const lines = moves?.get(evidence.file);
      return lines && evidence.line ? { ...evidence, line: lines.get(evidence.line) } : evidence;
    },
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
