import { chromium } from 'playwright-core';
import { findBrowser } from '../../scripts/find-browser.mjs';

/** Headless Chromium with software WebGL, so that results do not depend on a GPU. */
export function launchBrowser(extraArgs = []) {
  return chromium.launch({
    executablePath: findBrowser(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...extraArgs],
  });
}
