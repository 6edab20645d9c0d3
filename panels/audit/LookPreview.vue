<script setup lang="ts">
import { ref, useTemplateRef, watchPostEffect } from 'vue';
import type { Mode } from '../../audit/labels/mode';
import type { LabelPreview } from '../../audit/report/types';
import { drawLabel } from './draw-label';

const props = defineProps<{ preview: LabelPreview; mode: Mode }>();
const canvas = useTemplateRef<HTMLCanvasElement>('canvas');
const size = ref('');
watchPostEffect(() => {
  if (canvas.value) size.value = drawLabel(canvas.value, props.preview, props.mode === 'CHAR').map((side) => side.toFixed(1)).join(' × ');
});
</script>

<template>
  <figure class="look">
    <div class="look-ground"><canvas ref="canvas" /></div>
    <figcaption>
      <b :class="`mode-${mode}`">{{ mode }}</b> <span class="muted">{{ size }}</span>
    </figcaption>
  </figure>
</template>
