import { BASELINE_RATIO, fragmentText, getBaselineOffset, Label, RenderData, VERSION } from 'cc';
import type { UI } from 'cc';
import type { EngineRules } from '../text/layout';

export type Batcher = UI;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a wrapper must fit a method of any signature
type Method = (...args: any[]) => unknown;

/** Replaces a method, which may be protected or inherited, with one made from it. */
export function wrap<T extends Method>(target: object, name: string, around: (original: T) => T): void {
  const methods = target as Record<string, T>;
  methods[name] = around(methods[name]);
}

const LABEL_MEMBERS = ['_applyFontTexture', '_flushAssembler', 'onDisable', 'requestRenderData', 'destroyRenderData'];
const RENDER_DATA_MEMBERS = ['accessor', 'dataHash', 'textureHash', 'material', 'resize', 'isValid'];
const BATCHER_MEMBERS = ['commitComp', 'autoMergeBatches', 'update', 'uploadBuffers', 'currBufferAccessor'];
const MESH_BUFFER_MEMBERS = ['vData', 'iData', 'byteOffset', 'indexOffset', 'setDirty', 'dirty'];

const firstMissing = (owner: string, target: object, names: string[]): string | undefined =>
  names.filter((name) => !(name in target)).map((name) => `${owner}.${name}`)[0];

/** Names an engine member that the runtime needs and cannot find. Builds can rename them, and versions drop them. */
export function missingClassMember(): string | undefined {
  return (
    firstMissing('Label', Label.prototype, LABEL_MEMBERS) ??
    firstMissing('RenderData', RenderData.prototype, RENDER_DATA_MEMBERS)
  );
}

/** The same for what can be seen only on instances. The batcher does not exist until after scripts have loaded. */
export function missingInstanceMember(label: Label): string | undefined {
  const missing =
    firstMissing('Batcher2D', label.batcher, BATCHER_MEMBERS) ??
    firstMissing('Node', label.node, ['_uiProps']) ??
    firstMissing('NodeUIProperties', label.node._uiProps, ['opacity', 'uiTransformComp']);
  if (missing) return missing;
  const data = RenderData.add();
  data.resize(4, 6);
  const missingOnData =
    firstMissing('RenderData', data, ['chunk', 'layer', 'data']) ??
    firstMissing('StaticVBChunk', data.chunk, ['meshBuffer', 'vb']) ??
    firstMissing('MeshBuffer', data.chunk.meshBuffer, MESH_BUFFER_MEMBERS);
  RenderData.remove(data);
  return missingOnData;
}

export function engineRules(): EngineRules {
  return {
    wrapLine: fragmentText,
    baselineRatio: BASELINE_RATIO,
    baselineOffset: getBaselineOffset(),
    outlineCastsShadow: /^3\.8\.[0-2]\b/.test(VERSION),
  };
}
