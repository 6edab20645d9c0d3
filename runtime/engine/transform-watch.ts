import type { Node } from 'cc';

/** What is remembered of a node's transform. */
export interface TransformWatch {
  nodeVersion: number | undefined;
  wasMoving: boolean;
}

/** Whether a node may have moved, if it is asked each time the node is drawn. It errs towards yes. */
export function hasMoved(node: Node, watch: TransformWatch): boolean {
  // The flags last for one frame. The version, where the engine has one, also shows a move made after drawing.
  const version = (node as { flagChangedVersion?: number }).flagChangedVersion;
  const isMoving = node.hasChangedFlags !== 0;
  if (!isMoving && !watch.wasMoving && version === watch.nodeVersion) return false;
  watch.nodeVersion = version;
  watch.wasMoving = isMoving;
  return true;
}
