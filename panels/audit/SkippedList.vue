<script setup lang="ts">
import type { Outcome } from '../../audit/report/types';
import { useWords } from '../shared/words';

defineProps<{ skipped: Outcome['skipped'] }>();
const t = useWords();
</script>

<template>
  <div v-if="skipped.length > 0" class="notice warning skipped" role="alert">
    <div v-for="({ file, nodePath, message }, index) in skipped" :key="index">
      {{ t('status.skipped') }} <b>{{ file }} {{ nodePath }}</b> {{ message }}
    </div>
  </div>
</template>
