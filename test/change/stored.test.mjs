import { expect } from 'chai';
import { describe, it } from 'mocha';
import { FileCache } from '../../audit/project/files.ts';
import {
  canvas,
  component,
  data,
  inside,
  instance,
  label,
  labelFields,
  node,
  ProjectBuilder,
} from '../support/project-builder.mjs';
import { analyse, changing, componentSource, viewProject } from './fixture.mjs';

const ABSENT_SCRIPT = 'aaaaaBBBBBBBBBBBBBBBBBB';

/** The facts of a scene that `build` gives the nodes of. */
function sceneFacts(build) {
  const builder = new ProjectBuilder();
  builder.scene('Main.scene', canvas([label('Caption', 'caption'), ...build(builder)]));
  return analyse(builder).facts;
}

const PATH = [
  { __type__: 'cc.animation.HierarchyPath', path: 'Count' },
  { __type__: 'cc.animation.ComponentPath', component: 'cc.Label' },
];
const CLIPS = {
  tracks: (property, values) => [
    { __type__: 'cc.AnimationClip', wrapMode: 2, _tracks: [{ __id__: 1 }] },
    { _binding: { path: { __id__: 2 } }, _channel: { __id__: 5 } },
    { _paths: [{ __id__: 3 }, { __id__: 4 }, property] },
    ...PATH,
    { _curve: { _times: values.map((_, time) => time), _values: values } },
  ],
  curves: (property, values) => ({ _curves: [{ modifiers: [...PATH, property], data: { keys: 0, values } }] }),
  curveData: (property, values) => ({
    curveData: { paths: { Count: { comps: { 'cc.Label': { [property]: values.map((value) => ({ value })) } } } } },
  }),
};

const playing = (clip) =>
  sceneFacts((builder) => {
    const player = component('cc.Animation', { _clips: [null, builder.asset('a.anim', 'animation-clip', clip)] });
    return [node('Player', { components: [player], children: [label('Count', '3')] })];
  });

describe('animation clips', () => {
  for (const [form, clipOf] of Object.entries(CLIPS)) {
    it(`reads ${form}`, () => {
      const facts = playing(clipOf('string', ['3', '2', 'Go']));
      expect(changing(facts)).to.eql({ Count: 'continuous' });
      expect(facts.Count.alphabet).to.equal('23Go');
      expect(playing(clipOf('color', [0, 1])).Count).to.include({ text: 'static', colour: 'continuous' });
    });
  }
  it('doubts what lies under a clip that cannot be read', () => {
    expect(changing(playing('[{'))).to.eql({ Count: 'unknown' });
  });
});

describe('controls', () => {
  it("takes an EditBox's text as open input, and its placeholder as static", () => {
    const [text, hint] = [label('Text', ''), label('Hint', 'Name')];
    const box = component('cc.EditBox', { _textLabel: text.label, _placeholderLabel: hint.label });
    const facts = sceneFacts(() => [node('Box', { components: [box], children: [text, hint] })]);
    expect(changing(facts)).to.eql({ Text: 'event' });
    expect(facts.Text.alphabet).to.equal(undefined);
  });

  it('sees a Toggle show its check mark, and a Button tint its target', () => {
    const [mark, tinted] = [label('Mark', 'on'), label('Tinted', 'Go')];
    const components = [
      component('cc.Toggle', { _checkMark: mark.label }),
      component('cc.Button', { _transition: 1, _target: tinted }),
    ];
    const facts = sceneFacts(() => [node('Control', { components, children: [mark, tinted] })]);
    expect(changing(facts, 'shown')).to.eql({ Mark: 'event' });
    expect(changing(facts, 'colour')).to.eql({ Tinted: 'event' });
  });

  it('follows a click event to its method, and its target to the button', () => {
    const facts = sceneFacts((builder) => {
      const body = `start() { this.go(); } go(event) { event.target.getComponentInChildren(Label).string = 'x'; }`;
      const menu = builder.script('Menu.ts', componentSource('Menu', body))();
      const click = data('cc.ClickEvent', { _componentId: menu.type, handler: 'go' });
      const button = node('Button', {
        components: [component('cc.Button', { clickEvents: [click] })],
        children: [label('Go', 'go')],
      });
      return [node('Menu', { components: [menu] }), button];
    });
    expect(changing(facts)).to.eql({ Go: 'event' });
  });
});

