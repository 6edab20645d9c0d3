import { expect } from 'chai';
import { describe, it } from 'mocha';
import { describeOnEngine } from '../support/engine.mjs';
import { CREATOR_BUILD } from './platforms.mjs';
import { MODES, useGame } from './suite.mjs';

const TREES_EACH = 250;

describeOnEngine('batching', () => {
  for (const dynamicAtlas of [true, false]) {
    describe(dynamicAtlas ? 'with the dynamic atlas on' : 'with it off, as compiled by Creator', () => {
      const plugins = dynamicAtlas ? [] : [CREATOR_BUILD];
      const game = useGame('batching', { dynamicAtlas, plugins, width: 320, height: 240 });
      const rowCalls = dynamicAtlas ? 1 : 2;

      it('draws rows of sprites and text in one call for each texture', async () => {
        for (const mode of ['BITMAP', 'CHAR']) {
          expect(await game.call('drawRows', { count: 200, mode })).to.include({ withLabels: rowCalls });
        }
        for (const mode of MODES) {
          const { withLabels } = await game.call('drawRows', { count: 500, mode, duplicates: true });
          expect(withLabels).to.equal(mode === 'NONE' ? 2 : rowCalls);
        }
      });

      it('adds one call to a masked list over a large sprite sheet', async () => {
        const calls = await game.call('drawRows', { count: 200, sheetSide: 2048, isMasked: true });
        expect(calls).to.deep.equal({ withLabels: 4, without: 3 });
      });

      it('keeps those calls while text lengths churn', async () => {
        expect(await game.call('churnLengths')).to.equal(rowCalls);
      });

      it('goes on in another buffer when one is full', async () => {
        expect(await game.call('overflowBuffers', false)).to.deep.equal({ drawCalls: 3, faults: [] });
        expect(await game.call('overflowBuffers', true)).to.deep.equal({ drawCalls: rowCalls + 2, faults: [] });
      });

      it(`draws ${TREES_EACH} random trees with the same pixels, in no more calls, as without holding back`, async () => {
        const { faults, savedCalls } = await game.call('compareOrders', dynamicAtlas ? 0 : TREES_EACH, TREES_EACH);
        expect(faults).to.deep.equal([]);
        expect(savedCalls).to.be.above(TREES_EACH);
      });

      it('draws changing random trees as the engine does with its own labels', async () => {
        expect(await game.call('compareWithStock', dynamicAtlas ? 1000 : 2000, 30)).to.deep.equal([]);
      });

      it('does both when renderers are committed in a sorted order, as under Sorting2D', async () => {
        const { faults, savedCalls } = await game.call('compareSorted', dynamicAtlas ? 3000 : 4000, 50);
        expect(faults).to.deep.equal([]);
        expect(savedCalls).to.be.above(50);
      });

      it('does both among Spine skeletons', async function () {
        if (!(await game.call('hasSpine'))) {
          console.warn('Skipped: this engine bundle has no Spine.');
          this.skip();
        }
        const [seed, options] = [dynamicAtlas ? 5000 : 6000, { withSpine: true }];
        for (const enableBatch of [false, true])
          expect(await game.call('skeletonCoversText', enableBatch)).to.equal(true);
        expect((await game.call('compareOrders', seed, 50, options)).faults).to.deep.equal([]);
        expect(await game.call('compareWithStock', seed, 10, options)).to.deep.equal([]);
      });

      if (!dynamicAtlas) return;

      it('batches text with sprites that it overlaps', async () => {
        expect(await game.call('drawRows', { count: 200, pitch: 2 })).to.include({ withLabels: 1 });
      });

      it('follows the dynamic atlas as it is opened, reset, switched off and filled', async () => {
        const steps = await game.call('upsetDynamicAtlas');
        for (const step of Object.values(steps)) expect(step).to.deep.include({ faults: [], pages: 1 });
        expect(steps['before any sprite']).to.include({ enginePages: 0 });
        for (const name of ['with a sprite', 'reset', 'on again', 'with large sprites']) {
          expect(steps[name], name).to.include({ drawCalls: 1, enginePages: 1 });
        }
        expect(steps.off).to.include({ drawCalls: 2 });
        expect(steps.full.enginePages).to.be.at.least(5);
      });
    });
  }
});
