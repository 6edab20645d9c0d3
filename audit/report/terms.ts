import type { Fix } from '../advice/options';
import type { Change } from '../change/facts';
import type { Text } from '../text';

/** The report's own vocabulary, the same on the command line, in HTML and in the panels. */
export const TERMS: Record<Fix | Change, Text> = {
  none: { en: 'no change', zh: '无需修改' },
  safe: { en: 'safe', zh: '安全' },
  review: { en: 'review', zh: '需确认' },
  static: { en: 'static', zh: '静态' },
  once: { en: 'once', zh: '一次' },
  event: { en: 'event', zh: '随事件' },
  continuous: { en: 'continuous', zh: '持续' },
  unknown: { en: 'unknown', zh: '未知' },
};
