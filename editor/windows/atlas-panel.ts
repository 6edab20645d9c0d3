import AtlasPanel from '../../panels/atlas/AtlasPanel.vue';
import { definePanel } from './define-panel';

module.exports = definePanel(AtlasPanel);
