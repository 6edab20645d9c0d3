/** Input past these is refused at once. Each is far above what real projects hold. */
export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  treeDepth: 500,
  /** Counted with prefab instances expanded. */
  nodesPerDocument: 200_000,
  nodesPerProject: 3_000_000,
};
