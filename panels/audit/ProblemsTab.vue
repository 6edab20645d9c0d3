<script setup lang="ts">
import type { Report } from '../../audit/report/types';
import { useWords } from '../shared/words';

defineProps<{ report: Report }>();
const t = useWords();
</script>

<template>
  <div class="list">
    <p v-if="report.problems.length + report.overBudget.length === 0" class="empty">{{ t('problems.none') }}</p>
    <div v-for="({ file, budget, limit, actual }, index) in report.overBudget" :key="index" class="item">
      <span
        ><b>{{ file }}</b
        ><br />{{ t(`problems.${budget}`, { limit, actual: Number(actual.toFixed(2)) }) }}</span
      >
    </div>
    <div v-for="({ file, message }, index) in report.problems" :key="index" class="item">
      <span
        ><b>{{ file }}</b
        ><br />{{ message }}</span
      >
    </div>
  </div>
</template>
