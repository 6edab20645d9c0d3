<script setup lang="ts">
import { computed } from 'vue';
import { groupBy } from '../../audit/collections';
import type { DocumentReport, Figures } from '../../audit/report/types';
import { useHost } from '../host';
import { baseName, formatBytes, formatCount, formatPercent } from '../shared/format';
import { useLoaded } from '../shared/loaded';
import VirtualList from '../shared/VirtualList.vue';
import { type Key, useWords } from '../shared/words';
import BatchStrip from './BatchStrip.vue';
import { useStore } from './store';

const props = defineProps<{ document: DocumentReport }>();
const emit = defineEmits<{ showLabels: []; close: [] }>();
const [host, store, t] = [useHost(), useStore(), useWords()];

const detail = useLoaded(() => host.call('documentDetail', { file: props.document.file }));
const causes = computed(() => [...groupBy(detail.value?.batches.current ?? [], ({ cause }) => cause)].sort((a, b) => b[1].length - a[1].length));
const figures = computed((): [Key, Figures, (value: number) => string][] => [
  ['summary.drawCalls', props.document.drawCalls, formatCount],
  ['screen.allShown', props.document.drawCallsAllShown, formatCount],
  ['summary.textures', props.document.textureBytes, formatBytes],
  ['screen.redraws', props.document.redraws, formatCount],
  ['screen.dynamicAtlas', props.document.dynamicAtlasFill, formatPercent],
  ['screen.charAtlas', props.document.charAtlasFill, formatPercent],
]);
</script>

<template>
  <aside class="detail wide">
    <header>
      <h2 class="clip" :title="document.file">{{ baseName(document.file) }}</h2>
      <button class="link" @click="emit('showLabels')">{{ t('action.showLabels') }}</button>
      <button v-if="host.editor" class="link" @click="store.attempt(() => host.editor!.openFile(document.file))">
        {{ t('action.open') }}
      </button>
      <button class="icon" :aria-label="t('action.close')" @click="emit('close')">×</button>
    </header>
    <template v-if="detail">
      <h3>{{ t('screen.batches') }}</h3>
      <BatchStrip :title="t('summary.current')" :batches="detail.batches.current" />
      <BatchStrip :title="t('summary.recommended')" :batches="detail.batches.recommended" />
      <p class="legend">
        <span v-for="[cause, batches] in causes" :key="cause"
          ><i :class="`cause-${cause}`" /> {{ t(`cause.${cause}`) }} {{ batches.length }}</span
        >
      </p>
    </template>
    <table class="figures">
      <tbody>
        <tr class="muted">
          <td />
          <td>{{ t('summary.current') }}</td>
          <td>{{ t('summary.recommended') }}</td>
        </tr>
        <tr v-for="[name, { current, recommended }, format] in figures" :key="name">
          <td>{{ t(name) }}</td>
          <td>{{ format(current) }}</td>
          <td :class="{ better: recommended < current }">{{ format(recommended) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="document.isLowerBound" class="muted">{{ t('screen.bound') }}</p>
    <template v-if="detail">
      <h3>{{ t('screen.breaks') }}</h3>
      <VirtualList v-slot="{ item }" :items="detail.batches.current" :row-height="22">
        <div class="row legend" :title="item.nodePath">
          <i :class="`cause-${item.cause}`" />
          <span class="clip">{{ baseName(item.nodePath) }}</span>
          <span class="muted">{{ t(`cause.${item.cause}`) }}</span>
        </div>
      </VirtualList>
    </template>
  </aside>
</template>
