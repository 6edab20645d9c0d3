import type { Node } from 'cc';

/** Tells whether a node may have moved, if it is asked each time the node is drawn. It errs towards yes. */
export class TransformWatch {
  private version: number | undefined = undefined;
  private wasMoving = true;

  hasMoved(node: Node): boolean {
    // The flags last for one frame. The version, where the engine has one, also shows a move made after drawing.
    const version = (node as { flagChangedVersion?: number }).flagChangedVersion;
    const isMoving = node.hasChangedFlags !== 0;
    const hasMoved = isMoving || this.wasMoving || version !== this.version;
    this.version = version;
    this.wasMoving = isMoving;
    return hasMoved;
  }
}
