import { Auditor, type Request } from '../audit/auditor';
import { locateProject } from '../audit/project/locate';
import { reportBatches } from '../audit/report/build';
import { formatHtml } from '../audit/report/format-html';
import { formatOutcome, formatPrewarm, formatReport } from '../audit/report/format-text';
import type { Outcome } from '../audit/report/types';
import type { Language } from '../audit/text';
import { limitGarbageWhenHuge } from '../service/heap';
import { startServer } from './server';

export const EXIT = { done: 0, overBudget: 1, unusableInput: 2 };

interface Options extends Omit<Request, 'language'> {
  lang: Language;
}

const print = (text: string): void => void process.stdout.write(`${text}\n`);

const auditorOf = (path: string): Auditor => new Auditor(locateProject(path), undefined, limitGarbageWhenHuge());

function finish(outcome: Outcome, verb: 'applied' | 'previewed' | 'undone', language: Language): number {
  print(formatOutcome(outcome, verb, language));
  return outcome.skipped.length > 0 ? EXIT.unusableInput : EXIT.done;
}

export async function audit(path: string, { format, lang, ...choice }: Options & { format: string }): Promise<number> {
  const { audit, report } = await auditorOf(path).audit({ ...choice, language: lang });
  if (format === 'text') {
    print(formatReport(report, lang));
  } else {
    audit.documents.forEach(
      ({ document }, index) => (report.documents[index].batches = reportBatches(document, audit)),
    );
    print(format === 'json' ? JSON.stringify(report, null, 2) : formatHtml(report, lang));
  }
  return report.overBudget.length > 0 ? EXIT.overBudget : EXIT.done;
}

export async function apply(
  path: string,
  { includeReview, lang, ...request }: Options & { dryRun?: boolean; includeReview?: boolean },
): Promise<number> {
  const outcome = await auditorOf(path).apply(includeReview ? 'all' : 'safe', {
    ...request,
    language: lang,
  });
  return finish(outcome, request.dryRun ? 'previewed' : 'applied', lang);
}

export async function undo(path: string, { lang }: Options): Promise<number> {
  return finish(await auditorOf(path).undo({ language: lang }), 'undone', lang);
}

export async function prewarm(path: string, { lang }: Options): Promise<number> {
  print(formatPrewarm(await auditorOf(path).writePrewarm(), lang));
  return EXIT.done;
}

export async function ui(
  path: string,
  { port, open, target, renderer }: Options & { port: number; open: boolean },
): Promise<number> {
  const { url } = await startServer(locateProject(path), port, { target, renderer });
  print(url);
  // Without a desktop there is no browser to open, and the URL above is enough.
  if (open)
    void (await import('open')).default(url).then(
      (browser) => browser.on('error', () => {}),
      () => {},
    );
  return EXIT.done;
}
