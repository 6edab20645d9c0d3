import { NO_COUNTS } from '../../test/support/auditing.mjs';
import { startUi } from '../../test/support/ui-server.mjs';
import { beside, medianOf, timed } from '../measure.mjs';

/** What the panels ask of the service besides audit, apply and undo. The floor is a request that does no work. */
export async function benchRequests(root) {
  const ui = await startUi(root);
  const call = async (method, request = {}) => {
    const options = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(request) };
    const { result, error } = await (await fetch(`${ui.url}api/${method}`, options)).json();
    if (error) throw new Error(`${method}: ${error}`);
    return result;
  };
  const time = async (method, request) => {
    const times = [];
    for (let round = 0; round < 3; round++) times.push(await timed(() => call(method, request)));
    return medianOf(times);
  };
  const { labels } = await call('audit');
  const { id, file } = labels.at(-1);
  const ids = labels.map((label) => label.id);
  const floor = await time('status');
  console.log(`\nThe panels' requests, at ${labels.length} labels`);
  for (const [name, method, request] of [
    ['audit again', 'audit'],
    ['show a screen', 'documentDetail', { file }],
    ['preview a label', 'preview', { id }],
    ['show evidence', 'excerpt', labels.flatMap(({ evidence }) => evidence).find(({ line }) => line)],
    ['write the pre-warm list', 'writePrewarm'],
    ['pin every label', 'pin', { ids, pinned: true }],
    ['save a profile of every label', 'saveProfile', { records: ids.map((id) => ({ ...NO_COUNTS, id, path: '' })) }],
  ]) {
    beside(name, await time(method, request), floor);
  }
  ui.stop();
}
