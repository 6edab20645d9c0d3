import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { benchAudit } from './core.mjs';
import { benchMainThread, benchPanel } from './panel.mjs';
import { generatedProject } from './projects.mjs';

// Arguments are real projects, which are only read. Without any, generated ones are used, and the panel is timed too.
const { values, positionals } = parseArgs({ allowPositionals: true, options: { tenfold: { type: 'boolean' } } });
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);

for (const path of positionals) await benchAudit(basename(resolve(path)), path, values.tenfold);
if (positionals.length === 0) {
  await benchAudit('generated', generatedProject(2500), true);
  const large = generatedProject(25_000);
  await benchPanel(large);
  await benchMainThread(large);
}
