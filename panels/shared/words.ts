import { TERMS } from '../../audit/report/terms';
import { fillIn, type Language } from '../../audit/text';
import en from '../../i18n/en.js';
import zh from '../../i18n/zh.js';
import { useHost } from '../host';

type Paths<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${Paths<T[K]>}` }[keyof T & string];

export type Key = Paths<typeof en> | keyof typeof TERMS;
export type Translate = (key: Key, parameters?: Record<string, string | number>) => string;

const WORDS: Record<Language, typeof en> = { en, zh };

export function translateTo(language: Language): Translate {
  const lookUp = (key: string): unknown =>
    key.split('.').reduce<unknown>((words, part) => (words as Record<string, unknown>)[part], WORDS[language]);
  return (key, parameters = {}) =>
    key in TERMS ? TERMS[key as keyof typeof TERMS][language] : fillIn(lookUp(key) as string, parameters);
}

export const useWords = (): Translate => translateTo(useHost().language);
