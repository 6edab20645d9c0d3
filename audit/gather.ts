import { analyseChanges } from './change/analyse';
import type { ChangeAnalysis } from './change/facts';
import { SpriteTextures } from './cost/sprite-textures';
import { collectLabels, type Labels } from './labels/collect';
import { Memo } from './memo';
import { type Profile, readProfile } from './profile/file';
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
  profile: Profile;
  labels: Labels;
  spriteTextures: SpriteTextures;
}

const textures = new Memo<SpriteTextures>();

export function gatherFacts(cache: FileCache, unsaved?: UnsavedDocument): ProjectFacts {
  const settings = readSettings(cache.root);
  const project = loadProject(cache, unsaved);
  const changes = analyseChanges(project);
  const profile = readProfile(cache.root);
  return {
    project,
    settings,
    changes,
    profile,
    creator: readCreatorSettings(project),
    labels: collectLabels(project, changes, settings, profile),
    spriteTextures: textures.get(project.assets, [], () => new SpriteTextures(project.assets)),
  };
}
