import { expect } from 'chai';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { Auditor } from '../../audit/auditor.ts';
import { mergeIntoProfile } from '../../audit/profile/merge.ts';
import {
  copyOfExample,
  NO_COUNTS,
  reportOf,
  rowOf,
  runCli,
  sceneOf,
  writeProfile,
  writer,
} from '../support/auditing.mjs';
import { mutated } from '../support/mutate.mjs';
import { BITMAP, CHAR, label, node, ProjectBuilder } from '../support/project-builder.mjs';

async function projectWith(method, counts) {
  const project = new ProjectBuilder();
  const text = label('Text', '0');
  sceneOf([text], project, method ? [writer(project, text.label, method)] : []);
  writeProfile(project, (await reportOf(project)).labels[0].id, { seconds: 100, ...counts });
  return project;
}

describe('recorded play', () => {
  const cases = [
    ['outranks a script that seemed to tick', 'update', { text: 3, textSeconds: 3 }, 'event', true],
    ['outranks finding no write', undefined, { text: 600, textSeconds: 100 }, 'continuous', true],
    ['never overrules a write by seeing no change', 'onClick', {}, 'event', false],
    ['confirms a static label', undefined, { characters: '0' }, 'static', true],
    ['notices text that was filled in before it was drawn', undefined, { characters: 'ab' }, 'once', false],
  ];
  for (const [title, method, counts, change, measured] of cases) {
    it(title, async () =>
      expect((await reportOf(await projectWith(method, counts))).labels[0]).to.include({ change, measured }),
    );
  }

  it('merges runs', async () => {
    const project = await projectWith(undefined, { text: 2, copies: 5, characters: 'ba', scenes: ['Main'] });
    const { audit, report } = await new Auditor(project.root).audit();
    const run = {
      ...NO_COUNTS,
      seconds: 20,
      text: 3,
      copies: 2,
      characters: 'ca',
      scenes: ['Game'],
      path: 'Canvas/Text',
    };
    mergeIntoProfile(audit.facts, [
      { ...run, id: report.labels[0].id },
      { ...run, id: '', path: '__proto__' },
    ]);
    const { runs, labels, madeInCode } = JSON.parse(project.read('label-lens.profile.json'));
    expect([runs, Object.keys(madeInCode)]).to.deep.equal([2, ['__proto__']]);
    expect(Object.values(labels)[0]).to.deep.include({
      seconds: 120,
      text: 5,
      copies: 5,
      characters: 'abc',
      scenes: ['Game', 'Main'],
    });
  });

  it('is used or refused by name, however it is damaged', async () => {
    const project = await projectWith('update', { text: 3 });
    const property = fc.asyncProperty(mutated(JSON.parse(project.read('label-lens.profile.json'))), async (damaged) => {
      project.write('label-lens.profile.json', damaged);
      const outcome = await reportOf(project).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.message).to.include('label-lens.profile.json');
      else expect(outcome.labels).to.have.length(1);
    });
    await fc.assert(property, { seed: 8, numRuns: 200 });
  });
});

describe('the pre-warm list', () => {
  function listOf(project) {
    expect(runCli(['prewarm', project.root]).status).to.equal(0);
    const module = { exports: {} };
    new Function(
      'module',
      transformSync(project.read('assets/label-lens/prewarm.ts'), { loader: 'ts', format: 'cjs' }).code,
    )(module);
    return module.exports.PREWARM;
  }

  it("holds, by scene, fixed strings and changing labels' characters, with those seen in play", async () => {
    const project = copyOfExample();
    runCli(['apply', project.root, '--renderer', 'lens']);
    writeProfile(project, rowOf(await reportOf(project), 'Player').id, { characters: '玩家甲', scenes: ['Main'] });
    const list = listOf(project);
    expect(Object.keys(list)).to.deep.equal(['Main']);
    expect(list.Main.flatMap(({ texts = [] }) => texts)).to.include.members(['购买', '神秘宝箱', '排行榜']);
    const row = list.Main.find(({ characters }) => characters?.includes('甲'));
    expect(row).to.deep.include({ mode: 'CHAR', style: { fontSize: 20, lineHeight: 24 } });
    expect(row.characters).to.include('0123456789');
  });

  it('gives prefabs that no scene refers to to every scene, keeps text as text, and stays within its share of a page', () => {
    const project = sceneOf([]);
    const awkward = '"];throw 1;//</script>\u2028${x}';
    const many = Array.from({ length: 200 }, (_, i) => label(`L${i}`, `text ${i}`, { _cacheMode: BITMAP }));
    project.prefab('Popup.prefab', node('Popup', { children: [label('Odd', awkward, { _cacheMode: CHAR }), ...many] }));
    const texts = listOf(project)['*'].flatMap((entry) => entry.texts);
    expect(texts[0]).to.equal(awkward);
    expect(texts.length).to.be.within(10, 40);
  });
});
