<script setup lang="ts">
import { computed } from 'vue';
import type { LabelReport } from '../../audit/report/types';
import { useHost } from '../host';
import { baseName } from '../shared/format';
import { useLoaded } from '../shared/loaded';
import ModeChange from '../shared/ModeChange.vue';
import { useWords } from '../shared/words';
import EvidenceItem from './EvidenceItem.vue';
import LookPreview from './LookPreview.vue';
import { useStore } from './store';

const MAX_LISTED = 20;

const props = defineProps<{ label: LabelReport }>();
const emit = defineEmits<{ pick: [label: LabelReport]; close: [] }>();
const [host, store, t] = [useHost(), useStore(), useWords()];

const twins = computed(() =>
  store.state.report!.labels.filter(({ id, duplicateGroup }) => duplicateGroup === props.label.duplicateGroup && id !== props.label.id),
);
const preview = useLoaded(() => {
  const { id, fix, kind, mode, recommended, looksDifferentIn } = props.label;
  const changesLook = mode !== recommended && [mode, recommended].includes('CHAR') && looksDifferentIn.includes('CHAR');
  return fix === 'review' && kind === 'label' && changesLook ? host.call('preview', { id }) : undefined;
});
</script>

<template>
  <aside class="detail">
    <header>
      <h2 class="clip">{{ label.text || t('detail.empty') }}</h2>
      <button class="icon" :aria-label="t('action.close')" @click="emit('close')">×</button>
    </header>
    <p class="muted path">
      <span v-for="path in [label.file, label.nodePath]" :key="path" class="clip" :title="path"
        ><bdi>{{ path }}</bdi></span
      >
    </p>
    <p class="facts">
      <ModeChange :from="label.mode" :to="label.recommended" />
      <span :class="['badge', label.fix]">{{ t(label.fix) }}</span>
      <span class="badge">{{ t(label.change) }} · {{ t(label.measured ? 'detail.measured' : 'detail.inferred') }}</span>
      <button v-if="host.editor" class="link" @click="store.attempt(() => host.editor!.reveal(label.id, true))">
        {{ t('action.reveal') }}
      </button>
    </p>

    <h3>{{ t('detail.why') }}</h3>
    <ul>
      <li v-for="{ rule, message } in label.reasons" :key="rule">
        {{ message }} <code class="muted">{{ rule }}</code>
      </li>
    </ul>

    <template v-if="preview">
      <h3>{{ t('detail.look') }}</h3>
      <div class="looks">
        <LookPreview :preview="preview" :mode="label.mode" />
        <LookPreview :preview="preview" :mode="label.recommended" />
      </div>
      <p class="muted">{{ t('detail.approximate') }}</p>
    </template>

    <h3>{{ t('detail.evidence') }}</h3>
    <ul v-if="label.evidence.length > 0">
      <EvidenceItem v-for="(evidence, index) in label.evidence" :key="`${label.id} ${index}`" :evidence="evidence" />
    </ul>
    <p v-else class="muted">{{ t('detail.noEvidence') }}</p>

    <template v-if="label.instances.length > 0">
      <h3>{{ t('detail.instances') }}</h3>
      <ul>
        <li v-for="(each, index) in label.instances.slice(0, MAX_LISTED)" :key="index">
          <ModeChange :from="each.mode" :to="each.recommended" /> {{ each.nodePath }}
          <span class="muted">{{ baseName(each.file) }}</span>
        </li>
      </ul>
    </template>

    <template v-if="label.duplicates > 0">
      <h3>{{ t('detail.duplicates', { count: label.duplicates }) }}</h3>
      <ul v-if="twins.length > 0">
        <li v-for="twin in twins.slice(0, MAX_LISTED)" :key="twin.id">
          <button class="link" @click="emit('pick', twin)">{{ baseName(twin.nodePath) }}</button>
          <span class="muted">{{ baseName(twin.file) }}</span>
        </li>
        <li v-if="twins.length > MAX_LISTED" class="muted">
          {{ t('changes.more', { count: twins.length - MAX_LISTED }) }}
        </li>
      </ul>
      <p v-else class="muted">{{ t('detail.copiesOnly') }}</p>
    </template>
  </aside>
</template>
