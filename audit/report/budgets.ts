import { matcher } from '../project/globs';
import type { Settings } from '../project/settings';
import type { DocumentReport, Overrun } from './types';

export function findOverruns(documents: DocumentReport[], budgets: Settings['budgets']): Overrun[] {
  return budgets.flatMap((budget) => {
    const applies = matcher(budget.files);
    return documents
      .filter(({ file }) => applies(file))
      .flatMap(({ file, drawCalls, textureBytes }): Overrun[] => [
        { file, budget: 'drawCalls', limit: budget.drawCalls ?? Infinity, actual: drawCalls.current },
        { file, budget: 'textureMiB', limit: budget.textureMiB ?? Infinity, actual: textureBytes.current / 2 ** 20 },
      ])
      .filter(({ limit, actual }) => actual > limit);
  });
}
