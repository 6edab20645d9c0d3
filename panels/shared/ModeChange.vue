<script setup lang="ts">
import type { Mode } from '../../audit/labels/mode';

defineProps<{ from: Mode; to: Mode }>();
</script>

<template>
  <span class="modes">
    <span :class="from === to ? `mode-${from}` : 'muted'">{{ from }}</span>
    <template v-if="from !== to">
      → <b :class="`mode-${to}`">{{ to }}</b></template
    >
  </span>
</template>
