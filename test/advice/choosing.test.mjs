import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { minimise } from '../../audit/advice/minimise.ts';
import { Auditor } from '../../audit/auditor.ts';
import { costOf } from '../../audit/cost/document-cost.ts';
import { betweenSprites, reportOf, rowOf, sceneOf, writer } from '../support/auditing.mjs';
import { canvas, component, instance, label, node, ProjectBuilder, sprite } from '../support/project-builder.mjs';
import { buildProject, projectPlan } from '../support/random-project.mjs';

const combinations = (lists) =>
  lists.reduce((all, list) => all.flatMap((start) => list.map((item) => [...start, item])), [[]]);
const range = (length) => Array.from({ length }, (_, index) => index);

describe('choosing modes together', () => {
  it('minimises any sum of small terms exactly', () => {
    const term = fc.tuple(
      fc.uniqueArray(fc.nat(6), { minLength: 1, maxLength: 2 }),
      fc.array(fc.nat(9), { minLength: 9, maxLength: 9 }),
    );
    const sizes = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 7, maxLength: 7 });
    const property = fc.property(sizes, fc.array(term, { maxLength: 25, size: 'max' }), (counts, tables) => {
      const terms = tables.map(([variables, table]) => ({
        variables,
        cost: (choices) => table[variables.reduce((row, v) => row * 3 + choices[v], 0)],
      }));
      const total = (choices) => terms.reduce((sum, { cost }) => sum + cost(choices), 0);
      expect(total(minimise(counts, terms))).to.equal(Math.min(...combinations(counts.map(range)).map(total)));
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it('still answers when every variable depends on every other', () => {
    const pairs = combinations([range(14), range(14)]).filter(([a, b]) => a < b);
    const agree = pairs.map(([a, b]) => ({ variables: [a, b], cost: (choices) => Number(choices[a] !== choices[b]) }));
    expect(
      new Set(
        minimise(
          range(14).map(() => 3),
          agree,
        ),
      ).size,
    ).to.equal(1);
  });

  it('finds the fewest draw calls that brute force does, with safe fixes and then with all', async () => {
    const fixedText = projectPlan(8, 1).map((plan) =>
      JSON.parse(
        JSON.stringify(plan, (key, value) =>
          key === 'mode' ? 0 : ['writes', 'active'].includes(key) ? undefined : value,
        ),
      ),
    );
    const property = fc.asyncProperty(fixedText, fc.constantFrom('web', 'minigame'), async (plan, target) => {
      const { audit } = await new Auditor(buildProject(plan).root).audit({ target });
      const [{ document, safe, recommended }] = audit.documents;
      const uses = audit.model.usesIn(document);
      fc.pre(uses.length <= 7);
      const fewest = (modesOf) =>
        Math.min(
          ...combinations(uses.map(modesOf)).map(
            (modes) => costOf(document, audit.model, (use) => modes[uses.indexOf(use)]).drawCalls,
          ),
        );
      const modes = ['NONE', 'BITMAP', 'CHAR'];
      const adviceOf = (use) => audit.advice.get(use.label);
      expect(safe.drawCalls).to.equal(
        fewest((use) => modes.filter((mode) => adviceOf(use).findings.against(use, mode).length === 0)),
      );
      expect(recommended.drawCalls).to.equal(
        fewest((use) =>
          adviceOf(use).fix === 'safe'
            ? [adviceOf(use).mode]
            : modes.filter((mode) => adviceOf(use).findings.allows(use, mode)),
        ),
      );
    });
    await fc.assert(property, { seed: 3, numRuns: 100 });
  });

  it('never lets safe fixes add a draw call, and gives every label a reason', async () => {
    const request = fc.record({
      target: fc.constantFrom('web', 'minigame'),
      renderer: fc.constantFrom('stock', 'lens'),
    });
    const property = fc.asyncProperty(projectPlan(8, 3), request, async (plan, choice) => {
      const { documents, labels } = await reportOf(buildProject(plan), choice);
      for (const { drawCalls } of documents) expect(drawCalls.safe).to.be.at.most(drawCalls.current);
      expect(labels.filter(({ reasons }) => reasons.length === 0)).to.deep.equal([]);
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });

  it('credits a saving only to the labels that join a batch', async () => {
    const project = new ProjectBuilder();
    const counter = label('Counter', '0');
    const report = await reportOf(
      sceneOf([label('Caption', 'a'), counter], project, [writer(project, counter.label, 'update')]),
    );
    expect(report.labels.map(({ recommended, saving }) => [recommended, saving])).to.deep.equal([
      ['BITMAP', 2],
      ['CHAR', 0],
    ]);
  });

  it('finds the saving inside an inactive popup', async () => {
    const project = new ProjectBuilder();
    project.scene(
      'Main.scene',
      canvas([node('Popup', { active: false, children: betweenSprites(project, label('Text', 'a')) })]),
    );
    const { labels, documents } = await reportOf(project);
    expect(labels[0]).to.include({ fix: 'safe', saving: 2 });
    expect([documents[0].drawCalls.current, documents[0].drawCallsAllShown.current]).to.deep.equal([0, 3]);
  });
});

describe('sprite textures', () => {
  async function drawCalls(prepare, target) {
    const project = new ProjectBuilder();
    project.scene('Main.scene', canvas(prepare(project).map((frame, index) => sprite(`S${index}`, frame))));
    return (await reportOf(project, { target })).documents[0].drawCalls.current;
  }
  const pair = (side, options) => (project) => [
    project.image('ui/a.png'),
    project.image('ui/b.png', side, side, options),
  ];

  it('share the dynamic atlas only when it would take them', async () => {
    expect(await drawCalls(pair(512))).to.equal(1);
    expect(await drawCalls(pair(513))).to.equal(2);
    expect(await drawCalls(pair(64, { packable: false }))).to.equal(2);
    expect(await drawCalls(pair(64, { filter: 'nearest' }))).to.equal(2);
    expect(await drawCalls(pair(64, { userData: { compressSettings: { useCompressTexture: true } } }))).to.equal(2);
    expect(await drawCalls(pair(64), 'minigame')).to.equal(2);
  });

  it("share the auto-atlas of their folder's", async () => {
    const withAtlas = (project) => (project.asset('ui/atlas.pac', 'auto-atlas', '{}'), pair(600)(project));
    expect(await drawCalls(withAtlas, 'minigame')).to.equal(1);
  });

  it('are drawn once by each camera that sees their layer', async () => {
    const project = new ProjectBuilder();
    const cameras = [-1, -1, 1].map((visibility) =>
      node('Camera', { components: [component('cc.Camera', { _visibility: visibility })] }),
    );
    project.scene('Main.scene', canvas([...cameras, sprite('S', project.image('a.png'))]));
    expect((await reportOf(project)).documents[0].drawCalls.current).to.equal(2);
  });
});

describe('duplicates', () => {
  it('are the other labels with the same text and style, placed instances included', async () => {
    const project = new ProjectBuilder();
    const caption = label('Caption', '购买');
    const item = project.prefab('Item.prefab', node('Item', { children: [caption] }));
    const shelf = project.prefab(
      'Shelf.prefab',
      node('Shelf', { children: [instance('A', item), instance('B', item)] }),
    );
    const renamed = instance('C', item, { overrides: [[caption.label, '_string', '出售']] });
    sceneOf(
      [
        instance('Top', shelf),
        instance('Low', shelf),
        renamed,
        label('Plain', '购买'),
        label('Large', '购买', { _fontSize: 50 }),
      ],
      project,
    );
    const report = await reportOf(project);
    expect(['Caption', 'Plain', 'Large'].map((name) => rowOf(report, name).duplicates)).to.deep.equal([4, 4, 0]);
    expect(['Plain', 'Large'].map((name) => rowOf(report, name).sharedGlyphs)).to.deep.equal([1, 0]);
  });
});
