import { execFileSync, spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.mjs';

// Font families that the pixel tests draw with, and their Debian packages. macOS and Windows ship most equivalents.
const LINUX_FONTS = {
  'Liberation Sans': 'fonts-liberation',
  'Noto Sans CJK SC': 'fonts-noto-cjk',
  'Noto Color Emoji': 'fonts-noto-color-emoji',
  'Noto Sans Thai': 'fonts-noto-core',
  'Fira Code': 'fonts-firacode',
};

const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit' });
const hasFont = (family) => spawnSync('fc-list', ['-q', family]).status === 0;
const canInstallPackages = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;

const fonts = Object.entries(process.platform === 'linux' ? LINUX_FONTS : {})
  .filter(([family]) => !hasFont(family))
  .map(([, name]) => name);
const packages = findBrowser() ? fonts : ['chromium', ...fonts];

if (packages.length > 0 && canInstallPackages) {
  run('apt-get', 'update');
  run('apt-get', 'install', '-y', '--no-install-recommends', ...packages);
} else if (fonts.length > 0) {
  console.warn(`The pixel tests cover more scripts with these fonts installed: ${fonts.join(' ')}`);
}
if (!findBrowser()) run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium');
