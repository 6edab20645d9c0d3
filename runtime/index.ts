import { DEBUG } from 'cc/env';
import { connectTo, showOverlay } from './debug/index';
import { installedLens, installLens } from './engine/index';
import { withDefaults } from './options';
import type { Options } from './options';
import type { PrewarmEntry } from './prewarm-list';
import type { Stats } from './stats';

export type { Options } from './options';
export type { PrewarmEntry, PrewarmList } from './prewarm-list';
export type { Stats } from './stats';

/** Draws every system-font and TTF label from now on. Calling it again replaces the options. */
export function install(options: Partial<Options> = {}): void {
  installLens(withDefaults(options));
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
