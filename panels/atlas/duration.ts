import type { Translate } from '../shared/words';

export function formatDuration(seconds: number, t: Translate): string {
  return seconds < 120
    ? t('atlas.seconds', { count: Math.max(0, Math.round(seconds)) })
    : t('atlas.minutes', { count: Math.round(seconds / 60) });
}
