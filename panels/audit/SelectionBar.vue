<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { LabelChoice } from '../../audit/edit/choices';
import { type Mode, MODES } from '../../audit/labels/mode';
import type { LabelReport } from '../../audit/report/types';
import { useWords } from '../shared/words';
import ChangesDialog from './ChangesDialog.vue';
import { adviceFor, manualChoices, useStore } from './store';

const props = defineProps<{ labels: LabelReport[] }>();
const [store, t] = [useStore(), useWords()];
const advice = computed(() => adviceFor(props.labels));
const isPinned = computed(() => props.labels.every(({ pinned }) => pinned));
const pending = shallowRef<{ choices: LabelChoice[]; warning?: string }>();

function setMode(event: Event): void {
  const select = event.target as HTMLSelectElement;
  const mode = select.value as Mode;
  select.value = '';
  const count = props.labels.filter(
    (label) => label.mode !== mode && label.looksDifferentIn.some((each) => each === mode || each === label.mode),
  ).length;
  const choices = manualChoices(props.labels, mode);
  if (count > 0) pending.value = { choices, warning: t('changes.looksDifferent', { count, mode }) };
  else void store.apply(choices);
}
</script>

<template>
  <fieldset class="bar selection" :disabled="store.isLocked.value">
    <span class="grow">{{ t('selection.count', { count: labels.length }) }}</span>
    <button @click="store.pin(labels, !isPinned)">{{ t(isPinned ? 'action.unpin' : 'action.pin') }}</button>
    <select :aria-label="t('action.setMode')" @change="setMode">
      <option value="" hidden>{{ t('action.setMode') }}</option>
      <option v-for="mode in MODES" :key="mode">{{ mode }}</option>
    </select>
    <button :disabled="advice.length === 0" @click="pending = { choices: advice }">{{ t('action.preview') }}</button>
    <button class="primary" :disabled="advice.length === 0" @click="store.apply(advice)">
      {{ t('action.applySelected', { count: advice.length }) }}
    </button>
  </fieldset>
  <ChangesDialog v-if="pending" :choices="pending.choices" :warning="pending.warning" @close="pending = undefined" />
</template>
