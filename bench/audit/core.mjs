import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { repositoryPath, runCli } from '../../test/support/auditing.mjs';
import { tempFolder } from '../../test/support/project-builder.mjs';
import { check, medianOf, timed } from '../measure.mjs';
import { copyOf } from './projects.mjs';

const probe = `${tempFolder()}/probe.js`;
buildSync({
  entryPoints: [repositoryPath('bench/audit/probe.mjs')],
  outfile: probe,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
});

const measure = (what, root, rounds) =>
  medianOf(
    Array.from({ length: rounds }, () =>
      JSON.parse(execFileSync(process.execPath, [probe, what, root], { encoding: 'utf8' })),
    ),
    ({ ms }) => ms,
  );

export async function benchAudit(name, source, withTenfold) {
  const root = copyOf(source);
  const [floor, audit] = [measure('floor', root, 3), measure('audit', root, 3)];
  console.log(
    `\n${name}: ${audit.labels} labels. Reading and parsing ${floor.ms.toFixed(0)} ms, cold audit ${audit.ms.toFixed(0)} ms`,
  );
  check('cold audit against reading and parsing', audit.ms / floor.ms, 2);
  check(
    `audit after a scene or prefab changes (${audit.documentMs.toFixed(0)} ms), against cold`,
    audit.documentMs / audit.ms,
    0.1,
  );
  if (audit.scriptMs)
    check(
      `audit after a script changes (${audit.scriptMs.toFixed(0)} ms), against cold`,
      audit.scriptMs / audit.ms,
      0.1,
    );

  const commands = [
    '--version',
    'audit',
    'audit --format json',
    'audit --format html',
    'apply --include-review',
    'prewarm',
    'undo',
  ];
  const times = [];
  for (const [command, ...options] of commands.map((each) => each.split(' ')))
    times.push(await timed(() => runCli([command, root, ...options])));
  console.log(
    `  whole commands, ms: ${commands.map((command, index) => `${command} ${times[index].toFixed(0)}`).join(', ')}`,
  );

  if (!withTenfold) return;
  const tenfold = measure('audit', copyOf(source, 10), 1);
  check(`ten times the project (${tenfold.ms.toFixed(0)} ms), against one`, tenfold.ms / audit.ms, 12);
  check('its peak memory, MiB', tenfold.peakMiB, 1024);
}
