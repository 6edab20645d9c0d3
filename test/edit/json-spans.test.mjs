import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { fieldAmong, partsOf, valueAt } from '../../audit/edit/json-spans.ts';

const partsIn = (bytes) => partsOf(bytes, { start: 0, end: bytes.length });

describe('spans of JSON', () => {
  it('hold the values that JSON.parse finds', () => {
    const tricky = fc.string({ unit: fc.constantFrom(...'"\\,:[]{} 购') });
    const items = fc.array(fc.oneof(fc.jsonValue(), tricky, fc.dictionary(tricky, fc.array(tricky))));
    const property = fc.property(items, fc.constantFrom('', '\t', '  '), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      const bytes = Buffer.from(text);
      expect(partsIn(bytes).map((span) => valueAt(bytes, span))).to.eql(JSON.parse(text));
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  it('find the last of repeated keys, however it is spelled, and never take a value for a key', () => {
    const bytes = Buffer.from('{ "a": 1, "\\u0061" : 2, "b": "a", "c": { "a": 3 } }');
    expect(valueAt(bytes, fieldAmong(bytes, partsIn(bytes), 'a'))).to.equal(2);
    expect(fieldAmong(bytes, partsIn(bytes), 'd')).to.equal(undefined);
  });
});
