import { expect } from 'chai';
import { renameSync } from 'node:fs';
import { describe, it } from 'mocha';
import { Auditor } from '../../audit/auditor.ts';
import { effectiveModes, reportOf, rowOf, rulesOf, sceneOf } from '../support/auditing.mjs';
import {
  BITMAP,
  canvas,
  CHAR,
  color,
  component,
  instance,
  label,
  labelFields,
  node,
  ProjectBuilder,
  vec2,
} from '../support/project-builder.mjs';

async function styleOf(spec) {
  const { audit } = await new Auditor(sceneOf([spec]).root).audit();
  return audit.facts.labels.stored[0].own.style;
}

describe('reading labels', () => {
  it('reports each label once, in the file that stores it', async () => {
    const project = new ProjectBuilder();
    const row = project.prefab(
      'ui/Row.prefab',
      node('Row', { children: [label('Name', '名字', { _cacheMode: CHAR })] }),
    );
    project.scene('Main.scene', canvas([instance('First', row), instance('Second', row), label('Title', 'Hi')]));
    const { labels } = await reportOf(project);
    expect(labels.map(({ file, nodePath, text, mode }) => [file, nodePath, text, mode])).to.deep.equal([
      ['assets/Main.scene', 'Canvas/Title', 'Hi', 'NONE'],
      ['assets/ui/Row.prefab', 'Row/Name', '名字', 'CHAR'],
    ]);
  });

  it('lets the outermost and last override win, under either name of the field', async () => {
    const project = new ProjectBuilder();
    const text = label('Text', 'a');
    const inner = project.prefab('Inner.prefab', node('Inner', { children: [text] }));
    const nested = instance('Nested', inner, { overrides: [[text.label, '_cacheMode', BITMAP]] });
    const outer = project.prefab('Outer.prefab', node('Outer', { children: [nested] }));
    const overrides = [
      [[nested, text.label], '_cacheMode', 0],
      [[nested, text.label], 'cacheMode', CHAR],
    ];
    project.scene('Main.scene', canvas([instance('Plain', outer), instance('Changed', outer, { overrides })]));
    expect(await effectiveModes(project)).to.deep.equal({
      'assets/Inner.prefab Inner/Text': 'NONE',
      'assets/Outer.prefab Outer/Nested/Text': 'BITMAP',
      'assets/Main.scene Canvas/Plain/Nested/Text': 'BITMAP',
      'assets/Main.scene Canvas/Changed/Nested/Text': 'CHAR',
    });
  });

  it("counts mounted labels as the outer file's, and leaves out removed ones", async () => {
    const project = new ProjectBuilder();
    const [gone, slot] = [label('Gone', 'a'), node('Slot')];
    const card = project.prefab('Card.prefab', node('Card', { children: [gone, slot] }));
    const options = {
      removed: [gone.label],
      mountedChildren: [[slot, label('Added', 'b')]],
      mountedComponents: [[slot, component('cc.Label', labelFields('c'))]],
    };
    project.scene('Main.scene', canvas([instance('Card', card, options)]));
    expect(Object.keys(await effectiveModes(project))).to.have.members([
      'assets/Card.prefab Card/Gone',
      'assets/Main.scene Canvas/Card/Slot',
      'assets/Main.scene Canvas/Card/Slot/Added',
    ]);
    expect((await reportOf(project)).labels).to.have.length(3);
  });

  it('passes over objects that the root does not reach', async () => {
    const project = new ProjectBuilder();
    project.prefab('Tab.prefab', node('Tab', { children: [label('Live', 'a'), label('Ghost', 'b')] }));
    project.edit('assets/Tab.prefab', (text) => {
      const entries = JSON.parse(text);
      entries[1]._children.pop();
      return entries;
    });
    expect((await reportOf(project)).labels.map(({ nodePath }) => nodePath)).to.deep.equal(['Tab/Live']);
  });

  it("knows subclasses and RichText as labels, and Spine's cache mode as something else", async () => {
    const project = new ProjectBuilder();
    const subclass = project.script('Fancy.ts', `import { Label } from 'cc'; export class Fancy extends Label {}`);
    const holders = {
      Subclass: subclass(labelFields('a')),
      Rich: component('cc.RichText', { _string: '<b>a</b>', _fontSize: 20, _cacheMode: CHAR }),
      Spine: component('sp.Skeleton', { _cacheMode: 1 }),
    };
    sceneOf(
      Object.entries(holders).map(([name, each]) => node(name, { components: [each] })),
      project,
    );
    const { labels } = await reportOf(project);
    expect(labels.map(({ nodePath, kind, mode }) => [nodePath, kind, mode])).to.deep.equal([
      ['Canvas/Subclass', 'label', 'NONE'],
      ['Canvas/Rich', 'rich-text', 'CHAR'],
    ]);
    expect(rulesOf(labels[1])).to.include('char-style');
  });

  it('reads outlines and shadows in both forms', async () => {
    const sibling = (type, fields) => label('L', 'a', {}, { components: [component(type, fields)] });
    const red = { width: 3, colour: '#ff0000ff' };
    const own = { _enableOutline: true, _outlineWidth: 3, _outlineColor: color(255, 0, 0) };
    expect((await styleOf(label('L', 'a', own))).outline).to.deep.equal(red);
    expect((await styleOf(sibling('cc.LabelOutline', { _width: 3, _color: color(255, 0, 0) }))).outline).to.deep.equal(
      red,
    );
    expect((await styleOf(sibling('cc.LabelOutline', {}))).outline).to.deep.equal({ width: 2, colour: '#000000ff' });
    expect((await styleOf(sibling('cc.LabelOutline', { _enabled: false, _width: 3 }))).outline).to.equal(undefined);
    expect((await styleOf(sibling('cc.LabelShadow', { _offset: vec2(4, -4), _blur: 0 }))).shadow).to.include({
      x: 4,
      y: -4,
    });
  });

  it('gives ids that are unique, and that outlive renaming and moving', async () => {
    const project = new ProjectBuilder();
    project.prefab('A.prefab', node('Root', { children: [label('Same', 'a'), label('Same', 'a')] }));
    project.edit('assets/A.prefab', (text) => text.replace(/"fileId": ".*"/g, '"fileId": "repeated"'));
    const ids = async () => (await reportOf(project)).labels.map(({ id }) => id);
    const before = await ids();
    project.edit('assets/A.prefab', (text) => text.replaceAll('"Same"', '"Renamed"'));
    for (const suffix of ['', '.meta'])
      renameSync(project.path(`assets/A.prefab${suffix}`), project.path(`assets/B.prefab${suffix}`));
    expect(new Set(before).size).to.equal(2);
    expect(await ids()).to.deep.equal(before);
  });

  it('sees a changed prefab in the scenes that use it, on the next audit', async () => {
    const project = new ProjectBuilder();
    const row = project.prefab('Row.prefab', node('Row', { children: [label('Text', 'old')] }));
    project.scene('Main.scene', canvas([instance('Row', row), label('Other', 'new')]));
    const auditor = new Auditor(project.root);
    expect(rowOf((await auditor.audit()).report, 'Other').duplicates).to.equal(0);
    project.edit(row.file, (text) => text.replace('"old"', '"new"'));
    expect(rowOf((await auditor.audit()).report, 'Other').duplicates).to.equal(1);
  });

  it("uses other extensions' prefabs without reporting them", async () => {
    const project = new ProjectBuilder();
    const shared = project.prefab('Shared.prefab', node('Shared', { children: [label('Theirs', 'a')] }));
    project.scene('Main.scene', canvas([instance('Shared', shared)]));
    project.write('extensions/kit/package.json', {
      name: 'kit',
      contributions: { 'asset-db': { mount: { path: './assets' } } },
    });
    renameSync(project.path('assets'), project.path('extensions/kit/assets'));
    project.scene('Game.scene', canvas([instance('Shared', shared)]));
    const { labels, documents, problems } = await reportOf(project);
    expect([labels, problems]).to.deep.equal([[], []]);
    expect(documents.map(({ file, drawCalls }) => [file, drawCalls.current])).to.deep.equal([['assets/Game.scene', 1]]);
  });
});

