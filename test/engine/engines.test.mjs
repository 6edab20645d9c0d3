import { expect } from 'chai';
import { it } from 'mocha';
import { describeOnEngine, openGame } from '../support/engine.mjs';
import { pageModule } from './suite.mjs';

async function callOnce(env, ...call) {
  const game = await openGame(pageModule('engines'), { env, width: 320, height: 240 });
  return { result: await game.call(...call).finally(game.close), logs: game.logs };
}

describeOnEngine('other engines and platforms', () => {
  it('works where disabling a label destroys its render data', async () => {
    const { result } = await callOnce({}, 'recreateRenderData');
    expect(result).to.deep.equal({ added: { uploads: 0, drawCalls: 0 }, faults: [] });
  });

  it('stays installed once when the editor loads the scripts again', async () => {
    const { result } = await callOnce({ EDITOR: true, EDITOR_NOT_IN_PREVIEW: true }, 'installTwice');
    expect(result).to.deep.equal({ isSameAssembler: true, faults: [] });
  });

  it('refuses a budget that is not a size', async () => {
    const error = await callOnce({}, 'installWith', { budgetBytes: -1 }).catch((thrown) => thrown);
    expect(error.message).to.include('budgetBytes must be 0 or more, not -1');
  });

  for (const [where, env, removal, reason] of [
    ['on native', { NATIVE: true }, undefined, 'native'],
    ['when a class lacks a member', {}, 'onClass', 'RenderData.accessor is missing'],
    ['when the batcher lacks a member', {}, 'onInstance', 'Batcher2D.currBufferAccessor is missing'],
  ]) {
    it(`steps aside ${where}, says so once, and keeps from stock CHAR what it would draw wrongly`, async () => {
      const { result, logs } = await callOnce(env, 'stepAside', removal);
      expect(result).to.deep.equal({
        faults: [],
        isDrawing: false,
        modes: { bold: 'NONE', plain: 'CHAR', later: 'NONE', firstOfMany: 'CHAR', lastOfMany: 'NONE' },
      });
      const ours = logs.filter((line) => line.includes('Label Lens'));
      expect(ours).to.have.length(1);
      expect(ours[0]).to.include(reason);
    });
  }
});
