import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, it } from 'mocha';
import { mountWindow, useEditor } from '../editor/harness.mjs';
import { reportOf, rowOf, sceneOf } from '../support/auditing.mjs';
import { launchBrowser } from '../support/browser.mjs';
import { describeOnEngine, openGame } from '../support/engine.mjs';
import { BITMAP, CHAR, color, label, node, ProjectBuilder, uuidFor } from '../support/project-builder.mjs';
import { assetsOf } from '../support/random-project.mjs';
import { startUi } from '../support/ui-server.mjs';
import { waitFor } from '../support/wait.mjs';

const PAGE = new URL('game.page.mjs', import.meta.url);
const SIDE = 128;

function collectPaintedText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.paintedText = [];
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    window.paintedText.push(args[0]);
    fillText.apply(this, args);
  };
}

describeOnEngine('the atlas viewer', function () {
  this.timeout(120_000);
  const startEditor = useEditor();
  let browser, viewer;
  const toClose = [];
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  afterEach(async () => {
    for (const close of toClose.splice(0)) await close();
  });

  async function newPage(url) {
    const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
    toClose.push(() => page.close());
    if (url) await page.goto(url);
    return page;
  }

  async function play(project, options, prepare) {
    const game = await openGame(PAGE, { browser, initScript: collectPaintedText, ...options });
    toClose.push(game.close);
    await prepare?.(game);
    await game.call('play', uuidFor('Main.scene'), assetsOf(project));
    return game;
  }

  async function watch(project, options, prepare) {
    const ui = await startUi(project.root);
    viewer = await newPage(`${ui.url}?panel=atlas`);
    await viewer.getByText('No preview is running').waitFor();
    const game = await play(project, options, prepare);
    toClose.push(ui.stop);
    await game.call('connect', ui.url);
    await viewer.getByRole('tab').first().waitFor();
    return { game, ui };
  }

  const sees = (text) => viewer.getByText(text).first().waitFor();
  const shareOf = async (state) =>
    parseFloat((await viewer.locator('.legend span', { hasText: state }).innerText()).replace(/\D+/, ''));

  /** Points at a pixel of the page, and returns the tooltip. */
  async function pointAt(x, y) {
    await viewer.getByRole('button', { name: '1:1' }).click();
    await viewer.locator('.page-view canvas').hover({ position: { x: 12 + x, y: 12 + y } });
    return viewer.getByRole('tooltip');
  }

  async function savedPixels() {
    const [download] = await Promise.all([
      viewer.waitForEvent('download'),
      viewer.getByRole('button', { name: 'Save PNG' }).click(),
    ]);
    return viewer.evaluate(
      async ([bytes, side]) => {
        const context = new OffscreenCanvas(side, side).getContext('2d');
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return Array.from(context.getImageData(0, 0, side, side).data);
      },
      [[...readFileSync(await download.path())], SIDE],
    );
  }

  /** A canvas keeps colours multiplied by their alpha, which is also all that can be seen of them. */
  function expectSamePixels(actual, expected) {
    const visible = (pixels, at) => (at % 4 === 3 ? pixels[at] : Math.round((pixels[at] * pixels[at | 3]) / 255));
    expect(expected.filter((value, at) => at % 4 === 3 && value > 200).length).to.be.above(50);
    expect(expected.filter((_, at) => visible(actual, at) !== visible(expected, at))).to.deep.equal([]);
  }

  for (const renderer of ['stock', 'lens']) {
    it(`shows a changed label's new glyph, with the atlas's own pixels (${renderer})`, async () => {
      const project = sceneOf([label('Text', '甲', { _cacheMode: CHAR, _fontSize: 40 })]);
      const { game } = await watch(
        project,
        { dynamicAtlas: false },
        (each) => renderer === 'lens' && each.call('install'),
      );
      const tooltip = await pointAt(60, 20);
      await game.call('setText', 'Canvas/Text', '乙');
      await tooltip.getByText('乙').waitFor();
      expect(await tooltip.innerText())
        .to.include('40px Arial')
        .and.include('live')
        .and.include('Canvas/Text');
      await (await pointAt(15, 20)).getByText('dead').waitFor();
      expectSamePixels(await savedPixels(), await game.call('pagePixels', 'Canvas/Text', SIDE));
    });
  }

  it('shows a stock BITMAP countdown leaking, and after a recording the audit moves it off BITMAP', async () => {
    const project = new ProjectBuilder();
    const row = project.prefab('Row.prefab', node('Row', { children: [label('Name', 'name')] }));
    sceneOf([label('Clock', '9999', { _cacheMode: BITMAP, _fontSize: 90, _lineHeight: 90 })], project);
    expect(rowOf(await reportOf(project), 'Clock')).to.include({ change: 'static', recommended: 'BITMAP' });
    const { game } = await watch(project);
    await viewer.getByRole('button', { name: 'Record' }).click();
    await game.call('spawn', row.uuid, assetsOf(project), 3);
    await game.call('addLabel', 'Toast', 'secret words');
    await game.call('countDown', 'Canvas/Clock');
    await waitFor(async () => (await shareOf('dead')) > 20);
    await viewer.locator('tr', { hasText: 'Full in' }).getByText(/\d+ s/).waitFor();
    await viewer.getByRole('button', { name: 'Stop and save' }).click();
    await sees('Merged 2 labels');
    await sees('Canvas/Toast');

    const report = await reportOf(project);
    expect(rowOf(report, 'Clock')).to.include({ change: 'continuous', measured: true, recommended: 'NONE' });
    expect(
      rowOf(report, 'Clock')
        .reasons.map(({ message }) => message)
        .join(),
    ).to.match(/changed [\d.]+ times a second/);
    const text = project.read('label-lens.profile.json');
    expect(text).not.to.match(/secret|9998/);
    expect(JSON.parse(text).labels[rowOf(report, 'Name').id]).to.deep.include({
      copies: 3,
      text: 0,
      characters: 'aemn',
      scenes: ['Main'],
    });
  });

  it('tells duplicates apart, reports lost glyphs, and picks a label in the audit', async () => {
    const big = { _cacheMode: CHAR, _fontSize: 90 };
    const project = sceneOf([label('White', '国', big), label('Red', '国', { ...big, _color: color(255, 0, 0) })]);
    const { game, ui } = await watch(project, { dynamicAtlas: false });
    const audit = await newPage(ui.url);
    await (await pointAt(130, 40)).getByText('duplicate').waitFor();
    await viewer.mouse.down();
    await viewer.mouse.up();
    await audit.locator('.detail').getByText('Canvas/Red').waitFor();

    const outlineAt = (x) =>
      viewer
        .locator('.page-view canvas')
        .evaluate((canvas, at) => canvas.getContext('2d').getImageData(at, 12, 1, 1).data.join(), 12 + x);
    await audit.locator('.row', { hasText: 'White' }).click();
    await waitFor(
      async () => (await outlineAt(40)) === '255,255,255,255' && (await outlineAt(140)) !== '255,255,255,255',
    );

    await game.call(
      'setText',
      'Canvas/White',
      String.fromCharCode(...Array.from({ length: 120 }, (_, i) => 0x4e00 + i)),
    );
    await sees(/The CHAR atlas is full: \d+ glyphs lost/);
  });

  it('lists several previews, says when one goes quiet, and lets a game outlive the link', async () => {
    const project = sceneOf([label('Text', 'a', { _cacheMode: CHAR })]);
    const { game, ui } = await watch(project);
    const second = await play(project);
    await second.call('connect', ui.url);
    await waitFor(async () => (await viewer.locator('option').count()) === 2);
    await viewer.getByRole('combobox').selectOption({ index: 1 });
    await second.page.goto('about:blank');
    await sees('gone quiet');

    const thrown = [];
    game.page.on('pageerror', (error) => thrown.push(error));
    ui.stop();
    await sees('server has stopped');
    await game.page.waitForTimeout(1000);
    expect([(await game.page.evaluate(() => window.entry.frame())).drawCalls, thrown]).to.deep.equal([3, []]);
  });

  it("switches on an overlay that answers taps and leaves the game's figures alone", async () => {
    const { game } = await watch(sceneOf([label('Text', 'a', { _cacheMode: CHAR })]));
    const figures = () => viewer.locator('.chart b').allInnerTexts();
    await waitFor(async () => (await figures()).slice(0, 3).join() === '3,0,0');
    const [before, plain] = [await figures(), await game.call('frame')];
    await viewer.getByRole('switch').click();
    await waitFor(async () => (await game.call('overlayText')).join().includes('1/2 dynamic atlas'));
    expect((await game.call('frame')).corner).to.deep.equal([32, 32, 32, 255]);
    await game.page.mouse.click(100, 200);
    await waitFor(async () => (await game.call('overlayText'))[2].startsWith('2/2 CHAR atlas'));
    await game.page.waitForTimeout(1500);
    expect((await game.call('overlayText')).join()).to.match(/^3 draw calls.*,0 redraws\/s, 0 uploads\/s/);
    expect(await figures()).to.deep.equal(before);
    await game.call('showAtlas', false);
    expect(await game.call('frame')).to.deep.equal(plain);
  });

  async function inEditor() {
    const project = sceneOf([label('Text', '甲', { _cacheMode: CHAR, _fontSize: 40 })]);
    const editor = await startEditor(project, 'assets/Main.scene');
    viewer = await newPage();
    await mountWindow(viewer, editor, editor.manifest.panels.atlas.main);
    await viewer.getByRole('button', { name: 'Mount it' }).click();
    await sees('Start a preview');
    return { project, editor };
  }

  it('hears from a browser preview over GET alone, and selects the node of a clicked cell', async () => {
    const { project, editor } = await inEditor();
    const [{ url, handle }] = editor.require(editor.manifest.contributions.server).get;
    const routes = {
      [url]: (request, response) =>
        request.method === 'GET' ? handle(request, response) : response.end('not a route'),
    };
    await play(project, { dynamicAtlas: false, env: { PREVIEW: true }, routes });
    await viewer.getByRole('tab').waitFor();
    await (await pointAt(15, 20)).getByText('甲').waitFor();
    await viewer.mouse.down();
    await viewer.mouse.up();
    await waitFor(() => editor.shown.selection[0] === editor.live.uuidOf('Canvas/Text'));
  });

  it('hears from Game View through editor messages', async () => {
    const { project, editor } = await inEditor();
    await play(
      project,
      { dynamicAtlas: false, env: { EDITOR: true, EDITOR_NOT_IN_PREVIEW: false } },
      async ({ page }) => {
        await page.exposeFunction('request', (...args) => editor.request(...args));
        await page.evaluate(() => (window.Editor = { Message: { request: window.request } }));
      },
    );
    await viewer.getByRole('tab', { name: 'CHAR atlas' }).waitFor();
    expect(await (await pointAt(15, 20)).innerText()).to.include('甲');
  });
});
