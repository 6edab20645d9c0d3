import { analyseChanges } from './change/analyse';
import type { ChangeAnalysis } from './change/facts';
import { SpriteTextures } from './cost/sprite-textures';
import { collectLabels, type Labels } from './labels/collect';
import { type CreatorSettings, readCreatorSettings } from './project/creator-settings';
import type { UnsavedDocument } from './project/documents';
import type { FileCache } from './project/files';
import { loadProject, type Project } from './project/load';
import { readSettings, type Settings } from './project/settings';

/** All that is known of a project, whatever the target and renderer. */
export interface ProjectFacts {
  project: Project;
  settings: Settings;
  creator: CreatorSettings;
  changes: ChangeAnalysis;
  labels: Labels;
  spriteTextures: SpriteTextures;
}

export function gatherFacts(cache: FileCache, unsaved?: UnsavedDocument): ProjectFacts {
  const settings = readSettings(cache.root);
  const project = loadProject(cache, unsaved);
  const changes = analyseChanges(project);
  return {
    project,
    settings,
    changes,
    creator: readCreatorSettings(project),
    labels: collectLabels(project, changes, settings),
    spriteTextures: new SpriteTextures(project.assets),
  };
}
