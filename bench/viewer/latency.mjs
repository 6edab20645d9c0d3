import { sceneOf } from '../../test/support/auditing.mjs';
import { openGame } from '../../test/support/engine.mjs';
import { hanzi } from '../../test/support/engine-random.mjs';
import { CHAR, label, uuidFor } from '../../test/support/project-builder.mjs';
import { assetsOf } from '../../test/support/random-project.mjs';
import { startUi } from '../../test/support/ui-server.mjs';
import { check, medianOf, timed } from '../measure.mjs';

const GAME = new URL('../../test/viewer/game.page.mjs', import.meta.url);
const CHANGES = 15;

/** Viewer side: resolves when the picture of the page has changed. */
function pictureChanges(canvas) {
  const picture = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, 60).data.join();
  const before = picture();
  window.changed = new Promise((resolve) => {
    const timer = setInterval(() => picture() !== before && resolve(clearInterval(timer)), 20);
  });
}

/** From giving a label a new character in a running game until the real panel has painted the change. */
export async function timeUntilShown(browser) {
  const project = sceneOf([label('Text', '甲', { _cacheMode: CHAR, _fontSize: 24 })]);
  const ui = await startUi(project.root);
  const viewer = await browser.newPage();
  await viewer.goto(`${ui.url}?panel=atlas`);
  const game = await openGame(GAME, { browser, dynamicAtlas: false });
  await game.call('install');
  await game.call('play', uuidFor('Main.scene'), assetsOf(project));
  await game.call('connect', ui.url);
  await viewer.getByRole('button', { name: '1:1' }).click();
  const times = [];
  for (const [index, character] of hanzi(CHANGES, 100).entries()) {
    // Uneven pauses meet the game's and the viewer's timers at every phase.
    await viewer.waitForTimeout(500 + index * 37);
    await viewer.locator('.page-view canvas').evaluate(pictureChanges);
    const change = () => game.call('setText', 'Canvas/Text', character);
    times.push(await timed(() => change().then(() => viewer.evaluate(() => window.changed))));
  }
  console.log('\nA changed label');
  check(`shown in the viewer (median ${Math.round(medianOf(times))}), longest ms`, Math.max(...times), 1000);
  await Promise.all([game.close(), viewer.close()]);
  ui.stop();
}
