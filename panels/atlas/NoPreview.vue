<script setup lang="ts">
import { useHost } from '../host';
import { useWords } from '../shared/words';
import type { AtlasStore } from './store';

defineProps<{ store: AtlasStore }>();
const [{ editor }, t] = [useHost(), useWords()];
const url = location.origin;
</script>

<template>
  <div class="empty no-preview">
    <h2>{{ t('atlas.waiting') }}</h2>
    <p v-if="!editor">{{ t('atlas.callConnect', { url }) }}</p>
    <template v-else-if="store.state.isMounted">
      <p>{{ t('atlas.startPreview') }}</p>
      <button class="link" @click="store.attempt(() => editor!.setMounted(false))">{{ t('atlas.unmount') }}</button>
    </template>
    <template v-else>
      <p>{{ t('atlas.needsMount') }}</p>
      <button class="primary" @click="store.attempt(() => editor!.setMounted(true))">{{ t('atlas.mount') }}</button>
    </template>
  </div>
</template>
