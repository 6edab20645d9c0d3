<script setup lang="ts">
import { computed } from 'vue';
import VirtualList from '../shared/VirtualList.vue';
import ScreenBar from './ScreenBar.vue';
import ScreenDetail from './ScreenDetail.vue';
import { useStore } from './store';

const file = defineModel<string>();
const emit = defineEmits<{ showLabels: [file: string] }>();
const { documents } = useStore();
const chosen = computed(() => documents.value.find((document) => document.file === file.value));
</script>

<template>
  <div class="split">
    <div class="table">
      <VirtualList v-slot="{ item }" :items="documents" :row-height="26">
        <button class="row screen" :aria-pressed="item.file === file" @click="file = item.file">
          <ScreenBar :document="item" :most="documents[0].drawCalls.current" />
        </button>
      </VirtualList>
    </div>
    <ScreenDetail
      v-if="chosen"
      :document="chosen"
      @show-labels="emit('showLabels', chosen.file)"
      @close="file = undefined"
    />
  </div>
</template>
