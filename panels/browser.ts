import AuditPanel from './audit/AuditPanel.vue';
import { browserHost } from './browser-host';
import { mountPanel } from './shared/mount';
import { STYLES } from './styles';

const page = 'html, body, #app { height: 100%; margin: 0; }';
document.head.appendChild(document.createElement('style')).textContent = page + STYLES;
mountPanel(AuditPanel, document.getElementById('app')!, browserHost());