describe('components on or near a label', () => {
  const on = (name, part) => label(name, 'key', {}, { components: [part] });

  it('knows i18n and MVVM components whose scripts are absent', () => {
    const facts = sceneFacts(() => [
      on('Oops', component(ABSENT_SCRIPT, { _dataID: 'hello' })),
      on('Official', component(ABSENT_SCRIPT, { _key: 'hello', _count: 0 })),
      on('Bound', component(ABSENT_SCRIPT, { watchPath: 'role.hp' })),
    ]);
    expect(changing(facts)).to.eql({ Oops: 'once', Official: 'once', Bound: 'event' });
    expect(Object.keys(facts).filter((name) => facts[name].textIsKey)).to.eql(['Oops', 'Official', 'Bound']);
  });

  it("knows a project's own i18n component by what it does", () => {
    const body = `start() { bus.on('language', () => { const l = this.getComponent(Label); l.string = i18n.t(l.string); }); }`;
    const facts = sceneFacts((builder) => [on('Own', builder.script('Say.ts', componentSource('Say', body))())]);
    expect(facts.Own).to.include({ text: 'once', textIsKey: true, alphabet: undefined });
  });

  it('sees a Label subclass and a RichText written', () => {
    const facts = sceneFacts((builder) => {
      const timer = builder.script(
        'Timer.ts',
        componentSource('Timer', `update() { this.string = 'x'; }`, { base: 'Label' }),
      );
      const chat = builder.script(
        'Chat.ts',
        componentSource('Chat', `start() { this.getComponent(cc.RichText).string = ''; }`),
      );
      return [
        node('Timer', { components: [timer(labelFields('0'))] }),
        node('Chat', { components: [component('cc.RichText', { _string: '' }), chat()] }),
      ];
    });
    expect(changing(facts)).to.eql({ Timer: 'continuous', Chat: 'once' });
  });

  it('follows a property into one prefab instance', () => {
    const builder = new ProjectBuilder();
    const text = label('Text', 'a');
    const badge = builder.prefab('Badge.prefab', node('Badge', { children: [text] }));
    const [written, spare] = [instance('Written', badge), instance('Spare', badge)];
    const hud = builder.script(
      'Hud.ts',
      componentSource('Hud', `@property(Label) l: Label; update() { this.l.string = ''; }`),
    );
    builder.scene('Main.scene', canvas([written, spare], [hud({ l: inside(written, text.label) })]));
    const { project, analysis } = analyse(builder);
    const scene = project.documents.find(({ kind }) => kind === 'scene');
    const { labels } = analysis.factsIn(scene);
    const changes = scene.root.children[0].children.map(
      ({ children }) => labels.get(children[0].component('cc.Label')).text,
    );
    expect(changes).to.eql(['continuous', 'static']);
  });
});

describe('scripts that are missing or unreadable', () => {
  const IN_REACH = ['Title', 'Caption', 'Slot1', 'Slot2', 'Score', 'Deep', 'RowName', 'RowNote'];
  const doubted = (facts) => Object.keys(facts).filter((name) => facts[name].text === 'unknown');

  it("doubts what lies under a missing script's node, and what it refers to", () => {
    const held = label('Held', 'a');
    const holder = node('Holder', {
      components: [component(ABSENT_SCRIPT, { held })],
      children: [label('Under', 'b')],
    });
    expect(changing(sceneFacts(() => [held, holder]))).to.eql({ Held: 'unknown', Under: 'unknown' });
  });

  it('names a syntax error, and doubts the nodes that the script names too', () => {
    const { facts, project } = analyse(viewProject('', { source: `find('Canvas/Clock');\nclass {` }));
    expect(project.problems.map(({ file }) => file)).to.eql(['assets/View.ts']);
    expect(project.problems[0].message.en).to.match(/syntax error at line 2/);
    expect(project.problems[0].message.zh).to.match(/第 2 行/);
    expect(doubted(facts)).to.have.members([...IN_REACH, 'Clock']);
  });

  it('doubts the reach of a component whose base class is absent', () => {
    const { facts } = analyse(viewProject('', { imports: `import { Page } from 'db://kit/Page';`, base: 'Page' }));
    expect(doubted(facts)).to.have.members(IN_REACH);
  });

  it('reports code that is nested too deeply', () => {
    const { project } = analyse(
      viewProject('', { files: { 'deep.js': `x = ${'['.repeat(50000)}${']'.repeat(50000)}` } }),
    );
    expect(project.problems.map(({ message }) => message.en)).to.eql(['Its code is nested too deeply to analyse.']);
  });

  it('follows a call chain and a class cycle that recursion would not survive', () => {
    const chain = Array.from({ length: 3000 }, (_, n) => `f${n}(l) { this.f${n + 1}(l); }`).join('\n');
    const body = `update() { this.f0(this.title); } ${chain} f3000(l) { l.string = 'x'; }`;
    const files = { 'cycle.ts': 'class A extends B {} class B extends A {}' };
    expect(changing(analyse(viewProject(body, { files })).facts)).to.eql({ Title: 'continuous' });
  });
});

describe('a second analysis', () => {
  it("keeps its verdicts when a label's mode is edited, and not when a node is renamed", () => {
    const builder = viewProject(`start() { find('Canvas/Clock').getComponent(Label).string = 'x'; }`);
    const cache = new FileCache(builder.root);
    analyse(builder, cache);
    builder.edit('assets/Main.scene', (text) => text.replaceAll('"_cacheMode": 0', '"_cacheMode": 1 '));
    expect(changing(analyse(builder, cache).facts)).to.eql({ Clock: 'once' });
    builder.edit('assets/Main.scene', (text) => text.replace('"Clock"', '"Timer2"'));
    expect(changing(analyse(builder, cache).facts)).to.eql({});
  });

  it('sees an edited script, and reports a broken one again', () => {
    const builder = viewProject(`start() { this.title.string = 'x'; }`, { files: { 'broken.ts': 'class {' } });
    const cache = new FileCache(builder.root);
    expect(changing(analyse(builder, cache).facts)).to.eql({ Title: 'once' });
    builder.edit('assets/View.ts', (text) => text.replace('start()', 'update()'));
    const { facts, project } = analyse(builder, cache);
    expect(changing(facts)).to.eql({ Title: 'continuous' });
    expect(project.problems).to.have.length(1);
  });
});
