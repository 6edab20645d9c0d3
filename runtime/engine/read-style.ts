import { builtinResMgr, Label, LabelOutline, LabelShadow } from 'cc';
import type { Color, Material, Vec2 } from 'cc';
import { DEFAULT_FAMILY, TextStyle } from '../text/style';
import type { Rgb, Rgba } from '../text/style';

const EPSILON = 1e-6;

export const rgbOf = ({ r, g, b }: Readonly<Color>): Rgb => (r << 16) | (g << 8) | b;
const rgba = (color: Readonly<Color>): Rgba => rgbOf(color) * 0x100 + color.a;

/** Reads labels into one reused style. What a label does not show is left at 0, so that equal looks compare equal. */
export class StyleReader {
  private readonly style = new TextStyle();
  /** Until 3.8.2, outline and shadow were components of their own. */
  private readonly hasEffectFields = 'enableOutline' in Label.prototype;
  private spriteMaterial: Material | undefined = undefined;

  read(label: Label, material: Material | null): TextStyle {
    const { style } = this;
    style.fontFamily = (label.useSystemFont ? label.fontFamily : label.font?._nativeAsset) || DEFAULT_FAMILY;
    style.fontSize = label.fontSize;
    style.lineHeight = label.lineHeight;
    style.bold = label.isBold;
    style.italic = label.isItalic;
    style.underline = label.isUnderline;
    style.underlineHeight = label.underlineHeight;
    style.overflow = label.overflow;
    style.wrap = label.enableWrapText;
    style.horizontalAlign = label.horizontalAlign;
    style.verticalAlign = label.verticalAlign;
    style.shadow = false;
    style.outlineWidth = style.outlineColor = style.shadowColor = style.shadowBlur = style.shadowX = style.shadowY = 0;
    if (this.hasEffectFields) this.readEffectFields(label);
    else this.readEffectComponents(label);
    this.spriteMaterial = this.spriteMaterial ?? builtinResMgr.get<Material>('ui-sprite-material');
    style.customMaterial = !!material && material !== this.spriteMaterial;
    return style;
  }

  private readEffectFields(label: Label): void {
    if (label.enableOutline) this.setOutline(label.outlineWidth, label.outlineColor);
    if (!label.enableShadow) return;
    const { shadowBlur, shadowOffset } = label;
    const isVisible = shadowBlur > 0 || Math.abs(shadowOffset.x) > EPSILON || Math.abs(shadowOffset.y) > EPSILON;
    if (isVisible) this.setShadow(shadowBlur, shadowOffset, label.shadowColor);
  }

  private readEffectComponents(label: Label): void {
    const outline = label.getComponent(LabelOutline);
    if (outline?.enabled) this.setOutline(outline.width, outline.color);
    const shadow = label.getComponent(LabelShadow);
    if (shadow?.enabled) this.setShadow(shadow.blur, shadow.offset, shadow.color);
  }

  private setOutline(width: number, color: Readonly<Color>): void {
    if (!(width > 0)) return;
    this.style.outlineWidth = width;
    this.style.outlineColor = rgba(color);
  }

  private setShadow(blur: number, offset: Readonly<Vec2>, color: Readonly<Color>): void {
    const { style } = this;
    style.shadow = true;
    style.shadowBlur = blur;
    style.shadowX = offset.x;
    style.shadowY = offset.y;
    style.shadowColor = rgba(color);
  }
}
