import { detached } from './strings';

/** What is kept of a script: where values come from and go to. Order and control flow are dropped. */
export type Term =
  | Variable
  | Call
  | Fn
  | ClassTerm
  | ObjectTerm
  | ListTerm
  | Member
  | { kind: 'unknown' }
  /** A string or number, encoded as in texts.ts. */
  | { kind: 'text'; text: string }
  /** `sum` joins its parts in order, `mix` in any order and number, and `either` is one of them. */
  | { kind: 'sum' | 'mix' | 'either'; parts: Term[] }
  | { kind: 'this' | 'super'; fn: Fn }
  | { kind: 'element'; of: Term; key: Term }
  /** A value that a test has shown to have this `.name`. */
  | { kind: 'named'; of: Term; name: Term }
  | { kind: 'typed'; of: Term; type: Term };

export interface Member {
  kind: 'member';
  of: Term;
  name: string;
}

export interface Variable {
  kind: 'variable';
  name: string;
  /** Absent for a global. */
  owner?: Fn;
  values: Term[];
  /** Lists of what is put into it, by `push`, `set` or a computed key. */
  added?: Term[];
  /** An annotation, as a term: a name, a list, an object or a number. */
  type?: Term;
  /** For an interface or type alias, the type that it names. */
  definition?: Term;
  position?: number;
  isRest?: boolean;
  /** `name` is "*" for the whole module. */
  imported?: { from: string; name: string };
  uses?: Use[];
}

export interface Site {
  fn: Fn;
  line: number;
  /** A `timed` site is in a loop that pauses, or is the work of a tween. */
  repeats?: 'loop' | 'timed';
  /** For a call, how many conditions of its function it is under. */
  conditions?: number;
}

export interface Call extends Site {
  kind: 'call';
  callee: Term;
  /** The callee's last name; "constructor" for `new`. */
  name: string;
  args: Term[];
  /** The first spread argument, from which on positions are not known. */
  spreadAt?: number;
}

export interface Store extends Site {
  kind: 'store';
  target: Term;
  /** '' for a computed key. */
  name: string;
  key?: Term;
  value: Term;
  /** For `+=`, its right side. */
  appended?: Term;
  /** It adds to the container in the property, and does not replace it. */
  isAddition?: boolean;
}

export interface Fn {
  kind: 'function';
  name: string;
  script: Script;
  line: number;
  parent?: Fn;
  parameters: Variable[];
  returns: Term[];
  returnType?: Term;
  /** What `this` is in it: an instance of the class, or for a static member the class. Absent for plain functions. */
  home?: ClassTerm | ObjectTerm;
  isStatic?: boolean;
  accessor?: 'get' | 'set';
  isDecorated?: boolean;
  /** Private or protected. */
  isInternal?: boolean;
  /** What it does itself, without its callbacks. */
  calls: Call[];
  stores: Store[];
  /** The calls of its own name, in it or in its callbacks. */
  recursiveCalls?: Call[];
  uses?: Use[];
}

export interface Field {
  type?: Term;
  isStored: boolean;
  /** Set when a decorator of the project's own may bind it to the child of this name or path. */
  boundTo?: string;
}

export interface ClassTerm {
  kind: 'class';
  name: string;
  script: Script;
  /** The name under which the engine knows it. */
  registeredAs?: string;
  base?: Term;
  isAbstract: boolean;
  methods: Fn[];
  fields: Map<string, Field>;
  staticTypes: Map<string, Term | undefined>;
}

export interface ObjectTerm {
  kind: 'object';
  fn: Fn;
  fields: Map<string, Term>;
  /** Spread objects, and lists for computed keys. */
  others: Term[];
}

export interface ListTerm {
  kind: 'list';
  fn: Fn;
  items: Term[];
  /** Set for the entries of a map or dictionary. */
  key?: Term;
}

/** Where a value goes. Callbacks are followed along these. */
export interface Use {
  term: Term;
  /** A string is a property or export of that name, and a function is the one that returns the value. */
  into: Call | Variable | Fn | string;
  /** For a call: the argument's position, or CALLEE. */
  position: number;
}

export const CALLEE = -1;

export interface Script {
  file: string;
  /** It was not parsed, so its exports are not known. */
  isSkimmed?: boolean;
  exports: Map<string, Term>;
  /** The modules behind `export *`. */
  reexports: string[];
  /** Every module that it names. */
  imports: string[];
  /** The names that it expects without an import: globals, their members, and classes that it asks the engine for. */
  globals: Set<string>;
  classes: ClassTerm[];
  calls: Call[];
  stores: Store[];
  objects: ObjectTerm[];
  /** The uses of properties and imports, whose origin one script cannot tell. */
  uses: Use[];
}

export const UNKNOWN: Term = { kind: 'unknown' };
export const NOTHING: Term = { kind: 'either', parts: [] };

/** Members that no script can name: a container's keys, an emitter's node, and a node with all under it. */
export const KEYS = '#keys';
export const BELOW = '#below';
export const SENDER = '#sender';

export const textTerm = (text: string): Term => ({ kind: 'text', text: detached(text) });
export const either = (...parts: Term[]): Term => ({ kind: 'either', parts });
export const member = (of: Term, name: string): Member => ({ kind: 'member', of, name });
export const element = (of: Term, key: Term = UNKNOWN): Term => ({ kind: 'element', of, key });

export function nameOf(term: Term | undefined): string {
  if (term?.kind === 'variable') return term.imported && term.imported.name !== '*' ? term.imported.name : term.name;
  return term?.kind === 'member' ? term.name : '';
}

export const isEngineModule = (from: string): boolean => from === 'cc' || from.startsWith('cc/');

export const receiverOf = ({ callee }: Call): Term | undefined => (callee.kind === 'member' ? callee.of : undefined);

export function encloses(outer: Fn | undefined, inner: Fn | undefined): boolean {
  while (inner && inner !== outer) inner = inner.parent;
  return inner !== undefined;
}

function partsOf(term: Term): Term[] {
  switch (term.kind) {
    case 'variable': {
      // A callback's parameter comes from whatever the callback was handed to, as in `list.forEach(callback)`.
      const handedTo = term.position === undefined ? undefined : term.owner?.uses?.[0].into;
      const isCallback = typeof handedTo === 'object' && handedTo.kind === 'call';
      return term.owner?.parent
        ? [...term.values, ...(term.added ?? []), ...(isCallback ? [handedTo.callee] : [])]
        : [];
    }
    case 'call':
      return [term.callee, ...term.args];
    case 'sum':
    case 'mix':
    case 'either':
      return term.parts;
    case 'list':
      return term.items;
    case 'object':
      return [...term.fields.values(), ...term.others];
    case 'element':
      return [term.of, term.key];
    case 'named':
      return [term.of, term.name];
    case 'member':
    case 'typed':
      return [term.of];
    default:
      return [];
  }
}

/** The terms that these are made from, themselves included, looking through local variables. */
export function ingredientsOf(terms: Term[]): Term[] {
  const found = new Set(terms);
  for (const term of found) for (const part of partsOf(term)) found.add(part);
  return [...found];
}
