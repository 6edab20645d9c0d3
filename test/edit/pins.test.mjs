import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import { setPinned } from '../../audit/edit/pins.ts';
import { ProjectBuilder } from '../support/project-builder.mjs';

const FILE = 'label-lens.json';

function afterPinning(settings, ids, isPinned = true) {
  const project = new ProjectBuilder();
  if (settings) project.write(FILE, settings);
  setPinned(project.root, ids, isPinned);
  return readFileSync(project.path(FILE), 'utf8');
}

describe('pinning', () => {
  it('makes a settings file where there is none', () => {
    expect(afterPinning(undefined, ['b', 'a'])).to.equal(
      '{\n  "formatVersion": 1,\n  "pinned": [\n    "a",\n    "b"\n  ]\n}\n',
    );
  });

  it("keeps the file's BOM, line endings, indentation and other fields", () => {
    const file = (...ids) =>
      `\uFEFF{\r\n\t"pinned": [\r\n\t\t"${ids.join('",\r\n\t\t"')}"\r\n\t],\r\n\t"ignore": ["旧/**",  "x"]\r\n}`;
    expect(afterPinning(file('a'), ['界面'])).to.equal(file('a', '界面'));
    expect(afterPinning(file('a', 'b'), ['a'], false)).to.equal(file('b'));
  });

  it('fills an empty settings object', () => {
    expect(afterPinning('{}\n', ['a'])).to.equal('{"pinned":["a"]}\n');
  });
});
