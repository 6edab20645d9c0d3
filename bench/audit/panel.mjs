import { monitorEventLoopDelay } from 'node:perf_hooks';
import { unpackReply } from '../../service/reply.ts';
import { extensionFolder } from '../../test/editor/harness.mjs';
import { StandInEditor } from '../../test/editor/stand-in.ts';
import { reportOf } from '../../test/support/auditing.mjs';
import { launchBrowser } from '../../test/support/browser.mjs';
import { startUi } from '../../test/support/ui-server.mjs';
import { beside, check, medianOf, timed } from '../measure.mjs';
import { floorsOf } from './cold.mjs';

/** Page side: from the event to the end of the frame that shows its result. */
function untilPainted([selector, value]) {
  const element = document.querySelector(selector);
  const start = performance.now();
  if (value === null) element.click();
  else Object.assign(element, { value }).dispatchEvent(new Event(element.tagName === 'SELECT' ? 'change' : 'input'));
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
}

const ACTIONS = {
  'a click that does nothing': ['body', [null]],
  search: ['input[type=search]', ['购买 1', '']],
  filter: ['.filters select', ['safe', '']],
  group: ['.filters select:last-child', ['file', '']],
  'sort by text': ['.heading .col-text', [null]],
  'sort by node': ['.heading .col-node', [null]],
  'select all': ['.heading input', [null, null]],
  'select a row': ['.virtual-row .row', [null]],
};

export async function benchPanel(root) {
  const { read, write } = floorsOf(
    root,
    (await reportOf({ root })).labels.filter(({ fix }) => fix === 'safe'),
  );
  const [ui, browser] = [await startUi(root), await launchBrowser()];
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
  const click = (name, until) =>
    timed(() =>
      page
        .getByRole('button', { name })
        .click()
        .then(() => page.getByText(until).waitFor()),
    );
  const opening = await timed(() => page.goto(ui.url).then(() => page.getByRole('grid').waitFor()));
  console.log(`\nThe panel, at ${await page.locator('.count.labels').innerText()} labels`);
  for (const [name, [selector, values]] of Object.entries(ACTIONS)) {
    const times = [];
    for (let round = 0; round < 5; round++) {
      let worst = 0;
      for (const value of values) worst = Math.max(worst, await page.evaluate(untilPainted, [selector, value]));
      times.push(worst);
    }
    check(`${name}, ms until painted`, medianOf(times), 100);
  }
  beside('open', opening, read);
  beside('apply all safe fixes', await click(/Apply \d+ safe/, /Changed \d+/), write);
  beside('undo them', await click(/^Undo$/, /Restored \d+/), write);
  await browser.close();
  ui.stop();
}

/** The stand-in shares the thread, so the figures include its answers to the extension's messages. */
export async function benchMainThread(root) {
  const editor = new StandInEditor(root, extensionFolder());
  await editor.load();
  await editor.open('assets/Main.scene');
  const call = async (method, request) => (await editor.request('label-lens', 'call', method, request)).result;
  const { labels } = unpackReply(Buffer.from(await call('audit', '{}'), 'base64')).result;
  const choices = labels
    .filter(({ fix }) => fix === 'safe')
    .map(({ id, mode, recommended, fix }) => ({ id, from: mode, to: recommended, fix }));
  await editor.edit('Canvas/Screen0/Row9/Text9', 'string', 'unsaved');
  labels.length = 0;
  // The real editor reloads its scene in another process.
  editor.live.reload = () => {};

  console.log(`\nThe editor's main thread, with ${choices.length} fixes`);
  for (const [method, request] of [
    ['audit', '{}'],
    ['apply', JSON.stringify({ choices })],
    ['undo', '{}'],
  ]) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await new Promise((resolve) => setTimeout(resolve, 10));
    await call(method, request);
    await new Promise((resolve) => setTimeout(resolve, 10));
    delay.disable();
    check(`longest hold during ${method}, ms`, delay.max / 1e6, 50);
  }
  await editor.unload();
}
