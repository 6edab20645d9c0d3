import { expect } from 'chai';
import { describe, it } from 'mocha';
import { analyse, changing, viewProject } from './fixture.mjs';

const DRAW = `draw() { this.title.string = 'x'; }`;
const timers = (code) => ({ imports: `import { timers } from './timers';`, files: { 'timers.ts': code } });

/** Ways of running `draw`, and how often that is. */
const CALLERS = [
  ['onEnable', `onEnable() { this.draw(); }`, 'once'],
  ['an open hook', `onShow() { this.draw(); }`, 'once'],
  ['no caller', ``, 'event'],
  ['a listener', `start() { this.draw(); this.node.on('hit', this.draw, this); }`, 'event'],
  ['a listener that is only removed', `start() { this.draw(); this.node.off('hit', this.draw, this); }`, 'once'],
  ['a promise', `start() { fetch('/').then(() => this.draw()); }`, 'event'],
  ['a delay', `start() { this.scheduleOnce(this.draw, 1); }`, 'event'],
  ['update', `update() { if (this.enabled) this.step(); } step() { this.draw(); }`, 'continuous'],
  [
    'a change of state in update',
    `update() { if (this.hp < 0) this.gameOver(); } gameOver() { this.draw(); }`,
    'event',
  ],
  [
    'a returned function',
    `start() { setInterval(this.maker(), 9); } maker() { return () => this.draw(); }`,
    'continuous',
  ],
  ['schedule', `start() { this.schedule(this.draw, 1); }`, 'continuous'],
  ['an arrow field', `tick = () => this.draw(); start() { setInterval(this.tick, 9); }`, 'continuous'],
  ['a bound method', `start() { const tick = this.draw.bind(this); window.setInterval(tick, 9); }`, 'continuous'],
  [
    'a timeout that renews itself',
    `start() { this.go(); } go() { this.draw(); setTimeout(() => this.go(), 9); }`,
    'continuous',
  ],
  ['a loop that waits', `async start() { while (true) { this.draw(); await sleep(1); } }`, 'continuous'],
  ["a tween's hook", `start() { tween({}).to(1, {}, { onUpdate: () => this.draw() }).start(); }`, 'continuous'],
  [
    'a repeating tween',
    `start() { tween(this).delay(1).call(() => this.draw()).union().repeatForever(); }`,
    'continuous',
  ],
  ['a setter', `set hp(v) { this.draw(); } update() { this.hp = 1; }`, 'continuous'],
  ['a tweened setter', `set hp(v) { this.draw(); } start() { tween(this).to(1, { hp: 9 }); }`, 'continuous'],
  ['a frame event', `start() { director.on(Director.EVENT_AFTER_UPDATE, this.draw, this); }`, 'continuous'],
  ['an event that a tick emits', `start() { bus.on('t', this.draw, this); } update() { bus.emit('t'); }`, 'continuous'],
  [
    'another event than the tick emits',
    `start() { bus.on('a', this.draw, this); } update() { bus.emit('t'); }`,
    'event',
  ],
  ['a computed name', `state = 'draw'; update() { this[this.state](); }`, 'continuous'],
  [
    "the project's own timer",
    `start() { timers.add(() => this.draw()); }`,
    'continuous',
    timers(`class Timers { jobs = []; add(job) { this.jobs.push(job); } run() { for (const job of this.jobs) job(); } }
      export const timers = new Timers(); setInterval(() => timers.run(), 9);`),
  ],
  [
    'a singleton in another file',
    `static it: View; start() { View.it = this; }`,
    'continuous',
    timers(`import { View } from './View'; setInterval(() => View.it.draw(), 9);`),
  ],
];

const FILL = { row: `fill() { this.caption.string = 'x'; }` };
const ROW_CALLERS = [
  ['a new row, even in a tick', `update() { instantiate(this.row).getComponent(Row).fill(); }`, 'once'],
  [
    'a row that is kept and shown again',
    `hit() { this.r ??= instantiate(this.row); this.r.getComponent(Row).fill(); }`,
    'once',
  ],
  [
    'a kept row, in a tick',
    `update() { this.r ??= instantiate(this.row); this.r.getComponent(Row).fill(); }`,
    'continuous',
  ],
  ['an existing row', `hit() { this.list.children[0].getComponent(Row).fill(); }`, 'event'],
];

describe('how often a write runs', () => {
  for (const [caller, body, change, options] of CALLERS) {
    it(`${caller}: ${change}`, () => {
      expect(changing(analyse(viewProject(`${DRAW}\n${body}`, options)).facts)).to.eql({ Title: change });
    });
  }
  for (const [caller, body, change] of ROW_CALLERS) {
    it(`${caller}: ${change}`, () => {
      expect(changing(analyse(viewProject(body, FILL)).facts)).to.eql({ RowName: change });
    });
  }

  it("does not take a new row's write to a shared label as once", () => {
    const body = `static it: View; ${DRAW} update() { instantiate(this.row).getComponent(Row).fill(); }`;
    const row = `fill() { View.it.draw(); }`;
    expect(analyse(viewProject(body, { row })).facts.Title.text).to.equal('continuous');
  });

  it('gives the write and its cause as evidence', () => {
    const project = viewProject(`${DRAW}\nupdate() {\nthis.draw(); }`);
    const { facts } = analyse(project);
    const lines = project.read('assets/View.ts').split('\n');
    expect(facts.Title.evidence.map(({ file, line }) => [file, lines[line - 1]])).to.eql([
      ['assets/View.ts', DRAW],
      ['assets/View.ts', 'update() {'],
    ]);
  });
});
