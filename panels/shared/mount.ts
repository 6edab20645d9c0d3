import { type App, type Component, createApp } from 'vue';
import { HOST, type Host } from '../host';

export function mountPanel(component: Component, element: Element, host: Host, props?: Record<string, unknown>): App {
  const app = createApp(component, props).provide(HOST, host);
  app.mount(element);
  return app;
}
