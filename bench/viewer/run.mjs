import { copyOfExample } from '../../test/support/auditing.mjs';
import { launchBrowser } from '../../test/support/browser.mjs';
import { hasEngine, NO_ENGINE, openGame } from '../../test/support/engine.mjs';
import { releaseBuild } from '../../test/support/release-build.mjs';
import { startUi } from '../../test/support/ui-server.mjs';
import { check, medianOf } from '../measure.mjs';
import { timeUntilShown } from './latency.mjs';

const PAGE = new URL('page.mjs', import.meta.url);
const PAGES = 3;
const ROUNDS = 400;
const TOOLS = [
  { name: 'the profiler', request: { record: true }, atMost: 5 },
  {
    name: 'the open viewer',
    request: { watch: { session: '', generation: -1, version: 0 } },
    repeats: true,
    atMost: 15,
  },
];

/** Runs the counters workload while it reports to a `ui` server that is asked for `request`. */
async function measureInPage(browser, lens, { request, repeats }) {
  const game = await openGame(PAGE, { browser });
  await game.call('prepare', { scene: 'counters', mode: 'CHAR', lens, seed: 1 });
  await game.call('open');
  const ui = await startUi(copyOfExample().root);
  const ask = () =>
    fetch(`${ui.url}api/view`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
    });
  await ask();
  const timer = repeats && setInterval(ask, 1000);
  await game.call('startTools', ui.url);
  const play = async (count) => {
    const rounds = [];
    while (rounds.length < count) rounds.push(await game.call('frameBothWays', rounds.length % 2 === 0));
    return { rounds, linkMs: await game.call('linkMsPerFrame') };
  };
  await play(ROUNDS / 2);
  const { rounds, linkMs } = await play(ROUNDS);
  clearInterval(timer);
  await game.close();
  ui.stop();
  const frameMs = medianOf(rounds.map(({ plain }) => plain));
  const between = linkMs / frameMs;
  return { frameMs, between, added: medianOf(rounds.map(({ plain, hooked }) => hooked / plain - 1)) + between };
}

async function measure(browser, lens) {
  console.log(`\ncounters, ${lens ? 'lens' : 'stock'} CHAR`);
  for (const tool of TOOLS) {
    const pages = [];
    while (pages.length < PAGES) pages.push(await measureInPage(browser, lens, tool));
    const { frameMs, between, added } = medianOf(pages, (page) => page.added);
    const what = `added by ${tool.name} to ${frameMs.toFixed(2)} ms (${(between * 100).toFixed(1)} of it between frames), %`;
    check(what, added * 100, tool.atMost);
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
