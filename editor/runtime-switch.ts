import { addRuntimeScript, removeRuntimeScript } from '../audit/edit/runtime-script';
import { InputError } from '../audit/text';
import { PACKAGE } from './messages';
import { request, waitUntil } from './request';

/** The project setting that the manifest's `mount.enable` names. */
const MOUNT_SETTING = 'mountRuntime';
const MOUNT_WAIT_MS = 5000;

export const isMounted = async (): Promise<boolean> =>
  Boolean(await request('asset-db', 'query-asset-info', `db://${PACKAGE}/index.ts`));

export async function setMounted(on: boolean): Promise<void> {
  await Editor.Profile.setProject(PACKAGE, MOUNT_SETTING, on);
  if (on && !(await waitUntil(isMounted, MOUNT_WAIT_MS))) {
    throw new InputError({
      en: 'The editor has not mounted db://label-lens yet. Restart it, then try again.',
      zh: '编辑器尚未挂载 db://label-lens。请重启编辑器后重试。',
    });
  }
}

/** The script never exists without all that it imports, because one failed import stops all of a project's scripts. */
export async function turnRuntimeOn(root: string, writePrewarm: () => Promise<unknown>): Promise<void> {
  await setMounted(true);
  await writePrewarm();
  addRuntimeScript(root);
  await request('asset-db', 'refresh-asset', 'db://assets');
}

export async function turnRuntimeOff(root: string, isStillUsed: () => Promise<boolean>): Promise<void> {
  removeRuntimeScript(root);
  await request('asset-db', 'refresh-asset', 'db://assets');
  await unmount(isStillUsed);
}

export async function unmount(isStillUsed: () => Promise<boolean>): Promise<void> {
  if (await isStillUsed()) {
    throw new InputError({
      en: 'One of your scripts imports db://label-lens, so it stays mounted. Remove that import first.',
      zh: '你的某个脚本导入了 db://label-lens，因此它保持挂载。请先移除该导入。',
    });
  }
  await setMounted(false);
}
