import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { privateNames } from './private-names.mjs';

/** What games are type-checked against. The rest is bundled, as Creator wraps each script in a module of its own. */
const API = ['index.ts', 'options.ts', 'prewarm-list.ts', 'stats.ts', 'text/style.ts'];
const BUNDLING = { bundle: true, format: 'esm', target: 'es2020', external: ['cc', 'cc/env'], write: false };
const HEADER = '// @ts-nocheck\n// Generated from runtime/ in the Label Lens repository.\n';

/** The same for a path in every release, so that updating the extension never changes an asset's identity. */
function fixedUuid(path) {
  const hex = createHash('sha1').update(`db://label-lens/${path}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-5$3-8$4-$5');
}

/** A read-only mount cannot get its .meta files from the editor. */
function writeMetas(target) {
  for (const path of readdirSync(target, { recursive: true }).map((each) => each.replaceAll('\\', '/'))) {
    const isFolder = statSync(`${target}/${path}`).isDirectory();
    const kind = isFolder ? { ver: '1.2.0', importer: 'directory' } : { ver: '4.0.23', importer: 'typescript' };
    const meta = { ...kind, imported: true, uuid: fixedUuid(path), files: [], subMetas: {}, userData: {} };
    writeFileSync(`${target}/${path}.meta`, `${JSON.stringify(meta, null, 2)}\n`);
  }
}

/** Creator's minifier leaves property names, which are much of the runtime's size. Both bundles must shorten them alike. */
async function shortNames() {
  // The debug tools' interfaces describe messages, and objects of the editor.
  const ownsInterfaces = (path) => !path.startsWith('debug/');
  const names = privateNames('runtime/tsconfig.json', { publicFiles: API, ownsInterfaces });
  const mangleProps = new RegExp(`^(${names.join('|')})$`);
  const { mangleCache } = await build({ ...BUNDLING, entryPoints: ['runtime/index.ts'], mangleProps, mangleCache: {} });
  return { mangleProps, mangleCache };
}

/** Bundles a folder's index.ts, less the scripts that are mounted beside it. */
async function bundle(folder, besideIt, names) {
  const keepImport = ({ path, resolveDir }) => {
    const mounted = besideIt.find((each) => resolve('runtime', each) === resolve(resolveDir, `${path}.ts`));
    return mounted && { path: `../${mounted.replace(/\.ts$/, '')}`, external: true };
  };
  const plugins = [{ name: 'mounted', setup: (hooks) => hooks.onResolve({ filter: /^\./ }, keepImport) }];
  return (await build({ ...BUNDLING, ...names, plugins, entryPoints: [`runtime/${folder}/index.ts`] })).outputFiles[0]
    .text;
}

/** Creator builds every mounted script, and keeps whatever each exports, used or not. So the whole body depends on DEBUG. */
function onlyInDebug(code) {
  const imports = /^import [^;]*;\n/gm;
  const [exportList, exported] = /^export \{([^}]*)\};\n/m.exec(code);
  return `import { DEBUG as IS_DEBUG_BUILD } from 'cc/env';
${code.match(imports).join('')}
export const {${exported}}: any = !IS_DEBUG_BUILD ? {} : (() => {
${code.replace(imports, '').replace(exportList, `return {${exported}};`)}
})();
`;
}

/** Writes the folder that games see as db://label-lens. */
export async function mountRuntime(target) {
  for (const path of API) cpSync(`runtime/${path}`, `${target}/${path}`);
  const names = await shortNames();
  const bundles = {
    engine: await bundle('engine', API, names),
    debug: onlyInDebug(await bundle('debug', [...API, 'engine/index.ts'], names)),
  };
  for (const [folder, code] of Object.entries(bundles)) {
    mkdirSync(`${target}/${folder}`);
    writeFileSync(`${target}/${folder}/index.ts`, HEADER + code);
  }
  writeMetas(target);
}
