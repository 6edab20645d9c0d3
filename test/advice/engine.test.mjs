import { expect } from 'chai';
import fc from 'fast-check';
import { after, before, describe, it } from 'mocha';
import { Auditor } from '../../audit/auditor.ts';
import { reportOf } from '../support/auditing.mjs';
import { describeOnEngine, openGame } from '../support/engine.mjs';
import { MODES_AFTER_APPLY, nestedProject } from '../support/nested-project.mjs';
import { uuidFor } from '../support/project-builder.mjs';
import { assetsOf, buildProject, projectPlan } from '../support/random-project.mjs';

const PAGE = new URL('../support/documents.page.mjs', import.meta.url);
const SAME_LOOK = 60;

describeOnEngine('the audit, against the real engine', function () {
  this.timeout(300_000);

  it("shows the recommended modes in the engine's own expansion of nested prefabs", async () => {
    const { project, ...documents } = nestedProject();
    await new Auditor(project.root).apply('safe');
    const game = await openGame(PAGE);
    const modes = {};
    for (const { uuid, file } of Object.values(documents)) {
      for (const [path, mode] of await game.call('modesIn', uuid, assetsOf(project))) modes[`${file} ${path}`] = mode;
    }
    await game.close();
    expect(modes).to.deep.equal(MODES_AFTER_APPLY);
  });

  const setups = [
    ['web', 'stock', 120],
    ['minigame', 'stock', 80],
    ['web', 'lens', 40],
    ['minigame', 'lens', 40],
  ];
  for (const [target, renderer, numRuns] of setups) {
    describe(`${target}, ${renderer}`, () => {
      let game;
      before(async () => {
        game = await openGame(PAGE, { dynamicAtlas: target === 'web' });
        if (renderer === 'lens') await game.call('installRuntime');
      });
      after(() => game.close());

      it(`predicts the draw calls of ${numRuns} random scenes, whose safe fixes keep picture and layout`, async () => {
        const property = fc.asyncProperty(projectPlan(14, 3), async (plan) => {
          const project = buildProject(plan);
          const auditor = new Auditor(project.root);
          const draw = () => game.call('draw', uuidFor('Main.scene'), assetsOf(project));
          const { documents } = await reportOf(project, { target, renderer });
          const predicted = documents.find(({ file }) => file === 'assets/Main.scene').drawCalls;
          const current = await draw();
          await auditor.apply('safe', { target, renderer });
          const safe = await draw();
          await auditor.undo();
          await auditor.apply('all', { target, renderer });
          const recommended = await draw();

          for (const [stage, { drawCalls }] of Object.entries({ current, safe, recommended })) {
            expect(predicted[stage], stage).to.be.closeTo(drawCalls, Math.max(1, drawCalls * 0.05));
          }
          expect(safe.drawCalls).to.be.at.most(current.drawCalls);
          expect(safe.difference).to.be.at.most(SAME_LOOK);
          safe.layout.forEach((value, index) => expect(value).to.be.closeTo(current.layout[index], 0.5));
        });
        await fc.assert(property, { seed: 6, numRuns, endOnFailure: true });
      });
    });
  }
});
