import { expect } from 'chai';
import { describe, it } from 'mocha';
import { glyphObstacle, glyphPixels } from '../../runtime/support.ts';
import { pictureEnd } from '../../runtime/text/characters.ts';

describe('what is drawn from glyphs', () => {
  const style = { fontSize: 24 };

  it('takes letters, CJK and emoji', () => {
    for (const text of ['', '1,250 €', 'Ångström\nПривет', '金币：カナ 한국', '👍🏽🇨🇳1️⃣👩‍⚕️']) {
      expect(glyphObstacle(text, style), text).to.equal(undefined);
    }
  });

  it('names what stands in the way', () => {
    for (const text of ['مرحبا', 'שלום', 'น้ำ', 'e\u0301', 'a\u200db', 'a\tb', '\u202eabc', '\udc00']) {
      expect(glyphObstacle(text, style), text).to.equal('shaping');
    }
    expect(glyphObstacle('a'.repeat(1025), style)).to.equal('long');
    expect(glyphObstacle('a', { fontSize: 140, outlineWidth: 12 })).to.equal('large');
    expect(glyphObstacle('a', { ...style, customMaterial: true })).to.equal('material');
  });

  it('keeps each emoji sequence whole', () => {
    const sequences = ['🇨🇳', '🇫🇷', '👍🏽', '1️⃣', '👨‍👩‍👧', '❤️', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '🐼', '👩🏿‍⚕️'];
    const text = sequences.join('');
    const found = [];
    for (let at = 0; at < text.length; at += found.at(-1).length || 1) found.push(text.slice(at, pictureEnd(text, at)));
    expect(found).to.deep.equal(sequences);
  });

  it('estimates cells at the scale that the engine would paint them', () => {
    expect([1, 2, 10].map((scale) => glyphPixels(style, scale))).to.deep.equal([28 ** 2, 52 ** 2, 104 ** 2]);
  });
});
