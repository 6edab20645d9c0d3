<script setup lang="ts">
import { computed, ref } from 'vue';
import { formatBytes, formatCount } from '../shared/format';
import { useWords } from '../shared/words';
import ChangesDialog from './ChangesDialog.vue';
import FigureCard from './FigureCard.vue';
import ScreenBar from './ScreenBar.vue';
import { adviceFor, useStore } from './store';

const WORST_SHOWN = 4;

const emit = defineEmits<{ showScreen: [file: string]; showReview: [] }>();
const [store, t] = [useStore(), useWords()];
const { documents } = store;
const advice = computed(() => adviceFor(store.labels.value));
const safe = computed(() => advice.value.filter(({ fix }) => fix === 'safe'));
const applyCaption = computed(() => {
  const count = safe.value.length;
  return t(count === 0 ? 'action.noSafe' : count === 1 ? 'action.applyOne' : 'action.applySafe', { count });
});
const isPreviewing = ref(false);
</script>

<template>
  <div class="cards">
    <FigureCard :title="t('summary.drawCalls')" figure="drawCalls" :format="formatCount" />
    <FigureCard :title="t('summary.textures')" figure="textureBytes" :format="formatBytes" />
    <section v-if="documents.length > 1" class="card worst">
      <h3>{{ t('summary.worst') }}</h3>
      <button
        v-for="each in documents.slice(0, WORST_SHOWN)"
        :key="each.file"
        class="line screen"
        @click="emit('showScreen', each.file)"
      >
        <ScreenBar :document="each" :most="documents[0].drawCalls.current" />
      </button>
    </section>
  </div>
  <fieldset class="bar" :disabled="store.isLocked.value">
    <button class="primary large" :disabled="safe.length === 0" @click="store.apply(safe)">{{ applyCaption }}</button>
    <button :disabled="safe.length === 0" @click="isPreviewing = true">{{ t('action.preview') }}</button>
    <button :disabled="store.state.history.length === 0" @click="store.undo()">{{ t('action.undo') }}</button>
    <button v-if="advice.length > safe.length" class="link" @click="emit('showReview')">
      {{ t('summary.review', { count: advice.length - safe.length }) }}
    </button>
    <span class="muted grow aside">
      {{ documents.length > 1 ? t('summary.summed', { count: documents.length }) : '' }}
      {{ store.state.report?.dynamicAtlas ? '' : `· ${t('summary.atlasOff')}` }}
    </span>
  </fieldset>
  <ChangesDialog v-if="isPreviewing" :choices="safe" @close="isPreviewing = false" />
</template>
