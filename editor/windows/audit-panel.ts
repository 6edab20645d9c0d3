import AuditPanel from '../../panels/audit/AuditPanel.vue';
import { definePanel } from './define-panel';

module.exports = definePanel(AuditPanel);
