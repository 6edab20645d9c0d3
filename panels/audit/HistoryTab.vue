<script setup lang="ts">
import { useHost } from '../host';
import { baseName } from '../shared/format';
import { useWords } from '../shared/words';
import { useStore } from './store';

const [host, store, t] = [useHost(), useStore(), useWords()];
</script>

<template>
  <div class="list">
    <p v-if="store.state.history.length === 0" class="empty">{{ t('history.none') }}</p>
    <div v-for="{ number, time, labels, files } in store.state.history" :key="number" class="item">
      <span class="grow">
        <b>{{ t('history.entry', { labels, files: files.length }) }}</b>
        <span class="muted">{{ new Date(time).toLocaleString(host.language) }}</span>
        <span class="muted clip">{{ files.map(baseName).join(', ') }}</span>
      </span>
      <button :disabled="store.isLocked.value" @click="store.undo(number)">{{ t('action.undo') }}</button>
    </div>
  </div>
</template>
