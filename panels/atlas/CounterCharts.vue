<script setup lang="ts">
import { computed } from 'vue';
import type { Sample } from '../../runtime/debug/protocol';
import { formatBytes } from '../shared/format';
import { useWords } from '../shared/words';

const WINDOW_SECONDS = 30;
/** Samples come several times a second, and a rate over so short a time would jump about. */
const RATE_SAMPLES = 4;

const props = defineProps<{ samples: Sample[] }>();
const t = useWords();

const charts = computed(() => {
  const { samples } = props;
  const end = samples[samples.length - 1]?.time ?? 0;
  const valueOf = (name: Exclude<keyof Sample, 'time'>, index: number): number => {
    const [before, sample] = [samples[Math.max(0, index - RATE_SAMPLES)], samples[index]];
    const isRate = name === 'redraws' || name === 'uploads';
    return isRate ? Math.max(0, sample[name] - before[name]) / (sample.time - before.time || 1) : sample[name];
  };
  return (['drawCalls', 'redraws', 'uploads', 'textureBytes'] as const).map((name) => {
    const shown = samples.map(({ time }, index) => [WINDOW_SECONDS + time - end, valueOf(name, index)]).filter(([x]) => x >= 0);
    const most = Math.max(1, ...shown.map(([, value]) => value));
    const last = shown[shown.length - 1]?.[1] ?? 0;
    const points = shown.map(([x, value]) => `${x},${1 - value / most}`).join(' ');
    return { name, points, figure: name === 'textureBytes' ? formatBytes(last) : Math.round(last) };
  });
});
</script>

<template>
  <figure v-for="{ name, points, figure } in charts" :key="name" class="chart" :aria-label="t(`atlas.${name}`)">
    <figcaption>
      <span class="grow">{{ t(`atlas.${name}`) }}</span> <b>{{ figure }}</b>
    </figcaption>
    <svg :viewBox="`0 -0.15 ${WINDOW_SECONDS} 1.25`" preserveAspectRatio="none"><polyline :points="points" /></svg>
  </figure>
</template>
