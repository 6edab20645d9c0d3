<script setup lang="ts">
import type { DocumentReport } from '../../audit/report/types';
import { baseName } from '../shared/format';

defineProps<{ document: DocumentReport; most: number }>();
</script>

<template>
  <span class="clip" :title="document.file">{{ baseName(document.file) }}</span>
  <span class="meter">
    <i class="stage-recommended" :style="{ width: `${(document.drawCalls.current / (most || 1)) * 100}%` }" />
    <i class="stage-current" :style="{ width: `${(document.drawCalls.recommended / (most || 1)) * 100}%` }" />
  </span>
  <span class="figure">
    {{ document.isLowerBound ? '≥' : '' }}{{ document.drawCalls.current }}
    <template v-if="document.drawCalls.recommended !== document.drawCalls.current">
      → <b>{{ document.drawCalls.recommended }}</b></template
    >
  </span>
</template>
