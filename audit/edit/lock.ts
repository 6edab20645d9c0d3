import { randomBytes } from 'crypto';
import { writeFileSync } from 'fs';
import { join } from 'path';
import { describeError, errorCode, InputError } from '../text';
import { createStateFolder, isRunning, listState, removeState, STATE_FOLDER } from './local-state';

const ATTEMPTS = 5;

/** Each writer leaves its mark and then looks for others, so two that start together can never both miss the other. */
function tryLock(root: string, mark: string): boolean {
  try {
    writeFileSync(join(createStateFolder(root, 'lock'), mark), '');
  } catch (error) {
    // Another writer has just tidied the folder away.
    if (errorCode(error) === 'ENOENT') return false;
    const { en, zh } = describeError(error);
    throw new InputError({ en: `${STATE_FOLDER} cannot be written. ${en}`, zh: `无法写入 ${STATE_FOLDER}。${zh}` });
  }
  const others = listState(root, 'lock').filter((name) => name !== mark);
  const dead = others.filter((name) => !isRunning(parseInt(name, 10)));
  const isAlone = dead.length === others.length;
  for (const name of isAlone ? dead : [mark]) removeState(root, `lock/${name}`);
  return isAlone;
}

/** Runs `action` while no other apply or undo is changing the project. */
export async function withLock<T>(root: string, action: () => Promise<T>): Promise<T> {
  const mark = `${process.pid}-${randomBytes(4).toString('hex')}`;
  for (let attempt = 1; !tryLock(root, mark); attempt++) {
    if (attempt === ATTEMPTS) {
      throw new InputError({
        en: 'Another apply or undo is running on this project. Try again when it has finished.',
        zh: '此项目上正在进行另一次应用或撤销，请稍后重试。',
      });
    }
    await new Promise((resolve) => setTimeout(resolve, 20 + Math.random() * 100));
  }
  try {
    return await action();
  } finally {
    removeState(root, `lock/${mark}`);
  }
}
