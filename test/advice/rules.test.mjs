import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import { repositoryPath, reportOf, rowOf, rulesOf, sceneOf, writeProfile, writer } from '../support/auditing.mjs';
import { BITMAP, canvas, CHAR, component, label, node, ProjectBuilder } from '../support/project-builder.mjs';

const COUNTER = ['update'];
const hanzi = (count, from = 0) => String.fromCharCode(...Array.from({ length: count }, (_, i) => 0x4e00 + from + i));
const material = { _customMaterial: { __uuid__: 'glow' } };
const lens = { renderer: 'lens' };

/** Each case: what differs from a plain static label between sprites, then the expected mode and fix. */
const CASES = {
  'saves-draw-calls': [{}, 'BITMAP', 'safe'],
  'avoids-redraws': [{ writes: COUNTER }, 'CHAR', 'review'],
  'shares-duplicates': [{ request: lens, twins: 2 }, 'BITMAP', 'safe'],
  'measured-rate': [
    { recorded: { seconds: 10, text: 10, textSeconds: 10 }, fields: { _cacheMode: BITMAP } },
    'NONE',
    'review',
  ],
  'no-gain': [{ alone: true }, 'NONE', 'none'],

  'bitmap-font': [{ font: 'digits.fnt' }, 'NONE', 'none'],
  pinned: [{ pin: true }, 'NONE', 'none'],
  'mode-set-by-script': [{ writes: ['onLoad', 'this.target.cacheMode = Label.CacheMode.CHAR;'] }, 'NONE', 'none'],
  'rich-text-child': [{ name: 'RICHTEXT_CHILD' }, 'NONE', 'none'],

  'dynamic-atlas-off': [{ request: { target: 'minigame' } }, 'NONE', 'none'],
  'bitmap-leak': [{ fields: { _cacheMode: BITMAP, _isBold: true }, writes: COUNTER, alone: true }, 'NONE', 'safe'],
  'bitmap-unknown': [{ missingScript: true }, 'NONE', 'none'],
  'bitmap-reopened': [{ writes: ['onEnable', 'this.target.string = event.name;'] }, 'BITMAP', 'review'],
  'bitmap-too-large': [{ size: [900, 600] }, 'NONE', 'none'],
  'bitmap-rich-text': [{ rich: true }, 'NONE', 'none'],
  'bitmap-material': [{ fields: material }, 'NONE', 'none'],
  'bitmap-atlas-full': [{ size: [250, 250], twins: 10, fields: { _isBold: true } }, 'NONE', 'none'],

  'char-style': [{ fields: { _cacheMode: CHAR, _enableShadow: true }, alone: true }, 'NONE', 'review'],
  'char-restyled': [
    { writes: ['update', 'this.target.string = String(1); this.target.isBold = event;'] },
    'NONE',
    'none',
  ],
  'char-shaping': [{ text: 'น้ำ', fields: { _cacheMode: CHAR }, alone: true }, 'NONE', 'review'],
  'char-emoji': [{ text: '👍🏽', fields: { _cacheMode: CHAR }, alone: true }, 'NONE', 'review'],
  'char-line-height': [{ fields: { _lineHeight: 0 }, writes: COUNTER }, 'NONE', 'none'],
  'char-spacing': [{ fields: { _spacingX: 2 }, writes: COUNTER }, 'NONE', 'none'],
  'char-length': [{ text: '1'.repeat(1025), writes: COUNTER }, 'NONE', 'none'],
  'char-open-ended': [{ writes: ['onClick', 'this.target.string = event.message;'] }, 'NONE', 'none'],
  'char-colour': [
    { fields: { _cacheMode: CHAR }, writes: ['update', 'this.target.color = new Color(this.count++, 0, 0);'] },
    'NONE',
    'review',
  ],
  'char-overflow': [{ fields: { _overflow: 2, _enableWrapText: false }, writes: COUNTER }, 'CHAR', 'review'],
  'char-wrap': [{ fields: { _overflow: 3 }, writes: COUNTER }, 'CHAR', 'review'],
  'char-outline': [{ fields: { _enableOutline: true }, writes: COUNTER }, 'CHAR', 'review'],
  'char-kerning': [{ text: 'AVA 0', writes: COUNTER }, 'CHAR', 'review'],
  'char-material': [{ fields: material, writes: COUNTER }, 'CHAR', 'review'],
  'char-size': [{ writes: COUNTER }, 'CHAR', 'review'],
  'char-atlas-full': [{ text: hanzi(600), fields: { _cacheMode: CHAR }, size: [900, 600] }, 'NONE', 'review'],

  'lens-material': [{ request: lens, fields: material, writes: COUNTER }, 'NONE', 'none'],
  'lens-whole-string': [{ request: lens, text: 'مرحبا', size: [900, 600], writes: COUNTER }, 'NONE', 'none'],
  'lens-large-string': [{ request: lens, size: [900, 600], fields: { _fontSize: 300 } }, 'NONE', 'none'],
};

