import { expect } from 'chai';
import { after, afterEach, before, beforeEach, describe, it } from 'mocha';
import { mountWindow, useEditor } from '../editor/harness.mjs';
import { copyOfExample, effectiveModes, runCli, sceneOf } from '../support/auditing.mjs';
import { launchBrowser } from '../support/browser.mjs';
import { BITMAP, CHAR, component, label, node, NONE, ProjectBuilder, snapshot } from '../support/project-builder.mjs';
import { startUi } from '../support/ui-server.mjs';
import { waitFor } from '../support/wait.mjs';

const MAIN = 'assets/scenes/Main.scene';
const MARKUP = '<img src=x onerror="window.ran=1"></td></script>';

describe('the windows', () => {
  const startEditor = useEditor();
  let browser, page, ui, errors;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  beforeEach(async () => {
    page = await browser.newPage({ viewport: { width: 1100, height: 900 } });
    errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
  });
  afterEach(async () => {
    await page.close();
    ui?.stop();
    expect(errors).to.deep.equal([]);
  });

  const button = (name, scope = page) => scope.getByRole('button', { name, exact: typeof name === 'string' });
  const row = (text) => page.locator('.virtual-row .row', { hasText: text }).first();
  const rowTexts = () => page.locator('.virtual-row .col-text').allInnerTexts();
  const sees = (text) => page.getByText(text).first().waitFor();

  async function inBrowser(project, query = '') {
    ui = await startUi(project.root);
    await page.goto(ui.url + query);
    await page.getByRole('grid').waitFor();
    return project;
  }

  async function inEditor(project, file = MAIN) {
    const editor = await startEditor(project, file);
    await mountWindow(page, editor, editor.manifest.panels.default.main);
    await page.getByRole('grid').waitFor();
    return editor;
  }

  describe('the audit panel in a browser', () => {
    it('audits, previews, applies and undoes on real files', async () => {
      const project = copyOfExample();
      const before = snapshot(project.root);
      await inBrowser(project);
      await button('Preview').click();
      await page.getByRole('dialog').getByText('Caption').first().waitFor();
      await button('Cancel').click();
      expect(snapshot(project.root)).to.deep.equal(before);

      await button(/Apply \d+ safe fixes/).click();
      await button('No safe fixes').waitFor();
      expect((await effectiveModes(project))[`${MAIN} Canvas/Shop/Item6/Buy/Caption`]).to.equal('BITMAP');

      await button('Undo').click();
      await sees(/Restored [1-9]/);
      expect(snapshot(project.root)).to.deep.equal(before);
    });

    it('searches, filters, sorts and groups', async () => {
      await inBrowser(copyOfExample());
      await page.getByRole('searchbox').fill('HUD/c');
      expect(await rowTexts()).to.have.members(['剩余时间', '10:00', '5000']);
      await page.getByRole('combobox', { name: 'Changes' }).selectOption('continuous');
      expect(await rowTexts()).to.deep.equal(['10:00']);
      await page.getByRole('searchbox').fill('');
      await page.getByRole('columnheader', { name: 'Text' }).click();
      expect(await rowTexts()).to.deep.equal(['0', '10:00']);
      await page.getByRole('columnheader', { name: 'Text' }).click();
      expect(await rowTexts()).to.deep.equal(['10:00', '0']);
      await page.getByRole('combobox', { name: 'Group' }).selectOption('file');
      expect(await page.locator('.group b').allInnerTexts()).to.deep.equal([MAIN]);
    });

    it('explains a label, with its script line and its look before and after', async () => {
      await inBrowser(copyOfExample());
      await row('Score Main').click();
      await button(/Hud\.ts:\d+/)
        .first()
        .click();
      expect(await page.locator('.marked').innerText()).to.include('this.score.string');
      const sizes = await page.locator('figcaption').allInnerTexts();
      expect(sizes.join()).to.match(/^NONE [\d.]+ × 37\.8,CHAR [\d.]+ × 30\.0$/);
    });

    it('applies a selection made with the keyboard, and undoes it from the history', async () => {
      const project = await inBrowser(sceneOf(['A', 'B', 'C'].map((name) => label(name, `text ${name}`))));
      await row('text A').click();
      await page.keyboard.press('Shift+ArrowDown');
      await button('Apply advice (2)').click();
      await sees('Changed 2 labels');
      expect(Object.values(await effectiveModes(project))).to.deep.equal(['BITMAP', 'BITMAP', 'NONE']);
      await page.getByRole('tab', { name: 'History' }).click();
      await button('Undo', page.locator('.item')).click();
      await sees('Nothing has been applied');
      expect(Object.values(await effectiveModes(project))).to.deep.equal(['NONE', 'NONE', 'NONE']);
    });

    it('warns before a mode that looks different, and pins', async () => {
      const project = await inBrowser(sceneOf([label('Bold', 'bold', { _isBold: true })]));
      await row('bold').click();
      await page.getByRole('combobox', { name: 'Set mode…' }).selectOption('CHAR');
      await sees('will not look the same in CHAR');
      await button('Apply', page.getByRole('dialog')).click();
      await sees('Changed 1 labels');
      await button('Pin').click();
      await sees('It is pinned');
      expect(Object.values(await effectiveModes(project))).to.deep.equal(['CHAR']);
      expect(JSON.parse(project.read('label-lens.json')).pinned).to.have.length(1);
    });

    it("switches target and renderer, and shows a screen's batches and labels", async () => {
      await inBrowser(copyOfExample());
      await page.getByRole('combobox', { name: 'Target' }).selectOption('minigame');
      await button('No safe fixes').waitFor();
      await page.getByRole('combobox', { name: 'Renderer' }).selectOption('lens');
      await sees('assumes the Label Lens runtime');
      await button(/^Shop\.prefab/).click();
      await sees("A label's texture");
      const [now, after] = await Promise.all(
        [0, 1].map((index) => page.locator('.strip').nth(index).locator('i').count()),
      );
      expect(after).to.be.below(now);
      await button('Show its labels').click();
      await page.getByRole('tab', { name: 'Labels 4' }).waitFor();
    });

    it('fits 320 px in Chinese, and lists problems', async () => {
      const project = copyOfExample();
      project.write('assets/Broken.prefab', '[{');
      await page.setViewportSize({ width: 320, height: 700 });
      await inBrowser(project, '?lang=zh');
      await row('购买').click();
      const widths = await page
        .locator('.panel, .table, .detail')
        .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth));
      expect(Math.max(...widths)).to.be.at.most(320);
      await page.getByRole('tab', { name: '问题' }).click();
      await sees('文件被截断');
    });

    it('shows markup as text, as does the HTML report', async () => {
      const project = await inBrowser(sceneOf([label(MARKUP.replaceAll('/', ''), MARKUP)]));
      await row('<img').click();
      expect(await page.locator('.detail h2').innerText()).to.equal(MARKUP);
      expect(await page.locator('img').count()).to.equal(0);
      await page.goto('about:blank');
      await page.setContent(runCli(['audit', project.root, '--format', 'html']).stdout);
      expect(await page.locator('body').innerText()).to.include(MARKUP);
      expect(await page.locator('img, script, link').count()).to.equal(0);
    });
  });

  describe('the packaged panel in the editor', () => {
    it('audits the open scene, applies and undoes', async () => {
      const project = copyOfExample();
      const before = snapshot(project.path('assets'));
      const editor = await inEditor(project);
      const caption = () => editor.live.valueAt('Canvas/Hud/ScoreCaption', '_cacheMode');
      await button('Open scene').click();
      await page.getByRole('tab', { name: 'Labels 17' }).waitFor();
      await button(/Apply \d+ safe fixes/).click();
      await sees('Save the open scene');
      expect([caption(), project.read(MAIN).length]).to.deep.equal([
        BITMAP,
        Buffer.from(before['scenes/Main.scene'], 'latin1').toString().length,
      ]);
      await button('Undo').click();
      await sees(/Restored [1-9]/);
      expect([caption(), snapshot(project.path('assets'))]).to.deep.equal([NONE, before]);
    });

    it('follows edits by itself, selects a node, and opens a prefab', async () => {
      const editor = await inEditor(copyOfExample());
      await editor.edit('Canvas/Hud/ScoreCaption', 'string', 'just typed');
      await row('just typed').click();
      await waitFor(() => editor.shown.selection[0] === editor.live.uuidOf('Canvas/Hud/ScoreCaption'));
      await row('Player').dblclick();
      await waitFor(
        () =>
          editor.live.file.endsWith('RankRow.prefab') &&
          editor.shown.selection[0] === editor.live.uuidOf('RankRow/Player'),
      );
      await page.evaluate(() => window.mounted.close());
      expect(await page.getByRole('grid').count()).to.equal(0);
    });

    it('lists what the runtime switch changes, and fixes those modes on the way out', async () => {
      const project = sceneOf([label('Bold', 'bold', { _isBold: true, _cacheMode: CHAR })]);
      const editor = await inEditor(project, 'assets/Main.scene');
      await page.getByRole('switch').click();
      await sees('These 1 labels will take on the look');
      await button('Turn the runtime on').click();
      await page.getByRole('switch', { checked: true }).waitFor();
      expect(project.read('assets/label-lens/install.ts')).to.include('install(');
      expect(editor.live.valueAt('Canvas/Bold', '_cacheMode')).to.equal(CHAR);

      await page.getByRole('switch').click();
      await button('Turn the runtime off').click();
      await page.getByRole('switch', { checked: false }).waitFor();
      expect(editor.live.valueAt('Canvas/Bold', '_cacheMode')).to.equal(NONE);
    });
  });

  describe('the packaged inspector', () => {
    async function inspect(project, file) {
      const editor = await startEditor(project, file);
      await mountWindow(page, editor, editor.manifest.contributions.inspector.section.node['cc.Label']);
      const select = (...paths) => {
        const values = paths.map((path) => ({ uuid: editor.live.uuidOf(path) }));
        const node = { value: values[0], values: values.length > 1 ? values : undefined };
        return page.evaluate((dump) => window.mounted.update(dump), { value: { node } });
      };
      return { editor, select };
    }

    it("advises, follows an edit, and applies with the editor's undo", async () => {
      const { editor, select } = await inspect(sceneOf([label('Text', 'a'), label('Twin', 'a')]), 'assets/Main.scene');
      await select('Canvas/Text');
      await sees('saves draw calls');
      expect((await page.locator('dd').allInnerTexts()).map((text) => text.split('\n')[0])).to.deep.equal([
        'BITMAP',
        'static',
        '1',
      ]);
      await button('Apply').click();
      await button('Apply').waitFor({ state: 'detached' });
      expect([editor.live.valueAt('Canvas/Text', '_cacheMode'), editor.undoSteps.length]).to.deep.equal([BITMAP, 1]);

      await editor.edit('Canvas/Twin', 'customMaterial', { __uuid__: 'glow' });
      await select('Canvas/Twin');
      await sees('custom material');
    });

    it('handles several labels, inside prefab instances too', async () => {
      const { editor, select } = await inspect(copyOfExample(), MAIN);
      const paths = ['Canvas/Shop/Item2/Buy/Caption', 'Canvas/Chat/Line1'];
      await select(...paths);
      await sees('1 of 2 selected labels');
      await sees('overrides this instance only');
      await button('Apply').click();
      await sees('0 of 2 selected labels');
      expect(paths.map((path) => editor.live.valueAt(path, '_cacheMode'))).to.deep.equal([BITMAP, NONE]);
    });

    it('explains a bitmap font and a RichText', async () => {
      const project = new ProjectBuilder();
      const digits = label('Digits', '1', { _font: project.asset('digits.fnt', 'bitmap-font', '') });
      const rich = node('Rich', {
        components: [component('cc.RichText', { _string: '<b>a</b>', _fontSize: 20, _cacheMode: CHAR })],
      });
      const { editor, select } = await inspect(sceneOf([digits, rich], project), 'assets/Main.scene');
      await select('Canvas/Digits');
      await sees('bitmap font');
      await select('Canvas/Rich');
      await sees('does not draw bold');
      await button('Apply').click();
      await button('Apply').waitFor({ state: 'detached' });
      expect([...editor.live.edits]).to.deep.equal([['Canvas/Rich#1', { _cacheMode: NONE }]]);
    });
  });
});
