import escapeHtml from 'escape-html';
import { sum } from '../collections';
import { type Language, translator } from '../text';
import { formatOverrun, summaryLines } from './format-text';
import { TERMS } from './terms';
import type { DocumentReport, Figures, LabelReport, Report } from './types';

const WORDS = {
  drawCalls: { en: 'Draw calls', zh: 'Draw Call' },
  textures: { en: 'Text textures, MiB', zh: '文字纹理（MiB）' },
  current: { en: 'Now', zh: '当前' },
  safe: { en: 'After safe fixes', zh: '安全修复后' },
  recommended: { en: 'After all fixes', zh: '全部修复后' },
  screens: { en: 'Scenes and prefabs', zh: '场景与预制体' },
  labels: { en: 'Labels', zh: 'Label' },
  problems: { en: 'Problems', zh: '问题' },
  columns: { en: 'Label|Text|Mode|Fix|Changes|Why', zh: 'Label|文字|模式|修复|变化|原因' },
};

const STYLE = `
body{font:14px/1.5 system-ui,sans-serif;color:#222;max-width:1100px;margin:24px auto;padding:0 16px}
table{border-collapse:collapse;width:100%}td,th{text-align:left;vertical-align:top;padding:4px 8px;border-bottom:1px solid #e4e4e4}
td{overflow-wrap:anywhere}.tight{white-space:nowrap}small{color:#666}.problem{color:#b3261e}
.charts{display:flex;gap:32px;flex-wrap:wrap}.charts>div{flex:1;min-width:280px}
.bar{display:flex;align-items:center;gap:6px;font-size:12px;line-height:14px;white-space:nowrap}.bar i{height:10px;min-width:1px}
.current{background:#999}.safe{background:#2f7fd8}.recommended{background:#2e9e5b}`;

class Markup {
  constructor(readonly text: string) {}
}

/** Escapes every value that is not itself the result of this tag. */
function html(strings: TemplateStringsArray, ...values: unknown[]): Markup {
  const render = (value: unknown): string =>
    Array.isArray(value)
      ? value.map(render).join('')
      : value instanceof Markup
        ? value.text
        : escapeHtml(String(value));
  return new Markup(strings.reduce((text, string, index) => text + render(values[index - 1]) + string));
}

const STAGES = ['current', 'safe', 'recommended'] as const;

export function formatHtml(report: Report, language: Language): string {
  const say = translator(WORDS, language);
  const term = translator(TERMS, language);
  const bars = (figures: Figures, most: number, named = false): Markup[] =>
    STAGES.map(
      (stage) =>
        html`<div class="bar"><i class="${stage}" style="width:${((figures[stage] / (most || 1)) * 60).toFixed(1)}%"></i>${Number(figures[stage].toFixed(1))} ${named ? say(stage) : ''}</div>`,
    );
  const chart = (title: string, figuresOf: (document: DocumentReport) => Figures, unit: number): Markup => {
    const [current, safe, recommended] = STAGES.map((stage) => sum(screens, (each) => figuresOf(each)[stage]) / unit);
    return html`<div><h2>${title}</h2>${bars({ current, safe, recommended }, Math.max(current, recommended), true)}</div>`;
  };
  const screens = report.documents
    .filter(({ labels }) => labels > 0)
    .sort((a, b) => b.drawCalls.current - a.drawCalls.current);
  const screenRow = ({ file, drawCalls, isLowerBound }: DocumentReport): Markup =>
    html`<tr><td width="50%">${file}${isLowerBound ? ' ≥' : ''}</td><td>${bars(drawCalls, screens[0].drawCalls.current)}</td></tr>`;
  const labelRow = (label: LabelReport): Markup =>
    html`<tr><td width="28%">${label.nodePath}<br /><small>${label.file}</small></td><td width="16%">${label.text}</td><td class="tight">${label.mode}${label.fix === 'none' ? '' : ` → ${label.recommended}`}</td><td class="tight">${term(label.fix)}</td><td class="tight">${term(label.change)}</td><td>${label.reasons.map(({ message }) => html`<div>${message}</div>`)}</td></tr>`;
  const problems = [
    ...report.overBudget.map((overrun) => formatOverrun(overrun, language)),
    ...report.problems.map(({ file, message }) => `${file}: ${message}`),
  ];

  return html`<!doctype html><html lang="${language}"><head><meta charset="utf-8" /><meta name="viewport" content="width=device-width" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
<title>Label Lens: ${report.project}</title>${new Markup(`<style>${STYLE}</style>`)}</head><body><h1>Label Lens</h1>
<p>${summaryLines(report, language).map((line) => html`${line}<br />`)}</p>
${problems.length > 0 ? html`<h2>${say('problems')}</h2>` : ''}${problems.map((problem) => html`<p class="problem">${problem}</p>`)}
<div class="charts">${chart(say('drawCalls'), (each) => each.drawCalls, 1)}${chart(say('textures'), (each) => each.textureBytes, 2 ** 20)}</div>
<h2>${say('screens')}</h2><table>${screens.map(screenRow)}</table>
<h2>${say('labels')}</h2><table><tr>${say('columns')
    .split('|')
    .map((name) => html`<th class="tight">${name}</th>`)}</tr>
${[...report.labels].sort((a, b) => b.saving - a.saving).map(labelRow)}</table></body></html>`.text;
}
