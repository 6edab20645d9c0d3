import { expect } from 'chai';
import { describe, it } from 'mocha';
import { analyse, changing, componentSource, HEADER, viewProject } from './fixture.mjs';

const SET = `getComponent(Label).string = 'x'`;
const once = (...names) => Object.fromEntries(names.map((name) => [name, 'once']));
const unknown = (...names) => Object.fromEntries(names.map((name) => [name, 'unknown']));
const VIEW_LABELS = ['Title', 'Caption', 'Slot1', 'Slot2', 'Score', 'Deep'];

const base = (body) => ({
  imports: `import { Base } from './Base';`,
  base: 'Base',
  files: { 'Base.ts': componentSource('Base', body) },
});
const helper = (code) => ({ imports: `import * as ui from './ui';`, files: { 'ui.ts': `${HEADER}\n${code}` } });

/** Each case lists every label that is not static. */
const CASES = [
  ['no write', `start() { console.log(this.title.string); }`, {}],
  ['comments and strings', `start() { /* this.title.string = 'a' */ log("this.title.string = 'b'"); }`, {}],
  ['a property', `start() { this.title!.string = 'x'; }`, once('Title')],
  ['a quoted key', `start() { (this as any)['title']['string'] += 'x'; }`, once('Title')],
  ['one of an array', `start() { this.slots[1].string = 'x'; }`, once('Slot2')],
  ['an array in a loop', `start() { for (const slot of this.slots) slot.string = 'x'; }`, once('Slot1', 'Slot2')],
  ['forEach', `start() { this.slots.forEach((slot) => (slot.string = 'x')); }`, once('Slot1', 'Slot2')],
  [
    'destructuring',
    `start() { const { title: l, slots: [a] } = this; l.string = a.string = 'x'; }`,
    once('Title', 'Slot1'),
  ],
  ['a self alias', `start() { const self = this; [1].map(function () { self.title.string = 'x'; }); }`, once('Title')],
  ['Object.assign', `start() { Object.assign(this.title, { string: 'x' }); }`, once('Title')],
  [
    'a data class',
    `@property([Stat]) stats: Stat[] = []; start() { this.stats[0].value.string = 'x'; }`,
    once('Slot2'),
    { imports: `@ccclass('Stat') class Stat { @property(Label) value: Label = null; }` },
  ],
  ['a child by name', `start() { this.panel.getChildByName('Score').${SET}; }`, once('Score')],
  ['a child by path', `start() { this.node.getChildByPath('Panel/Inner/Deep').${SET}; }`, once('Deep')],
  ['a child by index', `start() { this.node.children[1].${SET}; }`, once('Caption')],
  ['all children', `start() { for (const child of this.panel.children) child.${SET}; }`, once('Score')],
  [
    'a numbered name',
    'start() { for (let i = 1; i < 3; i++) find(`Slot${i}`, this.node).' + SET + '; }',
    once('Slot1', 'Slot2'),
  ],
  ['find from the scene', `start() { find('Canvas/Clock').${SET}; }`, once('Clock')],
  ['a sibling', `start() { this.node.parent.getChildByName('Clock').${SET}; }`, once('Clock')],
  ['a search of children', `start() { this.node.children.find((c) => c.name === 'Caption').${SET}; }`, once('Caption')],
  ['a component below', `start() { this.panel.getComponentInChildren(Label).string = 'x'; }`, once('Score', 'Deep')],
  ['a class by name', `start() { find('Canvas/Clock').getComponent('cc.Label').string = 'x'; }`, once('Clock')],
  [
    'a cached field',
    `private l: Label; onLoad() { this.l = find('Score', this.panel).getComponent(Label); } start() { this.l.string = 'x'; }`,
    once('Score'),
  ],
  ['a getter', `get l() { return this.title; } start() { this.l.string = 'x'; }`, once('Title')],
  [
    'a map of labels',
    `m = new Map<string, Label>(); start() { this.m.set('a', this.title); this.m.get('a').string = 'x'; }`,
    once('Title'),
  ],
  [
    'a list filled by a helper',
    `start() { const all = []; this.collect(all); all[0].string = 'x'; } collect(out) { out.push(this.title); }`,
    once('Title'),
  ],
  [
    'a base class',
    `start() { this.show(); }`,
    once('Title'),
    base(`title: Label; show() { this.title.string = 'x'; }`),
  ],
  [
    'a helper that takes a label',
    `start() { ui.put(this.title, 'x'); } update() { ui.put(this.slots[0], 'y'); }`,
    { Title: 'once', Slot1: 'continuous' },
    helper(`export function put(label: Label, text: string) { label.string = text; }`),
  ],
  [
    'a helper that takes a node and a name',
    `start() { ui.put(this.node, 'Caption'); ui.put(this.panel, 'Title'); }`,
    once('Caption'),
    helper(`export const put = (root, name) => { root.getChildByName(name).${SET}; };`),
  ],
  [
    'a recursive search',
    `start() { ui.seek(this.node, 'Deep').${SET}; }`,
    once('Deep'),
    helper(`export function seek(root, name) {
      if (root.name === name) return root;
      for (const child of root.children) { const found = seek(child, name); if (found) return found; }
    }`),
  ],
  [
    'a visitor',
    `start() { ui.visit(this.panel, (node) => { if (node.name !== 'Deep') return; node.${SET}; }); }`,
    once('Deep'),
    helper(`export function visit(node, action) { action(node); node.children.forEach((c) => visit(c, action)); }`),
  ],
  [
    'binding by node name',
    `start() { this.nodes.Deep.${SET}; this.labels.get('Caption').string = 'x'; }`,
    once('Deep', 'Caption'),
    base(`nodes: any = {}; labels = new Map();
      onLoad() { this.bind(this.node); }
      bind(node) {
        for (const child of node.children) {
          this.nodes[child.name] = child;
          this.labels.set(child.name, child.getComponent(Label));
          this.bind(child);
        }
      }`),
  ],
  [
    'binding onto the component',
    `start() { this.$score.string = 'x'; }`,
    once('Score'),
    base(`onLoad() { this.node.walk((node) => { this['$' + node.name.toLowerCase()] = node.getComponent(Label); }); }`),
  ],
  ['binding by decorator', `@child('Panel/Score') l: Label; start() { this.l.string = 'x'; }`, once('Score')],
  [
    'a mixin',
    ``,
    once('Caption'),
    {
      imports: `import { Base } from './Base'; import { Part } from './Part';`,
      base: 'compose(Base, Part)',
      files: {
        'Base.ts': `${HEADER} export abstract class Base extends Component {}`,
        'Part.ts': `${HEADER} import { Base } from './Base';
          export abstract class Part extends Base { start() { find('Caption', this.node).${SET}; } }`,
      },
    },
  ],
  ['a copy of a prefab', `start() { instantiate(this.row).getChildByName('RowNote').${SET}; }`, once('RowNote')],
  [
    'a loaded prefab',
    `start() { resources.load('ui/Row', (error, prefab) => { instantiate(prefab).children[1].${SET}; }); }`,
    once('RowNote'),
  ],
  [
    'a promised prefab',
    `async start() { instantiate(await ui.fetch('ui/Row')).children[1].${SET}; }`,
    once('RowNote'),
    helper(`export const fetch = (path) => new Promise((done) => resources.load(path, (_, asset) => done(asset)));`),
  ],
  [
    'copies put under a node',
    `start() { this.list.addChild(instantiate(this.row)); find('RowNote', this.list.children[0]).${SET}; }`,
    once('RowNote'),
  ],
  [
    'copies put under a node made in code',
    `start() { const box = new Node(); instantiate(this.row).parent = box; find('Row/RowNote', box).${SET}; }`,
    once('RowNote'),
  ],
  [
    "another component's label",
    `start() { instantiate(this.row).getComponent(Row).caption.string = 'x'; }`,
    once('RowName'),
  ],
  [
    'a component added in code',
    `start() { this.panel.addComponent(Row).fill(); }`,
    once('Score'),
    { row: `fill() { find('Score', this.node).${SET}; }` },
  ],
  [
    'a whole scene, with a copy that was put somewhere unknown',
    `start() { director.getScene().getComponentInChildren(Label).string = 'x'; app.layer.addChild(instantiate(this.row)); }`,
    { ...once('Clock', ...VIEW_LABELS), ...unknown('RowName', 'RowNote') },
  ],
  ['a label made in code', `start() { new Node().addComponent(Label).string = 'x'; }`, {}],
  ["an EditBox's text", `clear(box: EditBox) { box.string = ''; }`, {}],
  ['plain data', `start() { const token = { string: '' }; token.string = 'x'; }`, {}],
  [
    "an event's target",
    `start() { find('Canvas/Clock').on(Node.EventType.TOUCH_END, (event) => { event.target.${SET}; }); }`,
    { Clock: 'event' },
  ],
  ['a computed name', `put(name) { this.panel.getChildByName(name).${SET}; }`, unknown('Score')],
  ['a computed property', `put(key) { this[key].string = 'x'; }`, unknown('Title', 'Slot1', 'Slot2')],
  ['a computed key on a label', `put(key, value) { this.title[key] = value; }`, unknown('Title')],
  ['a name under an unknown node', ``, unknown('Far'), helper(`export const put = (n) => (find('Far', n).${SET});`)],
  [
    'a property of an unknown value',
    ``,
    unknown('RowName'),
    helper(`export const put = (r) => (r.caption.string = '');`),
  ],
  [
    'a label sent with an event',
    `start() { director.emit('pick', this.title); }`,
    unknown('Title'),
    helper(`director.on('pick', (label) => { label.string = 'x'; });`),
  ],
  [
    'a label handed to an absent module',
    `start() { roll(this.title); }`,
    unknown('Title'),
    { imports: `import { roll } from 'db://fx/roll';` },
  ],
  ['an unknown value in a component', `put(label) { label.string = 'x'; }`, unknown(...VIEW_LABELS)],
  ['an unused private helper', `private put(label) { label.string = 'x'; }`, {}],
  [
    'a loop that walks down without end',
    `start() { let n = this.panel; while (n.children.length) n = n.children[0]; n.${SET}; }`,
    once('Score', 'Deep'),
  ],
  [
    'Creator 2.x',
    ``,
    { Title: 'continuous', Score: 'once', Clock: 'event' },
    {
      extension: 'js',
      files: { 'util.js': `module.exports = { put: function (node) { node.getComponent(cc.Label).string = 'x'; } };` },
      source: `var util = require('util');
        cc.Class({
          extends: cc.Component,
          properties: { title: cc.Label, panel: { default: null, type: cc.Node } },
          onLoad: function () {
            util.put(cc.find('Score', this.panel));
            this.node.on('hit', function () { util.put(this.node.parent.children[0]); }.bind(this));
          },
          update(dt) { this.title.string = dt; },
        });`,
    },
  ],
];

describe('which labels a script reaches', () => {
  for (const [idiom, body, expected, options] of CASES) {
    it(idiom, () => {
      const { facts, project } = analyse(viewProject(body, options));
      expect(project.problems).to.eql([]);
      expect(changing(facts)).to.eql(expected);
    });
  }
});
