<script setup lang="ts">
import { computed } from 'vue';
import LabelDetail from './LabelDetail.vue';
import LabelFilters from './LabelFilters.vue';
import LabelTable from './LabelTable.vue';
import { filterLabels, groupLabels, type Query, sortLabels } from './rows';
import { Selection } from './selection';
import SelectionBar from './SelectionBar.vue';
import { useStore } from './store';

const query = defineModel<Query>({ required: true });
const store = useStore();

const sorted = computed(() => sortLabels(store.labels.value, query.value.sort, query.value.reversed));
const labels = computed(() => filterLabels(sorted.value, query.value));
const rows = computed(() => groupLabels(labels.value, query.value.group));

const selection = new Selection(rows);
// What a filter hides is never acted on.
const selected = computed(() => labels.value.filter(({ id }) => selection.ids.value.has(id)));
const focused = computed(() => store.state.report?.labels.find(({ id }) => id === selection.focusedId.value));
</script>

<template>
  <LabelFilters v-model="query" />
  <div class="split">
    <LabelTable v-model="query" :rows="rows" :labels="labels" :selection="selection" />
    <LabelDetail
      v-if="focused"
      :label="focused"
      @pick="selection.pick($event)"
      @close="selection.focusedId.value = undefined"
    />
  </div>
  <SelectionBar v-if="selected.length > 0" :labels="selected" />
</template>
