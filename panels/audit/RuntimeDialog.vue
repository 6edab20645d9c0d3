<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { LabelReport } from '../../audit/report/types';
import { useHost } from '../host';
import { baseName } from '../shared/format';
import ModalDialog from '../shared/ModalDialog.vue';
import VirtualList from '../shared/VirtualList.vue';
import { useWords } from '../shared/words';
import { manualChoices, useStore } from './store';

const props = defineProps<{ on: boolean }>();
const emit = defineEmits<{ close: [] }>();
const [host, store, t] = [useHost(), useStore(), useWords()];
const title = t(props.on ? 'runtime.turnOn' : 'runtime.turnOff');
const fixesModes = ref(!props.on);
const affected = shallowRef<LabelReport[]>();

/** Ours draw every mode as NONE, so what changes is what the engine draws otherwise. */
function isAffected({ mode, instances, looksDifferentIn, reasons }: LabelReport): boolean {
  const modes = [mode, ...instances.map((instance) => instance.mode)];
  const willLeak = !props.on && modes.includes('BITMAP') && reasons.some(({ rule }) => rule === 'bitmap-leak');
  return willLeak || modes.some((each) => looksDifferentIn.includes(each));
}

void store
  .attempt(async () => {
    affected.value = (await host.call('audit', { target: store.state.choice.target, renderer: 'stock' })).labels.filter(isAffected);
  })
  .then(() => (affected.value ? store.audit() : emit('close')));

function confirm(): void {
  void store.switchRuntime(props.on, fixesModes.value ? manualChoices(affected.value!, 'NONE') : []);
  emit('close');
}
</script>

<template>
  <ModalDialog
    :title="title"
    :confirm="host.editor && affected ? title : undefined"
    @confirm="confirm"
    @close="emit('close')"
  >
    <p v-if="!host.editor" class="notice">{{ t('runtime.needsEditor') }}</p>
    <p>{{ t(on ? 'runtime.adds' : 'runtime.removes') }}</p>
    <p v-if="!affected" class="muted">{{ t('status.auditing') }}</p>
    <p v-else-if="affected.length === 0">{{ t('runtime.noChanges') }}</p>
    <template v-else>
      <p>{{ t(on ? 'runtime.changesOn' : 'runtime.changesOff', { count: affected.length }) }}</p>
      <VirtualList v-slot="{ item }" :items="affected" :row-height="24">
        <div class="row" :title="`${item.file}\n${item.nodePath}`">
          <span class="clip"
            >{{ item.text }} <span class="muted">{{ baseName(item.nodePath) }} · {{ baseName(item.file) }}</span></span
          >
          <span :class="`mode-${item.mode}`">{{ item.mode }}</span>
        </div>
      </VirtualList>
      <label v-if="host.editor"><input v-model="fixesModes" type="checkbox" /> {{ t('runtime.fixModes') }}</label>
    </template>
  </ModalDialog>
</template>
