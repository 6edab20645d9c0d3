import type { TextStyle } from './text/style';

/** Text that a scene will show in one style. It is plain data, so that it can be generated. */
export interface PrewarmEntry {
  /** Fields that are left out have the defaults of a new Label. Colours are 0xRRGGBBAA. */
  style?: Partial<TextStyle>;
  /** The uuid of a TTF asset, in place of `style.fontFamily`. The entry is skipped unless that asset is loaded. */
  font?: string;
  /** CHAR unless given. */
  mode?: 'NONE' | 'BITMAP' | 'CHAR';
  /** White unless given. */
  color?: number;
  /** The node's size, where the overflow mode depends on it. */
  width?: number;
  height?: number;
  /** Whole strings, as the labels will show them. */
  texts?: string[];
  /** Characters that may come in any order. They are warmed as CHAR glyphs. */
  characters?: string;
}

/** Entries by scene name. Those under '*' are for every scene. */
export type PrewarmList = Record<string, PrewarmEntry[]>;
