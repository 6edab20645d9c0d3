<script setup lang="ts">
import { shallowRef } from 'vue';
import type { LabelChoice } from '../../audit/edit/choices';
import type { Outcome } from '../../audit/report/types';
import { useHost } from '../host';
import { baseName } from '../shared/format';
import ModalDialog from '../shared/ModalDialog.vue';
import ModeChange from '../shared/ModeChange.vue';
import VirtualList from '../shared/VirtualList.vue';
import { useWords } from '../shared/words';
import SkippedList from './SkippedList.vue';
import { useStore } from './store';

const props = defineProps<{ choices: LabelChoice[]; warning?: string }>();
const emit = defineEmits<{ close: [] }>();
const [host, store, t] = [useHost(), useStore(), useWords()];

const plan = shallowRef<Outcome>();
void store
  .attempt(async () => (plan.value = await host.call('apply', { ...store.state.choice, choices: props.choices, dryRun: true })))
  .then(() => plan.value || emit('close'));

function confirm(): void {
  void store.apply(props.choices);
  emit('close');
}
</script>

<template>
  <ModalDialog
    :title="plan ? t('changes.title', { count: plan.changed.length }) : t('status.working')"
    :confirm="plan?.changed.length ? t('action.apply') : undefined"
    @confirm="confirm"
    @close="emit('close')"
  >
    <p v-if="warning" class="notice warning">{{ warning }}</p>
    <SkippedList v-if="plan" :skipped="plan.skipped" />
    <VirtualList v-if="plan" v-slot="{ item }" :items="plan.changed" :row-height="24">
      <div class="row" :title="`${item.file}\n${item.nodePath}`">
        <ModeChange :from="item.from" :to="item.to" />
        <span class="clip"
          >{{ baseName(item.nodePath) }} <span class="muted">{{ baseName(item.file) }}</span></span
        >
        <span v-if="item.where !== 'label'" class="badge">{{ t(`changes.${item.where}`) }}</span>
      </div>
    </VirtualList>
  </ModalDialog>
</template>
