<script setup lang="ts">
import { computed, onUnmounted, type Ref, ref, shallowRef, watch } from 'vue';
import { askMain, type InspectedLabel, openAuditPanel } from '../editor/messages';
import { useWords } from '../panels/shared/words';

/** Typing in a field updates the inspector at every key. */
const SETTLE_MS = 250;

const props = defineProps<{ nodes: Ref<string[]> }>();
const t = useWords();
const labels = shallowRef<InspectedLabel[]>();
const error = ref('');
const isApplying = ref(false);
let timer: ReturnType<typeof setTimeout> | undefined;

async function refresh(): Promise<void> {
  const nodes = props.nodes.value;
  const found = await askMain<InspectedLabel[]>('inspect', nodes).catch((failure: Error) => void (error.value = failure.message));
  if (nodes === props.nodes.value) labels.value = found;
}

watch(props.nodes, (nodes, before) => {
  // The editor reuses this section for the next selection, whose advice is not the last one's.
  if (String(nodes) !== String(before)) [labels.value, error.value] = [undefined, ''];
  clearTimeout(timer);
  timer = setTimeout(refresh, labels.value ? SETTLE_MS : 0);
});
onUnmounted(() => clearTimeout(timer));

const fixable = computed(() => labels.value?.filter(({ fix }) => fix !== 'none') ?? []);

function shared(valueOf: (label: InspectedLabel) => string | number): string | number {
  const values = new Set(labels.value!.map(valueOf));
  return values.size === 1 ? [...values][0] : t('inspector.mixed');
}

async function apply(): Promise<void> {
  [isApplying.value, error.value] = [true, ''];
  const targets = fixable.value.map(({ node, recommended }) => ({ node, mode: recommended }));
  await askMain('set-modes', targets).catch((failure: Error) => (error.value = failure.message));
  await refresh();
  isApplying.value = false;
}
</script>

<template>
  <section class="label-lens advice">
    <header>
      <b class="grow">Label Lens</b>
      <button class="link" @click="openAuditPanel">{{ t('inspector.openPanel') }}</button>
    </header>
    <p v-if="error" class="notice error" role="alert">{{ error }}</p>
    <p v-if="!labels?.length && !error" class="muted">{{ t(labels ? 'inspector.unknown' : 'status.auditing') }}</p>
    <template v-if="labels?.length">
      <dl>
        <dt>{{ t('inspector.recommended') }}</dt>
        <dd>
          <b :class="`mode-${shared((label) => label.recommended)}`">{{ shared((label) => label.recommended) }}</b>
          <template v-if="fixable.length > 0">
            <span v-if="fixable.every(({ fix }) => fix === 'safe')" class="badge safe">{{ t('safe') }}</span>
            <span v-else class="badge review">{{ t('review') }}</span>
            <span class="grow" />
            <button class="primary" :disabled="isApplying" @click="apply">{{ t('action.apply') }}</button>
          </template>
        </dd>
        <dt>{{ t('inspector.change') }}</dt>
        <dd>{{ shared((label) => t(label.change)) }}</dd>
        <dt>{{ t('inspector.duplicates') }}</dt>
        <dd>{{ shared((label) => label.duplicates) }}</dd>
      </dl>
      <p v-if="labels.length === 1">{{ labels[0].reasons[0]?.message }}</p>
      <p v-else>{{ t('inspector.several', { count: fixable.length, total: labels.length }) }}</p>
      <p v-if="fixable.some(({ isInstance }) => isInstance)" class="muted">{{ t('inspector.instance') }}</p>
    </template>
  </section>
</template>
