import { expect } from 'chai';
import fc from 'fast-check';
import { readFileSync, renameSync } from 'node:fs';
import { describe, it } from 'mocha';
import { Auditor } from '../../audit/auditor.ts';
import { effectiveModes, repositoryPath, reportOf, rowOf, sceneOf } from '../support/auditing.mjs';
import { MODES_AFTER_APPLY, nestedProject } from '../support/nested-project.mjs';
import {
  canvas,
  CHAR,
  component,
  instance,
  label,
  node,
  ProjectBuilder,
  snapshot,
} from '../support/project-builder.mjs';
import { buildProject, projectPlan } from '../support/random-project.mjs';

const FORMS = {
  editor: (json) => JSON.stringify(json, null, 2),
  windows: (json) => `\uFEFF${JSON.stringify(json, null, 2)}\n`.replace(/\n/g, '\r\n'),
  tabs: (json) => `${JSON.stringify(json, null, '\t')}\n`,
  four: (json) => JSON.stringify(json, null, 4),
  flush: (json) => JSON.stringify(json, null, 1).replace(/^ +/gm, ''),
  minified: (json) => JSON.stringify(json),
};

const documentsOf = (project) => Object.keys(snapshot(project.root)).filter((file) => /\.(scene|prefab)$/.test(file));
const parse = (text) => JSON.parse(text.replace(/^\uFEFF/, ''));
const choiceOf = ({ id, mode, recommended, fix }) => ({ id, from: mode, to: recommended, fix });

describe('apply', () => {
  it('changes only the mode in a plain file', async () => {
    const project = sceneOf([label('Text', '你好')]);
    const before = project.read('assets/Main.scene');
    await new Auditor(project.root).apply('safe');
    expect(project.read('assets/Main.scene')).to.equal(before.replace('"_cacheMode": 0', '"_cacheMode": 1'));
  });

  it('adds an override where one instance must differ, and mends one that would defeat the change', async () => {
    const { project, scene, dialog } = nestedProject();
    const before = { scene: parse(project.read(scene.file)), dialog: project.read(dialog.file) };
    expect(rowOf(await reportOf(project), 'Caption').instances).to.deep.equal([
      { file: scene.file, nodePath: 'Canvas/Glowing/Ok/Caption', mode: 'NONE', recommended: 'NONE' },
    ]);
    await new Auditor(project.root).apply('safe');
    expect(await effectiveModes(project)).to.deep.equal(MODES_AFTER_APPLY);
    expect(project.read(dialog.file)).to.equal(before.dialog.replace('"value": 0', '"value": 1'));
    const added = parse(project.read(scene.file)).slice(before.scene.length);
    expect(added.map(({ __type__ }) => __type__)).to.deep.equal(['cc.TargetInfo', 'CCPropertyOverrideInfo']);
  });

  it('leaves a label alone when an instance that must differ cannot be addressed', async () => {
    const project = new ProjectBuilder();
    const text = label('Text', '0');
    const counter = project.prefab(
      'Counter.prefab',
      node('Counter', { children: [text, label('Next', '1', { _cacheMode: CHAR })] }),
    );
    const shadow = component('cc.LabelShadow', { _blur: 2 });
    project.scene('Main.scene', canvas([instance('Shaded', counter, { mountedComponents: [[text, shadow]] })]));
    const recommended = async () => rowOf(await reportOf(project, { target: 'minigame' }), 'Text').recommended;
    expect(await recommended()).to.equal('CHAR');
    project.edit(counter.file, (json) =>
      parse(json).map((entry) => (entry.__type__ === 'cc.Label' ? { ...entry, __prefab: null } : entry)),
    );
    expect(await recommended()).to.equal('NONE');
  });

  it('gives every label its advised mode in any form of file, changes nothing twice, and undoes to the same bytes', async () => {
    const request = fc.record({
      target: fc.constantFrom('web', 'minigame'),
      renderer: fc.constantFrom('stock', 'lens'),
    });
    const inputs = [projectPlan(6, 4), fc.constantFrom(...Object.keys(FORMS)), fc.constantFrom('safe', 'all'), request];
    const property = fc.asyncProperty(...inputs, async (plan, form, selection, choice) => {
      const project = buildProject(plan);
      for (const file of documentsOf(project)) project.edit(file, (text) => FORMS[form](parse(text)));
      const before = snapshot(project.root);
      const auditor = new Auditor(project.root);
      const expected = await effectiveModes(project);
      for (const { fix, moves } of (await auditor.audit(choice)).audit.advice.values()) {
        if (fix === 'safe' || selection === 'all')
          for (const [use, mode] of moves) expected[`${use.document.file} ${use.nodePath}`] = mode;
      }

      expect((await auditor.apply(selection, choice)).skipped).to.deep.equal([]);
      expect(await effectiveModes(project)).to.deep.equal(expected);
      for (const file of documentsOf(project))
        expect(project.read(file)).to.equal(FORMS[form](parse(project.read(file))));
      expect((await auditor.apply(selection, choice)).changed).to.deep.equal([]);
      await auditor.undo();
      expect(snapshot(project.root)).to.deep.equal(before);
    });
    await fc.assert(property, { seed: 5, numRuns: 200 });
  });

  it('keeps bytes that are not UTF-8', async () => {
    const project = sceneOf([label('Text', 'XX')]);
    project.edit('assets/Main.scene', (text) => Buffer.from(text.replace('XX', '\xc4\xe3'), 'latin1'));
    await new Auditor(project.root).apply('safe');
    expect(readFileSync(project.path('assets/Main.scene'), 'latin1'))
      .to.include('"\xc4\xe3"')
      .and.include('"_cacheMode": 1');
  });

  it('writes nothing on a dry run', async () => {
    const { project } = nestedProject();
    const before = snapshot(project.root);
    const preview = await new Auditor(project.root).apply('safe', { dryRun: true });
    expect(snapshot(project.root)).to.deep.equal(before);
    expect(preview).to.deep.equal(await new Auditor(project.root).apply('safe'));
  });

  it('does not act on advice that the files no longer bear out', async () => {
    const project = sceneOf([label('Stale', 'a'), label('Fresh', 'b')]);
    const choices = (await reportOf(project)).labels.map(choiceOf);
    project.edit('assets/Main.scene', (text) => {
      const entries = parse(text);
      entries.find(({ _string }) => _string === 'a')._customMaterial = { __uuid__: 'glow' };
      return entries;
    });
    const { changed, skipped } = await new Auditor(project.root).apply(choices);
    expect(changed.map(({ nodePath }) => nodePath)).to.deep.equal(['Canvas/Fresh']);
    expect(skipped[0]).to.include({ nodePath: 'Canvas/Stale' });
    expect(skipped[0].message).to.include('changed since the audit');
  });
});

