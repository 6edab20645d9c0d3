import { expect } from 'chai';
import { execSync } from 'node:child_process';
import { describe, it } from 'mocha';
import { copyOfExample, repositoryPath, rowOf, runCli, sceneOf } from '../support/auditing.mjs';
import { label, snapshot, tempFolder } from '../support/project-builder.mjs';

const jsonReport = (project, ...args) =>
  JSON.parse(runCli(['audit', project.root, '--format', 'json', ...args]).stdout);

describe('the command line', () => {
  it('audits the example', () => {
    const report = jsonReport(copyOfExample());
    expect(report).to.deep.include({ formatVersion: 1, target: 'web', renderer: 'stock', problems: [] });
    expect(rowOf(report, 'Caption')).to.include({
      file: 'assets/prefabs/ShopItem.prefab',
      nodePath: 'ShopItem/Buy/Caption',
      text: '购买',
      mode: 'NONE',
      recommended: 'BITMAP',
      fix: 'safe',
      change: 'static',
      duplicates: 5,
    });
    const changes = ['Score', 'Clock', 'Coins', 'Player', 'Line1', 'TEXT_LABEL'].map(
      (name) => rowOf(report, name).change,
    );
    expect(changes).to.deep.equal(['continuous', 'continuous', 'event', 'once', 'event', 'event']);
    const { drawCalls, batches } = report.documents.find(({ file }) => file.endsWith('Main.scene'));
    expect(drawCalls.recommended).to.be.below(drawCalls.current / 2);
    expect(batches.current[1]).to.include({ cause: 'label', nodePath: 'Canvas/Hud/ScoreCaption' });
  });

  it('previews, applies once and undoes', () => {
    const project = copyOfExample();
    const before = snapshot(project.root);
    expect(runCli(['apply', project.root, '--dry-run']).stdout).to.match(/Would change [1-9]/);
    expect(snapshot(project.root)).to.deep.equal(before);

    const fixes = () => new Set(jsonReport(project).labels.map(({ fix }) => fix));
    expect(runCli(['apply', project.root]).status).to.equal(0);
    expect(fixes()).to.deep.equal(new Set(['none', 'review']));
    expect(runCli(['apply', project.root]).stdout).to.include('Changed 0 labels');
    runCli(['apply', project.root, '--include-review']);
    expect(fixes()).to.deep.equal(new Set(['none']));

    expect([1, 2, 3].map(() => runCli(['undo', project.root]).status)).to.deep.equal([0, 0, 0]);
    expect(snapshot(project.root)).to.deep.equal(before);
  });

  it('states the target and renderer in every format and language', () => {
    const { root } = copyOfExample();
    for (const [format, lang] of [
      ['text', 'en'],
      ['text', 'zh'],
      ['json', 'zh'],
      ['html', 'en'],
    ]) {
      const { stdout } = runCli([
        'audit',
        root,
        '--format',
        format,
        '--lang',
        lang,
        '--target',
        'minigame',
        '--renderer',
        'lens',
      ]);
      expect(stdout).to.match(/minigame[^]{1,30}lens/);
    }
  });

  it('exits 1 over a budget, and leaves out ignored paths', () => {
    const project = copyOfExample();
    project.write('label-lens.json', { budgets: [{ files: ['assets/scenes'], drawCalls: 20 }, { textureMiB: 100 }] });
    const { status, stdout } = runCli(['audit', project.root]);
    expect(status).to.equal(1);
    expect(stdout.match(/Over budget.*/g)).to.have.length(1);

    project.write('label-lens.json', { ignore: ['assets\\Scenes\\'], budgets: [{ drawCalls: 50 }] });
    expect(runCli(['audit', project.root]).status).to.equal(0);
    expect(jsonReport(project).labels.filter(({ file }) => file.includes('scenes'))).to.deep.equal([]);
  });

  it('exits 2 on unusable input, with the cause', () => {
    const [misspelt, newer] = [copyOfExample(), copyOfExample()];
    misspelt.write('label-lens.json', { budget: [] });
    newer.write('label-lens.json', { formatVersion: 2 });
    const cases = [
      [['audit', tempFolder()], 'no assets folder'],
      [['audit', misspelt.root, '--target', 'switch'], 'Allowed choices'],
      [['ui', misspelt.root, '--port', 'eighty'], '0 to 65535'],
      [['apply', misspelt.root], "label-lens.json cannot be used. Unrecognized key(s) in object: 'budget'"],
      [['audit', newer.root], 'formatVersion'],
      [['inspect'], 'unknown command'],
    ];
    for (const [args, cause] of cases) {
      const { status, stderr } = runCli(args);
      expect([status, stderr.includes(cause), stderr.includes('    at ')], stderr).to.deep.equal([2, true, false]);
    }
  });

  it("keeps a label's text from commanding the terminal", () => {
    const { stdout } = runCli(['audit', sceneOf([label('Name\u001b[2J', '\u009b0m\nnext')]).root]);
    expect(stdout).to.include('Name\\u001b[2J').and.include('?0m\\nnext');
  });

  it('runs when installed from the packed archive', () => {
    const folder = tempFolder();
    const run = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
    const [{ filename }] = JSON.parse(
      run(`npm pack --ignore-scripts --json --pack-destination "${folder}"`, repositoryPath('')),
    );
    run(`npm init -y && npm install --offline ./${filename}`);
    expect(run(`npx --no-install label-lens audit "${copyOfExample().root}"`)).to.include('safe fixes');
  });
});
