import type { TextLayout } from './layout';

/** Draws one layer of one line, with its shadow under it if `shadowed`. */
export interface Pen {
  fill(line: number, shadowed: boolean): void;
  stroke(line: number, shadowed: boolean): void;
  underline(line: number, shadowed: boolean): void;
}

/**
 * The order in which a stock NONE label lays down its ink, for canvases and glyphs alike. Shadowed text of several
 * lines is painted twice, which shows wherever the ink is translucent.
 */
export function paintInOrder(layout: TextLayout, pen: Pen): void {
  const { shadow, underline, outlineWidth } = layout.style;
  const { outlineCastsShadow } = layout.rules;
  const count = layout.lines.length;
  const paintsTwice = shadow && count > 1;
  const shadesUnderline = outlineCastsShadow ? shadow : paintsTwice && outlineWidth === 0;
  for (let line = 0; line < count; line++) {
    if (paintsTwice) paintLine(layout, pen, line, true);
    if (underline) pen.underline(line, shadesUnderline);
  }
  for (let line = 0; line < count; line++) paintLine(layout, pen, line, shadow && !(outlineCastsShadow && paintsTwice));
}

function paintLine(layout: TextLayout, pen: Pen, line: number, shadowed: boolean): void {
  if (layout.style.outlineWidth === 0) return pen.fill(line, shadowed);
  const shadesBoth = shadowed && layout.rules.outlineCastsShadow;
  if (shadowed && !shadesBoth) pen.fill(line, true);
  pen.stroke(line, shadesBoth);
  pen.fill(line, shadesBoth);
}
