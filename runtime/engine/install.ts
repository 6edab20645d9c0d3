import { sys } from 'cc';
import { NATIVE } from 'cc/env';
import type { Options } from '../options';
import { host, installedLens } from './installed';
import { missingClassMember } from './internals';
import { Lens } from './lens';
import { guardStockChar } from './stock-guard';

function stepAside(reason: string): void {
  host.labelLens = {};
  console.log(`Label Lens leaves text to the engine: ${reason}.`);
  guardStockChar();
}

const stepAsideFor = (missing: string): void => stepAside(`${missing} is missing from this engine build`);

export function installLens(options: Options): void {
  if (host.labelLens) return installedLens()?.configure(options);
  if (NATIVE || sys.isNative) return stepAside('native builds batch in C++');
  const missing = missingClassMember();
  if (missing) return stepAsideFor(missing);
  const lens = new Lens(options, stepAsideFor);
  host.labelLens = host.labelLens ?? { lens };
}
