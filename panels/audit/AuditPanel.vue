<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { useHost } from '../host';
import { formatCount } from '../shared/format';
import { useNarrow } from '../shared/narrow';
import { useWords } from '../shared/words';
import AuditStatus from './AuditStatus.vue';
import AuditSummary from './AuditSummary.vue';
import AuditToolbar from './AuditToolbar.vue';
import HistoryTab from './HistoryTab.vue';
import LabelsTab from './LabelsTab.vue';
import ProblemsTab from './ProblemsTab.vue';
import { newQuery } from './rows';
import ScreensTab from './ScreensTab.vue';
import { provideStore } from './store';

const TABS = ['labels', 'screens', 'problems', 'history'] as const;

const [host, store, t] = [useHost(), provideStore(), useWords()];
const { state } = store;
const isNarrow = useNarrow(useTemplateRef<HTMLElement>('root'));
const tab = ref<(typeof TABS)[number]>('labels');
const query = ref(newQuery());
const screen = ref<string>();

const counts = computed(() => ({
  labels: store.labels.value.length,
  screens: store.documents.value.length,
  problems: (state.report?.problems.length ?? 0) + (state.report?.overBudget.length ?? 0),
  history: state.history.length,
}));

function showScreen(file: string): void {
  screen.value = file;
  tab.value = 'screens';
}

function showLabels(file: string): void {
  tab.value = 'labels';
  void store.setScope(file);
}

function showReview(): void {
  query.value = { ...newQuery(), fix: 'review' };
  tab.value = 'labels';
}
</script>

<template>
  <div ref="root" :class="['label-lens', 'panel', { narrow: isNarrow }]" :lang="host.language">
    <AuditToolbar v-if="state.report" :report="state.report" />
    <AuditSummary v-if="state.report" @show-screen="showScreen" @show-review="showReview" />
    <AuditStatus />
    <template v-if="state.report">
      <nav class="tabs" role="tablist">
        <button v-for="each in TABS" :key="each" role="tab" :aria-selected="tab === each" @click="tab = each">
          {{ t(`tab.${each}`) }}
          <span v-if="counts[each] > 0" :class="['count', each]">{{ formatCount(counts[each]) }}</span>
        </button>
      </nav>
      <LabelsTab v-if="tab === 'labels'" v-model="query" />
      <ScreensTab v-else-if="tab === 'screens'" v-model="screen" @show-labels="showLabels" />
      <ProblemsTab v-else-if="tab === 'problems'" :report="state.report" />
      <HistoryTab v-else />
    </template>
  </div>
</template>
