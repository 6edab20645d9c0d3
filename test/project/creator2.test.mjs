import { expect } from 'chai';
import { rmSync } from 'node:fs';
import { describe, it } from 'mocha';
import { Auditor } from '../../audit/auditor.ts';
import { reportOf, rowOf, rulesOf } from '../support/auditing.mjs';
import { color, ProjectBuilder, size, snapshot, uuidFor, vec2 } from '../support/project-builder.mjs';

const label2 = (text, fields) => ({
  __type__: 'cc.Label',
  _materials: [],
  _string: text,
  _N$string: text,
  _fontSize: 20,
  _lineHeight: 24,
  _batchAsBitmap: false,
  _styleFlags: 0,
  _N$horizontalAlign: 1,
  _N$cacheMode: 0,
  ...fields,
});
const sprite2 = {
  __type__: 'cc.Sprite',
  _materials: [],
  _srcBlendFactor: 770,
  _dstBlendFactor: 771,
  _spriteFrame: { __uuid__: 'frame' },
};

/** A flat 2.x scene or prefab. Each child is a name, its components, and any further fields of its node. */
function document2(isScene, children) {
  const base = {
    _active: true,
    _opacity: 255,
    _color: color(255, 255, 255),
    _contentSize: size(80, 30),
    _anchorPoint: vec2(0.5, 0.5),
  };
  const root = { __type__: isScene ? 'cc.Scene' : 'cc.Node', _name: 'Root', _children: [], _components: [], ...base };
  const entries = [
    isScene ? { __type__: 'cc.SceneAsset', scene: { __id__: 1 } } : { __type__: 'cc.Prefab', data: { __id__: 1 } },
    root,
  ];
  const add = (entry) => ({ __id__: entries.push(entry) - 1 });
  if (!isScene) root._prefab = add({ root: { __id__: 1 }, fileId: '' });
  for (const [name, components, { synced, ...fields } = {}] of children) {
    const child = { __type__: 'cc.Node', _name: name, _children: [], ...base, _id: name, ...fields };
    const id = add(child);
    child._components = components.map((each) => add({ ...each, node: id, _enabled: true }));
    if (synced) child._prefab = add({ root: id, asset: { __uuid__: uuidFor(synced) }, fileId: '', sync: true });
    root._children.push(id);
  }
  return entries;
}

function project2(children, imageSide = 64) {
  const project = new ProjectBuilder();
  rmSync(project.path('package.json'));
  project.write('project.json', { engine: 'cocos-creator-js', version: '2.4.5' });
  const frame = { uuid: 'frame', rawTextureUuid: 'image', rawWidth: imageSide, rawHeight: imageSide };
  project.write('assets/icon.png.meta', {
    uuid: 'image',
    filterMode: 'bilinear',
    packable: true,
    subMetas: { icon: frame },
  });
  project.write('assets/Main.fire', document2(true, children));
  project.write('assets/Main.fire.meta', { uuid: 'main' });
  return project;
}

describe('Creator 2.x', () => {
  const pair = (fields) => [
    ['Icon', [sprite2]],
    ['Text', [label2('你好', fields)]],
  ];

  it('advises, applies and undoes with its own fields', async () => {
    const project = project2(pair());
    const before = snapshot(project.root);
    const report = await reportOf(project);
    expect(report.labels[0]).to.include({
      file: 'assets/Main.fire',
      nodePath: 'Text',
      recommended: 'BITMAP',
      fix: 'safe',
    });
    expect(report.documents[0].drawCalls).to.include({ current: 2, recommended: 1 });
    await new Auditor(project.root).apply('safe');
    expect(project.read('assets/Main.fire')).to.equal(
      Buffer.from(before['assets/Main.fire'], 'latin1').toString().replace('cacheMode": 0', 'cacheMode": 1'),
    );
    await new Auditor(project.root).undo();
    expect(snapshot(project.root)).to.deep.equal(before);
  });

  it('adds the mode to a label that predates it', async () => {
    const project = project2(pair({ _N$cacheMode: undefined }));
    await new Auditor(project.root).apply('safe');
    expect(project.read('assets/Main.fire')).to.include(',\n    "_N$cacheMode": 1\n  }');
  });

  it("knows an image's size from its meta", async () => {
    expect((await reportOf(project2(pair(), 1024))).labels[0].fix).to.equal('none');
  });

  it('reads and clears the older way to ask for BITMAP', async () => {
    const project = project2(pair({ _batchAsBitmap: true }));
    const [{ id, mode }] = (await reportOf(project)).labels;
    await new Auditor(project.root).apply([{ id, from: mode, to: 'NONE', fix: 'manual' }]);
    expect([mode, (await reportOf(project)).labels[0].mode]).to.deep.equal(['BITMAP', 'NONE']);
  });

  it('reads style flags', async () => {
    expect(rulesOf(rowOf(await reportOf(project2(pair({ _styleFlags: 1, _N$cacheMode: 2 }))), 'Text'))).to.include(
      'char-style',
    );
  });

  it('expands a synced prefab', async () => {
    const project = project2([['Placed', [], { synced: 'Row.prefab' }]]);
    project.asset('Row.prefab', 'prefab', document2(false, pair()));
    const report = await reportOf(project);
    expect(report.labels.map(({ file }) => file)).to.deep.equal(['assets/Row.prefab']);
    expect(report.documents.map(({ drawCalls }) => drawCalls.current)).to.deep.equal([2, 2]);
  });

  it('says that the runtime needs 3.8', async () => {
    expect(await reportOf(project2([]), { renderer: 'lens' }).catch((error) => error.message)).to.include(
      'needs Creator 3.8',
    );
  });
});
