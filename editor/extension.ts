import { realpathSync } from 'fs';
import { announceOpenDocuments } from '../audit/edit/workspace';
import { modeValue, type Mode } from '../audit/labels/mode';
import { targetOf } from '../audit/project/creator-settings';
import { readSettings } from '../audit/project/settings';
import type { Report } from '../audit/report/types';
import { InputError } from '../audit/text';
import { ServiceClient } from '../service/client';
import { unpackReply } from '../service/reply';
import { assetUrl, EditorBridge } from './bridge';
import { checkSetup } from './check-setup';
import { type BudgetCheck, editorLanguage, type InspectedLabel, type Location, PACKAGE } from './messages';
import { request, waitUntil } from './request';
import { setMounted, turnRuntimeOff, turnRuntimeOn, unmount } from './runtime-switch';

const OPEN_WAIT_MS = 5000;

/** All that lives between the extension's load and unload. */
export class Extension {
  private readonly root = realpathSync(Editor.Project.path);
  readonly bridge = new EditorBridge(this.root);
  readonly service = new ServiceClient(this.root, this.bridge);

  private readonly isMountImported = (): Promise<boolean> => this.ask('isMountImported', {});

  async reveal(id: string, mayOpen: boolean): Promise<void> {
    const locate = (): Promise<Location> => this.ask('locate', { id });
    let location = await locate();
    if (!location.node && mayOpen) {
      await request('asset-db', 'open-asset', location.asset);
      await waitUntil(async () => Boolean((location = await locate()).node), OPEN_WAIT_MS);
    }
    if (!location.node) return Editor.Message.send('assets', 'twinkle', location.asset);
    Editor.Selection.clear('node');
    Editor.Selection.select('node', location.node);
  }

  async openFile(file: string): Promise<void> {
    const asset = await request('asset-db', 'query-asset-info', assetUrl(file));
    if (asset) await request('asset-db', 'open-asset', asset.uuid);
  }

  inspect(nodes: string[]): Promise<InspectedLabel[]> {
    for (const node of nodes) this.bridge.onNodeChanged(node);
    return this.ask('inspect', { nodes });
  }

  async setModes(targets: { node: string; mode: Mode }[]): Promise<void> {
    const failures = await this.bridge.setModes(
      targets.map(({ node, mode }) => ({ uuid: node, value: modeValue(mode) })),
    );
    const failure = failures.find(Boolean);
    if (failure) throw new InputError(failure);
  }

  setRuntime(on: boolean): Promise<void> {
    return on
      ? turnRuntimeOn(this.root, () => this.ask('writePrewarm', {}))
      : turnRuntimeOff(this.root, this.isMountImported);
  }

  /** The atlas viewer needs the mount, but not our assemblers. */
  setMounted(on: boolean): Promise<void> {
    return on ? setMounted(true) : unmount(this.isMountImported);
  }

  async checkBudgets(platform: string): Promise<BudgetCheck> {
    if (readSettings(this.root).budgets.length === 0) return { messages: [], failsBuild: false };
    return this.ask('checkBudgets', { target: targetOf(platform) });
  }

  async checkSetup(): Promise<string> {
    const report = await checkSetup(this.bridge, () => this.ask<Report>('audit', {}));
    Editor.Clipboard.write('text', report);
    void Editor.Dialog.info(Editor.I18n.t(`${PACKAGE}.setupCopied`), { title: 'Label Lens', detail: report });
    return report;
  }

  async dispose(): Promise<void> {
    await this.service.close();
    announceOpenDocuments(this.root, []);
  }

  private async ask<T>(method: string, args: object): Promise<T> {
    const reply = unpackReply<T>(
      await this.service.call(method, JSON.stringify({ ...args, language: editorLanguage() })),
    );
    if ('error' in reply) throw new InputError({ en: reply.error, zh: reply.error });
    return reply.result;
  }
}
