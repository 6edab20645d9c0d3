import { asArray, asString, dig } from '../audit/json';
import { describeError } from '../audit/text';
import type { EditorState } from './port';
import { ifSupported, request } from './request';

const NOT_READY = {
  en: 'The scene is not ready, so unsaved edits are not seen and nothing can be changed. Try again when it has loaded.',
  zh: '场景尚未就绪，看不到未保存的修改，也不能应用修改。请等场景加载完成后重试。',
};

/** Knows which scenes and prefabs the editor holds in memory. */
export class OpenDocumentTracker {
  /** While a prefab is edited the scene stays in memory behind it, and no message tells which one it is. */
  private lastScene?: string;
  private hasTabs = true;

  async state(): Promise<EditorState> {
    const unknown = { isPrefab: false, isDirty: false, held: [] };
    try {
      return (await request('scene', 'query-is-ready')) ? await this.query() : { ...unknown, unavailable: NOT_READY };
    } catch (error) {
      return { ...unknown, unavailable: describeError(error) };
    }
  }

  private async query(): Promise<EditorState> {
    const answer: unknown = await request('scene', 'query-current-scene');
    const uuid = asString(dig(answer, 'uuid') ?? answer);
    const mode: unknown = await ifSupported(request('scene', 'query-scene-mode'));
    const isPrefab = mode === 'prefab' || (await request('asset-db', 'query-asset-info', uuid))?.importer === 'prefab';
    if (!isPrefab) this.lastScene = uuid;

    const tabs: unknown = this.hasTabs ? await ifSupported(request('scene', 'multi-scene-query')) : undefined;
    this.hasTabs = Array.isArray(tabs);
    const open = this.hasTabs ? asArray(tabs).map((tab) => asString(dig(tab, 'uuid'))) : [this.lastScene ?? ''];
    // In these modes a write would become a keyframe, or be thrown away.
    const current = mode === 'animation' || mode === 'preview' ? undefined : uuid;
    return {
      current,
      isPrefab,
      isDirty: await request('scene', 'query-dirty'),
      held: [uuid, ...open].filter((each) => each && each !== current),
    };
  }
}
