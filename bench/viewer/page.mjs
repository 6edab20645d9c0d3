// Page side: the runtime's benchmark page, with the time that the link takes between frames.
export * from '../runtime/page.mjs';
export { connect } from '../../dist/runtime/index.ts';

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

/** Since the last call, spread over the frames of a game that runs at 60 a second. */
export function linkMsPerFrame() {
  const frames = ((performance.now() - link.since) / 1000) * 60;
  const result = link.ms / frames;
  Object.assign(link, { ms: 0, since: performance.now() });
  return result;
}
