import type { App, Component } from 'vue';
import { mountPanel } from '../../panels/shared/mount';
import { STYLES } from '../../panels/styles';
import { editorHost } from './editor-host';

export function definePanel(component: Component): unknown {
  const apps = new WeakMap<object, App>();
  return Editor.Panel.define({
    template: '<div id="app"></div>',
    // Containment keeps a dialog inside the panel.
    style: `#app { height: 100%; contain: paint; }${STYLES}`,
    $: { app: '#app' },
    ready() {
      apps.set(this, mountPanel(component, this.$.app!, editorHost()));
    },
    close() {
      apps.get(this)?.unmount();
    },
  });
}
