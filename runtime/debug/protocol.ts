// What a game in preview and the atlas viewer's host say to each other. It has no engine or DOM types.

export const LINK_PATH = '/label-lens/link';
export const TILE_SIDE = 128;

/** The game keeps within these, and the host refuses what does not. */
export const LINK_LIMITS = {
  pages: 32,
  cellsPerMessage: 1000,
  tilesPerMessage: 16,
  placesPerMessage: 500,
  owners: 256,
  events: 50,
  text: 200,
  characters: 4096,
  messageLength: 4 * 1024 * 1024,
  /** Of one GET request's share of a message, before it is percent-encoded. */
  partLength: 2000,
};

export type PageKind = 'dynamic' | 'char' | 'lens';
export type CellState = 'live' | 'dead' | 'duplicate' | 'sprite';

export interface PageInfo {
  id: number;
  kind: PageKind;
  width: number;
  height: number;
}

export interface CellInfo {
  id: number;
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
  state: CellState;
  text: string;
  style: string;
  /** On the game's clock, in seconds. */
  born: number;
  /** Numbers of places. */
  owners: number[];
}

export interface Tile {
  page: number;
  x: number;
  y: number;
  /** RGBA rows from the top, in base 64. */
  pixels: string;
  deflated: boolean;
}

/** Where a label comes from. All copies of a prefab's label share one. */
export interface Place {
  number: number;
  /** The audit's id for the label, if it is stored in a scene or prefab. */
  id: string;
  path: string;
}

/** What was seen of one place's labels. It holds no whole string, which could be a player's name or message. */
export interface Counts {
  /** How long they were on show, and in how many of those seconds their text, or their colour, changed. Summed. */
  seconds: number;
  textSeconds: number;
  colourSeconds: number;
  /** Redraws, by cause. */
  text: number;
  colour: number;
  style: number;
  shown: number;
  redrawMs: number;
  /** The most that were on show at once. */
  copies: number;
  characters: string;
  scenes: string[];
}

export interface LabelRecord extends Counts {
  id: string;
  path: string;
}

export interface Sample {
  time: number;
  drawCalls: number;
  textureBytes: number;
  /** These two count up from the start. */
  redraws: number;
  uploads: number;
}

export interface LinkEvent {
  time: number;
  kind: 'lost' | 'fallback';
  count: number;
  text: string;
}

/** All but `pages` and `sample` hold only what has changed since the last message. */
export interface Message {
  session: string;
  /** 0 starts afresh: the host forgets the session's cells and tiles. */
  sequence: number;
  title: string;
  sample: Sample;
  pages: PageInfo[];
  cells: CellInfo[];
  removedCells: number[];
  tiles: Tile[];
  places: Place[];
  events: LinkEvent[];
  /** The recording that `records` belong to. */
  recording: number;
  records: (LabelRecord & { number: number })[];
}

export interface Orders {
  /** A viewer is looking at this game. */
  watch: boolean;
  /** The host has missed a message, so the next must start afresh. */
  restart: boolean;
  /** 0 when not recording. */
  recording: number;
  /** Absent until the panel's switch has been used. */
  overlay?: boolean;
}
