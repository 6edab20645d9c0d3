<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { LabelReport } from '../../audit/report/types';
import { useHost } from '../host';
import { baseName } from '../shared/format';
import ModeChange from '../shared/ModeChange.vue';
import VirtualList from '../shared/VirtualList.vue';
import { useWords } from '../shared/words';
import { type Column, isGroup, type Query, type Row } from './rows';
import type { Selection } from './selection';
import { useStore } from './store';

const COLUMNS: Column[] = ['text', 'node', 'mode', 'fix', 'change', 'duplicates', 'saving'];
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15, End: Infinity, Home: -Infinity };

const props = defineProps<{ rows: Row[]; labels: LabelReport[]; selection: Selection }>();
const query = defineModel<Query>({ required: true });
const [host, store, t] = [useHost(), useStore(), useWords()];
const list = useTemplateRef<{ scrollTo(index: number): void }>('list');

function sortBy(column: Column): void {
  query.value.reversed = query.value.sort === column && !query.value.reversed;
  query.value.sort = column;
}

function reveal(id: string | undefined, mayOpen: boolean): void {
  if (id) void store.attempt(() => host.editor?.reveal(id, mayOpen));
}

function pick(label: LabelReport, event: MouseEvent): void {
  props.selection.pick(label, event);
  reveal(label.id, false);
}

function onKey(event: KeyboardEvent): void {
  const { selection } = props;
  if (event.key in STEPS) list.value?.scrollTo(selection.move(STEPS[event.key], event));
  else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) selection.toggle(props.labels);
  else if (event.key === 'Enter') reveal(selection.focusedId.value, true);
  else if (event.key === 'Escape') selection.clear();
  else return;
  // The editor has shortcuts of its own on these keys.
  event.stopPropagation();
  event.preventDefault();
}
</script>

<template>
  <div class="table" role="grid" aria-multiselectable="true" :aria-rowcount="rows.length" tabindex="0" @keydown="onKey">
    <div class="row heading" role="row">
      <input
        type="checkbox"
        :aria-label="t('column.all')"
        :checked="selection.hasAll(labels)"
        @change="selection.toggle(labels)"
      />
      <button
        v-for="column in COLUMNS"
        :key="column"
        :class="`col-${column}`"
        role="columnheader"
        @click="sortBy(column)"
      >
        {{ t(`column.${column}`)
        }}<span v-if="query.sort === column" class="arrow">{{ query.reversed ? '▴' : '▾' }}</span>
      </button>
    </div>
    <p v-if="rows.length === 0" class="empty">
      {{ t(store.labels.value.length > 0 ? 'filter.empty' : 'filter.noLabels') }}
    </p>
    <VirtualList v-else ref="list" v-slot="{ item }" :items="rows" :row-height="24">
      <div v-if="isGroup(item)" class="row group" role="row">
        <input
          type="checkbox"
          tabindex="-1"
          :checked="selection.hasAll(item.labels)"
          @change="selection.toggle(item.labels)"
        />
        <b class="clip" :title="item.title">{{ item.title || t('detail.empty') }}</b>
        <span class="muted">{{ item.labels.length }}</span>
      </div>
      <div
        v-else
        :class="['row', { focused: selection.focusedId.value === item.id }]"
        role="row"
        :aria-selected="selection.ids.value.has(item.id)"
        @click="pick(item, $event)"
        @dblclick="reveal(item.id, true)"
      >
        <input
          type="checkbox"
          tabindex="-1"
          :checked="selection.ids.value.has(item.id)"
          @click.stop="selection.toggle([item])"
        />
        <span
          :class="['col-text', { muted: !item.text }]"
          :title="item.text"
          >{{ item.text || t('detail.empty') }}</span
        >
        <span class="col-node" :title="`${item.file}\n${item.nodePath}`">
          {{ baseName(item.nodePath) }} <span class="muted">{{ baseName(item.file) }}</span>
        </span>
        <span class="col-mode"><ModeChange :from="item.mode" :to="item.recommended" /></span>
        <span class="col-fix">
          <span v-if="item.fix !== 'none'" :class="['badge', item.fix]">{{ t(item.fix) }}</span>
          <span v-else-if="item.pinned" class="badge">{{ t('detail.pinned') }}</span>
        </span>
        <span class="col-change" :title="t(item.measured ? 'detail.measured' : 'detail.inferred')">
          {{ t(item.change) }}<span v-if="item.measured" class="muted"> · {{ t('detail.measured') }}</span>
        </span>
        <span class="col-duplicates">{{ item.duplicates || '' }}</span>
        <span class="col-saving">{{ item.saving > 0 ? item.saving.toFixed(1) : '' }}</span>
      </div>
    </VirtualList>
  </div>
</template>
