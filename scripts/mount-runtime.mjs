import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';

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

/**
 * Creator builds every mounted script, and keeps whatever each exports, used or not. So the debug tools become one
 * script whose whole body depends on DEBUG.
 */
async function guardedDebugTools() {
  const outsideFolder = {
    name: 'outside',
    setup: (hooks) => hooks.onResolve({ filter: /^(\.\.\/|cc$|cc\/)/ }, ({ path }) => ({ path, external: true })),
  };
  const options = { bundle: true, format: 'esm', target: 'es2019', plugins: [outsideFolder], write: false };
  const code = (await build({ entryPoints: ['runtime/debug/index.ts'], ...options })).outputFiles[0].text;
  const imports = /^import [^;]*;\n/gm;
  const [exportList, exported] = /^export \{([^}]*)\};\n/m.exec(code);
  return `// @ts-nocheck
// Generated from runtime/debug in the Label Lens repository.
import { DEBUG as IS_DEBUG_BUILD } from 'cc/env';
${code.match(imports).join('')}
export const {${exported}} = !IS_DEBUG_BUILD ? {} : (() => {
${code.replace(imports, '').replace(exportList, `return {${exported}};`)}
})();
`;
}

/** Writes the folder that games see as db://label-lens. */
export async function mountRuntime(target) {
  const isShipped = (path) => !/(\.d\.ts|\.json|debug)$/.test(path);
  cpSync('runtime', target, { recursive: true, filter: isShipped });
  mkdirSync(`${target}/debug`);
  writeFileSync(`${target}/debug/index.ts`, await guardedDebugTools());
  writeMetas(target);
}
