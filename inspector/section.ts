import { type App, type Ref, shallowRef } from 'vue';
import { asArray, asString, dig } from '../audit/json';
import { editorHost } from '../editor/windows/editor-host';
import { mountPanel } from '../panels/shared/mount';
import { BASE_STYLES } from '../panels/styles';
import adviceStyles from './advice.css';
import LabelAdvice from './LabelAdvice.vue';

interface Section {
  $: { app: HTMLElement };
}

const mounted = new WeakMap<Section, { app: App; nodes: Ref<string[]> }>();

export const template = '<div id="app"></div>';
export const style = BASE_STYLES + adviceStyles;
export const $ = { app: '#app' };

export function ready(this: Section): void {
  if (mounted.has(this)) return;
  const nodes = shallowRef<string[]>([]);
  mounted.set(this, { nodes, app: mountPanel(LabelAdvice, this.$.app, editorHost(), { nodes }) });
}

export function update(this: Section, dump: unknown): void {
  ready.call(this);
  const node = dig(dump, 'value', 'node');
  const selected = dig(node, 'values') ? asArray(dig(node, 'values')) : [dig(node, 'value')];
  mounted.get(this)!.nodes.value = selected.map((each) => asString(dig(each, 'uuid')));
}

export function close(this: Section): void {
  mounted.get(this)?.app.unmount();
  mounted.delete(this);
}