describe('target and renderer', () => {
  const settingsOf = async (files, request) => {
    const project = sceneOf([]);
    for (const [file, content] of Object.entries(files)) project.write(file, content);
    const { target, renderer, dynamicAtlas } = await reportOf(project, request);
    return [target, renderer, dynamicAtlas];
  };
  const wechat = { 'profiles/v2/packages/builder.json': { common: { platform: 'wechatgame' } } };

  it('default to web and stock', async () => expect(await settingsOf({})).to.deep.equal(['web', 'stock', true]));

  it('follow the last build, then our settings, then the request', async () => {
    const ours = { ...wechat, 'label-lens.json': { target: 'native' } };
    expect(await settingsOf(wechat)).to.deep.equal(['minigame', 'stock', false]);
    expect(await settingsOf(ours)).to.deep.equal(['native', 'stock', false]);
    expect(await settingsOf(ours, { target: 'web', renderer: 'lens' })).to.deep.equal(['web', 'lens', true]);
  });

  it('follow the macro that keeps the dynamic atlas on', async () => {
    const macro = { 'settings/v2/packages/engine.json': { macroConfig: { CLEANUP_IMAGE_CACHE: false } } };
    expect(await settingsOf({ ...wechat, ...macro })).to.deep.equal(['minigame', 'stock', true]);
  });

  it('follow a script that installs the runtime', async () => {
    const script = { 'assets/boot.ts': `import { install } from 'db://label-lens/index';\ninstall();` };
    expect(await settingsOf(script)).to.deep.equal(['web', 'lens', true]);
  });
});
