import AtlasPanel from './atlas/AtlasPanel.vue';
import AuditPanel from './audit/AuditPanel.vue';
import { browserHost } from './browser-host';
import { mountPanel } from './shared/mount';
import { STYLES } from './styles';

const page = 'html, body, #app { height: 100%; margin: 0; }';
document.head.appendChild(document.createElement('style')).textContent = page + STYLES;
const panel = new URLSearchParams(location.search).get('panel') === 'atlas' ? AtlasPanel : AuditPanel;
mountPanel(panel, document.getElementById('app')!, browserHost());
