<script setup lang="ts">
import { computed, watch } from 'vue';
import { useHost } from '../host';
import LabelDetail from './LabelDetail.vue';
import LabelFilters from './LabelFilters.vue';
import LabelTable from './LabelTable.vue';
import { filterLabels, groupLabels, type Query, sortLabels } from './rows';
import { Selection } from './selection';
import SelectionBar from './SelectionBar.vue';
import { useStore } from './store';

const query = defineModel<Query>({ required: true });
const [host, store] = [useHost(), useStore()];

const sorted = computed(() => sortLabels(store.labels.value, query.value.sort, query.value.reversed));
const labels = computed(() => filterLabels(sorted.value, query.value));
const rows = computed(() => groupLabels(labels.value, query.value.group));

const selection = new Selection(rows);
// What a filter hides is never acted on.
const selected = computed(() => labels.value.filter(({ id }) => selection.ids.value.has(id)));
const focused = computed(() => store.state.report?.labels.find(({ id }) => id === selection.focusedId.value));

// The atlas viewer highlights the label picked here, and a click on a cell there picks its label here.
let sending = 0;
watch(selection.focusedId, async (pick) => {
  sending++;
  await store.attempt(() => host.view({ pick: pick ?? '' }));
  sending--;
});
watch(() => store.state.picked, (id) => {
  const label = store.state.report?.labels.find((each) => each.id === id);
  if (label && label !== focused.value && sending === 0) selection.pick(label);
});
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
