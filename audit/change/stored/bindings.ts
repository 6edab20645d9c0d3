import type { SceneComponent } from '../../scene/model';
import type { AddMark } from '../marks';
import { type DocumentIndex, isLabel } from './document-index';

const TRANSLATION_KEY = /^_?(dataID|(i18n|l10n|lang|language|locale|text)_?(key|id|string))$/i;
const BINDING_PATH = /^_?watchPath(Arr)?$/;

export type Binding = 'translation' | 'view-model';

/**
 * Knows i18n and MVVM components by their stored fields, since their scripts often live in an extension that is not
 * checked in. A bare `key` is the official i18n plugin's, but only when the component stores nothing else.
 */
export function bindingOf(component: SceneComponent): Binding | undefined {
  if (!component.node.components.some(isLabel)) return undefined;
  const fields = Object.keys(component.raw);
  if (fields.some((field) => BINDING_PATH.test(field))) return 'view-model';
  const own = fields.filter((field) => !/^(__.*|_name|_objFlags|node|_enabled|_id)$/.test(field));
  const isPlainKey = own.some((field) => /^_?key$/.test(field)) && (own.length === 1 || own.includes('_count'));
  return isPlainKey || own.some((field) => TRANSLATION_KEY.test(field)) ? 'translation' : undefined;
}

export function markBinding({ document }: DocumentIndex, component: SceneComponent, add: AddMark): void {
  const isTranslation = bindingOf(component) === 'translation';
  const what = isTranslation
    ? { en: 'An i18n component replaces its text.', zh: '多语言组件会替换它的文本。' }
    : { en: 'A data binding replaces its text.', zh: '数据绑定组件会替换它的文本。' };
  const evidence = { file: document.file, what };
  for (const label of component.node.components.filter(isLabel)) {
    for (const aspect of ['text', 'key'] as const) {
      add(label, { aspect, change: isTranslation ? 'once' : 'event', evidence });
    }
  }
}
