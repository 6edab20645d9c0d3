export interface Stats {
  /** Atlas pages, those shared with sprites included, and the glyphs and strings on them. */
  pages: number;
  cells: number;
  /** Strings with a texture of their own. */
  textures: number;
  /** Of both kinds. Only the reserved part of a shared page counts. */
  textureBytes: number;
  /** These three count up from the start. */
  uploads: number;
  measurements: number;
  fallbacks: number;
}
