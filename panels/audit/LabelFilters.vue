<script setup lang="ts">
import { MODES } from '../../audit/labels/mode';
import { useWords } from '../shared/words';
import type { Query } from './rows';

const query = defineModel<Query>({ required: true });
const t = useWords();
</script>

<template>
  <div class="bar filters">
    <input v-model="query.search" type="search" :placeholder="t('filter.search')" :aria-label="t('filter.search')" />
    <select v-model="query.fix" :aria-label="t('column.fix')">
      <option value="">{{ t('filter.fix') }}</option>
      <option value="fixable">{{ t('filter.fixable') }}</option>
      <option v-for="fix in ['safe', 'review', 'none'] as const" :key="fix" :value="fix">{{ t(fix) }}</option>
    </select>
    <select v-model="query.mode" :aria-label="t('column.mode')">
      <option value="">{{ t('filter.mode') }}</option>
      <option v-for="mode in MODES" :key="mode">{{ mode }}</option>
    </select>
    <select v-model="query.change" :aria-label="t('column.change')">
      <option value="">{{ t('filter.change') }}</option>
      <option
        v-for="change in ['static', 'once', 'event', 'continuous', 'unknown'] as const"
        :key="change"
        :value="change"
      >
        {{ t(change) }}
      </option>
    </select>
    <select v-model="query.group" :aria-label="t('filter.group')">
      <option value="">{{ t('filter.group') }}</option>
      <option v-for="group in ['file', 'rule', 'duplicate'] as const" :key="group" :value="group">
        {{ t(`filter.${group}`) }}
      </option>
    </select>
  </div>
</template>
