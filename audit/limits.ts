import { InputError } from './text';

/** Input past these is refused at once. Each is far above what real projects hold. */
export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  treeDepth: 500,
  prefabNesting: 32,
  /** Counted with prefab instances expanded. */
  nodesPerDocument: 100_000,
  nodesPerProject: 1_000_000,
};

export class LimitError extends InputError {}
