/** In the order of their serialized values. */
export const MODES = ['NONE', 'BITMAP', 'CHAR'] as const;

export type Mode = (typeof MODES)[number];

export const modeFromValue = (value: unknown): Mode => MODES[value as number] ?? 'NONE';
export const modeValue = (mode: Mode): number => MODES.indexOf(mode);
