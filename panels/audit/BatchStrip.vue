<script setup lang="ts">
import type { BatchReport } from '../../audit/report/types';
import { useWords } from '../shared/words';

defineProps<{ title: string; batches: BatchReport[] }>();
const t = useWords();
</script>

<template>
  <div class="strip-title">
    {{ title }} <b>{{ batches.reduce((total, { draws }) => total + draws, 0) }}</b>
  </div>
  <div class="strip">
    <i
      v-for="({ cause, nodePath, sprites, labels }, index) in batches"
      :key="index"
      :class="[`cause-${cause}`, { odd: index % 2 }]"
      :style="{ flexGrow: Math.max(1, sprites + labels) }"
      :title="`${t(`cause.${cause}`)}: ${nodePath}\n${t('screen.content', { sprites, labels })}`"
    />
  </div>
</template>
