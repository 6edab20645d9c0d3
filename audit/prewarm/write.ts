import { sum } from '../collections';
import { prewarmFile } from '../edit/runtime-script';
import { writeAtomically } from '../edit/write';
import type { Environment } from '../environment';
import type { ProjectFacts } from '../gather';
import type { Use } from '../labels/collect';
import { entriesFor } from './entries';
import { documentsByScene } from './scenes';

export interface PrewarmSummary {
  file: string;
  entries: number;
}

const EVERY_SCENE = '*';

/** A label belongs to the scenes that refer to it or that play showed it in. Prefabs loaded by path belong to all. */
function usesByScene({ project, labels }: ProjectFacts): Map<string, Use[]> {
  const byScene = new Map(
    [...documentsByScene(project)].map(([name, documents]) => [
      name,
      documents.flatMap((each) => labels.usesIn.get(each)!),
    ]),
  );
  for (const { measured, own } of labels.stored)
    for (const scene of measured?.scenes ?? []) byScene.get(scene)?.push(own);
  const placed = new Set([...byScene.values()].flat().map((use) => use.label));
  return byScene.set(
    EVERY_SCENE,
    labels.stored.filter((label) => !placed.has(label)).flatMap(({ uses }) => uses),
  );
}

/** Labels' text goes into the script only as JSON, so it can never become code. */
export function writePrewarmList(facts: ProjectFacts, environment: Environment): PrewarmSummary {
  const lists = [...usesByScene(facts)]
    .map(
      ([scene, uses]) =>
        [
          scene,
          entriesFor(
            uses.filter(({ label }) => !label.ignored),
            environment,
          ),
        ] as const,
    )
    .filter(([, entries]) => entries.length > 0);
  const literal = (value: unknown): string =>
    JSON.stringify(value).replace(
      /[<\u2028\u2029]/g,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  const lines = lists.flatMap(([scene, entries]) => [
    `  ${literal(scene)}: [`,
    ...entries.map((entry) => `    ${literal(entry)},`),
    '  ],',
  ]);
  const source = [
    '// Written by Label Lens, which overwrites any edit. / 由 Label Lens 生成，手动修改会被覆盖。',
    "import type { PrewarmList } from 'db://label-lens/index';",
    '',
    'export const PREWARM: PrewarmList = {',
    ...lines,
    '};',
    '',
  ];
  const file = prewarmFile(facts.project.root);
  writeAtomically(facts.project.root, file, source.join('\n'));
  return { file, entries: sum(lists, ([, entries]) => entries.length) };
}
