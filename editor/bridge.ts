import { announceOpenDocuments } from '../audit/edit/workspace';
import { OpenDocumentTracker } from './open-documents';
import type { EditorPort, EditorState, TreeNode } from './port';
import { request, waitUntil } from './request';
import { setModes } from './set-modes';

const IMPORT_WAIT_MS = 3000;
const RELOAD_WAIT_MS = 10_000;
const PARALLEL_QUERIES = 32;

export const assetUrl = (file: string): string => `db://${file.replace(/^assets/i, 'assets')}`;

/** Does the worker's errands in the editor. */
export class EditorBridge implements EditorPort {
  readonly setModes = setModes;
  private readonly tracker = new OpenDocumentTracker();
  private readonly knownDumps = new Map<string, unknown>();
  private readonly importing = new Set<string>();

  constructor(private readonly root: string) {}

  state(): Promise<EditorState> {
    return this.tracker.state();
  }

  async nodeTree(): Promise<TreeNode> {
    return (await request('scene', 'query-node-tree')) as unknown as TreeNode;
  }

  async dumps(uuids: string[], reuse: boolean): Promise<unknown[]> {
    const missing = uuids.filter((uuid) => !reuse || !this.knownDumps.has(uuid));
    for (let start = 0; start < missing.length; start += PARALLEL_QUERIES) {
      const query = async (uuid: string): Promise<unknown> =>
        this.knownDumps.set(uuid, await request('scene', 'query-node', uuid));
      await Promise.all(missing.slice(start, start + PARALLEL_QUERIES).map(query));
    }
    return uuids.map((uuid) => this.knownDumps.get(uuid));
  }

  async filesWritten(files: string[], reload: boolean): Promise<void> {
    for (const url of files.map(assetUrl)) {
      const uuid = reload && (await request('asset-db', 'query-asset-info', url))?.uuid;
      if (uuid) this.importing.add(uuid);
      await request('asset-db', 'refresh-asset', url);
    }
    if (!reload) return;
    // A refresh returns before its import ends, and the scene must reload from the new prefabs.
    await waitUntil(() => this.importing.size === 0, IMPORT_WAIT_MS);
    this.importing.clear();
    await request('scene', 'soft-reload');
    await waitUntil(() => request('scene', 'query-is-ready'), RELOAD_WAIT_MS);
  }

  onAssetChanged(uuid: string): void {
    this.importing.delete(uuid);
  }

  onNodeChanged(uuid: string): void {
    this.knownDumps.delete(uuid);
  }

  async onSceneSwitched(): Promise<void> {
    this.knownDumps.clear();
    const { current, held, unavailable } = await this.state();
    if (!unavailable) announceOpenDocuments(this.root, [...held, ...(current ? [current] : [])]);
  }
}