describe('undo', () => {
  for (const form of Object.keys(FORMS)) {
    it(`takes back only our changes from files edited since (${form})`, async () => {
      const { project } = nestedProject();
      const theirEdit = (text) => text.replace(/"_name": ?"(Canvas|Dialog|Button)"/g, '"_name":"Theirs"');
      for (const file of documentsOf(project)) project.edit(file, (text) => FORMS[form](parse(text)));
      const expected = documentsOf(project).map((file) => theirEdit(project.read(file)));
      await new Auditor(project.root).apply('safe');
      for (const file of documentsOf(project)) project.edit(file, theirEdit);
      await new Auditor(project.root).undo();
      expect(documentsOf(project).map((file) => project.read(file))).to.deep.equal(expected);
    });
  }

  it('keeps a mode that the user has chosen since, and follows a moved file', async () => {
    const project = sceneOf([label('Theirs', 'a'), label('Ours', 'b')]);
    await new Auditor(project.root).apply('safe');
    project.edit('assets/Main.scene', (text) => text.replace('"_cacheMode": 1', '"_cacheMode": 2'));
    for (const suffix of ['', '.meta'])
      renameSync(project.path(`assets/Main.scene${suffix}`), project.path(`assets/Moved.scene${suffix}`));
    await new Auditor(project.root).undo();
    expect(Object.values(await effectiveModes(project))).to.deep.equal(['CHAR', 'NONE']);
  });

  it('waits for a file that cannot be read now', async () => {
    const project = sceneOf([label('Text', 'a')]);
    const before = snapshot(project.root);
    const auditor = new Auditor(project.root);
    await auditor.apply('safe');
    project.edit('assets/Main.scene', (text) => `<<<<<<< HEAD\n${text}`);
    expect((await auditor.undo()).skipped).to.have.length(1);
    project.edit('assets/Main.scene', (text) => text.replace('<<<<<<< HEAD\n', ''));
    await auditor.undo();
    expect(snapshot(project.root)).to.deep.equal(before);
  });

  it('takes back one apply at a time, or a chosen one', async () => {
    const project = sceneOf([label('A', 'a'), label('B', 'b'), label('C', 'c')]);
    const auditor = new Auditor(project.root);
    for (const row of (await reportOf(project)).labels) await auditor.apply([choiceOf(row)]);
    await auditor.undo({ number: 1 });
    await auditor.undo();
    expect(Object.values(await effectiveModes(project))).to.deep.equal(['NONE', 'BITMAP', 'NONE']);
    expect(auditor.history().map(({ number }) => number)).to.deep.equal([2]);
  });

  it('opens a journal of format 1', async () => {
    const { project } = nestedProject();
    const before = snapshot(project.root);
    await new Auditor(project.root).apply('safe');
    project.write('local/label-lens/undo/1.json', readFileSync(repositoryPath('test/edit/journal-format-1.json')));
    await new Auditor(project.root).undo();
    expect(snapshot(project.root)).to.deep.equal(before);
  });
});
