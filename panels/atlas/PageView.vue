<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watchPostEffect } from 'vue';
import type { CellInfo } from '../../runtime/debug/protocol';
import { useWords } from '../shared/words';
import { formatDuration } from './duration';
import type { Mirror, MirroredPage } from './mirror';
import { cellAt, drawPage, fitted, type Viewport, zoomed } from './viewport';

const OWNERS_SHOWN = 4;
const DRAG_PX = 3;

const props = defineProps<{ page: MirroredPage; mirror: Mirror; updates: number; picked?: string }>();
const emit = defineEmits<{ pick: [id: string] }>();
const t = useWords();
const canvas = useTemplateRef<HTMLCanvasElement>('canvas');
const box = shallowRef({ width: 1, height: 1 });
/** Undefined until the user zooms or pans. */
const moved = shallowRef<Viewport>();
const viewport = computed(() => moved.value ?? fitted(props.page.info, box.value));
const pointer = shallowRef<{ x: number; y: number }>();
const showsStates = ref(true);
let drag: { x: number; y: number; from: Viewport; hasMoved: boolean } | undefined;

const observer = new ResizeObserver(([{ contentRect }]) => (box.value = contentRect));
onMounted(() => observer.observe(canvas.value!));
onUnmounted(() => observer.disconnect());

const hovered = computed(() => {
  const cell = props.updates && pointer.value && cellAt(props.page, viewport.value, pointer.value.x, pointer.value.y);
  return cell ? { ...cell, places: props.mirror.ownersOf(cell) } : undefined;
});
const ground = computed(() => {
  const { x, y, zoom } = viewport.value;
  return { left: `${x}px`, top: `${y}px`, width: `${props.page.info.width * zoom}px`, height: `${props.page.info.height * zoom}px` };
});

watchPostEffect(() => {
  const isPicked = (cell: CellInfo): boolean => !!props.picked && props.mirror.ownersOf(cell).some(({ id }) => id === props.picked);
  if (!canvas.value || !props.updates) return;
  drawPage(canvas.value, props.page, viewport.value, { showsStates: showsStates.value, isHighlighted: isPicked });
});

function onDown(event: PointerEvent): void {
  canvas.value!.setPointerCapture(event.pointerId);
  pointer.value = { x: event.offsetX, y: event.offsetY };
  drag = { ...pointer.value, from: viewport.value, hasMoved: false };
}

function onMove({ offsetX: x, offsetY: y }: PointerEvent): void {
  pointer.value = { x, y };
  if (!drag) return;
  drag.hasMoved ||= Math.hypot(x - drag.x, y - drag.y) > DRAG_PX;
  if (drag.hasMoved) moved.value = { ...drag.from, x: drag.from.x + x - drag.x, y: drag.from.y + y - drag.y };
}

function onUp(): void {
  if (drag && !drag.hasMoved) emit('pick', hovered.value?.places.find(({ id }) => id)?.id ?? '');
  drag = undefined;
}

function onWheel({ deltaY, offsetX, offsetY }: WheelEvent): void {
  moved.value = zoomed(viewport.value, Math.exp(-deltaY / 400), offsetX, offsetY);
}
</script>

<template>
  <div class="page-view">
    <div class="chequered" :style="ground" />
    <canvas
      ref="canvas"
      @pointerdown="onDown"
      @pointermove="onMove"
      @pointerup="onUp"
      @pointerleave="pointer = undefined"
      @wheel.prevent="onWheel"
    />
    <div class="bar page-tools">
      <label><input v-model="showsStates" type="checkbox" /> {{ t('atlas.cells') }}</label>
      <span class="muted">{{ Math.round(viewport.zoom * 100) }}%</span>
      <button @click="moved = { x: 12, y: 12, zoom: 1 }">1:1</button>
      <button @click="moved = undefined">{{ t('atlas.fit') }}</button>
      <button @click="page.pixels.saveAs(`${page.info.kind}-atlas.png`)">{{ t('atlas.save') }}</button>
    </div>
    <div
      v-if="hovered"
      class="tooltip"
      role="tooltip"
      :style="{ top: `${pointer!.y + 16}px`, left: `${Math.max(0, Math.min(pointer!.x + 12, box.width - 250))}px` }"
    >
      <b class="clip">{{ hovered.text }}</b>
      <span class="clip">{{ hovered.style }}</span>
      <span class="muted">
        {{ t(`atlas.${hovered.state}`) }} · {{ hovered.width }} × {{ hovered.height }} ·
        {{ t('atlas.age', { age: formatDuration(mirror.time - hovered.born, t) }) }}
      </span>
      <span
        v-for="{ number, path } in hovered.places.slice(0, OWNERS_SHOWN)"
        :key="number"
        class="clip"
        >{{ path }}</span
      >
      <span
        v-if="hovered.places.length > OWNERS_SHOWN"
        class="muted"
        >{{ t('changes.more', { count: hovered.places.length - OWNERS_SHOWN }) }}</span
      >
    </div>
  </div>
</template>
