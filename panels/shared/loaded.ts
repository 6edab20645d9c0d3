import { type ShallowRef, shallowRef, watchEffect } from 'vue';

/** Loads again whenever what `load` reads changes, and ignores answers that come too late. A failure leaves it empty. */
export function useLoaded<T>(load: () => Promise<T> | undefined): ShallowRef<T | undefined> {
  const value = shallowRef<T>();
  watchEffect(async (onCleanup) => {
    let isCurrent = true;
    onCleanup(() => (isCurrent = false));
    const result = await load()?.catch(() => undefined);
    if (isCurrent) value.value = result;
  });
  return value;
}
