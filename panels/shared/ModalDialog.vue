<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import { useWords } from './words';

defineProps<{ title: string; confirm?: string }>();
const emit = defineEmits<{ confirm: []; close: [] }>();
const t = useWords();
const box = useTemplateRef<HTMLElement>('box');
onMounted(() => box.value!.focus());
</script>

<template>
  <div class="backdrop" @click.self="emit('close')" @keydown.esc="emit('close')">
    <div ref="box" class="dialog" role="dialog" aria-modal="true" :aria-label="title" tabindex="-1">
      <h2>{{ title }}</h2>
      <div class="dialog-body"><slot /></div>
      <div class="buttons">
        <button @click="emit('close')">{{ t(confirm ? 'action.cancel' : 'action.close') }}</button>
        <button v-if="confirm" class="primary" @click="emit('confirm')">{{ confirm }}</button>
      </div>
    </div>
  </div>
</template>
