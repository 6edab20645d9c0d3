import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from './auditing.mjs';

/** Starts `label-lens ui`, and resolves once it has printed its URL. */
export async function startUi(root, ...args) {
  const server = spawn(process.execPath, [CLI, 'ui', root, '--no-open', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  return { url: String(line).trim(), stop: () => server.kill() };
}
