import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { LINK_LIMITS } from '../../runtime/debug/protocol.ts';
import { LinkHub } from '../../service/link/hub.ts';
import { copyOfExample, NO_COUNTS } from '../support/auditing.mjs';
import { mutated } from '../support/mutate.mjs';
import { releaseBuild } from '../support/release-build.mjs';
import { startUi } from '../support/ui-server.mjs';

const cell = (id) => ({
  id,
  page: 1,
  x: 0,
  y: 0,
  width: 8,
  height: 8,
  state: 'live',
  text: 'a',
  style: '',
  born: 0,
  owners: [0],
});
const message = (fields) => ({
  session: 'game',
  sequence: 0,
  title: 'Main',
  sample: { time: 1, drawCalls: 1, textureBytes: 1, redraws: 1, uploads: 1 },
  pages: [{ id: 1, kind: 'char', width: 1024, height: 1024 }],
  cells: [cell(2)],
  removedCells: [],
  tiles: [{ page: 1, x: 0, y: 0, pixels: 'AAAA', deflated: false }],
  places: [{ number: 0, id: 'a:b', path: 'Canvas/Text' }],
  events: [{ time: 1, kind: 'lost', count: 1, text: 'a' }],
  recording: 0,
  records: [{ ...NO_COUNTS, number: 0, id: 'a:b', path: 'Canvas/Text' }],
  ...fields,
});
const FROM_START = { session: '', generation: -1, version: 0 };

describe('the link', () => {
  it('passes on only what has changed, and asks for a fresh start after a lost message', () => {
    const hub = new LinkHub({});
    const send = (fields) => hub.receive(JSON.stringify(message(fields)));
    expect(send().watch).to.equal(false);
    const first = hub.view({ watch: FROM_START }).changes;
    expect(send({ sequence: 1, cells: [cell(3)], removedCells: [2], tiles: [], places: [] })).to.include({
      watch: true,
      restart: false,
    });
    expect(hub.view({ watch: first }).changes).to.deep.include({
      cells: [cell(3)],
      removedCells: [2],
      tiles: [],
      places: [],
    });
    expect(send({ sequence: 5 }).restart).to.equal(true);
  });

  it('holds a bounded amount, however much is sent', () => {
    const hub = new LinkHub({});
    for (let session = 0; session < 10; session++) hub.receive(JSON.stringify(message({ session: `game ${session}` })));
    expect(hub.view({}).sessions).to.have.length(4);
    const tooMany = Array.from({ length: LINK_LIMITS.cellsPerMessage + 1 }, (_, id) => cell(id));
    const refused = [
      JSON.stringify(message({ cells: tooMany })),
      ' '.repeat(LINK_LIMITS.messageLength + 1),
      { id: 'a', part: '0', of: '999999', data: '' },
      { id: 'a', part: '1', of: '2', data: '' },
    ];
    for (const input of refused)
      expect(() => hub.receive(input))
        .to.throw()
        .with.property('text');
  });

  it('takes or refuses any damaged message, and can still be viewed', () => {
    const hub = new LinkHub({});
    const property = fc.property(mutated(message()), (damaged) => {
      try {
        hub.receive(JSON.stringify(damaged));
      } catch (error) {
        expect(error.constructor.name).to.equal('InputError');
      }
      expect(hub.view({ watch: FROM_START }).sessions.length).to.be.at.most(4);
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });

  it('is open in `ui` only to pages on this computer', async () => {
    const ui = await startUi(copyOfExample().root);
    const statusFrom = async (Origin, body = JSON.stringify(message())) =>
      (await fetch(`${ui.url}label-lens/link`, { method: 'POST', headers: { Origin }, body })).status;
    const statuses = [
      await statusFrom('http://localhost:7456'),
      await statusFrom('http://localhost.example.test'),
      await statusFrom('http://localhost', '{'),
    ];
    ui.stop();
    expect(statuses).to.deep.equal([200, 404, 400]);
  });
});

describe('a release build', () => {
  it('has no profiler, overlay or network code', async () => {
    expect(await releaseBuild())
      .to.include('labelLensDrawing')
      .and.not.match(/fetch|label-lens\/link|overlay|redrawMs|CompressionStream/);
  });

  it('holds at most 50 kB of the runtime', async () => {
    expect(Buffer.byteLength(await releaseBuild())).to.be.at.most(50_000);
  });
});
