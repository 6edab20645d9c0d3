import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';

/** The same for a path in every release, so that updating the extension never changes an asset's identity. */
function fixedUuid(path) {
  const hex = createHash('sha1').update(`db://label-lens/${path}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-5$3-8$4-$5');
}

/** Copies the runtime's sources to `target`, each with the .meta that a read-only mount cannot get from the editor. */
export function copyRuntime(source, target, prefix = '') {
  mkdirSync(`${target}/${prefix}`, { recursive: true });
  for (const entry of readdirSync(`${source}/${prefix}`, { withFileTypes: true })) {
    const path = prefix + entry.name;
    if (entry.isDirectory()) copyRuntime(source, target, `${path}/`);
    else if (path.endsWith('.ts') && !path.endsWith('.d.ts')) copyFileSync(`${source}/${path}`, `${target}/${path}`);
    else continue;
    const kind = entry.isDirectory()
      ? { ver: '1.2.0', importer: 'directory' }
      : { ver: '4.0.23', importer: 'typescript' };
    const meta = { ...kind, imported: true, uuid: fixedUuid(path), files: [], subMetas: {}, userData: {} };
    writeFileSync(`${target}/${path}.meta`, `${JSON.stringify(meta, null, 2)}\n`);
  }
}
