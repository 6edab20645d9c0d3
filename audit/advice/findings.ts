import type { Environment } from '../environment';
import type { StoredLabel, Use } from '../labels/collect';
import type { Mode } from '../labels/mode';
import { CHECKS } from '../rules';
import type { Rule, Verdict } from '../rules/rule';

export interface Finding {
  rule: Rule;
  mode: Mode;
  verdict: Verdict;
  harms: 'look' | 'cost';
}

const RANK: Record<Verdict, number> = { warn: 1, block: 2, fault: 3 };

/** What the rules hold against each mode, for each use of each label. */
export class Findings {
  private constructor(private readonly byUse: Map<Use, Finding[]>) {}

  static of(labels: StoredLabel[], environment: Environment): Findings {
    const byUse = new Map<Use, Finding[]>();
    const checks = CHECKS.filter(({ renderer }) => (renderer === 'lens') === environment.lens);
    const judge = (use: Use): void => {
      const findings: Finding[] = [];
      for (const rule of use.label.hasBitmapFont ? [] : checks) {
        const verdict = rule.check(use, environment);
        if (verdict) for (const mode of rule.modes) findings.push({ rule, mode, verdict, harms: rule.harms });
      }
      byUse.set(use, findings);
    };
    for (const { uses } of labels) uses.forEach(judge);
    return new Findings(byUse);
  }

  add(use: Use, finding: Finding): void {
    this.byUse.get(use)!.push(finding);
  }

  /** A copy with one more finding against each of the uses. */
  with(uses: Use[], finding: Finding): Findings {
    if (uses.length === 0) return this;
    const copy = new Findings(new Map(this.byUse));
    for (const use of uses) copy.byUse.set(use, [...this.byUse.get(use)!, finding]);
    return copy;
  }

  /** The gravest first. */
  against(use: Use, mode: Mode): Finding[] {
    const findings = this.byUse.get(use)!.filter((finding) => finding.mode === mode);
    return findings.sort((a, b) => RANK[b.verdict] - RANK[a.verdict]);
  }

  allows(use: Use, mode: Mode): boolean {
    return this.byUse.get(use)!.every((finding) => finding.mode !== mode || finding.verdict === 'warn');
  }

  isFaulty(use: Use): boolean {
    return this.byUse.get(use)!.some((finding) => finding.mode === use.mode && finding.verdict === 'fault');
  }
}
