import type { Advice } from '../advice/cluster-advice';
import type { Finding } from '../advice/findings';
import type { Environment } from '../environment';
import type { Mode } from '../labels/mode';
import { EXPLANATIONS } from '../rules';
import type { Rule } from '../rules/rule';
import { fillIn, type Language } from '../text';
import type { Reason } from './types';

/** The main reason comes first: a lock, a present fault, the gain, what to review, then why not another mode. */
export function reasonsFor(advice: Advice, environment: Environment, language: Language): Reason[] {
  const reasons = new Map<string, Reason>();
  const add = (rule: Rule, parameters = {}): void => {
    if (!reasons.has(rule.id))
      reasons.set(rule.id, { rule: rule.id, message: fillIn(rule.message[language], parameters) });
  };
  const addAll = (list: Finding[]): void => list.forEach(({ rule }) => add(rule));
  const { findings } = advice;
  const { own, uses } = advice.label;

  advice.locks.forEach((lock) => add(lock));
  for (const use of uses) addAll(findings.against(use, use.mode).filter(({ verdict }) => verdict === 'fault'));
  addAll(findings.against(own, own.mode).filter(({ verdict }) => verdict === 'block'));
  const addBlockers = (mode: Mode): void => {
    const staysInNone = advice.mode === 'NONE' && advice.locks.length === 0;
    if (staysInNone) addAll(findings.against(own, mode).filter(({ verdict }) => verdict !== 'warn'));
  };
  // What rules out the mode that would suit it best is the real reason, so it comes before the explanations.
  const usual = advice.label.facts.text === 'continuous' ? 'CHAR' : 'BITMAP';
  addBlockers(usual);
  for (const rule of EXPLANATIONS) {
    const parameters = rule.explain(advice, environment);
    if (parameters) add(rule, parameters);
  }
  if (advice.fix !== 'none') for (const use of uses) addAll(findings.against(use, advice.mode));
  addBlockers(usual === 'CHAR' ? 'BITMAP' : 'CHAR');
  return [...reasons.values()];
}
