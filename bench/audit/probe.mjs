// Bundled, then run in a process of its own for each measurement, so that every one starts cold.
import { parse } from '@babel/parser';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { Auditor } from '../../audit/auditor.ts';

const [what, root] = process.argv.slice(2);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );

/** The least that any audit must do. */
function readAndParse() {
  for (const file of filesIn(`${root}/assets`)) {
    const text = readFileSync(file, 'utf8');
    try {
      if (/\.[jt]s$/.test(file))
        parse(text, { sourceType: 'unambiguous', plugins: ['typescript', 'decorators-legacy'], attachComment: false });
      else JSON.parse(text);
    } catch {
      // A file that does not parse has still been read.
    }
  }
}

async function audit() {
  const auditor = new Auditor(root);
  let report;
  const ms = await timed(async () => ({ report } = await auditor.audit()));
  const peakMiB = process.resourceUsage().maxRSS / 1024;
  const afterChanging = async (files, addition) => {
    const times = [];
    for (const file of files.slice(0, 5)) {
      appendFileSync(file, addition);
      times.push(await timed(() => auditor.audit()));
    }
    return median(times);
  };
  const withLabels = [...new Set(report.labels.map(({ file }) => `${root}/${file}`))];
  const documentMs = await afterChanging(withLabels, '\n');
  const writing = filesIn(`${root}/assets`).filter(
    (file) => /\.[jt]s$/.test(file) && readFileSync(file, 'utf8').includes('.string'),
  );
  return {
    ms,
    peakMiB,
    documentMs,
    scriptMs: await afterChanging(writing, '\n(function (label) { label.string = 1; })();\n'),
    labels: report.labels.length,
  };
}

(what === 'floor' ? timed(readAndParse).then((ms) => ({ ms })) : audit()).then((result) =>
  console.log(JSON.stringify(result)),
);
