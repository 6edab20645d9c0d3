import { createBirpc } from 'birpc';
import { type MessagePort, parentPort, workerData } from 'worker_threads';
import { Auditor } from '../audit/auditor';
import { InputError } from '../audit/text';
import { EditorSession } from '../editor/session';
import { EditorWorkspace } from '../editor/workspace';
import { remotePort } from '../editor/port';
import { Session } from './handlers';
import { limitGarbageWhenHuge } from './heap';
import type { MainFunctions, WorkerFunctions, WorkerSetup } from './protocol';
import { errorReply, packReply } from './reply';

export function serve(port: MessagePort, { root, inEditor }: WorkerSetup): void {
  let filesRead = 0;
  const limitGarbage = limitGarbageWhenHuge();
  const onParse = (): void => {
    if (!inEditor) limitGarbage();
    if (++filesRead % 100 === 0) void main.progress.asEvent(filesRead);
  };
  const editor = remotePort(async (name, args) => {
    const { result, error } = await main.editor(name, args);
    if (error) throw new InputError(error);
    return result;
  });
  const workspace = inEditor ? new EditorWorkspace(editor) : undefined;
  const auditor = new Auditor(root, workspace, onParse);
  const session = workspace ? new EditorSession(auditor, workspace) : new Session(auditor);

  const call: WorkerFunctions['call'] = async (method, requestJson) => {
    const request: unknown = JSON.parse(requestJson);
    filesRead = 0;
    try {
      return packReply({ result: await session.handle(method, request) });
    } catch (error) {
      return packReply(errorReply(error, request));
    }
  };
  const main = createBirpc<MainFunctions, WorkerFunctions>(
    { call },
    { post: (message) => port.postMessage(message), on: (listener) => port.on('message', listener), timeout: -1 },
  );
}

if (parentPort && workerData?.labelLens) serve(parentPort, workerData.labelLens);
