import { zipSync } from 'fflate';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const ZIP = 'dist/label-lens.zip';

const filesUnder = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(`${path}/${name}`)) : [path];

// The editor installs no dependencies and runs no scripts: all that is needed is bundled.
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
for (const key of ['scripts', 'devDependencies', 'files', 'engines']) delete manifest[key];

const files = ['dist', 'i18n', 'README.md', 'README.zh-CN.md', 'LICENSE']
  .flatMap(filesUnder)
  .filter((file) => file !== ZIP);
const contents = Object.fromEntries(files.map((file) => [file, readFileSync(file)]));
writeFileSync(ZIP, zipSync({ 'package.json': Buffer.from(JSON.stringify(manifest, null, 2)), ...contents }));
console.log(`Wrote ${ZIP}`);
