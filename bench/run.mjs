import { hasEngine, NO_ENGINE } from '../test/support/engine.mjs';
import { runBenchmarks } from './runtime/suite.mjs';

// Arguments choose workloads: each is a regular expression for their names.
if (hasEngine) await runBenchmarks(process.argv.slice(2));
else console.log(`The benchmarks were skipped: ${NO_ENGINE}`);
