import type { Project } from '../project/load';
import type { ChangeAnalysis } from './facts';
import { MarkTable } from './marks';
import { markClips } from './stored/clips';
import { markControls } from './stored/controls';
import { indexOf } from './stored/document-index';
import { markOpaqueScripts } from './stored/opaque';

export function analyseChanges(project: Project): ChangeAnalysis {
  const table = new MarkTable();
  const indexes = project.documents.map(indexOf);
  const prefabs = new Map(project.documents.filter(({ kind }) => kind === 'prefab').map((doc) => [doc.id, doc]));
  for (const index of indexes) markControls(index, table.add);
  markClips(project, indexes, table.add);
  markOpaqueScripts(indexes, prefabs, new Set(), project.scripts, table.add);
  return {
    factsOf: (label) => table.factsOf(label),
    isRepeated: (prefab) => table.on(prefab.root, 'copies').length > 0,
    installsRuntime: false,
    dynamicAtlas: undefined,
  };
}
