import { expect } from 'chai';
import { describe, it } from 'mocha';
import { FollowedScripts } from '../../audit/change/effects/reuse.ts';
import { summarise } from '../../audit/change/script/summarise.ts';
import { FileCache } from '../../audit/project/files.ts';
import { analyse, changing, viewProject } from './fixture.mjs';

const BODY = `put(text) { this.title.string = text; }
start() { this.put('a'); this.slots[0].string = 'b'; }
update() { if (this.left > 1) this.left--; }`;
const ON_SCREEN_LOG = `console.log = (line) => { find('Canvas/Clock').getComponent(Label).string = line; };`;
const LOG_EACH_TICK = ['update() {', 'update() { console.log(`left: ${this.left}`);'];

const EDITS = [
  ['a comment', ['put(text) {', '// Shows it.\n\nput(text) {'], true],
  ['a changed condition', ['> 1', '> 20'], true],
  ['a log line', LOG_EACH_TICK, true],
  ['a log line that a script shows', LOG_EACH_TICK, false, ON_SCREEN_LOG],
  ['a log line, where the console has an alias', LOG_EACH_TICK, false, `const out = console; out.log = () => {};`],
  ['a log line, beside another `log`', LOG_EACH_TICK, true, `const entry = {}; entry.log = 'a';`],
  ['a line split in two', [`this.put('a'); `, `this.put('a');\n`], false],
  ['another text', [`'a'`, `'xyz'`], false],
  ['another label', ['slots[0]', 'slots[1]'], false],
  ['another caller', ['start()', 'lateUpdate()'], false],
  ['a new call', ['update() {', `update() { this.put('c');`], false],
];

describe('an edit to a script', () => {
  for (const [name, [before, after], isReused, imports] of EDITS) {
    it(`${isReused ? 'keeps' : 'redoes'} the result after ${name}`, () => {
      const builder = viewProject(BODY, { imports });
      const cache = new FileCache(builder.root);
      const file = 'assets/View.ts';
      const follow = (previous) =>
        FollowedScripts.of([summarise(file, builder.read(file)).script], { calls: [], spawned: [] }, previous);
      const old = follow();
      analyse(builder, cache);
      builder.edit(file, (text) => text.replace(before, after));
      expect(analyse(builder, cache).facts).to.eql(analyse(builder).facts);
      expect(follow(old).effects === old.effects).to.equal(isReused);
    });
  }
});

describe('the effort limit', () => {
  /** Each helper calls the next from many places, so the ways to reach the last one multiply. */
  function fanOut(depth) {
    const helpers = Array.from({ length: depth }, (_, level) => {
      const calls = Array.from({ length: 12 }, () => `pick${level + 1}(value)`);
      return `function pick${level}(value) { return ${calls.join(' || ')}; }`;
    });
    const imports = `${helpers.join('\n')}\nfunction pick${depth}(value) { return value; }`;
    return analyse(viewProject(`start() { pick0(this.title).string = 'a'; }`, { imports })).facts;
  }

  it('is not met by a few helpers', () => expect(changing(fanOut(2))).to.eql({ Title: 'once' }));

  it('leaves every label unknown, in scenes and prefabs, and says why', function () {
    this.timeout(60_000);
    const facts = fanOut(8);
    expect(facts).to.include.keys('Title', 'Clock', 'RowName', 'Far');
    for (const { evidence, ...label } of Object.values(facts)) {
      expect(label).to.include({ text: 'unknown', colour: 'unknown', style: 'unknown', shown: 'unknown' });
      expect(label.alphabet).to.equal(undefined);
      expect(evidence[0].what.en).to.contain('too intricate');
    }
  });

  it('is not met by helpers that call one another from callbacks', () => {
    const retries = Array.from({ length: 6 }, () => `later(() => load(done));`).join('\n');
    const imports = `function later(run) { run(); }
      function load(done) { later(() => { ${retries} load(() => done()); load(() => done()); load(() => done()); done(); }); }`;
    const { facts } = analyse(viewProject(`update() { load(() => { this.title.string = 'a'; }); }`, { imports }));
    expect(changing(facts)).to.eql({ Title: 'continuous' });
  });
});
