// Page side: the runtime's benchmark page, with the time that the link takes between frames.
import { Label } from 'cc';
import { connect } from '../../dist/runtime/index.ts';
import { frames } from '../runtime/page.mjs';

export * from '../runtime/page.mjs';

const link = { ms: 0, since: performance.now() };
const { setTimeout: later } = window;

window.setTimeout = (action, delay) =>
  later(async () => {
    const start = performance.now();
    action();
    // The link sends its message a few promises later, within the same task.
    for (let turn = 0; turn < 20; turn++) await undefined;
    link.ms += performance.now() - start;
  }, delay);

/** Label's methods, without the tools' hooks and with them. */
const methods = {};
const labelMethods = () =>
  Object.fromEntries(['updateRenderer', 'updateRenderData'].map((name) => [name, Label.prototype[name]]));

export function startTools(url) {
  methods.plain = labelMethods();
  connect(url);
  methods.hooked = labelMethods();
}

/** Twin pages can differ by more than the tools cost, so both kinds of frame are timed in this one. */
export async function frameBothWays(isPlainFirst) {
  const ms = {};
  // The first frame after a pause is slower.
  await frames(1, Infinity);
  for (const kind of isPlainFirst ? ['plain', 'hooked'] : ['hooked', 'plain']) {
    Object.assign(Label.prototype, methods[kind]);
    ms[kind] = (await frames(1, Infinity)).ms;
  }
  return ms;
}

/** Since the last call, spread over the frames of a game that runs at 60 a second. */
export function linkMsPerFrame() {
  const frames = ((performance.now() - link.since) / 1000) * 60;
  const result = link.ms / frames;
  Object.assign(link, { ms: 0, since: performance.now() });
  return result;
}
