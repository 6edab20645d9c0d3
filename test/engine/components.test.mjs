import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'mocha';
import { describeOnEngine } from '../support/engine.mjs';
import { useGame } from './suite.mjs';

describeOnEngine('labels in a running game', () => {
  const game = useGame('components', { width: 480, height: 320 });
  const hasNoFaults = async (...call) => expect(await game.call(...call)).to.deep.equal([]);

  it('takes over labels that were made before install', () => hasNoFaults('takeOverEarlyLabel'));
  it('draws RichText as stock NONE does', () => hasNoFaults('richText'));
  it('draws the text of an EditBox', () => hasNoFaults('editBox', 'Typed 文字'));
  it('draws the placeholder of an EditBox', () => hasNoFaults('editBox', ''));
  it('gives a Layout the sizes of NONE', () => hasNoFaults('inLayout'));

  it('follows every change to a label that is on show', () =>
    hasNoFaults('changeAtRunTime', [
      ...[{ string: 'Other' }, { fontSize: 31 }, { fontFamily: 'serif' }, { isBold: true }, { isItalic: true }],
      ...[{ isUnderline: true }, { overflow: 2 }, { overflow: 3, horizontalAlign: 0, lineHeight: 44 }],
      ...[{ tint: '#40ff40' }, { opacity: 110 }, { material: true }, { bitmap: true }, { node: { angle: 40 } }],
    ]));

  it('sizes the node at once on updateRenderData(true), and paints nothing for that', async () => {
    const { sizes, reference, uploads } = await game.call('sizeAtOnce');
    expect(sizes).to.deep.equal([reference, reference, reference]);
    expect(uploads).to.equal(0);
  });

  it('gives scripts the sprite frame of a NONE label, from 0 to 1', async () => {
    expect(await game.call('readSpriteFrame')).to.deep.equal({
      uv: [0, 1, 1, 1, 0, 0, 1, 0],
      isNodeSized: true,
      outlivesChange: true,
    });
  });

  it('shows colours that a script writes into the vertices of a NONE label', async () => {
    expect(await game.call('paintCorners')).to.be.below(30);
  });

  it('reported: leaves bitmap fonts to the engine, and takes no kerning from them', async () => {
    expect(await game.call('besideBitmapFont')).to.deep.equal({ isStock: true, faults: [] });
  });

  it('reported: leaves no dark fringe around white text', async () => {
    expect(await game.call('whiteOnWhite')).to.be.at.least(253);
  });

  it('paints again when the scale of the view changes', async () => {
    expect(await game.call('doubleViewScale')).to.deep.equal({ faults: [], sizes: [48, 48, 48] });
  });

  it('paints again when a font finishes loading', async () => {
    const fontFile = execFileSync('fc-match', ['-f', '%{file}', 'monospace'], { encoding: 'utf8' });
    await game.page.route('**/font.ttf', (route) => route.fulfill({ body: readFileSync(fontFile) }));
    for (const how of ['Added', 'Awaited']) {
      const { faults, growth } = await game.call('loadFontLate', how);
      expect(faults).to.deep.equal([]);
      expect(growth).to.be.above(10);
    }
  });

  it('reported: survives the loss of the WebGL context', async () => {
    const [none, ...others] = await game.call('loseContext');
    expect(none).to.be.above(100);
    expect(others).to.deep.equal([none, none]);
  });
});
