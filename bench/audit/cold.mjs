import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { repositoryPath } from '../../test/support/auditing.mjs';
import { tempFolder } from '../../test/support/project-builder.mjs';
import { medianOf } from '../measure.mjs';

const probe = `${tempFolder()}/probe.js`;
buildSync({
  entryPoints: [repositoryPath('bench/audit/probe.mjs')],
  outfile: probe,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
});

/** The median of three runs of one of probe.mjs's jobs, each in a new process. */
export const measureCold = (job, root, files = []) =>
  medianOf(
    Array.from({ length: 3 }, () =>
      JSON.parse(execFileSync(process.execPath, [probe, job, root], { encoding: 'utf8', input: files.join('\n') })),
    ),
    ({ ms }) => ms,
  );

/** The least that reading a project, and writing the files of these labels, can take. */
export const floorsOf = (root, labels) => ({
  read: measureCold('read', root).ms,
  write: measureCold('rewrite', root, [...new Set(labels.map(({ file }) => file))]).ms,
});
