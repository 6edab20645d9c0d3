import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { writer } from '../../test/support/auditing.mjs';
import {
  canvas,
  instance,
  label,
  node,
  ProjectBuilder,
  sprite,
  tempFolder,
} from '../../test/support/project-builder.mjs';

const READ = /\.(scene|prefab|fire|meta|ts|js|anim)$/;

/** A made-up game: screens of 50 labels between sprites, a few of them written by scripts. */
export function generatedProject(labels) {
  const project = new ProjectBuilder();
  const frames = Array.from({ length: 40 }, (_, i) => project.image(`art/${i}.png`, i % 8 ? 64 : 1024));
  const screens = Array.from({ length: labels / 50 }, (_, screen) => {
    const rows = Array.from({ length: 50 }, (_, row) => {
      const text = label(
        `Text${row}`,
        `${'购买出售等级奖励任务'.slice(row % 9, (row % 9) + 2)} ${(screen * row) % 97}`,
        { _isBold: row % 3 === 0 },
      );
      return node(`Row${row}`, {
        at: [0, row * -44],
        children: [sprite('Icon', frames[(screen + row) % 40], {}, { at: [-120, 0] }), text],
      });
    });
    const components = ['update', 'onClick', 'onEnable'].map((method, row) =>
      writer(project, rows[row].children[1].label, method),
    );
    return project.prefab(`ui/Screen${screen}.prefab`, node(`Screen${screen}`, { children: rows, components }));
  });
  project.scene('Main.scene', canvas(screens.slice(0, 3).map((screen, i) => instance(`Screen${i}`, screen))));
  return project.root;
}

/** A scratch copy of the files that an audit reads, `times` over, each copy with uuids of its own. */
export function copyOf(root, times = 1) {
  const project = new ProjectBuilder(tempFolder());
  for (const file of ['package.json', 'project.json', 'settings']) {
    if (readdirSync(root).includes(file)) cpSync(`${root}/${file}`, project.path(file), { recursive: true });
  }
  const files = readdirSync(`${root}/assets`, { recursive: true }).filter(
    (file) => READ.test(file) && statSync(`${root}/assets/${file}`).isFile(),
  );
  const texts = files.map((file) => readFileSync(`${root}/assets/${file}`, 'utf8'));
  const own = new Set(
    texts.flatMap((text, i) => (files[i].endsWith('.meta') ? (text.match(/(?<="uuid": ")[0-9a-f]{5}/g) ?? []) : [])),
  );
  // A script's compressed uuid starts with the same five digits as the whole one.
  const uuids = /(?<=")[0-9a-f]{5}(?=[0-9a-f]{3}-[0-9a-f]{4}-|[\w+/]{18}")/g;
  for (let copy = 0; copy < times; copy++) {
    const renumber = (start) =>
      own.has(start) ? (parseInt(start[0], 16) ^ copy).toString(16) + start.slice(1) : start;
    files.forEach((file, i) => project.write(`assets/${copy || ''}/${file}`, texts[i].replace(uuids, renumber)));
  }
  return project.root;
}