async function adviceFor({ name = 'Subject', text = '0', fields = {}, size, writes, request, twins = 0, ...options }) {
  const project = new ProjectBuilder();
  if (options.font) fields = { _font: project.asset(options.font, 'bitmap-font', ''), _isSystemFontUsed: false };
  const subject = options.rich
    ? node(name, { components: [component('cc.RichText', { _string: text, _fontSize: 20, _cacheMode: 0 })] })
    : label(name, text, fields, { size });
  const scripts = writes ? [writer(project, subject.label, ...writes)] : [];
  if (options.missingScript) scripts.push(component('0123456789abcdefghijklm', { target: subject.label }));
  const others = Array.from({ length: twins }, (_, i) => label(`Twin${i}`, text, fields, { size }));
  if (options.alone) project.scene('Main.scene', canvas([subject], scripts));
  else sceneOf([...others, subject], project, scripts);
  if (options.recorded) writeProfile(project, rowOf(await reportOf(project), name).id, options.recorded);
  if (options.pin) project.write('label-lens.json', { pinned: [rowOf(await reportOf(project), name).id] });
  return [
    rowOf(await reportOf(project, request), name),
    rowOf(await reportOf(project, { ...request, language: 'zh' }), name),
  ];
}

describe('rules', () => {
  for (const [rule, [setup, recommended, fix]] of Object.entries(CASES)) {
    it(rule, async () => {
      const [row, chinese] = await adviceFor(setup);
      expect(rulesOf(row)).to.include(rule);
      expect(row).to.include({ recommended, fix });
      expect(chinese.reasons.find((reason) => reason.rule === rule).message).to.match(/\p{Script=Han}/u);
      expect(JSON.stringify([row, chinese].map(({ reasons }) => reasons.map(({ message }) => message)))).not.to.match(
        /\{\w+\}/,
      );
    });
  }

  it('has a case and a line in the manual for every rule file', () => {
    const files = readdirSync(repositoryPath('audit/rules')).map((file) => file.replace(/\.ts$/, ''));
    const ids = files.filter((name) => !['index', 'rule'].includes(name));
    expect(Object.keys(CASES)).to.have.members(ids);
    const manual = readFileSync(repositoryPath('docs/rules.md'), 'utf8');
    expect(ids.filter((id) => !manual.includes(`\`${id}\``))).to.deep.equal([]);
  });

  it('makes every style safe in CHAR with our runtime, but not on native, where it steps aside', async () => {
    const setup = { fields: { _isBold: true, _enableOutline: true, _enableShadow: true }, writes: COUNTER };
    const [onWechat] = await adviceFor({ ...setup, request: { ...lens, target: 'minigame' } });
    const [onNative] = await adviceFor({ ...setup, request: { ...lens, target: 'native' } });
    expect(onWechat).to.deep.include({ recommended: 'CHAR', fix: 'safe', looksDifferentIn: [] });
    expect(onNative).to.deep.include({ recommended: 'NONE', looksDifferentIn: ['CHAR'] });
  });

  it("takes the engine's own sprite material for no custom material", async () => {
    const [row] = await adviceFor({
      fields: { _customMaterial: { __uuid__: 'fda095cb-831d-4601-ad94-846013963de8' } },
    });
    expect(row).to.include({ recommended: 'BITMAP', fix: 'safe' });
  });

  it('asks for review where ending a leak costs a draw call', async () => {
    const [row] = await adviceFor({ fields: { _cacheMode: BITMAP, _isBold: true }, writes: COUNTER });
    expect(row).to.include({ recommended: 'NONE', fix: 'review' });
  });

  it('leaves a mode that someone chose, unless there is evidence against it', async () => {
    const [row] = await adviceFor({ fields: { _cacheMode: CHAR }, missingScript: true });
    expect(row).to.include({ change: 'unknown', recommended: 'CHAR', fix: 'none' });
  });
});
