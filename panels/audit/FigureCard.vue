<script setup lang="ts">
import { computed } from 'vue';
import { sum } from '../../audit/collections';
import type { Totals } from '../../audit/report/types';
import { useWords } from '../shared/words';
import { useStore } from './store';

type Stage = 'current' | 'safe' | 'recommended' | 'runtime';

const props = defineProps<{ title: string; figure: keyof Totals; format: (value: number) => string }>();
const [store, t] = [useStore(), useWords()];

const stages = computed(() => {
  const totals = (['current', 'safe', 'recommended'] as const).map((stage): [Stage, number] => [
    stage,
    sum(store.documents.value, (document) => document[props.figure][stage]),
  ]);
  const withRuntime = store.documents.value.flatMap((document) => document.withRuntime ?? []);
  if (withRuntime.length > 0) totals.push(['runtime', sum(withRuntime, (each) => each[props.figure])]);
  return totals;
});
const most = computed(() => Math.max(1, ...stages.value.map(([, value]) => value)));
</script>

<template>
  <section class="card" :aria-label="title">
    <h3>{{ title }}</h3>
    <div v-for="[stage, value] in stages" :key="stage" class="line">
      <span class="name">{{ t(`summary.${stage}`) }}</span>
      <span class="meter"><i :class="`stage-${stage}`" :style="{ width: `${(value / most) * 100}%` }" /></span>
      <b class="figure">{{ format(value) }}</b>
    </div>
  </section>
</template>
