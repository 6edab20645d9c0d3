import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import './build.mjs';

// The panel works on a copy, so that trying "apply" leaves the checkout as it was.
const COPY = '.demo/arcade';
rmSync(COPY, { recursive: true, force: true });
cpSync('examples/arcade', COPY, { recursive: true });

const { status } = spawnSync(process.execPath, ['dist/cli.js', 'ui', COPY, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exitCode = status ?? 0;
