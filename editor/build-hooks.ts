import { askMain, type BudgetCheck } from './messages';

export const throwError = true;

/** Fails the build only over a budget that the team asked it to, never because the audit could not run. */
export async function onBeforeBuild(options: { platform: string }): Promise<void> {
  const { messages, failsBuild } = await askMain<BudgetCheck>('check-budgets', options.platform).catch(
    (error: Error): BudgetCheck => ({ messages: [error.message], failsBuild: false }),
  );
  const report = messages.map((message) => `[label-lens] ${message}`).join('\n');
  if (report && failsBuild) throw new Error(report);
  if (report) console.warn(report);
}
