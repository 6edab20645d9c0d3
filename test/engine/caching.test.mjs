import { expect } from 'chai';
import { describe, it } from 'mocha';
import { describeOnEngine } from '../support/engine.mjs';
import { MIB, MODES, useGame } from './suite.mjs';

const FREE = { uploads: 0, measurements: 0, paints: 0, canvases: 0 };

describeOnEngine('what text stores', () => {
  for (const dynamicAtlas of [true, false]) {
    describe(`with the dynamic atlas ${dynamicAtlas ? 'on' : 'off'}`, () => {
      const game = useGame('caching', { dynamicAtlas });

      it('uploads new glyphs together, then changes numbers and colours for nothing', async () => {
        for (const style of [{}, { outline: [2], isBold: true, shadow: [2, -2, 2], isUnderline: true }]) {
          const { first, later } = await game.call('changeNumbers', style);
          expect(first.uploads).to.be.within(1, 5);
          expect(later).to.deep.equal(FREE);
        }
      });

      it('reported: paints identical labels once, on no canvas of their own, and draws them in one call', async () => {
        const shared = { paints: 1, uploads: 1, canvases: 0, drawCalls: 1 };
        expect(await game.call('showDuplicates', 'NONE')).to.include({ ...shared, textures: 1, cells: 0 });
        expect(await game.call('showDuplicates', 'BITMAP')).to.include({ ...shared, textures: 0, cells: 1 });
      });

      it('reported: hides, shows and fades labels without painting or storing anything', async () => {
        for (const mode of ['NONE', 'BITMAP']) {
          expect(await game.call('toggleAndFade', mode)).to.deep.equal({ cost: FREE, added: 0 });
        }
      });

      it('reported: stores a glyph once for each size, not for each colour', async () => {
        expect(await game.call('storeColors')).to.equal(6);
      });

      it('reported: shows 2,000 distinct characters', async () => {
        expect(await game.call('fillPages', 'CHAR')).to.deep.include({ faults: [], cells: 2000, textures: 0 });
      });

      it('gives text a texture of its own when live text exceeds the budget', async () => {
        for (const [mode, budget] of [
          ['CHAR', 2 * MIB],
          ['BITMAP', 2 * MIB],
          ['CHAR', 0],
        ]) {
          const { faults, textures } = await game.call('fillPages', mode, budget);
          expect(faults).to.deep.equal([]);
          expect(textures).to.be.within(budget ? 20 : 50, budget ? 49 : 50);
        }
      });

      it('leaves nothing behind after mode changes, destroyed labels and scene changes', async () => {
        const { before, after, stats } = await game.call('churnAndLeave');
        expect(after).to.deep.equal(before);
        expect(stats).to.include({ pages: 0, textures: 0 });
      });

      it('keeps drawing persistent labels', async () => {
        expect(await game.call('persistAcrossScenes')).to.deep.equal([]);
      });

      for (const [how, mode] of [
        ['by scene', 'CHAR'],
        ['by call', 'BITMAP'],
        ['by call', 'NONE'],
      ]) {
        it(`pre-warms ${mode} text ${how}, a slice in each frame`, async () => {
          const { frames, opening, unlistedPaints } = await game.call('openPrewarmed', how, mode);
          expect(frames).to.be.above(10);
          expect(opening).to.deep.equal(FREE);
          expect(unlistedPaints).to.equal(3);
        });
      }
    });
  }

  describe('over a long time', () => {
    const game = useGame('caching', { width: 960, height: 640 });

    it('reported: takes no more memory as text goes on changing', async () => {
      for (const mode of MODES) {
        const [early, late] = await game.call('countFrames', mode);
        expect(late)
          .to.be.at.most(early)
          .and.at.most(4 * MIB);
      }
    });

    it('stays right and within the budget, with a flat heap, through 100,000 changes of 20,000 characters', async () => {
      const devtools = await game.page.context().newCDPSession(game.page);
      const heaps = [];
      for (let scene = 0; scene < 4; scene++) {
        const { faults, peakBytes } = await game.call('soakScene', 25000);
        expect(faults).to.deep.equal([]);
        expect(peakBytes).to.be.within(28 * MIB, 32 * MIB);
        await devtools.send('HeapProfiler.collectGarbage');
        heaps.push((await devtools.send('Runtime.getHeapUsage')).usedSize);
      }
      expect(heaps.at(-1)).to.be.below(heaps[1] * 1.1);
    }).timeout(180000);
  });
});
