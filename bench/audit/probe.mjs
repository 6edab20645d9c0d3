// Bundled, then run in a process of its own for each measurement, so that every one starts cold.
import { parse } from '@babel/parser';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Auditor } from '../../audit/auditor.ts';
import { medianOf, timed } from '../measure.mjs';

const [job, root] = process.argv.slice(2);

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

/** The least that changing the files named on stdin must do. */
function rewrite() {
  for (const file of readFileSync(0, 'utf8').split('\n').filter(Boolean))
    writeFileSync(`${root}/${file}`, readFileSync(`${root}/${file}`), { flush: true });
}

async function audit() {
  const auditor = new Auditor(root);
  let report;
  const ms = await timed(async () => ({ report } = await auditor.audit()));
  const afterChanging = async (files, addition) => {
    const times = [];
    for (const file of files.slice(0, 5)) {
      appendFileSync(file, addition);
      times.push(await timed(() => auditor.audit()));
    }
    return medianOf(times);
  };
  const withLabels = [...new Set(report.labels.map(({ file }) => `${root}/${file}`))];
  const documentMs = await afterChanging(withLabels, '\n');
  const writing = filesIn(`${root}/assets`).filter(
    (file) => /\.[jt]s$/.test(file) && readFileSync(file, 'utf8').includes('.string'),
  );
  return {
    ms,
    documentMs,
    scriptMs: await afterChanging(writing, '\n(function (label) { label.string = 1; })();\n'),
  };
}

const onlyTimed = (action) => async () => ({ ms: await timed(action) });
const JOBS = { read: onlyTimed(readAndParse), rewrite: onlyTimed(rewrite), audit };
JOBS[job]().then((result) => console.log(JSON.stringify(result)));
