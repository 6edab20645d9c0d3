import { z } from 'zod';
import type { Audit } from '../advice/advise';
import { isWritable, modeAfter } from '../advice/options';
import type { ModeOf } from '../cost/model';
import type { StoredLabel } from '../labels/collect';
import { MODES } from '../labels/mode';
import type { Text } from '../text';
import { type Skipped, STALE } from './transaction';

/** A change as the user saw it when they chose it. "manual" is a mode of their own, whatever the advice. */
export const labelChoiceSchema = z.object({
  id: z.string(),
  from: z.enum(MODES),
  to: z.enum(MODES),
  fix: z.enum(['safe', 'review', 'manual']),
});

export type LabelChoice = z.infer<typeof labelChoiceSchema>;
export type Selection = 'safe' | 'all' | LabelChoice[];

const GONE: Text = { en: 'The label no longer exists.', zh: '该 Label 已不存在。' };
const UNREACHABLE: Text = { en: 'An instance of it cannot be given an override.', zh: '无法为它的某个实例添加覆盖。' };

/** The mode that each use of each selected label should get. Choices that a fresh audit no longer bears out are skipped. */
export function resolveSelection(audit: Audit, selection: Selection, skipped: Skipped[]): Map<StoredLabel, ModeOf> {
  const all = [...audit.advice.values()];
  if (typeof selection === 'string') {
    const chosen = all.filter(({ fix }) => fix === 'safe' || (fix === 'review' && selection === 'all'));
    return new Map(chosen.map((advice) => [advice.label, (use) => modeAfter(advice, use)]));
  }
  const byId = new Map(all.filter(({ label }) => !label.ignored).map((advice) => [advice.label.own.id, advice]));
  const targets = new Map<StoredLabel, ModeOf>();
  for (const { id, from, to, fix } of selection) {
    const advice = byId.get(id);
    if (!advice) {
      skipped.push({ file: id, message: GONE });
      continue;
    }
    const { label } = advice;
    const skip = (message: Text): void =>
      void skipped.push({ file: label.own.document.file, nodePath: label.own.nodePath, message });
    const modeOf: ModeOf = fix === 'manual' ? () => to : (use) => modeAfter(advice, use);
    const isStillAdvised = advice.mode === to && (advice.fix === 'safe' || advice.fix === fix);
    if (label.own.mode !== from || (fix !== 'manual' && !isStillAdvised)) skip(STALE);
    else if (!isWritable(label, modeOf)) skip(UNREACHABLE);
    else targets.set(label, modeOf);
  }
  return targets;
}
