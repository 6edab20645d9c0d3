<script setup lang="ts" generic="T">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, useTemplateRef } from 'vue';

const props = defineProps<{ items: T[]; rowHeight: number }>();
defineSlots<{ default(props: { item: T; index: number }): unknown }>();

const scroller = useTemplateRef<HTMLElement>('scroller');
const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.items.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => props.rowHeight,
    overscan: 6,
  })),
);
const rows = computed(() => virtualizer.value.getVirtualItems().filter(({ index }) => index < props.items.length));

defineExpose({ scrollTo: (index: number): void => virtualizer.value.scrollToIndex(index) });
</script>

<template>
  <div ref="scroller" class="virtual-list">
    <div :style="{ height: `${virtualizer.getTotalSize()}px`, position: 'relative' }">
      <div
        v-for="{ index, start } in rows"
        :key="index"
        class="virtual-row"
        :style="{ top: `${start}px`, height: `${rowHeight}px` }"
      >
        <slot :item="items[index]" :index="index" />
      </div>
    </div>
  </div>
</template>
