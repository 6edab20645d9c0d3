import { expect } from 'chai';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { after, before, describe, it } from 'mocha';
import { copyOfExample, reportOf, runCli } from '../support/auditing.mjs';
import { launchBrowser } from '../support/browser.mjs';
import { snapshot } from '../support/project-builder.mjs';
import { startUi } from '../support/ui-server.mjs';

const JSON_TYPE = { 'Content-Type': 'application/json' };

describe('the ui server', () => {
  let project, ui, original, applyBody;
  before(async () => {
    project = copyOfExample();
    original = snapshot(project.root);
    ui = await startUi(project.root, '--target', 'minigame');
    const [{ id, mode }] = (await reportOf(project)).labels;
    applyBody = JSON.stringify({ choices: [{ id, from: mode, to: 'CHAR', fix: 'manual' }] });
  });
  after(() => ui.stop());

  const post = async (method, body) =>
    (await fetch(`${ui.url}api/${method}`, { method: 'POST', headers: JSON_TYPE, body: JSON.stringify(body) })).json();

  async function statusOf(path, headers, method = 'POST') {
    const [response] = await once(
      request(ui.url + path, { method, headers }).end(method === 'POST' ? applyBody : undefined),
      'response',
    );
    return response.resume().statusCode;
  }

  it('listens on 127.0.0.1 alone', async () => {
    expect(ui.url).to.match(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    // A server on every address would answer on this other loopback one too.
    const answer = await fetch(ui.url.replace('127.0.0.1', '127.0.0.2'), { signal: AbortSignal.timeout(2000) }).catch(
      () => 'refused',
    );
    expect(answer).to.equal('refused');
  });

  it('takes its defaults from the command line', async () => {
    expect((await post('audit', {})).result.target).to.equal('minigame');
    expect((await post('audit', { target: 'web' })).result.target).to.equal('web');
  });

  it("refuses another origin, another host name and a form's content type", async () => {
    const otherHost = { Host: `example.test:${new URL(ui.url).port}` };
    const statuses = [
      await statusOf('api/apply', { ...JSON_TYPE, Origin: 'http://example.test' }),
      await statusOf('api/apply', { ...JSON_TYPE, Origin: 'null' }),
      await statusOf('api/apply', { ...JSON_TYPE, ...otherHost }),
      await statusOf('api/apply', { 'Content-Type': 'text/plain' }),
      await statusOf('api/audit', JSON_TYPE, 'GET'),
      await statusOf('', otherHost, 'GET'),
    ];
    expect(statuses).to.deep.equal(statuses.map(() => 403));
    expect(snapshot(project.root)).to.deep.equal(original);
  });

  it('cannot be read, written through or framed by another page', async () => {
    const other = createServer((_, response) =>
      response.setHeader('Content-Type', 'text/html').end(`<iframe src="${ui.url}"></iframe>`),
    );
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const browser = await launchBrowser();
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${other.address().port}/`);
    const answers = await page.evaluate(
      ([url, body, headers]) =>
        Promise.all(
          [{ headers }, { headers, mode: 'no-cors' }, {}].map((options) =>
            fetch(`${url}api/apply`, { method: 'POST', body, ...options }).then(
              (response) => response.text(),
              () => '',
            ),
          ),
        ),
      [ui.url, applyBody, JSON_TYPE],
    );
    const framed = await page.frames()[1].locator('#app').count();
    await browser.close();
    other.close();
    expect([answers, framed]).to.deep.equal([['', '', ''], 0]);
    expect(snapshot(project.root)).to.deep.equal(original);
  });

  it("shows only the project's scripts, and answers a bad request with its fault", async () => {
    expect((await post('excerpt', { file: 'assets/scripts/Hud.ts', line: 1 })).result.lines[0]).to.include('import');
    expect(await post('excerpt', { file: 'package.json', line: 1 })).to.have.keys('error');
    expect((await post('apply', { choices: 'all' })).error).to.include('choices');
    expect((await post('constructor', {})).error).to.equal('Unknown request.');
  });

  it('says when its port is taken', () => {
    const { status, stderr } = runCli(['ui', project.root, '--no-open', '--port', new URL(ui.url).port]);
    expect([status, stderr.includes('is in use')]).to.deep.equal([2, true]);
  });
});
