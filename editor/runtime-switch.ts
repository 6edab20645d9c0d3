import { addRuntimeScript, removeRuntimeScript } from '../audit/edit/runtime-script';
import { InputError } from '../audit/text';
import { PACKAGE } from './messages';
import { request, waitUntil } from './request';

/** The project setting that the manifest's `mount.enable` names. */
const MOUNT_SETTING = 'mountRuntime';
const MOUNT_WAIT_MS = 5000;

export const isMounted = async (): Promise<boolean> =>
  Boolean(await request('asset-db', 'query-asset-info', `db://${PACKAGE}/index.ts`));

/** The script never exists without the mount, because one failed import stops all of a project's scripts. */
export async function turnRuntimeOn(root: string): Promise<void> {
  await Editor.Profile.setProject(PACKAGE, MOUNT_SETTING, true);
  if (!(await waitUntil(isMounted, MOUNT_WAIT_MS))) {
    throw new InputError({
      en: 'The editor has not mounted db://label-lens yet. Restart it, then turn the runtime on again.',
      zh: '编辑器尚未挂载 db://label-lens。请重启编辑器后再次开启运行时。',
    });
  }
  addRuntimeScript(root);
  await request('asset-db', 'refresh-asset', 'db://assets');
}

export async function turnRuntimeOff(root: string, isStillUsed: () => Promise<boolean>): Promise<void> {
  removeRuntimeScript(root);
  await request('asset-db', 'refresh-asset', 'db://assets');
  if (await isStillUsed()) {
    throw new InputError({
      en: 'One of your own scripts calls install() from db://label-lens. Remove that call first.',
      zh: '你的某个脚本调用了 db://label-lens 的 install()，请先移除该调用。',
    });
  }
  await Editor.Profile.setProject(PACKAGE, MOUNT_SETTING, false);
}
