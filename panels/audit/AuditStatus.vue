<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../host';
import { useWords } from '../shared/words';
import SkippedList from './SkippedList.vue';
import { useStore } from './store';

const [host, store, t] = [useHost(), useStore(), useWords()];
const { state } = store;

const progress = computed(() => {
  if (state.busy === 'working') return t('status.working');
  return state.filesRead > 0 ? t('status.reading', { count: state.filesRead }) : t('status.auditing');
});
const summary = computed(() => {
  const { changed, verb } = state.outcome!;
  const counts = t(`status.${verb}`, { labels: changed.length, files: new Set(changed.map(({ file }) => file)).size });
  return changed.some(({ where }) => where === 'editor') ? `${counts} ${t('status.unsaved')}` : counts;
});
const isMismatched = computed(() => state.report && state.report.runtimeInstalled !== (state.report.renderer === 'lens'));
</script>

<template>
  <div v-if="store.isLocked.value" class="notice progress" role="progressbar" :aria-label="progress">
    <span class="grow">{{ progress }}</span>
    <button v-if="state.busy === 'auditing'" @click="store.attempt(() => host.cancel())">
      {{ t('action.cancel') }}
    </button>
  </div>
  <div v-if="state.error" class="notice error" role="alert">
    <span class="grow">{{ state.error }}</span>
    <button @click="store.audit()">{{ t('action.audit') }}</button>
  </div>
  <div v-if="isMismatched" class="notice warning">
    {{ t(state.report!.runtimeInstalled ? 'status.ignoring' : 'status.pretending') }}
  </div>
  <div v-if="state.note" class="notice success" role="status">{{ state.note }}</div>
  <template v-if="state.outcome && !store.isLocked.value">
    <div class="notice success" role="status">
      <span class="grow">{{ summary }}</span>
      <button class="icon" :aria-label="t('action.close')" @click="state.outcome = undefined">×</button>
    </div>
    <SkippedList :skipped="state.outcome.skipped" />
  </template>
</template>
