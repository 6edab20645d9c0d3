import { expect } from 'chai';
import { build } from 'esbuild';
import fc from 'fast-check';
import { after, before, describe, it } from 'mocha';
import { fileURLToPath } from 'node:url';
import { Overflow } from '../../runtime/text/style.ts';
import { launchBrowser } from '../support/browser.mjs';

const int = (min, max) => fc.integer({ min, max });
const UNITS = [...'AVTWafijlty.,1174 Åж金币，。\n🐼'];

const labels = (fixedStyle) =>
  fc.record({
    text: fc.string({ unit: fc.constantFrom(...UNITS), minLength: 1, maxLength: 24, size: 'max' }),
    width: int(60, 300),
    height: int(20, 120),
    scale: fc.constantFrom(1, 1.5, 2),
    style: fc
      .record({
        fontFamily: fc.constantFrom('sans-serif', 'serif', 'monospace'),
        fontSize: int(10, 40),
        lineHeight: fc.constantFrom(0, 30),
        bold: fc.boolean(),
        italic: fc.boolean(),
        wrap: fc.boolean(),
        overflow: int(0, 3),
        verticalAlign: int(0, 2),
        outlineWidth: int(0, 4),
      })
      .map((style) => ({ ...style, ...fixedStyle })),
  });

describe('layout and painting on a real canvas', () => {
  let browser;
  let page;
  before(async () => {
    const entry = fileURLToPath(new URL('layout.page.mjs', import.meta.url));
    const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false });
    browser = await launchBrowser();
    page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
  });
  after(() => browser?.close());

  function check(fixedStyle, assert) {
    const layOut = (label) => page.evaluate((each) => window.layOut(each), label);
    const property = fc.asyncProperty(labels(fixedStyle), async (label) => void assert(await layOut(label), label));
    return fc.assert(property, { seed: 1, numRuns: 150 });
  }

  it('lays text out the same from glyph pairs as from whole strings', () =>
    check({}, ({ byGlyph, whole }) => {
      expect(byGlyph).to.deep.include({ lines: whole.lines, size: whole.size });
      for (const key of ['width', 'height', 'widest', 'firstBaseline'])
        expect(byGlyph[key]).to.be.closeTo(whole[key], 0.1);
    }));

  it('shrinks unwrapped text until it fits, and leaves the node its size', () =>
    check({ overflow: Overflow.SHRINK, wrap: false }, ({ byGlyph }, { width, height, scale, style }) => {
      expect(byGlyph).to.include({ width, height });
      expect(byGlyph.size).to.be.at.most(style.fontSize * scale);
      expect(byGlyph.widest).to.be.at.most(byGlyph.canvasWidth * 1.05);
    }));

  it('keeps the ink of glyphs inside their cells', async () => {
    let uploads = 0;
    await check({}, (result) => {
      if (result.isString) return;
      uploads += result.uploads;
      expect(result.inkOnEdges).to.equal(0);
    });
    expect(uploads).to.be.above(100);
  });
});
