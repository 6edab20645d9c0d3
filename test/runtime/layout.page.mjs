// Page side: layout and painting on a real canvas, with no engine.
import { Mode } from '../../runtime/draw/drawing.ts';
import { DrawingHolder } from '../../runtime/draw/drawing-holder.ts';
import { Resources } from '../../runtime/draw/resources.ts';
import { TextStyle } from '../../runtime/text/style.ts';

/** The engine supplies the real rule. This one breaks wherever the next character does not fit. */
function wrapLine(text, _width, maxWidth, measure) {
  const lines = [''];
  for (const character of text) {
    if (lines.at(-1) && measure(lines.at(-1) + character) > maxWidth) lines.push('');
    lines[lines.length - 1] += character;
  }
  return lines;
}

const painted = { uploads: 0, inkOnEdges: 0 };
const readBack = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
function upload(canvas) {
  const { width, height } = canvas;
  const data = readBack(canvas);
  const isEdge = (pixel) => pixel < width || pixel >= width * (height - 1) || (pixel + 1) % width < 2;
  painted.uploads++;
  for (let pixel = 0; pixel < width * height; pixel++)
    if (isEdge(pixel) && data[pixel * 4 + 3] > 32) painted.inkOnEdges++;
}

const source = { create: (width, height) => ({ id: 1, width, height, upload, destroy() {} }), reserveShared() {} };
const rules = { wrapLine, baselineRatio: 0.26, baselineOffset: 0, outlineCastsShadow: false };
const resources = new Resources(() => document.createElement('canvas'), readBack, source, rules);
resources.setBudget(2 ** 26);

function draw({ text, style, width, height, scale }, mode) {
  const holder = new DrawingHolder(resources);
  const shared = resources.styles.share(Object.assign(new TextStyle(), style));
  holder.update({ text, style: shared, mode, size: { width, height }, viewScale: scale });
  return holder;
}

function measure({ drawing: layout }) {
  const { width, height, lines, firstBaseline, canvasWidth } = layout;
  const widest = Math.max(...lines.map((_, i) => layout.lineWidth(i)));
  return { width, height, lines, firstBaseline, canvasWidth, widest, size: layout.font.size };
}

window.layOut = (label) => {
  const byGlyph = draw(label, Mode.CHAR);
  Object.assign(painted, { uploads: 0, inkOnEdges: 0 });
  byGlyph.show(0xffffff, false);
  const isString = resources.fallbacks > 0;
  resources.fallbacks = 0;
  resources.endFrame();
  byGlyph.hide(false);
  return { byGlyph: measure(byGlyph), whole: measure(draw(label, Mode.NONE)), isString, ...painted };
};
