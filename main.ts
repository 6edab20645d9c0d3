import type { Mode } from './audit/labels/mode';
import { Extension } from './editor/extension';
import { editorLanguage, PACKAGE } from './editor/messages';
import { isMounted } from './editor/runtime-switch';
import type { Reply } from './service/api';
import { errorReply } from './service/reply';

let extension: Extension | undefined;

function replying<Args extends unknown[], T>(action: (extension: Extension, ...args: Args) => T | Promise<T>) {
  return async (...args: Args): Promise<Reply<T>> => {
    try {
      return { result: await action(extension!, ...args) };
    } catch (error) {
      return errorReply(error, { language: editorLanguage() });
    }
  };
}

function noticing<Args extends unknown[]>(
  action: (extension: Extension, ...args: Args) => unknown,
): (...args: Args) => Promise<Reply<unknown>> {
  return replying((extension, ...args: Args) => {
    extension.service.status.revision++;
    return action(extension, ...args);
  });
}

/** package.json maps messages and broadcasts to these. */
export const methods = {
  openAudit: (): Promise<boolean> => Editor.Panel.open(PACKAGE),
  openAtlas: (): Promise<boolean> => Editor.Panel.open(`${PACKAGE}.atlas`),
  checkSetup: replying((extension) => extension.checkSetup()),

  call: replying(async ({ service }, method: string, requestJson: string) =>
    Buffer.from(await service.call(method, requestJson)).toString('base64'),
  ),
  status: replying(({ service }) => service.status),
  cancel: replying(({ service }) => service.cancel()),
  reveal: replying((extension, id: string, mayOpen: boolean) => extension.reveal(id, mayOpen)),
  openFile: replying((extension, file: string) => extension.openFile(file)),
  setRuntime: replying((extension, on: boolean) => extension.setRuntime(on)),
  isMounted: replying(isMounted),
  setMounted: replying((extension, on: boolean) => extension.setMounted(on)),
  link: replying(({ service }, input: unknown) => service.link.receive(input)),
  view: replying(({ service }, request: unknown) => service.link.view(request)),
  inspect: replying((extension, nodes: string[]) => extension.inspect(nodes)),
  setModes: replying((extension, targets: { node: string; mode: Mode }[]) => extension.setModes(targets)),
  checkBudgets: replying((extension, platform: string) => extension.checkBudgets(platform)),

  onSceneSwitched: noticing(({ bridge }) => bridge.onSceneSwitched()),
  onNodeChanged: noticing(({ bridge }, uuid: string) => bridge.onNodeChanged(uuid)),
  onAssetChanged: noticing(({ bridge }, uuid: string) => bridge.onAssetChanged(uuid)),
};

export function load(): void {
  extension = new Extension();
  // The scene is open already when the extension is enabled after start-up.
  void methods.onSceneSwitched();
}

export async function unload(): Promise<void> {
  const closing = extension?.dispose();
  extension = undefined;
  await closing;
}
