// The mount holds this, with all that it imports, as one script. The API and the debug tools take values only from here.
export { bytesOf } from '../atlas/cell';
export { installLens } from './install';
export { installedLens } from './installed';
export { wrap } from './internals';
export { drawingOf } from './label-drawing';
export { StyleReader } from './read-style';
export { frameOf, readTexture, TextureSurface } from './texture-surface';
