import { copyOfExample } from '../../test/support/auditing.mjs';
import { launchBrowser } from '../../test/support/browser.mjs';
import { hasEngine, NO_ENGINE, openGame } from '../../test/support/engine.mjs';
import { releaseBuild } from '../../test/support/release-build.mjs';
import { startUi } from '../../test/support/ui-server.mjs';
import { check, medianOf } from '../measure.mjs';
import { timeUntilShown } from './latency.mjs';

const PAGE = new URL('page.mjs', import.meta.url);
/** A page can be a few percent faster than its twin for as long as it lives, so each set has new ones. */
const SETS = 7;
const ROUNDS = 20;
const TOOLS = [
  { name: 'the profiler', request: { record: true }, atMost: 5 },
  {
    name: 'the open viewer',
    request: { watch: { session: '', generation: -1, version: 0 } },
    repeats: true,
    atMost: 15,
  },
];

/** The counters workload, alone or reporting to a `ui` server that is asked for `request`. */
async function startGame(browser, lens, { request, repeats } = {}) {
  const game = await openGame(PAGE, { browser });
  await game.call('prepare', { scene: 'counters', mode: 'CHAR', lens, seed: 1 });
  await game.call('open');
  if (!request) return game;
  const ui = await startUi(copyOfExample().root);
  const ask = () =>
    fetch(`${ui.url}api/view`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
    });
  await ask();
  const timer = repeats && setInterval(ask, 1000);
  await game.call('connect', ui.url);
  return { ...game, close: () => game.close().finally(() => (clearInterval(timer), ui.stop())) };
}

/** The plain frame's time, and each tool's share of it within frames and between them. */
async function measureSet(browser, lens) {
  const games = [];
  for (const tool of [undefined, ...TOOLS]) games.push(await startGame(browser, lens, tool));
  for (const game of games) await game.call('frames', 300, 1500);
  for (const game of games) await game.call('linkMsPerFrame');
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([]);
    for (const game of games) rounds[round].push((await game.call('frames', 10, 100)).ms);
  }
  const plain = medianOf(rounds.map(([ms]) => ms));
  const added = [];
  for (let tool = 1; tool < games.length; tool++) {
    const inFrame = medianOf(rounds.map((round) => round[tool] / round[0] - 1));
    added.push({ inFrame, betweenFrames: (await games[tool].call('linkMsPerFrame')) / plain });
  }
  for (const game of games) await game.close();
  return { plain, added };
}

async function measure(browser, lens) {
  const sets = [];
  while (sets.length < SETS) sets.push(await measureSet(browser, lens));
  console.log(
    `\ncounters, ${lens ? 'lens' : 'stock'} CHAR: ${medianOf(sets.map(({ plain }) => plain)).toFixed(2)} ms a frame`,
  );
  for (const [tool, { name, atMost }] of TOOLS.entries()) {
    const percent = (part) => medianOf(sets.map(({ added }) => added[tool][part])) * 100;
    const between = percent('betweenFrames');
    check(`added by ${name} (${between.toFixed(1)} of it between frames), %`, percent('inFrame') + between, atMost);
  }
}

console.log('A release build');
check('the runtime in it, kB minified', Buffer.byteLength(await releaseBuild()) / 1000, 50);
if (hasEngine) {
  const browser = await launchBrowser();
  for (const lens of [undefined, {}]) await measure(browser, lens);
  await timeUntilShown(browser);
  await browser.close();
} else {
  console.log(`The benchmark was skipped: ${NO_ENGINE}`);
}
