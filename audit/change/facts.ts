import type { SceneComponent, SceneDocument } from '../scene/model';
import type { Text } from '../text';

export type Change = 'static' | 'once' | 'event' | 'continuous' | 'unknown';

/** A proven tick outranks doubt, but doubt outranks anything rarer: the unknown write may be a tick. */
const BY_SEVERITY: Change[] = ['static', 'once', 'event', 'unknown', 'continuous'];

export const worseChange = (a: Change, b: Change): Change => (BY_SEVERITY.indexOf(a) < BY_SEVERITY.indexOf(b) ? b : a);

export interface Evidence {
  file: string;
  /** Absent for evidence in a scene, prefab or clip. */
  line?: number;
  what: Text;
}

export interface ChangeFacts {
  /** How often the string changes. */
  text: Change;
  /** How often the colour changes, alpha included. */
  colour: Change;
  /** How often anything else that redraws or restyles it changes: font size, font, bold, outline, node size. */
  style: Change;
  /** How often it, or a node above it, is shown again. That redraws a stock label. */
  shown: Change;
  /** Every character that writes can add to the stored text; undefined when that is open-ended. */
  alphabet: string | undefined;
  /** The stored text is an i18n key or a binding's template, and is never shown as it is. */
  textIsKey: boolean;
  /** A script sets its `cacheMode`, which outranks the file. */
  modeSetByScript: boolean;
  /** A script gives it a material. */
  materialSetByScript: boolean;
  evidence: Evidence[];
}

export interface DocumentFacts {
  /** For each Label and RichText as placed here. In a prefab's own document, that covers copies made in code. */
  labels: Map<SceneComponent, ChangeFacts>;
  /** Whether it is a prefab that scripts make many copies of, in a loop, a list or a pool. */
  isRepeated: boolean;
}

/** What a project's scripts and animation clips do to its labels. */
export interface ChangeAnalysis {
  /** The same object in each audit, until the document or its facts change. */
  factsIn(document: SceneDocument): DocumentFacts;
  /** Whether a script calls `install()` from db://label-lens. */
  installsRuntime: boolean;
  /** What scripts set `dynamicAtlasManager.enabled` to, if they settle it. */
  dynamicAtlas: boolean | undefined;
}
