<script setup lang="ts">
import { computed } from 'vue';
import { useWords } from '../shared/words';
import { formatDuration } from './duration';
import { type FillSample, secondsUntilFull, type Usage } from './usage';
import { STATE_COLOURS } from './viewport';

const STATES = ['live', 'sprite', 'duplicate', 'dead'] as const;

const props = defineProps<{ usage: Usage; fills: FillSample[] }>();
const t = useWords();
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const untilFull = computed(() => secondsUntilFull(props.fills));
</script>

<template>
  <table class="figures">
    <tbody>
      <tr>
        <td>{{ t('atlas.fill') }}</td>
        <td>{{ percent(usage.fill) }}</td>
      </tr>
      <tr>
        <td>{{ t('atlas.waste') }}</td>
        <td>{{ percent(usage.dead + usage.duplicate) }}</td>
      </tr>
      <tr>
        <td>{{ t('atlas.untilFull') }}</td>
        <td>{{ untilFull === undefined ? t('atlas.notGrowing') : formatDuration(untilFull, t) }}</td>
      </tr>
    </tbody>
  </table>
  <p class="legend">
    <span v-for="state in STATES" :key="state"
      ><i :style="{ background: STATE_COLOURS[state] }" /> {{ t(`atlas.${state}`) }} {{ percent(usage[state]) }}</span
    >
  </p>
</template>
