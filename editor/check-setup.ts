import { asArray, dig } from '../audit/json';
import { describeError } from '../audit/text';
import manifest from '../package.json';
import { flatten } from './dump-entries';
import type { EditorPort } from './port';
import { request } from './request';
import { isMounted } from './runtime-switch';

/** Tries each capability that we rely on, changing nothing. The report is for bug reports, so it is in English. */
export async function checkSetup(editor: EditorPort, audit: () => Promise<{ labels: unknown[] }>): Promise<string> {
  const someNode = async (): Promise<string> => flatten(await editor.nodeTree()).pop()!.uuid;
  const probes: Record<string, () => Promise<unknown>> = {
    'asset database ready': () => request('asset-db', 'query-ready'),
    'scene ready': () => request('scene', 'query-is-ready'),
    'current scene': () => request('scene', 'query-current-scene'),
    'scene mode': () => request('scene', 'query-scene-mode'),
    'unsaved edits': () => request('scene', 'query-dirty'),
    'scene tabs (3.8.8 on)': async () => asArray(await request('scene', 'multi-scene-query')).length,
    'nodes in the tree': async () => flatten(await editor.nodeTree()).length,
    'components in a node dump': async () =>
      asArray(dig((await editor.dumps([await someNode()], false))[0], '__comps__')).length,
    'undo recording': async () => {
      const recording: unknown = await request('scene', 'begin-recording', [await someNode()]);
      await request('scene', 'cancel-recording', recording);
      return Boolean(recording);
    },
    'preview port': () => request('server', 'query-port'),
    'runtime mounted': isMounted,
    'labels audited': async () => (await audit()).labels.length,
  };
  const lines = [
    `Label Lens ${manifest.version}, Creator ${Editor.App.version}, Node ${process.version}, ${process.platform}`,
  ];
  for (const [name, probe] of Object.entries(probes)) {
    const report = (value: unknown): string => `ok      ${name}: ${JSON.stringify(value)}`;
    lines.push(await probe().then(report, (error) => `FAILED  ${name}: ${describeError(error).en}`));
  }
  return lines.join('\n');
}
