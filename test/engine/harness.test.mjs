import { expect } from 'chai';
import { it } from 'mocha';
import { describeOnEngine, openGame } from '../support/engine.mjs';

describeOnEngine('the engine harness', () => {
  it('draws a masked sprite at the scale of the view', async () => {
    const game = await openGame(new URL('pages/harness.mjs', import.meta.url), { width: 200, height: 100, scale: 2 });
    const drawn = await game.call('drawMaskedSprite').finally(game.close);
    expect(drawn).to.deep.equal({ drawCalls: 3, redPixels: 80 * 80 });
  });
});
