<script setup lang="ts">
import { ref } from 'vue';
import type { Choice } from '../../audit/environment';
import type { Report } from '../../audit/report/types';
import { useHost } from '../host';
import { baseName } from '../shared/format';
import { useWords } from '../shared/words';
import RuntimeDialog from './RuntimeDialog.vue';
import { useStore } from './store';

const props = defineProps<{ report: Report }>();
const [host, store, t] = [useHost(), useStore(), useWords()];
const { state } = store;
const isSwitching = ref(false);

async function choose(name: keyof Choice, event: Event): Promise<void> {
  const select = event.target as HTMLSelectElement;
  await store.audit({ ...state.choice, [name]: select.value });
  // The audit may have refused the choice.
  select.value = props.report[name];
}
</script>

<template>
  <fieldset class="bar toolbar" :disabled="store.isLocked.value">
    <span class="segments">
      <button :aria-pressed="!state.scope" :title="report.project" @click="store.setScope(undefined)">
        {{ t('scope.project') }}
      </button>
      <button
        v-if="report.openFile"
        :aria-pressed="state.scope === 'open'"
        :title="report.openFile"
        @click="store.setScope('open')"
      >
        {{ t('scope.open') }}
      </button>
      <button v-if="state.scope && state.scope !== 'open'" aria-pressed="true" class="clip" :title="state.scope">
        {{ baseName(state.scope) }}
      </button>
    </span>
    <label>
      <span class="muted">{{ t('target.title') }}</span>
      <select :value="report.target" :aria-label="t('target.title')" @change="choose('target', $event)">
        <option v-for="each in ['web', 'minigame', 'native'] as const" :key="each" :value="each">
          {{ t(`target.${each}`) }}
        </option>
      </select>
    </label>
    <label>
      <span class="muted">{{ t('renderer.title') }}</span>
      <select :value="report.renderer" :aria-label="t('renderer.title')" @change="choose('renderer', $event)">
        <option v-for="each in ['stock', 'lens'] as const" :key="each" :value="each">
          {{ t(`renderer.${each}`) }}
        </option>
      </select>
    </label>
    <span class="grow" />
    <button class="switch" role="switch" :aria-checked="report.runtimeInstalled" @click="isSwitching = true">
      <i />{{ t('runtime.title') }}
    </button>
    <button
      v-if="report.runtimeInstalled"
      @click="store.writePrewarm((summary) => t('status.prewarm', { ...summary }))"
    >
      {{ t('action.prewarm') }}
    </button>
    <button @click="host.openAtlasViewer()">{{ t('atlas.title') }}</button>
    <button @click="store.audit()">{{ t('action.audit') }}</button>
  </fieldset>
  <RuntimeDialog v-if="isSwitching" :on="!report.runtimeInstalled" @close="isSwitching = false" />
</template>
