import type { LabelPreview } from '../../audit/report/types';

const MAX_CHARACTERS = 200;
const MARGIN = 8;

function breakLines(text: string, limit: number, widthOf: (line: string) => number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const word of paragraph.match(/[\p{Lu}\p{Ll}\p{N}]+|[^]/gu) ?? []) {
      const last = lines.length - 1;
      if (lines[last] && widthOf(lines[last] + word) > limit) lines.push(word.trimStart());
      else lines[last] += word;
    }
    return lines;
  });
}

/** Sketches a label as the engine's NONE or CHAR would draw it, with its node's box, and returns the node's size. */
export function drawLabel(
  canvas: HTMLCanvasElement,
  { text, style }: LabelPreview,
  perGlyph: boolean,
): [number, number] {
  const context = canvas.getContext('2d')!;
  const outline = style.outline?.width ?? 0;
  const emphasis = perGlyph ? '' : `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}`;
  const font = `${emphasis}${style.fontSize}px ${JSON.stringify(style.fontFamily)}, sans-serif`;
  const piecesOf = (line: string): string[] => (perGlyph ? [...line] : [line]);
  const advanceOf = (piece: string): number =>
    context.measureText(piece).width + (perGlyph ? 2 * outline + style.spacingX : 0);
  const widthOf = (line: string): number => piecesOf(line).reduce((width, piece) => width + advanceOf(piece), 0);

  context.font = font;
  const lines = breakLines(text.slice(0, MAX_CHARACTERS), style.wraps ? style.width : Infinity, widthOf);
  const lineHeight = style.lineHeight || style.fontSize;
  const textWidth = Math.max(...lines.map(widthOf)) + 2 * outline;
  const textHeight = (lines.length + (perGlyph ? 0 : 0.26)) * lineHeight + 2 * outline;
  const width = style.overflow === 'NONE' ? textWidth : style.width;
  const height = style.overflow === 'NONE' || style.overflow === 'RESIZE_HEIGHT' ? textHeight : style.height;
  const shrink = style.overflow === 'SHRINK' ? Math.min(1, width / textWidth, height / (lines.length * lineHeight)) : 1;

  const zoom = Math.min(1, 1024 / Math.max(width, height));
  canvas.width = (width + 2 * MARGIN) * zoom * 2;
  canvas.height = (height + 2 * MARGIN) * zoom * 2;
  canvas.style.width = `${canvas.width / 2}px`;
  context.setTransform(zoom * 2, 0, 0, zoom * 2, MARGIN * zoom * 2, MARGIN * zoom * 2);
  Object.assign(context, { font, lineJoin: 'round', textBaseline: 'middle', strokeStyle: '#4fc3f7' });
  context.strokeRect(0, 0, width, height);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.scale(shrink, shrink);

  Object.assign(context, { fillStyle: style.colour, strokeStyle: style.outline?.colour, lineWidth: 2 * outline });
  if (style.shadow && !perGlyph) {
    const { x, y, blur, colour } = style.shadow;
    Object.assign(context, { shadowOffsetX: x * 2, shadowOffsetY: -y * 2, shadowBlur: blur * 2, shadowColor: colour });
  }
  const top = ((height / shrink - lines.length * lineHeight) * style.verticalAlign) / 2;
  lines.forEach((line, row) => {
    let x = outline + ((width / shrink - 2 * outline - widthOf(line)) * style.horizontalAlign) / 2;
    const y = top + (row + 0.5) * lineHeight;
    if (style.underline && !perGlyph) context.fillRect(x, y + style.fontSize / 2, widthOf(line), 2);
    for (const piece of piecesOf(line)) {
      if (outline > 0) context.strokeText(piece, x, y);
      context.fillText(piece, x, y);
      x += advanceOf(piece);
    }
  });
  return [width, height];
}
