import { build } from 'esbuild';
import { chmodSync, rmSync } from 'node:fs';
import vue from 'unplugin-vue/esbuild';
import { mountRuntime } from './mount-runtime.mjs';

// Creator 3.8.0 to 3.8.5 run on these.
const [EDITOR_NODE, EDITOR_CHROME] = ['node14.16', 'chrome91'];

const common = { bundle: true, outdir: 'dist', logLevel: 'warning', mainFields: ['module', 'main'], charset: 'utf8' };
const node = { ...common, platform: 'node', format: 'cjs', target: EDITOR_NODE };
const withVue = {
  plugins: [vue({ isProduction: true, sourceMap: false })],
  loader: { '.css': 'text' },
  minify: true,
  target: EDITOR_CHROME,
  define: {
    'process.env.NODE_ENV': '"production"',
    __VUE_OPTIONS_API__: 'false',
    __VUE_PROD_DEVTOOLS__: 'false',
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
  },
};

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({
    ...node,
    entryPoints: {
      main: 'main.ts',
      worker: 'service/worker.ts',
      builder: 'editor/builder.ts',
      'preview-routes': 'editor/preview-routes.ts',
      'build-hooks': 'editor/build-hooks.ts',
    },
  }),
  build({
    ...node,
    target: 'node20',
    entryPoints: { cli: 'cli/main.ts' },
    // `open` asks where its own file is.
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: 'const moduleUrl = require("url").pathToFileURL(__filename).href;' },
  }),
  build({
    ...common,
    ...withVue,
    format: 'cjs',
    entryPoints: {
      'audit-panel': 'editor/windows/audit-panel.ts',
      'atlas-panel': 'editor/windows/atlas-panel.ts',
      inspector: 'inspector/section.ts',
    },
  }),
  build({ ...common, ...withVue, entryPoints: { ui: 'panels/browser.ts' } }),
]);
chmodSync('dist/cli.js', 0o755);
await mountRuntime('dist/runtime');
