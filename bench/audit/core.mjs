import { spawnSync } from 'node:child_process';
import { runCli } from '../../test/support/auditing.mjs';
import { beside, check, timed } from '../measure.mjs';
import { floorsOf, measureCold } from './cold.mjs';
import { copyOf } from './projects.mjs';

const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS/1024))';

async function auditAsJson(root) {
  let result;
  const ms = await timed(() => (result = runCli(['audit', root, '--format', 'json'], ['--import', PRINT_PEAK])));
  return { ms, peakMiB: Number(result.stderr), labels: JSON.parse(result.stdout).labels };
}

function benchAuditor(root, readMs) {
  const { ms, documentMs, scriptMs } = measureCold('audit', root);
  check(`cold audit (${ms.toFixed(0)} ms), against reading and parsing (${readMs.toFixed(0)} ms)`, ms / readMs, 2);
  check(`audit after a scene or prefab changes (${documentMs.toFixed(0)} ms), against cold`, documentMs / ms, 0.1);
  if (scriptMs) check(`audit after a script changes (${scriptMs.toFixed(0)} ms), against cold`, scriptMs / ms, 0.1);
}

async function benchCommands(root, { read, write }) {
  const node = await timed(() => spawnSync(process.execPath, ['-e', '']));
  for (const [line, floor] of [
    ['audit', read],
    ['audit --format json', read],
    ['audit --format html', read],
    ['apply --include-review', read + write],
    ['undo', write],
    ['prewarm', read],
  ]) {
    const [command, ...options] = line.split(' ');
    beside(line, await timed(() => runCli([command, root, ...options])), node + floor);
  }
}

export async function benchAudit(name, source, withTenfold) {
  const root = copyOf(source);
  const single = await auditAsJson(root);
  const floors = floorsOf(
    root,
    single.labels.filter(({ fix }) => fix !== 'none'),
  );
  console.log(`\n${name}: ${single.labels.length} labels`);
  await benchCommands(root, floors);
  benchAuditor(root, floors.read);

  if (!withTenfold) return;
  const tenfold = await auditAsJson(copyOf(source, 10));
  check(`ten times the project (${tenfold.ms.toFixed(0)} ms), against one`, tenfold.ms / single.ms, 12);
  check('its peak memory, MiB', tenfold.peakMiB, 1024);
}
