import { sys } from 'cc';
import { DEBUG, NATIVE } from 'cc/env';
import { connectTo, showOverlay } from './debug/index';
import { host, installedLens } from './engine/installed';
import { missingClassMember } from './engine/internals';
import { Lens } from './engine/lens';
import type { Stats } from './engine/lens';
import { guardStockChar } from './engine/stock-guard';
import { withDefaults } from './options';
import type { Options } from './options';
import type { PrewarmEntry } from './prewarm-list';

export type { Stats } from './engine/lens';
export type { Options } from './options';
export type { PrewarmEntry, PrewarmList } from './prewarm-list';

function stepAside(reason: string): void {
  host.labelLens = {};
  console.log(`Label Lens leaves text to the engine: ${reason}.`);
  guardStockChar();
}

const stepAsideFor = (missing: string): void => stepAside(`${missing} is missing from this engine build`);

/** Draws every system-font and TTF label from now on. Calling it again replaces the options. */
export function install(options: Partial<Options> = {}): void {
  const settings = withDefaults(options);
  if (host.labelLens) return installedLens()?.configure(settings);
  if (NATIVE || sys.isNative) return stepAside('native builds batch in C++');
  const missing = missingClassMember();
  if (missing) return stepAsideFor(missing);
  const lens = new Lens(settings, stepAsideFor);
  host.labelLens = host.labelLens ?? { lens };
}

/** Measures and paints text ahead of its use, a little in each frame. Resolves when done, or when the scene changes. */
export function prewarm(entries: PrewarmEntry[]): Promise<void> {
  return installedLens()?.prewarmer.add(entries) ?? Promise.resolve();
}

/** Undefined unless the runtime is drawing text. */
export function stats(): Stats | undefined {
  return installedLens()?.stats();
}

/** Shows the atlas pages and counters in the game, with or without `install`. It does nothing in a release build. */
export function showAtlas(visible: boolean): void {
  if (DEBUG) showOverlay(visible);
}

/** Reports to `label-lens ui` at this URL. Previews find the editor by themselves. It does nothing in a release build. */
export function connect(url: string): void {
  if (DEBUG) connectTo(url);
}
