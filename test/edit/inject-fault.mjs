// Preloaded into the command line. At the nth call that changes the disk, it does what FAULT says.
import fs from 'node:fs';

const [kind, nth, file] = process.env.FAULT.split(',');
const { appendFileSync } = fs;
let calls = 0;
let isInside = false;

const FAULTS = {
  kill: () => process.kill(process.pid, 'SIGKILL'),
  edit: () => appendFileSync(file, '\n'),
  full(name) {
    if (name !== 'rmSync') throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  },
};

for (const name of ['mkdirSync', 'writeFileSync', 'fsyncSync', 'renameSync', 'rmSync']) {
  const original = fs[name];
  fs[name] = (...args) => {
    // A full disk stays full.
    if (!isInside && (++calls === Number(nth) || (kind === 'full' && calls > Number(nth)))) {
      isInside = true;
      try {
        process.stderr.write('FAULT\n');
        FAULTS[kind](name);
      } finally {
        isInside = false;
      }
    }
    return original(...args);
  };
}
