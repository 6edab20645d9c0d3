import { InputError } from '../audit/text';

const TIME_LIMIT_MS = 15_000;

/** A dialog in the editor holds up every scene message, so none is awaited for ever. */
export async function request<Package extends string, Message extends keyof EditorMessageMaps[Package]>(
  name: Package,
  message: Message,
  ...args: EditorMessageMaps[Package][Message]['params']
): Promise<EditorMessageMaps[Package][Message]['result']> {
  let timer: NodeJS.Timeout | undefined;
  const timeOut = new Promise<never>((_, reject) => {
    const error = {
      en: `The editor did not answer "${String(message)}". Close any dialog that it has open, and try again.`,
      zh: `编辑器没有响应 "${String(message)}"。请关闭它打开的对话框后重试。`,
    };
    timer = setTimeout(() => reject(new InputError(error)), TIME_LIMIT_MS);
  });
  try {
    return await Promise.race([Editor.Message.request(name, message, ...args), timeOut]);
  } finally {
    clearTimeout(timer);
  }
}

/** For messages that only some versions of the editor have. A time-out is still an error. */
export async function ifSupported<T>(pending: Promise<T>): Promise<T | undefined> {
  try {
    return await pending;
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
}

/** Returns whether the condition came true in time. */
export async function waitUntil(condition: () => boolean | Promise<boolean>, milliseconds: number): Promise<boolean> {
  const deadline = Date.now() + milliseconds;
  while (!(await condition())) {
    if (Date.now() > deadline) return false;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return true;
}
