import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { benchAudit } from './core.mjs';
import { benchMainThread, benchPanel } from './panel.mjs';
import { generatedProject } from './projects.mjs';
import { benchRequests } from './requests.mjs';

// Arguments are real projects, which are only read. Without any, generated ones are used, and the panel is timed too.
const { values, positionals } = parseArgs({ allowPositionals: true, options: { tenfold: { type: 'boolean' } } });
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);

for (const path of positionals) await benchAudit(basename(resolve(path)), path, values.tenfold);
if (positionals.length === 0) {
  await benchAudit('generated', generatedProject(2500), true);
  for (const labels of [50, 25_000]) {
    const root = generatedProject(labels);
    await benchPanel(root);
    await benchMainThread(root);
    await benchRequests(root);
  }
}
