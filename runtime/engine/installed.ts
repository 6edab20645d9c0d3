import { Label } from 'cc';
import type { Lens } from './lens';

/** Kept on the engine's class, because the editor reloads scripts but not the engine, which must be hooked only once. */
export const host = Label as { labelLens?: { lens?: Lens } };

export const installedLens = (): Lens | undefined => host.labelLens?.lens;
