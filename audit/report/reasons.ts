import type { Advice, Audit } from '../advice/advise';
import type { Finding } from '../advice/findings';
import { MODES } from '../labels/mode';
import { EXPLANATIONS } from '../rules';
import type { Rule } from '../rules/rule';
import { fillIn, type Language } from '../text';
import type { Reason } from './types';

/** The main reason comes first: a lock, a present fault, the gain, what to review, then why not another mode. */
export function reasonsFor(advice: Advice, { findings, environment }: Audit, language: Language): Reason[] {
  const reasons = new Map<string, Reason>();
  const add = (rule: Rule, parameters = {}): void => {
    if (!reasons.has(rule.id))
      reasons.set(rule.id, { rule: rule.id, message: fillIn(rule.message[language], parameters) });
  };
  const addAll = (list: Finding[]): void => list.forEach(({ rule }) => add(rule));
  const { own, uses } = advice.label;

  advice.locks.forEach((lock) => add(lock));
  for (const use of uses) addAll(findings.against(use, use.mode).filter(({ verdict }) => verdict === 'fault'));
  addAll(findings.against(own, own.mode).filter(({ verdict }) => verdict === 'block'));
  for (const rule of EXPLANATIONS) {
    const parameters = rule.explain(advice, environment);
    if (parameters) add(rule, parameters);
  }
  if (advice.fix !== 'none') for (const use of uses) addAll(findings.against(use, advice.mode));
  if (advice.mode === 'NONE' && advice.locks.length === 0) {
    for (const mode of MODES) addAll(findings.against(own, mode).filter(({ verdict }) => verdict !== 'warn'));
  }
  return [...reasons.values()];
}
