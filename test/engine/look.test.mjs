import { expect } from 'chai';
import { describe, it } from 'mocha';
import { describeOnEngine } from '../support/engine.mjs';
import { GLYPH_CASES, randomCases, REPORTED, STRING_CASES } from './look-cases.mjs';
import { CREATOR_BUILD, MINI_GAME, WEBGL_1 } from './platforms.mjs';
import { useGame } from './suite.mjs';

const SETUPS = {
  'at scale 1': {},
  'at scale 2': { scale: 2 },
  'as compiled by Creator, with what a mini-game offers': {
    initScript: [MINI_GAME, WEBGL_1].map((script) => `(${script})();`).join('\n'),
    plugins: [CREATOR_BUILD],
    dynamicAtlas: false,
    scale: 1.5,
  },
};

describeOnEngine('all three modes look as stock NONE does', () => {
  Object.entries(SETUPS).forEach(([title, options], seed) => {
    describe(title, () => {
      const game = useGame('look', options);

      for (const [name, cases] of Object.entries(GLYPH_CASES)) {
        it(`${name}, with CHAR drawn from glyphs`, async () => {
          expect(await game.call('compare', cases)).to.deep.include({ faults: [], fallbacks: 0 });
        });
      }

      const others = { ...STRING_CASES, 'random text and style': randomCases(seed, 144) };
      for (const [name, cases] of Object.entries({ ...others, ...REPORTED })) {
        it(name in REPORTED ? `reported: ${name}` : name, async () => {
          expect((await game.call('compare', cases)).faults).to.deep.equal([]);
        });
      }
    });
  });
});
