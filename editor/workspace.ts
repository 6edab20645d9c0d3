import type { Edit } from '../audit/edit/plan';
import type { OpenDocuments, Workspace } from '../audit/edit/workspace';
import { dig } from '../audit/json';
import { modeValue } from '../audit/labels/mode';
import type { UnsavedDocument } from '../audit/project/documents';
import type { SceneDocument, SceneNode } from '../audit/scene/model';
import { InputError, type Text } from '../audit/text';
import { entriesFromDumps, flatten } from './dump-entries';
import type { EditorPort, TreeNode } from './port';
import { NODE_GONE } from './set-modes';
import { buildUnsavedTree, pairUp } from './unsaved-document';

/** Dumps cross threads in lots, so that the editor's main thread is never busy copying for long. */
const DUMPS_PER_CALL = 64;

/** The editor, as the core needs it. */
export class EditorWorkspace implements Workspace {
  /** For the inspector, which asks at every edit and can live with a missed broadcast. Nothing is written from it. */
  reuseDumps = false;

  constructor(private readonly editor: EditorPort) {}

  async openDocuments(): Promise<OpenDocuments> {
    const { current, held, unavailable, isDirty, isPrefab } = await this.editor.state();
    return {
      current,
      held,
      unavailable,
      unsaved: current && isDirty ? await this.readUnsaved(current, isPrefab) : undefined,
    };
  }

  filesWritten(files: string[], reload: boolean): Promise<void> {
    return this.editor.filesWritten(files, reload);
  }

  async setModes(edits: Edit[]): Promise<Map<Edit, Text>> {
    const uuids = await this.nodeUuids(edits[0].use.document);
    const uuidOf = ({ use }: Edit): string | undefined => uuids.get(use.component.node);
    const found = edits.filter(uuidOf);
    const results = await this.editor.setModes(
      found.map((edit) => ({ uuid: uuidOf(edit)!, value: modeValue(edit.to) })),
    );
    const failures = new Map(edits.filter((edit) => !uuidOf(edit)).map((edit) => [edit, NODE_GONE]));
    results.forEach((failure, index) => failure && failures.set(found[index], failure));
    return failures;
  }

  /** Finds the document's nodes in the editor by name, since an instance's uuids change at every reload. Empty if it is not open. */
  async nodeUuids(document: SceneDocument): Promise<Map<SceneNode, string>> {
    const uuids = new Map<SceneNode, string>();
    const nameOf = ({ name }: { name: string }): string => name;
    const match = (node: SceneNode, live: TreeNode): void => {
      uuids.set(node, live.uuid);
      for (const [child, partner] of pairUp(node.children, live.children ?? [], nameOf, nameOf)) match(child, partner);
    };
    const { current } = await this.editor.state();
    if (current === document.id) match(document.root, await this.rootNode(document.kind === 'prefab'));
    return uuids;
  }

  /** An open prefab sits inside a scene that the editor makes up for it. */
  private async rootNode(isPrefab: boolean): Promise<TreeNode> {
    const tree = await this.editor.nodeTree();
    if (!isPrefab) return tree;
    for (const node of flatten(tree)) {
      const [dump] = await this.editor.dumps([node.uuid], false);
      if (dig(dump, '__prefab__') && !dig(dump, 'isScene')) return node;
    }
    throw new InputError({ en: "The open prefab's root node was not found.", zh: '找不到当前预制体的根节点。' });
  }

  private async readUnsaved(uuid: string, isPrefab: boolean): Promise<UnsavedDocument> {
    const root = await this.rootNode(isPrefab);
    const uuids = flatten(root).map((node) => node.uuid);
    const dumps = new Map<string, unknown>();
    for (let start = 0; start < uuids.length; start += DUMPS_PER_CALL) {
      const lot = uuids.slice(start, start + DUMPS_PER_CALL);
      (await this.editor.dumps(lot, this.reuseDumps)).forEach((dump, index) => dumps.set(lot[index], dump));
    }
    return {
      uuid,
      build: (findPrefab, saved) => buildUnsavedTree(entriesFromDumps(root, dumps, isPrefab), findPrefab, saved),
    };
  }
}
