// Labels that must look as stock NONE does in every mode. See addLabel in pages/labels.mjs for the fields.
import { hanzi, seeded } from '../support/engine-random.mjs';

const product = (...axes) => axes.reduce((specs, axis) => specs.flatMap((a) => axis.map((b) => ({ ...a, ...b }))));
const each = (field, ...values) => values.map((value) => ({ [field]: value }));
const texts = (...values) => each('text', ...values);

const SENTENCE = 'The quick brown fox, it seems, jumps over the lazy dog.';
const CHINESE = '春眠不觉晓，处处闻啼鸟。夜来风雨声，花落知多少！';
const FAMILIES = ['Arial', 'serif', 'monospace', 'DejaVu Sans', 'Noto Sans', 'Noto Serif'];
const EFFECTS = [
  { isBold: true },
  { isItalic: true },
  { isUnderline: true },
  { isUnderline: true, underlineHeight: 5, outline: [2] },
  { outline: [1] },
  { outline: [4, '#2060ff80'] },
  { outline: [2.5], isBold: true, isItalic: true },
  { shadow: [3, -3, 0] },
  { shadow: [-2, 4, 4, '#ff4040a0'] },
  { shadow: [0, 0, 6], outline: [2], isUnderline: true },
];

/** Cases that CHAR must draw from glyphs. */
export const GLYPH_CASES = {
  'kerning and ligatures': product(
    texts('AVATAR To Wave', 'office fjord baffle', '1111 7.4% -11'),
    each('fontFamily', ...FAMILIES),
  ),
  'symbols in fonts that leave them alone': product(texts('12:34 -> 0xF', 'a != (B)'), each('fontFamily', ...FAMILIES)),
  'plain text in a programming font': product(texts('1,250.75', 'Hello there'), [{ fontFamily: 'Fira Code' }]),
  scripts: texts(
    'Ångström çà ÉÎÕ',
    'Привет, мир',
    'Γειά σου',
    'Tiếng Việt Ấ',
    'こんにちは、世界。',
    '안녕하세요 123',
    '金币×11（「好」）…',
  ),
  effects: product(texts('Wojtek 1,250', '最高分 Best gjy'), EFFECTS),
  alignment: product(
    [
      { text: 'Left or\nright, gy', size: [201, 95], overflow: 'CLAMP' },
      { text: 'One\nand another', outline: [2] },
    ],
    each('align', 'LEFT', 'CENTER', 'RIGHT'),
    each('valign', 'TOP', 'CENTER', 'BOTTOM'),
  ),
  anchors: product(texts('Anchor'), each('anchor', [0, 0], [1, 1], [0.3, 0.8]), [
    {},
    { angle: 30 },
    { at: [0.5, 0.25] },
  ]),
  overflow: product(
    texts(SENTENCE, CHINESE, 'OK'),
    each('overflow', 'CLAMP', 'SHRINK', 'RESIZE_HEIGHT'),
    each('enableWrapText', true, false),
    [{ size: [250, 70] }, { size: [170.5, 24], outline: [2], align: 'LEFT', fontSize: 18, lineHeight: 20 }],
  ),
  'line heights': product(texts('Ag\nÉy', '上下\n左右'), each('lineHeight', 0, 12, 24, 55), [{}, { outline: [3] }]),
  sizes: product(texts('Sg8'), each('fontSize', 8, 13, 17.5, 64, 99), [{ lineHeight: 0 }]),
  emoji: product(texts('小🐼队', '👍🏽🇨🇳1️⃣', '👩‍⚕️👨‍👩‍👧 ❤️ ©', '🏴󠁧󠁢󠁳󠁣󠁴󠁿★→'), [
    { tint: '#ff8040' },
    { outline: [2], shadow: [2, -2, 2] },
  ]),
  colour: product(texts('888 Gold'), [...each('tint', '#808080', '#ffcc00', '#ffffff80'), { opacity: 100 }]),
  'odd input': [
    ...texts('', ' ', '\n\nx\n', '  padded  '),
    { text: 'No such font', fontFamily: 'Missing Family' },
    { text: 'Spacing', spacingX: 10 },
    { text: 'No room', overflow: 'CLAMP', size: [0, 0] },
    { text: 'Tiny', overflow: 'SHRINK', size: [3, 3] },
    { text: 'Wider than a canvas. '.repeat(12), scale: 0.12 },
    { text: 'Capped by the canvas. '.repeat(6), scale: 0.2 },
  ],
};

