import type { Text } from '../audit/text';

export interface EditorState {
  /** The uuid of the scene or prefab in the current tab, if we may change it. */
  current?: string;
  isPrefab: boolean;
  isDirty: boolean;
  held: string[];
  unavailable?: Text;
}

/** A node as `query-node-tree` returns it, which is not the INode that the official types declare. */
export interface TreeNode {
  uuid: string;
  name: string;
  children: TreeNode[];
}

/** The editor as the worker thread sees it. Only the main thread has `Editor` itself. */
export interface EditorPort {
  state(): Promise<EditorState>;
  nodeTree(): Promise<TreeNode>;
  /** Undefined for a node that no longer exists. With `reuse`, a dump may be one taken since the node last changed. */
  dumps(uuids: string[], reuse: boolean): Promise<unknown[]>;
  filesWritten(files: string[], reload: boolean): Promise<void>;
  /** Returns, for each target, the cause of its failure or null. */
  setModes(targets: { uuid: string; value: number }[]): Promise<(Text | null)[]>;
}

export function remotePort(call: (name: keyof EditorPort, args: unknown[]) => Promise<unknown>): EditorPort {
  return new Proxy({} as EditorPort, {
    get:
      (_, name: keyof EditorPort) =>
      (...args: unknown[]) =>
        call(name, args),
  });
}
