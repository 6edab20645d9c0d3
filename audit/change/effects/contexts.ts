import { isRecursive } from '../flow/evaluate';
import type { Flow } from '../flow/flow';
import type { Frame } from '../flow/frame';
import { invocationsOf } from '../flow/invocations';
import { encloses, type Fn, ingredientsOf, type Term, type Variable } from '../script/terms';

const DEEPEST = 5;
const MOST_FRAMES = 4000;

const isParameter = (term: Term): term is Variable => term.kind === 'variable' && term.position !== undefined;

/**
 * The frames in which to look at code in `fn` that acts on `terms`. Where those come from its parameters there is one
 * for each caller, so that a helper's label, text and rate stay those of the same call.
 */
export function framesFor(flow: Flow, fn: Fn, terms: Term[], active: Fn[] = []): Frame[] {
  const parameters = ingredientsOf(terms)
    .filter(isParameter)
    .filter(({ owner }) => encloses(owner, fn));
  if (parameters.length === 0 || active.length >= DEEPEST || active.includes(fn)) return [flow.top];

  const key = parameters
    .map(({ name }) => name)
    .sort()
    .join();
  return flow.memoPair('frames', fn, key, () => {
    const own = parameters.filter(({ owner }) => owner === fn);
    const outer = parameters.filter(({ owner }) => owner !== fn);
    const frames: Frame[] = [];
    for (const invocation of flow.solver.settle(() => invocationsOf(flow, fn))) {
      if (isRecursive(fn, invocation)) continue;
      const { site, args, spreadAt = Infinity, through } = invocation;
      const given = args.filter(
        (_, at) => at >= spreadAt || own.some(({ position, isRest }) => at === position || isRest),
      );
      const callers =
        site && !through ? framesFor(flow, site.fn, [...given, ...outer], [...active, fn]) : [through ?? flow.top];
      for (const caller of frames.length + callers.length > MOST_FRAMES ? [flow.top] : callers) {
        frames.push(caller.enter(fn, invocation));
      }
    }
    return frames.length > 0 ? frames : [flow.top];
  });
}
