import type { TextLayout } from '../text/layout';
import { paintInOrder } from '../text/paint-order';
import type { Rgba } from '../text/style';
import { cssColor } from './easel';
import type { Easel } from './easel';

const ALIGNMENTS: CanvasTextAlign[] = ['left', 'center', 'right'];

/** Paints what a stock NONE label would, with `border` more pixels on every side. */
export function paintString(easel: Easel, layout: TextLayout, color: Rgba, border: number): void {
  const { context } = easel;
  const { style, scale, lines } = layout;
  const width = layout.pixelWidth + 2 * border;
  const height = layout.pixelHeight + 2 * border;
  const x = layout.alignX + border;
  easel.begin(width, height);
  easel.prime(style.outlineWidth > 0 ? style.outlineColor : color, 0, width, height);
  context.font = layout.font.css;
  context.textAlign = ALIGNMENTS[style.horizontalAlign];
  context.fillStyle = cssColor(color);
  if (style.outlineWidth > 0) {
    context.strokeStyle = cssColor(style.outlineColor);
    context.lineWidth = style.outlineWidth * 2 * scale;
  }

  function shade(shadowed: boolean): void {
    if (shadowed) {
      easel.setShadow(style.shadowColor, style.shadowBlur * scale, style.shadowX * scale, -style.shadowY * scale);
    } else if (style.shadow) {
      easel.clearShadow();
    }
  }

  paintInOrder(layout, {
    fill(line, shadowed) {
      shade(shadowed);
      context.fillText(lines[line], x, layout.baseline(line) + border);
    },
    stroke(line, shadowed) {
      shade(shadowed);
      context.strokeText(lines[line], x, layout.baseline(line) + border);
    },
    underline(line, shadowed) {
      shade(shadowed);
      const length = layout.lineWidth(line);
      // Measuring may have reset the alignment.
      context.textAlign = ALIGNMENTS[style.horizontalAlign];
      const top = layout.underlineTop(line) + border;
      context.fillRect(layout.lineLeft(length) + border, top, length, style.underlineHeight * scale);
    },
  });
}
