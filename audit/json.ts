import { InputError, type Text } from './text';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asFields = (value: unknown): Fields => (isFields(value) ? value : {});
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asString = (value: unknown, fallback = ''): string => (typeof value === 'string' ? value : fallback);
export const asNumber = (value: unknown, fallback = 0): number => (typeof value === 'number' ? value : fallback);

export function dig(value: unknown, ...path: string[]): unknown {
  return path.reduce((current, key) => asFields(current)[key], value);
}

/** The uuid in an asset reference, or '' for anything else. */
export const assetUuid = (value: unknown): string => asString(asFields(value).__uuid__);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(explainBadJson(text, (error as Error).message));
  }
}

function explainBadJson(text: string, detail: string): Text {
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) {
    const line = text.slice(0, conflict).split('\n').length;
    return { en: `It has merge-conflict markers at line ${line}.`, zh: `第 ${line} 行有未解决的合并冲突标记。` };
  }
  if (text.startsWith('version https://git-lfs')) {
    return { en: 'It is a Git LFS pointer. Run "git lfs pull".', zh: '这是 Git LFS 指针文件，请运行 "git lfs pull"。' };
  }
  if (text.trim() === '') return { en: 'It is empty.', zh: '文件为空。' };
  if (text.slice(0, 4).includes('\0')) {
    return { en: 'It is binary or UTF-16. Save it as UTF-8.', zh: '文件是二进制或 UTF-16 编码，请另存为 UTF-8。' };
  }
  const closer = { '[': ']', '{': '}' }[text.trimStart()[0]];
  if (closer && !text.trimEnd().endsWith(closer)) {
    return { en: 'It is truncated: the JSON ends early.', zh: '文件被截断：JSON 不完整。' };
  }
  return { en: `It is not valid JSON: ${detail}`, zh: `不是有效的 JSON：${detail}` };
}
