import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { repositoryPath } from './auditing.mjs';

/** The packaged runtime, minified as a release build would hold it. */
export async function releaseBuild() {
  const folder = repositoryPath('dist/runtime');
  const scripts = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  // As in Creator, every mounted script is built with all its exports, and cc/env's values are constants.
  const contents = scripts
    .map((file, index) => `export * as m${index} from ${JSON.stringify(`./${file}`)};`)
    .join('\n');
  const withoutEnv = ({ path }) => ({
    loader: 'ts',
    contents: readFileSync(path, 'utf8').replace(/^import .* from ['"]cc\/env['"];$/gm, ''),
  });
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    plugins: [{ name: 'constants', setup: (hooks) => hooks.onLoad({ filter: /\.ts$/ }, withoutEnv) }],
    define: { DEBUG: 'false', IS_DEBUG_BUILD: 'false', NATIVE: 'false', EDITOR: 'false' },
    ...{ bundle: true, format: 'esm', external: ['cc'], minify: true, write: false },
  });
  return outputFiles[0].text;
}
