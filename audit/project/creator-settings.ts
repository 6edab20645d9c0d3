import { existsSync } from 'fs';
import type { Target } from '../environment';
import { asFields, asString, dig, parseJson } from '../json';
import { describeError } from '../text';
import { readText } from './files';
import type { Project } from './load';

/** What Creator's own settings say about a project. */
export interface CreatorSettings {
  version: string;
  /** The kind of platform that it was last built for. */
  target: Target | undefined;
  cleansImageCache: boolean | undefined;
}

const NATIVE_PLATFORMS = /^(android|ios|mac|windows|win32|linux|ohos|openharmony|harmonyos|google-play|huawei-agc|xr-)/;

export function targetOf(platform: string): Target | undefined {
  if (!platform) return undefined;
  if (/^(web-|fb-instant)/.test(platform)) return 'web';
  return NATIVE_PLATFORMS.test(platform) ? 'native' : 'minigame';
}

export function readCreatorSettings({ root, problems }: Project): CreatorSettings {
  const read = (file: string): unknown => {
    try {
      return existsSync(`${root}/${file}`) ? parseJson(readText(`${root}/${file}`)) : undefined;
    } catch (error) {
      problems.push({ file, message: describeError(error) });
      return undefined;
    }
  };
  const builders = ['profiles/v2/packages/builder.json', 'settings/v2/packages/builder.json', 'local/builder.json'];
  const platforms = builders.map(read).flatMap((builder) => {
    const tasks = Object.values(asFields(dig(builder, 'BuildTaskManager', 'taskMap'))).reverse();
    const sources = [dig(builder, 'common'), ...tasks.map((task) => dig(task, 'options')), builder];
    return sources.map((source) => asString(dig(source, 'platform')));
  });
  const macro = dig(read('settings/v2/packages/engine.json'), 'macroConfig', 'CLEANUP_IMAGE_CACHE');
  return {
    version: asString(dig(read('package.json'), 'creator', 'version') ?? dig(read('project.json'), 'version')),
    target: targetOf(platforms.find(Boolean) ?? ''),
    cleansImageCache: typeof macro === 'boolean' ? macro : undefined,
  };
}
