import { groupBy, sum } from '../collections';
import type { PrewarmSummary } from '../prewarm/write';
import { type Language, translator } from '../text';
import { TERMS } from './terms';
import type { Figures, Outcome, Overrun, Report } from './types';

const WORDS = {
  heading: {
    en: '{project}: target {target}, renderer {renderer}, dynamic atlas {atlas}',
    zh: '{project}：目标平台 {target}，渲染器 {renderer}，动态合图{atlas}',
  },
  on: { en: 'on', zh: '开启' },
  off: { en: 'off', zh: '关闭' },
  document: {
    en: '{file}  (draw calls {current} -> {recommended})',
    zh: '{file}（Draw Call {current} -> {recommended}）',
  },
  ...TERMS,
  labels: {
    en: '{labels} labels in {documents} scenes and prefabs: {safe} safe fixes, {review} to review.',
    zh: '{documents} 个场景和预制体中共有 {labels} 个 Label：{safe} 项安全修复，{review} 项需确认。',
  },
  draws: {
    en: 'Draw calls, summed: {current} now, {safe} after safe fixes, {recommended} after all.',
    zh: 'Draw Call 合计：当前 {current}，安全修复后 {safe}，全部修复后 {recommended}。',
  },
  runtime: { en: 'With the Label Lens runtime: {drawCalls}.', zh: '启用 Label Lens 运行时后：{drawCalls}。' },
  problem: { en: 'Problem: {file}: {message}', zh: '问题：{file}：{message}' },
  drawCalls: {
    en: 'Over budget: {file} has {actual} draw calls, and the limit is {limit}.',
    zh: '超出预算：{file} 有 {actual} 次 Draw Call，上限为 {limit}。',
  },
  textureMiB: {
    en: 'Over budget: {file} has {actual} MiB of text textures, and the limit is {limit}.',
    zh: '超出预算：{file} 的文字纹理占 {actual} MiB，上限为 {limit}。',
  },
  instance: { en: ' (instance override)', zh: '（实例覆盖）' },
  skipped: { en: 'Not changed: {place}: {message}', zh: '未修改：{place}：{message}' },
  applied: { en: 'Changed {labels} labels in {files} files.', zh: '已修改 {files} 个文件中的 {labels} 个 Label。' },
  previewed: {
    en: 'Would change {labels} labels in {files} files.',
    zh: '将修改 {files} 个文件中的 {labels} 个 Label。',
  },
  prewarm: { en: 'Wrote {file}: {entries} entries.', zh: '已写入 {file}：共 {entries} 项。' },
  undone: { en: 'Restored {labels} labels in {files} files.', zh: '已恢复 {files} 个文件中的 {labels} 个 Label。' },
};

/** Names and text come from files, and must not be able to send a terminal its own commands. */
const toLines = (lines: string[]): string =>
  lines
    .map((line) =>
      line.replace(/\p{Cc}/gu, (character) =>
        JSON.stringify(character)
          .slice(1, -1)
          .replace(/\p{Cc}/u, '?'),
      ),
    )
    .join('\n');

const shorten = (text: string): string => ([...text].length > 24 ? `${[...text].slice(0, 23).join('')}…` : text);

export function formatOverrun(overrun: Overrun, language: Language): string {
  return translator(WORDS, language)(overrun.budget, { ...overrun, actual: Math.ceil(overrun.actual * 100) / 100 });
}

export function summaryLines(report: Report, language: Language): string[] {
  const say = translator(WORDS, language);
  const { project, target, renderer, labels } = report;
  const documents = report.documents.filter((document) => document.labels > 0);
  const withRuntime = documents.flatMap((document) => document.withRuntime ?? []);
  const count = (fix: string): number => sum(labels, (label) => Number(label.fix === fix));
  const total = (when: keyof Figures): number => sum(documents, ({ drawCalls }) => drawCalls[when]);
  return [
    say('heading', { project, target, renderer, atlas: say(report.dynamicAtlas ? 'on' : 'off') }),
    say('labels', { labels: labels.length, documents: documents.length, safe: count('safe'), review: count('review') }),
    say('draws', { current: total('current'), safe: total('safe'), recommended: total('recommended') }),
    ...(withRuntime.length > 0 ? [say('runtime', { drawCalls: sum(withRuntime, ({ drawCalls }) => drawCalls) })] : []),
  ];
}

export function formatReport(report: Report, language: Language): string {
  const say = translator(WORDS, language);
  const { labels, documents } = report;
  const lines: string[] = [];

  const fixes = groupBy(
    labels.filter(({ fix }) => fix !== 'none'),
    ({ file }) => file,
  );
  const saving = (file: string): number => sum(fixes.get(file)!, (label) => label.saving);
  for (const { file, drawCalls } of documents
    .filter(({ file }) => fixes.has(file))
    .sort((a, b) => saving(b.file) - saving(a.file))) {
    lines.push(say('document', { file, ...drawCalls }));
    for (const { fix, mode, recommended, nodePath, text, change, reasons } of fixes.get(file)!) {
      lines.push(`  ${say(fix).padEnd(6)} ${mode} -> ${recommended}  ${nodePath}  "${shorten(text)}"  ${say(change)}`);
      lines.push(`         ${reasons.map(({ rule }) => rule).join(', ')}`);
    }
    lines.push('');
  }

  return toLines([
    ...lines,
    ...report.problems.map((problem) => say('problem', problem)),
    ...report.overBudget.map((overrun) => formatOverrun(overrun, language)),
    ...summaryLines(report, language),
  ]);
}

export function formatOutcome(
  { changed, skipped }: Outcome,
  verb: 'applied' | 'previewed' | 'undone',
  language: Language,
): string {
  const say = translator(WORDS, language);
  const byFile = groupBy(changed, ({ file }) => file);
  return toLines([
    ...[...byFile].flatMap(([file, changes]) => [
      file,
      ...changes.map(
        ({ from, to, nodePath, where }) =>
          `  ${from} -> ${to}  ${nodePath}${where === 'instance' ? say('instance') : ''}`,
      ),
    ]),
    ...skipped.map(({ file, nodePath, message }) =>
      say('skipped', { place: nodePath ? `${file} ${nodePath}` : file, message }),
    ),
    say(verb, { labels: changed.length, files: byFile.size }),
  ]);
}

export const formatPrewarm = (summary: PrewarmSummary, language: Language): string =>
  translator(WORDS, language)('prewarm', { ...summary });
