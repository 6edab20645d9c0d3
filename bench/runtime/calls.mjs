import { openGame } from '../../test/support/engine.mjs';
import { medianOf } from '../measure.mjs';

const PAGE = new URL('calls.page.mjs', import.meta.url);
const LABELS = [20, 2000];
const ROUNDS = 3;
const FIRST_INSTALL = 'install, over stock labels';
const CALLS = [
  FIRST_INSTALL,
  'install again',
  'stats',
  'prewarm, the call',
  'prewarm, to the end',
  'showAtlas',
  'connect',
];

/** Answers as a host does when no viewer is open. */
const routes = { '/label-lens/link': (_, response) => response.end('{"watch":false,"restart":false,"recording":0}') };

async function timeInNewPage(browser, name, side, count) {
  const game = await openGame(PAGE, { browser, routes });
  const lens = name === FIRST_INSTALL ? undefined : {};
  await game.call('prepare', { scene: 'idle', options: { count }, mode: 'CHAR', lens, seed: 1 });
  await game.call('open');
  await game.call('frames', 10, 500);
  return game.call('time', name, side).finally(game.close);
}

export async function timeCalls(browser) {
  console.log(`\ncalls, ms with the next frame (floor), among ${LABELS.join(' and ')} labels`);
  for (const name of CALLS) {
    const cells = [];
    for (const count of LABELS) {
      const times = { call: [], floor: [] };
      for (let round = 0; round < ROUNDS; round++) {
        for (const side in times) times[side].push(await timeInNewPage(browser, name, side, count));
      }
      cells.push(`${medianOf(times.call).toFixed(1)} (${medianOf(times.floor).toFixed(1)})`.padStart(18));
    }
    console.log(`  ${name.padEnd(28)}${cells.join('')}`);
  }
}
