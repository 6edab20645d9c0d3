// Bundled, then run by Node 14: one whole session with the packaged extension.
import { unpackReply } from '../../service/reply.ts';
import { unwrap } from '../../service/unwrap.ts';
import { StandInEditor } from './stand-in.ts';

async function main(root, folder) {
  const editor = new StandInEditor(root, folder);
  const ask = async (...args) => unwrap(await editor.request('label-lens', ...args));
  const call = async (method, request = {}) =>
    unwrap(unpackReply(Buffer.from(await ask('call', method, JSON.stringify(request)), 'base64')));
  await editor.load();
  await editor.open('assets/scenes/Main.scene');
  await editor.edit('Canvas/Hud/Score', 'string', '1');
  await ask('set-runtime', true);

  const { labels } = await call('audit');
  await call('pin', { ids: [labels[0].id], pinned: false });
  const choices = labels
    .filter(({ fix }) => fix !== 'none')
    .map(({ id, mode, recommended, fix }) => ({ id, from: mode, to: recommended, fix }));
  const applied = (await call('apply', { choices })).changed.length;
  const undone = (await call('undo')).changed.length;
  const [{ change }] = await ask('inspect', [editor.live.uuidOf('Canvas/Hud/Score')]);
  await editor.unload();
  return {
    version: process.version,
    labels: labels.length,
    applied,
    undone,
    inspected: change,
    refused: editor.refused,
  };
}

main(...process.argv.slice(2)).then(
  (result) => console.log(JSON.stringify(result)),
  (error) => (console.error(error), process.exit(1)),
);