/** Cases that CHAR may draw as whole strings. */
export const STRING_CASES = {
  shaping: product(
    texts('مرحبا بالعالم', 'שלום 123 abc', 'น้ำ ที่สุด', 'नमस्ते दुनिया', 'e\u0301 a\u0308\u0323', 'tab\there\r\nnext'),
    [{ tint: '#80ff80' }, { outline: [2], overflow: 'RESIZE_HEIGHT', size: [90, 40], align: 'RIGHT' }],
  ),
  'effects on several lines': product(texts('最高分\nBest gjy'), EFFECTS),
  'ligatures of a programming font': product(texts('a -> b', 'x != y', '<=>', '1 === 1', 'a::b'), [
    { fontFamily: 'Fira Code' },
  ]),
  'forms that depend on their neighbours and keep their width': product(
    texts('12:34', 'A:B', '0xFF', '1920x1080', 'a*b-c'),
    [{ fontFamily: 'Fira Code', fontSize: 48, lineHeight: 48 }],
  ),
  // This family's digits are grey pictures.
  'a colour font': product(
    texts('2048', '#1 of 7'),
    [{ fontFamily: 'Noto Color Emoji', tint: '#ff2020' }],
    [{}, { outline: [2] }],
  ),
  'signs that change font beside hanzi': texts('★好', '好★ ★', '第①名'),
  fading: product(texts('Fade WM\nout gy'), each('opacity', 60, 128, 230), [
    { outline: [4, '#ffffff'], tint: '#404040' },
    { shadow: [1, -1, 0, '#ffffff'], isUnderline: true },
    { lineHeight: 8 },
  ]),
  materials: product(
    texts('Shader 42'),
    [{ material: true }, { additive: true }],
    [{ tint: '#ffcc00' }, { outline: [2] }],
  ),
  'large letters': product(
    texts('Eg4'),
    each('fontSize', 110, 158, 170, 230),
    [{}, { outline: [3] }, { shadow: [3, -3, 0] }],
    [{ overflow: 'CLAMP', size: [310, 155], lineHeight: 0 }],
  ),
  extremes: [
    { text: 'Big', fontSize: 260, lineHeight: 260, scale: 0.4 },
    { text: 'Many words. '.repeat(100), fontSize: 8, lineHeight: 8, overflow: 'RESIZE_HEIGHT', size: [310, 10] },
  ],
};

/** What users have reported against the engine's own modes, where the fault is in the look. */
export const REPORTED = {
  'emoji break in CHAR': texts('小🐼队', '👍🏽', '🇨🇳', '1️⃣'),
  'Thai marks vanish': texts('น้ำ ที่สุด'),
  'the node is larger in CHAR': product(texts('AVATAR 1111'), [{}, { outline: [2] }]),
  'SHRINK overflows as digits are added': product(
    texts(...[3, 8, 14, 30].map((n) => '1234567890'.repeat(3).slice(0, n))),
    [{ overflow: 'SHRINK', enableWrapText: false, size: [100, 100] }],
  ),
  'colour is applied twice': [{ text: '888', tint: '#808080' }],
  'outlines are cropped': [{ text: 'WMgj', fontSize: 20, outline: [2] }],
  'a shadow squashes the text': [{ text: 'Score', outline: [3], shadow: [10, -10, 0] }],
  'small text is blurred': [{ text: '设置 Settings', fontSize: 18 }],
  'SHRINK enlarges the font': [{ text: 'OK', overflow: 'SHRINK', size: [300, 100] }],
};

const WORDS = `Level Score office AVATAR Type Wave fjord 1,024 99% x11 +7 Ångström Привет 金币 等级： 你好，世界。 （新） カタカナ 한국어 🐼 👍🏽 ★ “quoted” — ...`;

export function randomCases(seed, count) {
  const random = seeded(seed);
  const maybe = (probability, fields) => (random.chance(probability) ? fields : {});
  const hex = (low) => `#${[0, 0, 0].map(() => random.int(low, 255).toString(16).padStart(2, '0')).join('')}`;
  const letters = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));
  const word = () =>
    random.chance(0.6)
      ? random.pick(WORDS.split(' '))
      : random.text(random.int(1, 5), random.pick([letters, hanzi(5000)]));
  return Array.from({ length: count }, () => {
    const fontSize = random.int(12, 34);
    return {
      text: Array.from({ length: random.int(1, 4) }, () => word() + random.pick([' ', ' ', '', '\n'])).join(''),
      fontSize,
      fontFamily: random.pick(FAMILIES),
      lineHeight: random.pick([0, fontSize, fontSize + 7]),
      tint: hex(150),
      at: [random.float(-2, 2), random.float(-2, 2)],
      size: [random.float(60, 280), random.int(24, 120)],
      overflow: random.pick(['NONE', 'CLAMP', 'SHRINK', 'RESIZE_HEIGHT']),
      align: random.pick(['LEFT', 'CENTER', 'RIGHT']),
      valign: random.pick(['TOP', 'CENTER', 'BOTTOM']),
      enableWrapText: random.chance(0.6),
      isBold: random.chance(0.35),
      isItalic: random.chance(0.2),
      isUnderline: random.chance(0.15),
      ...maybe(0.4, { outline: [random.int(1, 4), hex(0)] }),
      ...maybe(0.2, { shadow: [random.int(-4, 4), random.int(-4, 4), random.int(0, 4), hex(0)] }),
      ...maybe(0.15, { opacity: random.int(80, 254) }),
    };
  });
}
