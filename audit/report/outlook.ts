import { advise, type Audit } from '../advice/advise';
import type { Totals } from './types';

/** What each of the audit's documents would cost with our runtime on. Empty where it is on already, or cannot run. */
export function totalsWithRuntime({ facts, environment }: Audit): Totals[] {
  if (environment.lens || environment.target === 'native' || !environment.engine.runsOurRuntime) return [];
  const { documents } = advise(facts, { ...environment, renderer: 'lens', lens: true });
  return documents.map(({ recommended: { drawCalls, textureBytes } }) => ({ drawCalls, textureBytes }));
}
