import { nameOf, type Term } from '../script/terms';
import { expand, type Flow, isPlace, type Value, type Values } from './flow';
import { evaluate } from './evaluate';
import { definitionOf, isClass } from './hierarchy';

/** Engine types that a label, its node or a prefab can have. */
const MAY_LEAD_TO_LABEL = /^(Label|RichText|Node|Prefab|Scene|Asset|Event\w*|\w*Component|UIRender\w+|Renderable2D)$/;
const DEEPEST = 6;

interface Meaning {
  values: Values;
  /** The type says all that is needed, so where the value comes from is not followed. */
  isComplete: boolean;
}

const knownMeaning = (flow: Flow, type: Term | undefined): Meaning | null | undefined =>
  type && flow.memo('types', type, () => meaningOf(flow, type, 0) ?? null);

export const hasMeaning = (flow: Flow, type: Term | undefined): boolean => Boolean(knownMeaning(flow, type));

/** The values of something annotated. A type stands in for a value whose origin is lost. */
export function withType(flow: Flow, type: Term | undefined, follow: () => Values): Values {
  const meaning = knownMeaning(flow, type);
  if (!meaning) return follow();
  if (meaning.isComplete) return meaning.values;
  return expand(follow(), (value) => (isPlace(value) && value.isLost ? meaning.values : [value]));
}

function meaningOf(flow: Flow, type: Term, depth: number): Meaning | undefined {
  if (depth > DEEPEST) return undefined;
  if (type.kind === 'text') return { values: [type.text], isComplete: true };
  if (type.kind === 'object') return { values: evaluate(flow, type, flow.top), isComplete: false };
  if (type.kind === 'either' || type.kind === 'list') {
    const parts = (type.kind === 'list' ? type.items : type.parts).map((part) => meaningOf(flow, part, depth + 1));
    if (parts.includes(undefined)) return undefined;
    const values = parts.flatMap((part) => part!.values);
    const isComplete = parts.every((part) => part!.isComplete);
    if (type.kind !== 'list') return { values, isComplete };
    return { values: [flow.list(flow.top, type, () => values, type.key && ((): Value[] => [flow.lost]))], isComplete };
  }
  const definition = definitionOf(flow.modules, type);
  if (isClass(definition)) return { values: [flow.instanceOf(definition)], isComplete: true };
  if (definition === 'engine') {
    const name = nameOf(type);
    return MAY_LEAD_TO_LABEL.test(name)
      ? undefined
      : { values: [flow.lost.to('component', `cc.${name}`)], isComplete: false };
  }
  const isAlias = typeof definition === 'object' && 'kind' in definition && definition.kind === 'variable';
  return isAlias ? meaningOf(flow, definition.definition!, depth + 1) : undefined;
}
