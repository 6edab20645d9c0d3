<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { useHost } from '../host';
import { formatPercent } from '../shared/format';
import { useNarrow } from '../shared/narrow';
import { useWords } from '../shared/words';
import CounterCharts from './CounterCharts.vue';
import NoPreview from './NoPreview.vue';
import PageUsage from './PageUsage.vue';
import PageView from './PageView.vue';
import { useAtlasStore } from './store';

const MAX_LISTED = 20;

const [host, store, t] = [useHost(), useAtlasStore(), useWords()];
const { state } = store;
const isNarrow = useNarrow(useTemplateRef<HTMLElement>('root'));
const pageId = ref<number>();

const pages = computed(() => (state.updates && state.mirror ? [...state.mirror.pages.values()] : []));
const page = computed(() => pages.value.find(({ info }) => info.id === pageId.value) ?? pages.value[0]);
const isQuiet = computed(() => state.view?.sessions.find(({ id }) => id === state.mirror?.session)?.isQuiet);
</script>

<template>
  <div ref="root" :class="['label-lens', 'panel', { narrow: isNarrow }]" :lang="host.language">
    <div v-if="state.view && (state.mirror || state.view.isRecording)" class="bar toolbar">
      <select
        :value="state.mirror?.session"
        :aria-label="t('atlas.preview')"
        @change="state.session = ($event.target as HTMLSelectElement).value"
      >
        <option v-for="({ id, title }, index) in state.view.sessions" :key="id" :value="id">
          {{ index + 1 }}. {{ title }}
        </option>
      </select>
      <span class="grow" />
      <button
        class="switch"
        role="switch"
        :aria-checked="state.view.overlay"
        @click="store.send({ overlay: !state.view.overlay })"
      >
        <i />{{ t('atlas.overlay') }}
      </button>
      <button
        :class="['record', { on: state.view.isRecording }]"
        @click="store.send({ record: !state.view.isRecording })"
      >
        {{ t(state.view.isRecording ? 'atlas.stop' : 'atlas.record') }}
      </button>
    </div>
    <div class="notices">
      <div v-if="state.error ?? state.outage" class="notice error" role="alert">{{ state.error ?? state.outage }}</div>
      <div v-if="isQuiet" class="notice warning" role="status">{{ t('atlas.reconnecting') }}</div>
      <div v-if="state.saved" class="notice success" role="status">
        <span
          class="grow"
          >{{ t('atlas.saved', { labels: state.saved.labels, file: state.saved.file, runs: state.saved.runs }) }}</span
        >
        <button class="icon" :aria-label="t('action.close')" @click="state.saved = undefined">×</button>
      </div>
    </div>

    <NoPreview v-if="state.view && !state.mirror" :store="store" />
    <template v-if="state.mirror">
      <nav v-if="page" class="tabs" role="tablist">
        <button
          v-for="{ info, usage } in pages"
          :key="info.id"
          role="tab"
          :aria-selected="info.id === page.info.id"
          @click="pageId = info.id"
        >
          {{ t(`atlas.${info.kind}`) }}
          <span class="count">{{ info.width }}×{{ info.height }} · {{ formatPercent(usage.fill) }}</span>
        </button>
      </nav>
      <div class="split">
        <PageView
          v-if="page"
          :key="page.info.kind"
          :page="page"
          :mirror="state.mirror"
          :updates="state.updates"
          :picked="state.view?.picked"
          @pick="store.pick($event)"
        />
        <p v-else class="empty page-view">{{ t('atlas.noPages') }}</p>
        <aside class="detail slim">
          <PageUsage v-if="page" :usage="page.usage" :fills="page.fills" />
          <CounterCharts :samples="state.mirror.samples" />
          <h3>{{ t('atlas.events') }}</h3>
          <p v-if="state.mirror.events.length === 0" class="muted">{{ t('atlas.noEvents') }}</p>
          <ul>
            <li v-for="({ kind, count, text }, index) in state.mirror.events.slice(-MAX_LISTED).reverse()" :key="index">
              {{ t(`atlas.${kind}`, { count, text }) }}
            </li>
          </ul>
          <template v-if="state.saved?.madeInCode.length">
            <h3>{{ t('atlas.madeInCode') }}</h3>
            <ul>
              <li v-for="({ path, changes }, index) in state.saved.madeInCode.slice(0, MAX_LISTED)" :key="index">
                {{ path }} <span class="muted">{{ t('atlas.changes', { count: changes }) }}</span>
              </li>
            </ul>
          </template>
        </aside>
      </div>
    </template>
  </div>
</template>
