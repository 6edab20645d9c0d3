import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import en from '../../i18n/en.js';
import zh from '../../i18n/zh.js';
import { copyOfExample, repositoryPath } from '../support/auditing.mjs';
import { tempFolder } from '../support/project-builder.mjs';
import { extensionFolder } from './harness.mjs';

const NODE_14 = process.env.NODE_14 ?? join(homedir(), '.cache/label-lens/node14/bin/node');

const flatten = (words, prefix = '') =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
const read = (file) => readFileSync(join(extensionFolder(), file), 'utf8');

describe('the zip', () => {
  it('has every file that its manifest names, and nothing to install', () => {
    const manifest = read('package.json');
    const paths = manifest.match(/(?<=")\.\/dist[^"]*/g);
    expect(paths.length).to.be.above(4);
    expect(paths.filter((path) => !existsSync(join(extensionFolder(), path)))).to.deep.equal([]);
    expect(JSON.parse(manifest))
      .to.include({ package_version: 2 })
      .and.not.have.any.keys('dependencies', 'devDependencies');
  });

  it('has each message in both languages, with the same parameters', () => {
    const shapeOf = (words) => flatten(words).map(([key, text]) => [key, (text.match(/\{\w+\}/g) ?? []).sort()]);
    expect(shapeOf(zh)).to.deep.equal(shapeOf(en));
    expect(flatten(en).map(([key]) => key)).to.include.members(
      read('package.json').match(/(?<=i18n:label-lens\.)[\w.]+/g),
    );
  });

  it('gives each mounted file a fixed .meta of its own', () => {
    const mounted = readdirSync(join(extensionFolder(), 'dist/runtime'), { recursive: true }).filter(
      (file) => !file.endsWith('.meta'),
    );
    const uuids = mounted.map((file) => JSON.parse(read(`dist/runtime/${file}.meta`)).uuid);
    expect(new Set(uuids).size).to.equal(mounted.length);
    expect(uuids[mounted.indexOf('index.ts')]).to.equal('699bde5b-9a27-5417-8ecf-12c02f6b373b');
  });

  it("audits, applies and undoes under the editor's Node 14", function () {
    if (!existsSync(NODE_14)) {
      console.warn(`Skipped: there is no Node 14 at ${NODE_14}. Set NODE_14 to one.`);
      this.skip();
    }
    const script = join(tempFolder(), 'session.js');
    const entryPoints = [repositoryPath('test/editor/old-node-session.mjs')];
    buildSync({
      entryPoints,
      outfile: script,
      bundle: true,
      platform: 'node',
      target: 'node14.16',
      mainFields: ['module', 'main'],
    });
    const output = execFileSync(NODE_14, [script, copyOfExample().root, extensionFolder()], { encoding: 'utf8' });
    const { version, labels, applied, undone, inspected, refused } = JSON.parse(output);
    expect(version).to.match(/^v14\./);
    expect([labels, inspected, refused]).to.deep.equal([20, 'continuous', []]);
    expect(applied).to.be.above(5).and.equal(undone);
  });
});
