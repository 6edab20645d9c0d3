// Ways to make the test page more like other places where the runtime has to work.
import { transformFileAsync } from '@babel/core';
import presetEnv from '@babel/preset-env';
import { babelPresetCC } from '@cocos/creator-programming-babel-preset-cc';

/** An esbuild plugin that compiles the runtime as a Creator build does: to ES5, in loose mode. */
export const CREATOR_BUILD = {
  name: 'creator-build',
  setup(build) {
    const presets = [
      [presetEnv, { loose: true, modules: false, ignoreBrowserslistConfig: true }],
      [babelPresetCC, { allowDeclareFields: true, fieldDecorators: [], editorDecorators: [] }],
    ];
    build.onLoad({ filter: /[\\/]runtime[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: (await transformFileAsync(path, { presets, babelrc: false, configFile: false })).code,
    }));
  },
};

/** Page script: leaves only what mini-games are known to offer, and gives every label the same canvas. */
export function MINI_GAME() {
  const context = CanvasRenderingContext2D.prototype;
  const { measureText } = context;
  context.measureText = function (text) {
    return { width: measureText.call(this, text).width };
  };
  for (const name of ['getImageData', 'putImageData', 'drawImage', 'clip']) delete context[name];
  delete window.Intl;
  delete window.OffscreenCanvas;
  delete Document.prototype.fonts;
  const createElement = document.createElement.bind(document);
  let shared;
  const shareCanvas = () => {
    document.createElement = (tag) => (tag === 'canvas' ? (shared ??= createElement(tag)) : createElement(tag));
  };
  // The engine probes for WebGL and image formats on canvases of its own while it starts.
  window.addEventListener('engine-started', shareCanvas);
}

/** Page script. */
export function WEBGL_1() {
  delete window.WebGL2RenderingContext;
}
