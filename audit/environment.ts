import type { ChangeAnalysis } from './change/facts';
import type { CreatorSettings } from './project/creator-settings';
import type { Settings } from './project/settings';
import { InputError } from './text';

export type Target = 'web' | 'minigame' | 'native';
export type Renderer = 'stock' | 'lens';

export interface Choice {
  target?: Target;
  renderer?: Renderer;
}

/** All that differs between engine versions, for the analysis. */
export interface EngineFacts {
  charAtlasSide: number;
  /** Vertices in one mesh buffer. Batches also break between buffers. */
  meshVertices: number;
  /** Whether labels are drawn at the screen's scale. */
  scalesText: boolean;
  charSplitsSurrogates: boolean;
  runsOurRuntime: boolean;
}

export const DYNAMIC_ATLAS = { side: 2048, maxFrameSide: 512 };

/** Where the game's text will be drawn, and by what. */
export interface Environment {
  target: Target;
  renderer: Renderer;
  /** Whether our assemblers draw. On native they step aside, whatever the renderer. */
  lens: boolean;
  dynamicAtlas: boolean;
  screenScale: number;
  engine: EngineFacts;
}

function engineFacts(version: string): EngineFacts {
  const isCreator2 = /^[12]\./.test(version);
  return {
    charAtlasSide: isCreator2 ? 2048 : 1024,
    meshVertices: isCreator2 ? 65535 : 4096,
    scalesText: !isCreator2,
    charSplitsSurrogates: version.localeCompare('3.8.3', 'en', { numeric: true }) < 0,
    runsOurRuntime: !isCreator2,
  };
}

export function resolveEnvironment(
  choice: Choice,
  settings: Settings,
  creator: CreatorSettings,
  scripts: ChangeAnalysis,
): Environment {
  const engine = engineFacts(creator.version);
  const target = choice.target ?? settings.target ?? creator.target ?? 'web';
  const renderer = choice.renderer ?? (scripts.installsRuntime && engine.runsOurRuntime ? 'lens' : 'stock');
  if (renderer === 'lens' && !engine.runsOurRuntime) {
    throw new InputError({
      en: `The Label Lens runtime needs Creator 3.8, and this project is on ${creator.version}.`,
      zh: `Label Lens 运行时需要 Creator 3.8，而此项目使用 ${creator.version}。`,
    });
  }
  return {
    target,
    renderer,
    lens: renderer === 'lens' && target !== 'native',
    dynamicAtlas: scripts.dynamicAtlas ?? !(creator.cleansImageCache ?? target !== 'web'),
    screenScale: engine.scalesText ? settings.screenScale : 1,
    engine,
  };
}
