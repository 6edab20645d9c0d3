import { expect } from 'chai';
import { describe, it } from 'mocha';
import { analyse, changing, viewProject } from './fixture.mjs';

const NUMBER = '-.0123456789';
const sorted = (text) => text && [...new Set(text)].sort().join('');

const MEMBERS = `score = 0; @property name2 = 'a'; data: any; pad(n: number) { return n < 10 ? '0' + n : String(n); }`;
const TYPES = `const WORDS = { win: 'W', lose: 'L' }; class Player { name = ''; gold = 0; } interface Reply { hp: number }`;

const ALPHABETS = [
  [`'ab'`, 'ab'],
  [`this.score ? '赢' : '输'`, '赢输'],
  [`this.score + ''`, NUMBER],
  ['`x${Math.floor(value)}%`', `x%${NUMBER}`],
  [`value.toFixed(1).padStart(5, '_')`, `_${NUMBER}`],
  [`[this.pad(1), this.pad(2)].join(':')`, `:${NUMBER}`],
  [`WORDS[value]`, 'WL'],
  [`WORDS.win.toLowerCase()`, 'Ww'],
  [`'' + (value as Player).gold`, NUMBER],
  [`'' + (value as Reply).hp`, NUMBER],
  [`value`, undefined],
  [`'a' + this.data.name`, undefined],
  [`this.name2`, undefined],
  [`new Player().name`, undefined],
  [`this.score.toLocaleString()`, undefined],
  [`this.score.toString(16)`, undefined],
  [`this.slots[0].string`, undefined],
  [`this.node.name`, undefined],
  [`this.score ? 'a' : JSON.stringify(value)`, undefined],
  [`this.score ? 'a' : new Date()`, undefined],
];

const ALL_IN_VIEW = ['Title', 'Caption', 'Slot1', 'Slot2', 'Score', 'Deep'];
const OTHER_CHANGES = [
  [`update() { this.title.color = Color.RED; }`, 'colour', { Title: 'continuous' }],
  [`start() { tween(this.title).to(1, { color: Color.RED }); }`, 'colour', { Title: 'continuous' }],
  [`hit() { this.title.node.color = cc.Color.RED; }`, 'colour', { Title: 'event' }],
  [`start() { this.title.fontSize = 9; }`, 'style', { Title: 'once' }],
  [`hit() { this.title.getComponent(UITransform).setContentSize(1, 2); }`, 'style', { Title: 'event' }],
  [`hit() { this.panel.active = true; }`, 'shown', { Score: 'event', Deep: 'event' }],
  [`hit() { this.panel.active = false; }`, 'shown', {}],
  [`start() { this.node.active = true; }`, 'shown', Object.fromEntries(ALL_IN_VIEW.map((name) => [name, 'once']))],
];

const COPIES = [
  [`start() { for (let i = 0; i < 9; i++) this.add(); } add() { instantiate(this.row); }`, true],
  [`fill(list) { list.forEach(() => instantiate(this.row)); }`, true],
  [`pool = new NodePool(); take() { return this.pool.get() ?? instantiate(this.row); }`, true],
  [`open() { this.popup = instantiate(this.row); }`, false],
];

const SETTINGS = [
  [`import { install } from 'db://label-lens'; install();`, { installsRuntime: true }],
  [`import { install as go } from 'db://label-lens/index.ts'; go({});`, { installsRuntime: true }],
  [`import * as lens from 'db://label-lens/index'; lens.install();`, { installsRuntime: true }],
  [`import { install } from 'db://label-lens'; // install();`, { installsRuntime: false }],
  [`import { install } from './other'; install();`, { installsRuntime: false }],
  [`import { dynamicAtlasManager as m } from 'cc'; m.enabled = false;`, { dynamicAtlas: false }],
  [`import { DynamicAtlasManager } from 'cc'; DynamicAtlasManager.instance.enabled = true;`, { dynamicAtlas: true }],
  [`cc.dynamicAtlasManager.enabled = cc.sys.isBrowser;`, { dynamicAtlas: undefined }],
  [`import { macro } from 'cc'; macro.CLEANUP_IMAGE_CACHE = false;`, { dynamicAtlas: undefined }],
];

describe('the alphabet of a write', () => {
  const alphabetOf = (body) => analyse(viewProject(`${MEMBERS}\n${body}`, { imports: TYPES })).facts.Title.alphabet;
  for (const [expression, alphabet] of ALPHABETS) {
    it(expression, () =>
      expect(alphabetOf(`put(value) { this.title.string = ${expression}; }`)).to.equal(sorted(alphabet)),
    );
  }
  it('covers every caller', () => {
    expect(alphabetOf(`put(t) { this.title.string = t; } start() { this.put('a'); this.put('b'); }`)).to.equal('ab');
  });
  it('covers a string built in a loop', () => {
    const body = `start() { let s = 'a'; while (s.length < 9) s = s + 'b'; this.title.string += s; }`;
    expect(alphabetOf(body)).to.equal('ab');
  });
  it('is open for an object that is filled from outside', () => {
    const body = `put(json) { const o = { t: 'a' }; Object.assign(o, json); this.title.string = o.t; }`;
    expect(alphabetOf(body)).to.equal(undefined);
  });
});

describe('changes other than text', () => {
  for (const [body, fact, expected] of OTHER_CHANGES) {
    it(body, () => {
      const { facts } = analyse(viewProject(body));
      expect(changing(facts, fact)).to.eql(expected);
      expect(changing(facts)).to.eql({});
    });
  }
  it('notes a mode or material set by script', () => {
    const { facts } = analyse(viewProject(`start() { this.title.cacheMode = 2; this.slots[0].customMaterial = m; }`));
    expect(facts.Title).to.include({ modeSetByScript: true, materialSetByScript: false });
    expect(facts.Slot1).to.include({ modeSetByScript: false, materialSetByScript: true });
  });
});

describe('prefabs that are copied many times', () => {
  for (const [body, expected] of COPIES) {
    it(body, () => {
      const { project, analysis } = analyse(viewProject(body));
      const repeated = project.documents.filter((each) => analysis.factsIn(each).isRepeated).map(({ file }) => file);
      expect(repeated).to.eql(expected ? ['assets/resources/ui/Row.prefab'] : []);
    });
  }
});

describe('settings made in scripts', () => {
  for (const [code, expected] of SETTINGS) {
    it(code, () => expect(analyse(viewProject('', { files: { 'boot.ts': code } })).analysis).to.include(expected));
  }
});
