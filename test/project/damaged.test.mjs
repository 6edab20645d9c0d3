import { expect } from 'chai';
import fc from 'fast-check';
import { copyFileSync, renameSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { describe, it } from 'mocha';
import { Auditor } from '../../audit/auditor.ts';
import { LIMITS } from '../../audit/limits.ts';
import { locateProject } from '../../audit/project/locate.ts';
import { reportOf, sceneOf } from '../support/auditing.mjs';
import { mutated } from '../support/mutate.mjs';
import { nestedProject } from '../support/nested-project.mjs';
import { canvas, instance, label, node, ProjectBuilder, tempFolder, uuidFor } from '../support/project-builder.mjs';

const BAD = 'assets/Bad.prefab';
const names = (report) => report.labels.map(({ nodePath }) => nodePath);

function withSecondFile() {
  const project = sceneOf([label('Good', 'a')]);
  project.prefab('Bad.prefab', node('Bad', { children: [label('Lost', 'b')] }));
  return project;
}

describe('files that cannot be read', () => {
  const cases = {
    'merge-conflict markers at line 3': (text) => text.replace('{\n', '{\n<<<<<<< HEAD\n'),
    truncated: (text) => text.slice(0, 400),
    'Git LFS pointer': () => 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n',
    empty: () => '',
    'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'not valid JSON': (text) => text.replace('"_name"', '_name'),
    'not a Creator scene or prefab': () => '{"a": 1}',
  };
  for (const [cause, damage] of Object.entries(cases)) {
    it(`names the cause, and audits the rest: ${cause}`, async () => {
      const project = withSecondFile();
      project.edit(BAD, damage);
      const report = await reportOf(project);
      expect(report.problems.map(({ file }) => file)).to.deep.equal([BAD]);
      expect(report.problems[0].message).to.include(cause);
      expect(names(report)).to.deep.equal(['Canvas/Good']);
      expect((await reportOf(project, { language: 'zh' })).problems[0].message).to.match(/\p{Script=Han}/u);
    });
  }

  it('names a missing or duplicated meta, and keeps the labels', async () => {
    const project = withSecondFile();
    for (const suffix of ['', '.meta'])
      copyFileSync(project.path(BAD + suffix), project.path(`assets/Copy.prefab${suffix}`));
    rmSync(project.path('assets/Main.scene.meta'));
    const report = await reportOf(project);
    expect(report.problems.map(({ file }) => file)).to.have.members(['assets/Copy.prefab.meta', 'assets/Main.scene']);
    expect(new Set(report.labels.map(({ id }) => id)).size).to.equal(3);
  });

  it('names a missing or self-containing prefab, and keeps the labels around it', async () => {
    const project = new ProjectBuilder();
    const stubOf = (name) => ({ uuid: uuidFor(name), root: Object.assign(node('X'), { fileId: 'x' }) });
    const lost = stubOf('Missing.prefab');
    project.prefab(
      'Loop.prefab',
      node('Loop', { children: [instance('Again', stubOf('Loop.prefab')), label('A', 'a')] }),
    );
    project.scene('Main.scene', canvas([instance('Lost', lost, { mountedChildren: [[lost.root, label('B', 'b')]] })]));
    const report = await reportOf(project);
    expect(report.problems.map(({ message }) => message).join()).to.match(/contains itself.*is missing/);
    expect(report.labels.map(({ text }) => text)).to.deep.equal(['a', 'b']);
  });

  it('survives any one value of a file being replaced', async () => {
    const { project, scene, dialog } = nestedProject();
    const files = [scene.file, dialog.file, 'assets/Button.prefab', 'assets/icon.png.meta'];
    const damage = fc.oneof(
      ...files.map((file) => fc.tuple(fc.constant(file), mutated(JSON.parse(project.read(file))))),
    );
    const property = fc.asyncProperty(damage, async ([file, json]) => {
      const original = project.read(file);
      project.write(file, json);
      const { problems } = await reportOf(project);
      await new Auditor(project.root).apply('all', { dryRun: true });
      project.write(file, original);
      expect(problems.filter(({ message }) => /Cannot read|is not a function|call stack/.test(message))).to.deep.equal(
        [],
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('limits', () => {
  it('refuses a file that is too large', async () => {
    const project = withSecondFile();
    truncateSync(project.path(BAD), LIMITS.fileBytes + 1);
    expect((await reportOf(project)).problems[0].message).to.include('larger than the limit');
  });

  it('refuses a tree that is too deep', async () => {
    const project = withSecondFile();
    const chain = Array.from({ length: 20_000 }, (_, i) => ({ __type__: 'cc.Node', _children: [{ __id__: i + 2 }] }));
    project.write(BAD, [{ __type__: 'cc.Prefab', data: { __id__: 1 } }, ...chain]);
    expect((await reportOf(project)).problems[0].message).to.include('deeper than the limit');
  });

  it('refuses prefabs that multiply at each level', async () => {
    const project = sceneOf([label('Good', 'a')]);
    let prefab = project.prefab('L00.prefab', node('L', { children: [label('Leaf', 'b')] }));
    for (let level = 1; level <= 30; level++) {
      const children = Array.from({ length: 60 }, (_, i) => instance(`N${i}`, prefab));
      prefab = project.prefab(`L${String(level).padStart(2, '0')}.prefab`, node('L', { children }));
    }
    const report = await reportOf(project);
    expect(report.problems[0]).to.deep.include({ file: 'assets/L03.prefab' });
    expect(report.problems.filter(({ message }) => message.includes('more than the limit'))).to.have.length(28);
    expect(names(report)).to.have.members(['Canvas/Good', 'L/Leaf']);
  });
});

describe('paths', () => {
  it('finds the project from its assets folder or one of its files', () => {
    const project = sceneOf([]);
    project.write('assets/assets/deep/a.txt', '');
    for (const path of ['', 'assets', 'assets/Main.scene', 'assets/assets/deep']) {
      expect(locateProject(project.path(path))).to.equal(project.root);
    }
    expect(() => locateProject(tempFolder())).to.throw('no assets folder');
    expect(() => locateProject(project.path('nowhere'))).to.throw('does not exist');
  });

  it('reads Chinese, spaces and other letter case', async () => {
    const project = new ProjectBuilder();
    project.prefab('界面 一/排行.PREFAB', node('Rank', { children: [label('A', 'a')] }));
    renameSync(project.path('assets'), project.path('Assets'));
    const report = await reportOf(project);
    expect([report.labels[0].file, report.problems]).to.deep.equal(['Assets/界面 一/排行.PREFAB', []]);
  });

  it('follows linked folders once, loops and all', async () => {
    const project = sceneOf([label('Own', 'a')]);
    project.prefab('art/Linked.prefab', node('Linked', { children: [label('Far', 'b')] }));
    renameSync(project.path('assets/art'), project.path('art'));
    symlinkSync(project.path('art'), project.path('assets/art'), 'junction');
    symlinkSync(project.path('assets'), project.path('art/back'), 'junction');
    expect(names(await reportOf(project))).to.deep.equal(['Canvas/Own', 'Linked/Far']);
  });
});
