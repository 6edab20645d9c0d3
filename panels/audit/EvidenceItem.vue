<script setup lang="ts">
import { ref } from 'vue';
import type { LabelReport } from '../../audit/report/types';
import { useHost } from '../host';
import { baseName } from '../shared/format';
import { useLoaded } from '../shared/loaded';
import { useWords } from '../shared/words';
import { useStore } from './store';

const props = defineProps<{ evidence: LabelReport['evidence'][number] }>();
const [host, store, t] = [useHost(), useStore(), useWords()];
const isOpen = ref(false);
const excerpt = useLoaded(() => {
  const { file, line } = props.evidence;
  return isOpen.value && line ? host.call('excerpt', { file, line }) : undefined;
});
</script>

<template>
  <li>
    {{ evidence.message }}
    <button v-if="evidence.line" class="link" :title="evidence.file" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ baseName(evidence.file) }}:{{ evidence.line }}
    </button>
    <span v-else class="muted" :title="evidence.file">{{ baseName(evidence.file) }}</span>
    <template v-if="excerpt">
      <div class="excerpt">
        <div
          v-for="(text, index) in excerpt.lines"
          :key="index"
          :class="{ marked: excerpt.firstLine + index === evidence.line }"
        >
          <span class="muted">{{ excerpt.firstLine + index }}</span> {{ text }}
        </div>
      </div>
      <button v-if="host.editor" @click="store.attempt(() => host.editor!.openFile(evidence.file))">
        {{ t('action.open') }}
      </button>
    </template>
  </li>
</template>
