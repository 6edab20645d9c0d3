import { expect } from 'chai';
import { writeFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import ts from 'typescript';
import { repositoryPath } from '../support/auditing.mjs';
import { tempFolder } from '../support/project-builder.mjs';

const GAME = `import { connect, install, prewarm, type PrewarmList, showAtlas, stats } from 'db://label-lens/index';
const list: PrewarmList = { Lobby: [{ style: { fontSize: 24, bold: true }, mode: 'BITMAP', texts: ['Buy'] }] };
install({ prewarm: list, budgetBytes: 2 ** 24 });
prewarm(list.Lobby).then(() => showAtlas(stats()?.pages === 1));
connect('http://127.0.0.1:7000/');
install({ budgetBytes: 'plenty' });
`;

describe('the mounted runtime', () => {
  it("type-checks in a strict game, and finds only the game's own mistake", function () {
    this.timeout(60_000);
    const game = `${tempFolder()}/game.ts`;
    writeFileSync(game, GAME);
    const engineTypes = ['node_modules/@cocos/creator-types/engine.d.ts', 'test/support/engine-env.d.ts'];
    const program = ts.createProgram([game, ...engineTypes.map(repositoryPath)], {
      strict: true,
      isolatedModules: true,
      skipLibCheck: true,
      target: ts.ScriptTarget.ES2015,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      paths: { 'db://label-lens/*': [repositoryPath('dist/runtime/*')] },
    });
    const errors = ts
      .getPreEmitDiagnostics(program)
      .map(({ file, start, length }) => file?.text.slice(start, start + length));
    expect(errors).to.deep.equal(['budgetBytes']);
  });
});
