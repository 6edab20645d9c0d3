// Runs a page-side module beside the real engine in Chromium. The engine is not on npm, so it is supplied from outside.
import { build } from 'esbuild';
import { describe } from 'mocha';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from './browser.mjs';

const enginePath = resolve(process.env.COCOS_ENGINE || join(homedir(), '.cache/label-lens/engine/cc.js'));
export const hasEngine = existsSync(enginePath);
export const NO_ENGINE = `there is no engine bundle at ${enginePath}. Set COCOS_ENGINE to an ES-module build of it.`;

const BOOT = fileURLToPath(new URL('engine-boot.mjs', import.meta.url));
const BUILD_CONSTANTS = { BUILD: true, DEBUG: true, EDITOR: false, NATIVE: false, PREVIEW: false };
const TYPES = { '.js': 'text/javascript', '.html': 'text/html', '.wasm': 'application/wasm' };

/** Mocha's `describe`, for suites that need the engine. */
export function describeOnEngine(title, body) {
  if (hasEngine) return describe(title, body);
  console.warn(`Skipped "${title}": ${NO_ENGINE}`);
  return describe.skip(title, body);
}

async function bundle(entry, plugins = []) {
  const options = { bundle: true, format: 'esm', external: ['cc', 'cc/env'], write: false, plugins };
  return (await build({ entryPoints: [entry], ...options })).outputFiles[0].text;
}

function pageSource() {
  const imports = { cc: `/engine/${basename(enginePath)}`, 'cc/env': '/env.js' };
  return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <style>html, body, div { margin: 0; width: 100%; height: 100%; overflow: hidden }</style>
    <div id="GameDiv"><div id="Cocos3dGameContainer"><canvas id="GameCanvas"></canvas></div></div>`;
}

async function serve(files, routes = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (routes[pathname]) return routes[pathname](request, response);
    const engineFile = pathname.startsWith('/engine/') && join(dirname(enginePath), pathname.slice('/engine/'.length));
    const body = engineFile ? await readFile(engineFile).catch(() => undefined) : files[pathname];
    response.writeHead(body === undefined ? 404 : 200, {
      'Content-Type': TYPES[extname(pathname)] ?? 'application/octet-stream',
      // An isolated page gets a timer that is fine enough for one frame.
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return server;
}

/**
 * Starts the engine, then imports `entry` (a path or file URL), which may import 'cc', 'cc/env' and engine-stage.mjs.
 * `call(name, ...args)` runs one of its exports, and fails if the page threw or the engine logged an error.
 *
 * Options: `width`, `height` and `scale` of the view; `dynamicAtlas`; `env`, to override cc/env; `initScript`, run
 * before the engine loads; `files` and `routes`, by path; esbuild `plugins`; and a `browser` to use instead of a new one.
 */
export async function openGame(entry, options = {}) {
  const { width = 960, height = 640, scale = 1, dynamicAtlas = true, env, initScript, files, plugins } = options;
  const constants = Object.entries({ ...BUILD_CONSTANTS, ...env });
  const server = await serve(
    {
      '/index.html': pageSource(),
      '/env.js': constants.map(([name, value]) => `export const ${name} = ${value};`).join('\n'),
      '/boot.js': await bundle(BOOT),
      '/entry.js': await bundle(entry instanceof URL ? fileURLToPath(entry) : entry, plugins),
      ...files,
    },
    options.routes,
  );
  server.unref();
  const browser = options.browser ?? (await launchBrowser());
  const page = await browser.newPage({ viewport: { width: width * scale, height: height * scale } });
  const errors = [];
  const logs = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => (message.type() === 'error' ? errors : logs).push(message.text()));

  async function run(action, argument) {
    const result = await page.evaluate(action, argument);
    if (errors.length > 0) throw new Error(`The page reported errors:\n${errors.splice(0).join('\n')}`);
    return result;
  }

  async function close() {
    await (options.browser ? page : browser).close();
    server.close();
  }

  try {
    if (initScript) await page.addInitScript(initScript);
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    await run(
      async (view) => {
        await (await import('/boot.js')).boot(view);
        window.entry = await import('/entry.js');
      },
      { width, height, dynamicAtlas },
    );
  } catch (error) {
    await close();
    throw error;
  }
  const call = (name, ...args) => run(([method, values]) => window.entry[method](...values), [name, args]);
  return { page, logs, call, close };
}
