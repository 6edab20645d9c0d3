import { onMounted, onUnmounted, type Ref, ref } from 'vue';

const NARROW_PX = 720;

/** A docked panel's width is not the window's, and the editor's Chromium has no container queries. */
export function useNarrow(element: Readonly<Ref<HTMLElement | null>>): Ref<boolean> {
  const isNarrow = ref(false);
  const observer = new ResizeObserver(([entry]) => (isNarrow.value = entry.contentRect.width < NARROW_PX));
  onMounted(() => observer.observe(element.value!));
  onUnmounted(() => observer.disconnect());
  return isNarrow;
}
