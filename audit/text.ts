export type Language = 'en' | 'zh';

/** Something said to the user, in every language that we support. */
export type Text = Record<Language, string>;

/** A fault in the user's input, as opposed to a bug of ours. */
export class InputError extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

export interface Problem {
  file: string;
  message: Text;
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const SYSTEM_ERRORS: Record<string, Text> = {
  EACCES: { en: 'Permission is denied.', zh: '没有访问权限。' },
  EPERM: { en: 'The system does not permit access to it.', zh: '系统不允许访问。' },
  EROFS: { en: 'The disk is read-only.', zh: '磁盘为只读。' },
  ENOSPC: { en: 'The disk is full.', zh: '磁盘已满。' },
  ENOENT: { en: 'It does not exist, or is a broken link.', zh: '文件不存在，或链接已失效。' },
};

export function describeError(error: unknown): Text {
  if (error instanceof InputError) return error.text;
  const message = error instanceof Error ? error.message : String(error);
  return SYSTEM_ERRORS[errorCode(error) ?? ''] ?? { en: message, zh: message };
}

/** Replaces each `{name}` with its parameter. */
export function fillIn(template: string, parameters: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(parameters[name] ?? placeholder));
}

export function translator<Key extends string>(
  words: Record<Key, Text>,
  language: Language,
): (key: Key, parameters?: Record<string, string | number>) => string {
  return (key, parameters = {}) => fillIn(words[key][language], parameters);
}
