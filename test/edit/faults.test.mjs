import { expect } from 'chai';
import { execFile } from 'node:child_process';
import { chmodSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { describe, it } from 'mocha';
import { Auditor } from '../../audit/auditor.ts';
import { announceOpenDocuments } from '../../audit/edit/workspace.ts';
import { CLI, effectiveModes, runCli } from '../support/auditing.mjs';
import { MODES_AFTER_APPLY, nestedProject } from '../support/nested-project.mjs';
import { snapshot, tempFolder } from '../support/project-builder.mjs';

const INJECT = ['--import', new URL('inject-fault.mjs', import.meta.url).href];
const PROTECTED = 'assets/Main.scene Canvas/Glowing/Ok/Caption';
const assetsOf = (project) => snapshot(project.path('assets'));

async function states() {
  const { project } = nestedProject();
  const before = assetsOf(project);
  await new Auditor(project.root).apply('safe');
  return { before, after: assetsOf(project) };
}

/** Runs the command once for each of its steps, with the fault at that step. */
async function atEveryStep(kind, command, check) {
  for (let step = 1; ; step++) {
    const { project, button } = nestedProject();
    if (command === 'undo') await new Auditor(project.root).apply('safe');
    const result = runCli([command, project.root], INJECT, { FAULT: `${kind},${step},${project.path(button.file)}` });
    if (!result.stderr.includes('FAULT')) return expect(step).to.be.above(12);
    await check(project, result);
  }
}

describe('faults', function () {
  this.timeout(180_000);

  for (const [kind, command] of [
    ['kill', 'apply'],
    ['full', 'apply'],
    ['kill', 'undo'],
  ]) {
    it(`leaves each file wholly old or wholly new, and undo works: ${kind} during ${command}`, async () => {
      const { before, after } = await states();
      await atEveryStep(kind, command, async (project, { status, stdout, stderr }) => {
        const now = assetsOf(project);
        for (const file of Object.keys(before)) expect(now[file], file).to.be.oneOf([before[file], after[file]]);
        expect((await effectiveModes(project))[PROTECTED]).to.equal('NONE');
        if (kind === 'full' && status !== 0) expect(stdout + stderr).to.include('The disk is full');
        for (const file of kind === 'full' ? Object.keys(before).filter((each) => now[each] !== before[each]) : []) {
          expect(stdout.split('\n')).to.include(`assets/${file}`);
        }
        expect((await new Auditor(project.root).undo()).skipped).to.deep.equal([]);
        expect(assetsOf(project)).to.deep.equal(before);
      });
    });
  }

  it("never loses an edit that is saved while it runs, up to the rename's own instant", async () => {
    const { before } = await states();
    let lost = 0;
    await atEveryStep('edit', 'apply', async (project) => {
      await new Auditor(project.root).undo();
      if (assetsOf(project)['Button.prefab'] === before['Button.prefab']) lost++;
      else expect(assetsOf(project)).to.deep.equal({ ...before, 'Button.prefab': `${before['Button.prefab']}\n` });
    });
    expect(lost).to.equal(1);
  });

  it('leaves a read-only file, and the labels that depend on it, and says so', async () => {
    const { project, scene, button } = nestedProject();
    const before = assetsOf(project);
    chmodSync(project.path(scene.file), 0o444);
    const { status, stdout } = runCli(['apply', project.root]);
    expect([status, assetsOf(project)]).to.deep.equal([2, before]);
    expect(stdout).to.include('assets/Main.scene: It is read-only.');

    chmodSync(project.path(scene.file), 0o644);
    chmodSync(project.path(button.file), 0o660);
    const { mode } = statSync(project.path(button.file));
    runCli(['apply', project.root]);
    expect(statSync(project.path(button.file)).mode).to.equal(mode);
  });

  it('writes nothing outside the project', async () => {
    const { project } = nestedProject();
    const outside = `${tempFolder()}/assets`;
    renameSync(project.path('assets'), outside);
    symlinkSync(outside, project.path('assets'), 'junction');
    const before = snapshot(outside);
    const { skipped } = await new Auditor(project.root).apply('safe');
    expect(skipped[0].message).to.include('outside the project');
    expect(snapshot(outside)).to.deep.equal(before);
  });

  it('does not write behind a running editor', async () => {
    const { project, scene } = nestedProject();
    const before = assetsOf(project);
    announceOpenDocuments(project.root, [scene.uuid]);
    expect(runCli(['apply', project.root]).stdout).to.include('It is open in the editor');
    expect(assetsOf(project)).to.deep.equal(before);
  });

  it('applies once when several run together', async () => {
    const { project } = nestedProject();
    const before = snapshot(project.root);
    const run = () =>
      new Promise((resolve) =>
        execFile(process.execPath, [CLI, 'apply', project.root], (_, out, error) => resolve(out + error)),
      );
    const outputs = await Promise.all([run(), run(), run()]);
    expect(outputs.filter((text) => !/Changed 0 labels|Another apply/.test(text))).to.have.length(1);
    expect(await effectiveModes(project)).to.deep.equal(MODES_AFTER_APPLY);
    runCli(['undo', project.root]);
    expect(snapshot(project.root)).to.deep.equal(before);
  });
});
