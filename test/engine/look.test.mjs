import { expect } from 'chai';
import { after, before, describe, it } from 'mocha';
import { describeOnEngine, openGame } from '../support/engine.mjs';
import { GLYPH_CASES, randomCases, REPORTED, STRING_CASES } from './look-cases.mjs';
import { CREATOR_BUILD, MINI_GAME, WEBGL_1 } from './platforms.mjs';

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
      let game;
      before(async () => (game = await openGame(new URL('pages/look.mjs', import.meta.url), options)));
      after(() => game?.close());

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
