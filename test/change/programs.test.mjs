import { expect } from 'chai';
import { describe, it } from 'mocha';
import { FollowedScripts } from '../../audit/change/effects/reuse.ts';
import { Modules } from '../../audit/change/flow/modules.ts';
import { splitIntoPrograms } from '../../audit/change/programs.ts';
import { summarise } from '../../audit/change/script/summarise.ts';
import { canvas, label, ProjectBuilder } from '../support/project-builder.mjs';
import { analyse, changing, componentSource } from './fixture.mjs';

const BULK = 'work();'.repeat(1000);

const scriptsOf = (files) => Object.entries(files).map(([file, text]) => summarise(`assets/${file}.ts`, text).script);

function programsOf(files) {
  const scripts = scriptsOf(files);
  const names = (program) => program.map(({ file }) => file.slice('assets/'.length, -'.ts'.length)).join(' ');
  return splitIntoPrograms(scripts, new Modules(scripts)).map(names);
}

describe('the programs of a project', () => {
  it('are its large groups of scripts, each with the small ones nearest to it', () => {
    const files = { 'a/Main': BULK, 'a/ui/Blink': '', 'b/Main': `import './Util';${BULK}`, 'b/Util': '', 'b/Fade': '' };
    expect(programsOf(files)).to.eql(['a/Main a/ui/Blink', 'b/Main b/Util b/Fade']);
  });

  it('are one where only one group is large', () => {
    expect(programsOf({ 'a/Main': BULK, 'b/Main': 'work();' })).to.eql(['a/Main b/Main']);
  });

  for (const [link, definition, use] of [
    ['an import', 'export const hud = {};', `import { hud } from '../a/Main';`],
    ['a re-export', 'export const hud = {};', `export * from '../a/Main';`],
    ['a global', 'window.hud = {};', 'hud.show();'],
    ['a global that is assigned by its bare name', 'hud = {};', 'window.hud.title.string = 1;'],
    ['a global behind an alias', `const all = globalThis as any; all['hud'] = {};`, 'hud.show();'],
    [
      'a member of the engine',
      `import { director } from 'cc'; director.hud = {};`,
      `import { director } from 'cc'; director.hud.show();`,
    ],
    ['a class name', `@ccclass('Hud') class Top {}`, `node.getComponent('Hud');`],
  ]) {
    it(`are joined by ${link}`, () => {
      expect(programsOf({ 'a/Main': definition + BULK, 'b/Main': use + BULK })).to.eql(['a/Main b/Main']);
    });
  }

  it('are not joined by a global or a bare import that each has for itself', () => {
    const [main, util] = [`import 'lib/Util'; hud.show();${BULK}`, 'window.hud = {};'];
    const files = { 'a/Main': main, 'a/lib/Util': util, 'b/Main': main, 'b/lib/Util': util };
    expect(programsOf(files)).to.eql(['a/Main a/lib/Util', 'b/Main b/lib/Util']);
  });

  it('all act on the documents', () => {
    const project = new ProjectBuilder();
    const labels = ['Clock', 'Score', 'Title'].map((name) => label(name, name));
    const components = ['update', 'onEnable'].map((method, at) => {
      const body = `@property(Label) l: Label; ${method}() { this.l.string = ''; ${BULK} }`;
      return project.script(`${method}/View.ts`, componentSource(`View${at}`, body))({ l: labels[at].label });
    });
    project.scene('Main.scene', canvas(labels, components));
    expect(changing(analyse(project).facts)).to.eql({ Clock: 'continuous', Score: 'once' });
  });

  it('can hand each other labels through events', () => {
    const project = new ProjectBuilder();
    const [sent, kept] = ['Sent', 'Kept'].map((name) => label(name, name));
    const body = `@property(Label) l: Label; start() { this.node.emit('title', this.l); ${BULK} }`;
    const sender = project.script('a/Sender.ts', componentSource('Sender', body))({ l: sent.label });
    project.script('b/Listener.ts', `bus.on('title', (title) => { title.string = 'a'; });${BULK}`);
    project.scene('Main.scene', canvas([sent, kept], [sender]));
    expect(changing(analyse(project).facts)).to.eql({ Sent: 'unknown' });
  });

  it('are followed again only if they changed', () => {
    const stored = { calls: [], spawned: [] };
    const write = (name) => `node.${name}.string = 'a';${BULK}`;
    const [a, b] = scriptsOf({ 'a/Main': write('title'), 'b/Main': write('score') });
    const before = FollowedScripts.of([a, b], stored);
    const after = FollowedScripts.of([a, ...scriptsOf({ 'b/Main': write('time') })], stored, before);
    const kept = after.effects.marks.filter((entry) => before.effects.marks.includes(entry));
    expect([...new Set(kept.map(([, [{ evidence }]]) => evidence[0].file))]).to.eql(['assets/a/Main.ts']);
  });
});
