import type { SceneComponent } from '../../scene/model';
import type { MarkTable } from '../marks';
import type { World } from '../reach/world';
import { isLabel } from './document-index';

export const TRANSLATION_KEY = /^_?(dataID|(i18n|l10n|lang|language|locale|text)_?(key|id|string))$/i;
const BINDING_PATH = /^_?watchPath(Arr)?$/;

const BINDINGS = {
  translation: {
    change: 'once',
    what: { en: 'An i18n component replaces its text.', zh: '多语言组件会替换它的文本。' },
  },
  'view-model': {
    change: 'event',
    what: { en: 'A data binding replaces its text.', zh: '数据绑定组件会替换它的文本。' },
  },
} as const;

/**
 * Knows i18n and MVVM components by their stored fields, since their scripts often live in an extension that is not
 * checked in. A bare `key` is the official i18n plugin's, but only when the component stores nothing else.
 */
export function bindingOf(component: SceneComponent): keyof typeof BINDINGS | undefined {
  if (!component.node.components.some(isLabel)) return undefined;
  const fields = Object.keys(component.raw);
  if (fields.some((field) => BINDING_PATH.test(field))) return 'view-model';
  const own = fields.filter((field) => !/^(__.*|_name|_objFlags|node|_enabled|_id)$/.test(field));
  const isPlainKey = own.some((field) => /^_?key$/.test(field)) && (own.length === 1 || own.includes('_count'));
  return isPlainKey || own.some((field) => TRANSLATION_KEY.test(field)) ? 'translation' : undefined;
}

/** Where the script is there to read, its own writes say how often the text changes, and whether it does at all. */
export function markBindings({ indexes }: World, understood: Set<string>, table: MarkTable): void {
  for (const { document, references } of indexes) {
    for (const component of references.keys()) {
      const binding = bindingOf(component);
      if (!binding) continue;
      const { change, what } = BINDINGS[binding];
      const evidence = [{ file: document.file, what }];
      for (const label of component.node.components.filter(isLabel)) {
        if (!understood.has(component.type)) table.add(label, { aspect: 'text', change, evidence });
        if (table.on(label, 'text').length > 0) table.add(label, { aspect: 'key', change, evidence });
      }
    }
  }
}
