// Page side: starts the engine without the editor, which would otherwise supply the built-in materials.
import { builtinResMgr, EffectAsset, game, Game, gfx, Material, ResolutionPolicy, view } from 'cc';

const { BlendFactor, CullMode, Format } = gfx;
const FORMATS = { vec2: Format.RG32F, vec3: Format.RGB32F, vec4: Format.RGBA32F };
const CAMERA = ['cc_matView', 'cc_matViewInv', 'cc_matProj', 'cc_matProjInv', 'cc_matViewProj'];
const SPRITE_INPUTS = { a_position: 'vec3', a_texCoord: 'vec2', a_color: 'vec4' };
const sprite = (shade) => ({
  inputs: SPRITE_INPUTS,
  vertex: 'at = a_texCoord; tint = a_color; gl_Position = cc_matViewProj * vec4(a_position, 1.0);',
  fragment: `vec4 texel = SAMPLE(cc_spriteTexture, at); PIXEL = ${shade} * tint;
    #if USE_ALPHA_TEST
      if (PIXEL.a < 0.5) discard;
    #endif`,
});

const PROGRAMS = {
  'ui-sprite-material': sprite('texel'),
  'ui-sprite-gray-material': sprite('vec4(vec3(dot(texel.rgb, vec3(0.3, 0.6, 0.1))), texel.a)'),
  'ui-base-material': sprite('vec4(1.0)'),
  'ui-graphics-material': {
    inputs: { a_position: 'vec3', a_color: 'vec4' },
    local: '1',
    vertex: 'tint = a_color; gl_Position = cc_matViewProj * cc_matWorld * vec4(a_position, 1.0);',
    fragment: 'PIXEL = tint;',
  },
  'default-spine-material': {
    ...sprite('texel'),
    local: 'USE_LOCAL',
    vertex: `at = a_texCoord; tint = a_color; vec4 position = vec4(a_position, 1.0);
      #if USE_LOCAL
        position = cc_matWorld * position;
      #endif
      gl_Position = cc_matViewProj * position;`,
  },
  'default-clear-stencil': {
    inputs: { a_position: 'vec3' },
    vertex: 'gl_Position = vec4(a_position, 1.0);',
    fragment: 'PIXEL = vec4(1.0);',
  },
  // Stands for a game's own effect: it moves vertices, and shades by texture coordinate.
  'test-custom-material': {
    inputs: SPRITE_INPUTS,
    vertex: 'at = a_texCoord; tint = a_color; gl_Position = cc_matViewProj * vec4(a_position + vec3(30, 0, 0), 1.0);',
    fragment: 'PIXEL = SAMPLE(cc_spriteTexture, at) * vec4(at.x, at.y, 1.0, 1.0) * tint;',
  },
};

/** `local` is the condition under which a program has the node's matrix. */
function sources({ inputs, local = '0', vertex, fragment }, webgl2) {
  const block = (name, members) =>
    webgl2
      ? `layout(std140) uniform ${name} { ${members.map((member) => `mat4 ${member};`).join(' ')} };`
      : members.map((member) => `uniform mat4 ${member};`).join(' ');
  const varyings = (keyword) => `${webgl2 ? keyword : 'varying'} vec2 at; ${webgl2 ? keyword : 'varying'} vec4 tint;`;
  const attributes = Object.entries(inputs).map(([name, type]) => `${webgl2 ? 'in' : 'attribute'} ${type} ${name};`);
  return {
    vert: `precision highp float; ${attributes.join(' ')} ${varyings('out')}
      ${block('CCCamera', CAMERA)}
      #if ${local}
        ${block('CCLocal', ['cc_matWorld'])}
      #endif
      void main() { ${vertex} }`,
    frag: `precision highp float; ${varyings('in')} uniform sampler2D cc_spriteTexture;
      ${webgl2 ? 'out vec4 PIXEL;\n#define SAMPLE texture' : '#define PIXEL gl_FragColor\n#define SAMPLE texture2D'}
      void main() { ${fragment}
      }`,
  };
}

function registerMaterial([name, program], index) {
  const builtins = (blocks, textures = []) => ({
    blocks: blocks.map((block) => ({ name: block, defines: [] })),
    samplerTextures: textures.map((texture) => ({ name: texture, defines: [] })),
    buffers: [],
    images: [],
  });
  const unused = ['blocks', 'samplerTextures', 'samplers', 'textures', 'buffers', 'images', 'subpassInputs'];
  const shader = {
    name,
    hash: 7001 + index,
    glsl1: sources(program, false),
    glsl3: sources(program, true),
    builtins: {
      statistics: {},
      globals: builtins(['CCCamera']),
      locals: builtins(program.local ? ['CCLocal'] : [], program.inputs.a_texCoord ? ['cc_spriteTexture'] : []),
    },
    defines: ['USE_ALPHA_TEST', 'USE_LOCAL'].map((define) => ({ name: define, type: 'boolean' })),
    attributes: Object.entries(program.inputs).map(([attribute, type], location) => ({
      name: attribute,
      format: FORMATS[type],
      location,
      defines: [],
    })),
    ...Object.fromEntries(unused.map((list) => [list, []])),
  };
  const { SRC_ALPHA, ONE_MINUS_SRC_ALPHA } = BlendFactor;
  const blend = { blend: true, blendSrc: SRC_ALPHA, blendDst: ONE_MINUS_SRC_ALPHA, blendDstAlpha: ONE_MINUS_SRC_ALPHA };
  const pass = {
    program: name,
    blendState: { targets: [blend] },
    rasterizerState: { cullMode: CullMode.NONE },
    depthStencilState: { depthTest: false, depthWrite: false },
  };
  const effectAsset = Object.assign(new EffectAsset(), { name, shaders: [shader], techniques: [{ passes: [pass] }] });
  effectAsset.onLoaded();
  const material = new Material();
  material._uuid = name;
  material.initialize({ effectAsset });
  builtinResMgr.addAsset(name, material);
}

export async function boot({ width, height, dynamicAtlas }) {
  game.once(Game.EVENT_POST_SUBSYSTEM_INIT, () => Object.entries(PROGRAMS).forEach(registerMaterial));
  const macros = { CLEANUP_IMAGE_CACHE: !dynamicAtlas, ENABLE_WEBGL_ANTIALIAS: false };
  const showErrorsAndWarnings = 2;
  await game.init({
    debugMode: showErrorsAndWarnings,
    overrideSettings: { engine: { macros }, splashScreen: { totalTime: 0 }, profiling: { showFPS: false } },
  });
  for (const name of Object.keys(PROGRAMS)) builtinResMgr.get(name).passes[0].tryCompile();
  view.setDesignResolutionSize(width, height, ResolutionPolicy.SHOW_ALL);
  window.dispatchEvent(new Event('engine-started'));
}
