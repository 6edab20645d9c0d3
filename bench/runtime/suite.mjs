import { cpus } from 'node:os';
import { launchBrowser } from '../../test/support/browser.mjs';
import { openGame } from '../../test/support/engine.mjs';
import { medianOf } from '../measure.mjs';
import { timeCalls } from './calls.mjs';
import { WORKLOADS } from './workloads.mjs';

const PAGE = new URL('page.mjs', import.meta.url);
const SEED = Number(process.env.BENCH_SEED ?? 1);
const ROUNDS = { frames: 21, opening: 9 };
const WARM_UP = { frames: 200, limitMs: 1500 };
const ROUND = { frames: 12, limitMs: 80 };
const BACK_TO_BACK = { frames: 120, limitMs: 400 };

async function start(browser, { scene, options, dynamicAtlas }, variant) {
  const game = await openGame(PAGE, { browser, dynamicAtlas, env: { DEBUG: false } });
  await game.call('prepare', { scene, options, seed: SEED, ...variant });
  return game;
}

/** Each opening is in a new page, so that nothing is cached or compiled yet. */
async function timeOpening(browser, workload, variant) {
  const game = await start(browser, workload, variant);
  for (const action of workload.before ?? []) await game.call(action);
  return game.call('open').finally(game.close);
}

async function startRunning(browser, workload, variant) {
  const game = await start(browser, workload, variant);
  await game.call('open');
  await game.call('frames', workload.warmFrames ?? WARM_UP.frames, WARM_UP.limitMs * (workload.warmFrames ? 4 : 1));
  return game;
}

/** The variants take turns, so that a slow spell of the machine does not fall on one of them. */
async function measure(browser, workload) {
  const { variants, timed = 'frames' } = workload;
  const games = [];
  if (timed !== 'opening') for (const variant of variants) games.push(await startRunning(browser, workload, variant));
  const rounds = variants.map(() => []);
  for (let round = 0; round < ROUNDS[timed]; round++) {
    for (const [i, variant] of variants.entries()) {
      const result = games[i]?.call('frames', ROUND.frames, ROUND.limitMs) ?? timeOpening(browser, workload, variant);
      rounds[i].push(await result);
    }
  }
  const results = rounds.map((each) => medianOf(each, ({ ms }) => ms));
  for (const [i, game] of games.entries()) {
    results[i].backToBackMs = (await game.call('frames', BACK_TO_BACK.frames, BACK_TO_BACK.limitMs, true)).ms;
  }
  for (const game of games) await game.close();
  return Object.fromEntries(variants.map(({ name }, i) => [name, results[i]]));
}

function print(workload, results) {
  const row = (name, ...cells) => console.log(`  ${name.padEnd(16)}${cells.map((cell) => cell.padStart(13)).join('')}`);
  console.log(`\n${workload.name}`);
  const isOpening = workload.timed === 'opening';
  row('', ...(isOpening ? ['ms to open', ''] : ['ms a frame', 'back to back']), 'draw calls', 'uploads', 'texture MiB');
  const backToBack = {};
  for (const [name, result] of Object.entries(results)) {
    const { ms, backToBackMs, drawCalls, uploads, textureBytes } = result;
    const times = [ms.toFixed(2), backToBackMs?.toFixed(2) ?? ''];
    row(name, ...times, String(drawCalls), uploads.toFixed(1), (textureBytes / 2 ** 20).toFixed(1));
    backToBack[name] = { ...result, ms: backToBackMs ?? ms };
  }
  for (const { what, goal, value, holds } of workload.targets) {
    const verdict = (figure) => `${Number(figure.toFixed(2))} ${holds(figure) ? 'met' : 'MISSED'}`;
    const second = value(backToBack) === value(results) ? '' : `; back to back ${verdict(value(backToBack))}`;
    console.log(`  ${what}, ${goal}: ${verdict(value(results))}${second}`);
  }
}

export async function runBenchmarks(filters) {
  const jobs = [
    ...WORKLOADS.map((workload) => ({
      name: workload.name,
      run: async (browser) => print(workload, await measure(browser, workload)),
    })),
    { name: 'calls', run: timeCalls },
  ];
  const chosen = jobs.filter(({ name }) => filters.length === 0 || filters.some((part) => new RegExp(part).test(name)));
  if (chosen.length === 0) throw new Error(`No workload matches. They are: ${jobs.map(({ name }) => name).join('; ')}`);
  const browser = await launchBrowser();
  console.log(`Chromium ${browser.version()}, software WebGL, ${cpus().length} x ${cpus()[0].model}, seed ${SEED}`);
  try {
    for (const { run } of chosen) await run(browser);
  } finally {
    await browser.close();
  }
}
