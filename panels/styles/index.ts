import atlas from './atlas.css';
import audit from './audit.css';
import base from './base.css';

/** As text, because the editor mounts each panel in a shadow root that the document's styles do not reach. */
export const BASE_STYLES = base;
export const STYLES = base + audit + atlas;
