import { expect } from 'chai';
import { existsSync } from 'node:fs';
import { describe, it } from 'mocha';
import { copyOfExample, effectiveModes, reportOf, rowOf, runCli, sceneOf } from '../support/auditing.mjs';
import { MODES_AFTER_APPLY, nestedProject } from '../support/nested-project.mjs';
import { BITMAP, label, NONE, snapshot } from '../support/project-builder.mjs';
import { useEditor } from './harness.mjs';

const safeChoices = ({ labels }) =>
  labels
    .filter(({ fix }) => fix === 'safe')
    .map(({ id, mode, recommended, fix }) => ({ id, from: mode, to: recommended, fix }));
const applySafe = async (editor) => editor.call('apply', { choices: safeChoices(await editor.call('audit')) });
const failureOf = (promise) =>
  promise.then(
    () => 'no failure',
    ({ message }) => message,
  );
const assetsOf = (project) => snapshot(project.path('assets'));

describe('the packaged extension', () => {
  const start = useEditor();

  it('opens its panel from the menu', async () => {
    const editor = await start(sceneOf([]), 'assets/Main.scene');
    await editor.request('label-lens', editor.manifest.contributions.menu[0].message);
    expect(editor.shown.panels).to.deep.equal(['label-lens']);
  });

  it('changes the open scene by messages, as one undo step, and closed prefabs on disk', async () => {
    const { project, scene } = nestedProject();
    const before = assetsOf(project);
    const editor = await start(project, scene.file);
    expect((await applySafe(editor)).skipped).to.deep.equal([]);
    expect(assetsOf(project)['Main.scene']).to.equal(before['Main.scene']);
    expect(editor.undoSteps).to.have.length(1);
    // Instances that inherit the new mode get no override.
    expect([...editor.live.edits.keys()]).to.have.members(['Canvas/Glowing/Ok/Caption#1', 'Canvas/Title#1']);
    expect(safeChoices(await editor.call('audit'))).to.deep.equal([]);

    editor.live.save();
    expect(await effectiveModes(project)).to.deep.equal(MODES_AFTER_APPLY);
  });

  for (const situation of ['unsaved', 'saved', 'saved and closed']) {
    it(`undoes an apply whose scene is ${situation}`, async () => {
      const { project, scene } = nestedProject();
      project.scene('Other.scene');
      const [modes, files] = [await effectiveModes(project), assetsOf(project)];
      const editor = await start(project, scene.file);
      await applySafe(editor);
      if (situation !== 'unsaved') editor.live.save();
      if (situation === 'saved and closed') await editor.open('assets/Other.scene');
      expect((await editor.call('undo')).skipped).to.deep.equal([]);
      editor.live.save();
      expect(await effectiveModes(project)).to.deep.equal(modes);
      expect(assetsOf(project)['Button.prefab']).to.equal(files['Button.prefab']);
      expect(await editor.call('history')).to.deep.equal([]);
    });
  }

  for (const file of ['scenes/Main.scene', 'prefabs/Shop.prefab', 'prefabs/ShopItem.prefab', 'prefabs/Chat.prefab']) {
    it(`audits ${file} from the editor's memory just as from its file`, async () => {
      const project = copyOfExample();
      const editor = await start(project, `assets/${file}`);
      editor.live.edits.set('anything that makes it dirty', {});
      const [live, saved] = [await editor.call('audit'), JSON.parse(JSON.stringify(await reportOf(project)))];
      expect(live).to.deep.equal({ ...saved, openFile: `assets/${file}` });
    });
  }

  it('audits unsaved edits as they stand', async () => {
    const editor = await start(sceneOf([label('Text', 'saved')]), 'assets/Main.scene');
    await editor.edit('Canvas/Text', 'string', 'typed');
    await editor.edit('Canvas/Text', 'customMaterial', { __uuid__: 'glow' });
    expect(rowOf(await editor.call('audit'), 'Text')).to.include({ text: 'typed', fix: 'none' });
  });

  it('protects instances in closed files when the open, unsaved prefab changes', async () => {
    const { project, button } = nestedProject();
    const editor = await start(project, button.file);
    await editor.edit('Button/Caption', 'string', '好');
    await applySafe(editor);
    editor.live.save();
    expect(await effectiveModes(project)).to.deep.equal(MODES_AFTER_APPLY);
  });

  it('writes no file that the editor holds in another tab, or behind an open prefab', async () => {
    const { project, scene, dialog, button } = nestedProject();
    const before = assetsOf(project);
    const editor = await start(project, scene.file);
    await editor.open(dialog.file);
    expect((await applySafe(editor)).skipped.map(({ file }) => file)).to.deep.equal([scene.file]);
    expect(runCli(['apply', project.root]).status).to.equal(2);
    expect(assetsOf(project)).to.deep.equal(before);

    await editor.unload();
    const tabbed = await start(project, scene.file, (each) => (each.tabs = [button.uuid]));
    expect((await applySafe(tabbed)).skipped.map(({ file }) => file)).to.deep.equal([button.file]);
    expect(assetsOf(project)).to.deep.equal(before);
  });

  it('reports a write that the editor dropped', async () => {
    const editor = await start(sceneOf([label('Text', 'a')]), 'assets/Main.scene');
    editor.ignoresWrites = true;
    const { changed, skipped } = await applySafe(editor);
    expect([changed, skipped[0].message]).to.deep.equal([[], 'The editor did not keep the new mode.']);
    expect(await editor.call('history')).to.deep.equal([]);
  });

  it("lets the editor's own undo take the scene back", async () => {
    const editor = await start(sceneOf([label('A', 'a'), label('B', 'b')]), 'assets/Main.scene');
    const modes = () => ['A', 'B'].map((name) => editor.live.valueAt(`Canvas/${name}`, '_cacheMode'));
    await applySafe(editor);
    expect(modes()).to.deep.equal([BITMAP, BITMAP]);
    editor.pressUndo();
    expect(modes()).to.deep.equal([NONE, NONE]);
  });

  it('audits the files but changes nothing while the scene is not ready', async () => {
    const editor = await start(sceneOf([label('Text', 'a')]), 'assets/Main.scene');
    editor.isReady = false;
    expect((await editor.call('audit')).problems[0].message).to.include('not ready');
    expect(await failureOf(editor.call('apply', { choices: [], language: 'zh' }))).to.include('尚未就绪');
  });

  it('turns the runtime on and off, leaving no trace', async () => {
    const project = sceneOf([label('Text', 'a')]);
    const before = assetsOf(project);
    const editor = await start(project, 'assets/Main.scene');
    await editor.ask('set-runtime', true);
    expect(await editor.call('audit')).to.include({ renderer: 'lens', runtimeInstalled: true });
    await editor.ask('set-runtime', false);
    expect([assetsOf(project), editor.profile]).to.deep.equal([before, { mountRuntime: false }]);
  });

  it('keeps the mount while a script needs it, and adds no script before the mount exists', async () => {
    const project = sceneOf([]);
    const editor = await start(project, 'assets/Main.scene');
    editor.mountsAtOnce = false;
    expect(await failureOf(editor.ask('set-runtime', true))).to.include('Restart');
    expect(existsSync(project.path('assets/label-lens'))).to.equal(false);

    project.script('Boot.ts', `import { install } from 'db://label-lens/index';\ninstall({});`);
    expect(await failureOf(editor.ask('set-runtime', false))).to.include('Remove that import');
    expect(editor.profile).to.deep.equal({ mountRuntime: true });
  });

  it('reports a budget at build time, and fails the build only when asked to', async () => {
    const project = sceneOf([label('Text', 'a')]);
    const editor = await start(project, 'assets/Main.scene');
    const { configs } = editor.require(editor.manifest.contributions.builder);
    const build = () =>
      failureOf(editor.require(`./dist/${configs['*'].hooks}`).onBeforeBuild({ platform: 'wechatgame' }));
    const [warnings, warn] = [[], console.warn];
    console.warn = (message) => warnings.push(message);
    project.write('label-lens.json', { budgets: [{ drawCalls: 1 }] });
    const lenient = await build().finally(() => (console.warn = warn));
    expect([lenient, warnings.length]).to.deep.equal(['no failure', 1]);
    project.write('label-lens.json', { budgets: [{ drawCalls: 1 }], failBuildOverBudget: true });
    expect(await build())
      .to.equal(warnings[0])
      .and.include('assets/Main.scene has 3 draw calls');
  });

  it('checks its set-up without changing anything', async () => {
    const editor = await start(sceneOf([label('Text', 'a')]), 'assets/Main.scene');
    await editor.ask('check-setup');
    expect(editor.shown.clipboard.match(/FAILED.*/g)).to.deep.equal([
      'FAILED  scene tabs (3.8.8 on): Message does not exist',
    ]);
    expect(editor.shown.clipboard).to.include('labels audited: 1');
    expect(editor.undoSteps).to.deep.equal([]);
  });

  it('cancels an audit, and works again afterwards and after a reload', async () => {
    const project = copyOfExample();
    const editor = await start(project, 'assets/scenes/Main.scene');
    const audit = failureOf(editor.call('audit'));
    await new Promise(setImmediate);
    await editor.ask('cancel');
    expect(await audit).to.equal('The audit was cancelled.');
    expect((await editor.call('audit')).labels).to.have.length(20);
    await editor.unload();
    expect(existsSync(project.path('local'))).to.equal(false);
    await editor.load();
    expect((await editor.call('audit')).labels).to.have.length(20);
  });
});
