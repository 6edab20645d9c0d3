import type { LabelReport } from '../audit/report/types';
import type { Language } from '../audit/text';
import { unwrap } from '../service/unwrap';

export const PACKAGE = 'label-lens';

export interface Location {
  /** The scene or prefab that stores the label. */
  asset: string;
  /** Its node, if the open document has it. */
  node?: string;
}

export interface InspectedLabel extends LabelReport {
  node: string;
  isInstance: boolean;
}

export interface BudgetCheck {
  messages: string[];
  failsBuild: boolean;
}

export const editorLanguage = (): Language => (Editor.I18n.getLanguage().startsWith('zh') ? 'zh' : 'en');

/** Sends a message to our main process, from a panel, the inspector or a build. */
export async function askMain<T>(message: string, ...args: unknown[]): Promise<T> {
  return unwrap<T>(await Editor.Message.request(PACKAGE, message, ...args));
}

export const openAuditPanel = (): void => Editor.Message.send(PACKAGE, 'open-audit');
