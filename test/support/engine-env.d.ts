// Creator generates this module for each project, so @cocos/creator-types does not declare it.
declare module 'cc/env' {
  export const DEBUG: boolean;
  export const EDITOR: boolean;
  export const NATIVE: boolean;
  export const PREVIEW: boolean;
  export const EDITOR_NOT_IN_PREVIEW: boolean;
}
