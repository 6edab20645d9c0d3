import { after, before } from 'mocha';
import { openGame } from '../support/engine.mjs';

export const MODES = ['NONE', 'BITMAP', 'CHAR'];
export const MIB = 2 ** 20;

export const pageModule = (name) => new URL(`pages/${name}.mjs`, import.meta.url);

/** Opens a game for the tests of the enclosing suite. The returned object is filled in before they run. */
export function useGame(name, options) {
  const game = {};
  before(async () => Object.assign(game, await openGame(pageModule(name), options)));
  after(() => game.close?.());
  return game;
}
