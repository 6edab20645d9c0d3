import { avoidsRedraws } from './avoids-redraws';
import { bitmapFont } from './bitmap-font';
import { bitmapLeak } from './bitmap-leak';
import { bitmapMaterial } from './bitmap-material';
import { bitmapReopened } from './bitmap-reopened';
import { bitmapRichText } from './bitmap-rich-text';
import { bitmapTooLarge } from './bitmap-too-large';
import { bitmapUnknown } from './bitmap-unknown';
import { charColour } from './char-colour';
import { charEmoji } from './char-emoji';
import { charKerning } from './char-kerning';
import { charLength } from './char-length';
import { charLineHeight } from './char-line-height';
import { charMaterial } from './char-material';
import { charOpenEnded } from './char-open-ended';
import { charOutline } from './char-outline';
import { charOverflow } from './char-overflow';
import { charRestyled } from './char-restyled';
import { charShaping } from './char-shaping';
import { charSize } from './char-size';
import { charSpacing } from './char-spacing';
import { charStyle } from './char-style';
import { charWrap } from './char-wrap';
import { dynamicAtlasOff } from './dynamic-atlas-off';
import { lensLargeString } from './lens-large-string';
import { lensMaterial } from './lens-material';
import { lensWholeString } from './lens-whole-string';
import { measuredRate } from './measured-rate';
import { modeSetByScript } from './mode-set-by-script';
import { noGain } from './no-gain';
import { pinned } from './pinned';
import { richTextChild } from './rich-text-child';
import { savesDrawCalls } from './saves-draw-calls';
import { sharesDuplicates } from './shares-duplicates';
import type { Check, Explanation, Lock } from './rule';

export const LOCKS: Lock[] = [bitmapFont, pinned, modeSetByScript, richTextChild];

export const CHECKS: Check[] = [
  dynamicAtlasOff,
  bitmapLeak,
  bitmapUnknown,
  bitmapReopened,
  bitmapTooLarge,
  bitmapRichText,
  bitmapMaterial,
  charStyle,
  charRestyled,
  charShaping,
  charEmoji,
  charLineHeight,
  charSpacing,
  charLength,
  charOpenEnded,
  charColour,
  charOverflow,
  charWrap,
  charOutline,
  charKerning,
  charMaterial,
  charSize,
  lensMaterial,
  lensWholeString,
  lensLargeString,
];

export const EXPLANATIONS: Explanation[] = [measuredRate, savesDrawCalls, avoidsRedraws, sharesDuplicates, noGain];
