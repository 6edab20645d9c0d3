import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from 'mocha';
import { unpackReply } from '../../service/reply.ts';
import { unwrap } from '../../service/unwrap.ts';
import { repositoryPath } from '../support/auditing.mjs';
import { tempFolder } from '../support/project-builder.mjs';
import { StandInEditor, unzipExtension } from './stand-in.ts';

let folder;

export const extensionFolder = () => (folder ??= unzipExtension(repositoryPath('dist/label-lens.zip'), tempFolder()));

/** Returns a function that starts the editor on a project. Each test ends by checking that nothing was refused. */
export function useEditor() {
  let editor;
  afterEach(async () => {
    await editor?.unload();
    expect(editor?.refused ?? []).to.deep.equal([]);
    editor = undefined;
  });
  return async (project, file, prepare) => {
    editor = new StandInEditor(project.root, extensionFolder());
    editor.ask = async (message, ...args) => unwrap(await editor.request('label-lens', message, ...args));
    editor.call = async (method, request = {}) =>
      unwrap(unpackReply(Buffer.from(await editor.ask('call', method, JSON.stringify(request)), 'base64')));
    prepare?.(editor);
    await editor.load();
    await editor.open(file);
    return editor;
  };
}

/** Mounts one of the packaged windows in a shadow root, as the editor does. It is `window.mounted` in the page. */
export async function mountWindow(page, editor, main) {
  await page.exposeFunction('request', (...args) => editor.request(...args));
  await page.setContent('<body style="margin:0;background:#2b2b2b"><div id="frame" style="height:100vh"></div>');
  await page.evaluate(
    ([source, language]) => {
      const Editor = {
        Panel: { define: (options) => options },
        I18n: { getLanguage: () => language },
        Message: { request: window.request, send: window.request },
      };
      const module = { exports: {} };
      new Function('module', 'Editor', source)(module, Editor);
      const { template, style, $, ...hooks } = module.exports;
      const shadow = document.getElementById('frame').attachShadow({ mode: 'open' });
      shadow.innerHTML = `<style>${style}</style>${template}`;
      window.mounted = {
        ...hooks,
        $: Object.fromEntries(Object.entries($).map(([name, selector]) => [name, shadow.querySelector(selector)])),
      };
      window.mounted.ready();
    },
    [readFileSync(join(editor.folder, main), 'utf8'), editor.language],
  );
}
