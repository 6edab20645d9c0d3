import { getOrAdd, groupBy } from '../../collections';
import { allOf, NONE } from '../../lists';
import { type ClassTerm, type Field, type Fn, isEngineModule, nameOf, type Script, type Term } from '../script/terms';
import type { Modules } from './modules';

const NOT_COMPONENTS = /^(Event\w*|Asset|CCObject|ValueType|Node|NodePool|Pool)$/;
const LONGEST_ALIAS_CHAIN = 16;

/** What a name stands for, as far as imports and constants alone tell. */
export type Definition = Term | Script | 'engine' | 'absent' | undefined;

export function definitionOf(modules: Modules, term: Term | undefined, depth = 0): Definition {
  if (!term || depth > LONGEST_ALIAS_CHAIN) return undefined;
  if (term.kind === 'typed') return definitionOf(modules, term.of, depth + 1);
  if (term.kind === 'member') {
    const holder = definitionOf(modules, term.of, depth + 1);
    if (typeof holder !== 'object') return holder;
    if ('exports' in holder) return definitionOf(modules, modules.exportOf(holder, term.name), depth + 1);
    return holder.kind === 'object' ? definitionOf(modules, holder.fields.get(term.name), depth + 1) : undefined;
  }
  if (term.kind !== 'variable' || term.definition) return term;
  if (!term.imported) {
    if (!term.owner) return term.name === 'cc' ? 'engine' : undefined;
    return term.values.length === 1 ? definitionOf(modules, term.values[0], depth + 1) : undefined;
  }
  const { from, name } = term.imported;
  if (isEngineModule(from)) return 'engine';
  const script = modules.resolve(term.owner!.script, from);
  if (!script) return 'absent';
  const exported = modules.exportOf(script, name === '*' ? 'default' : name);
  // `require` of a module that assigns `module.exports` gives that value.
  if (name === '*' && (!exported || script.exports.size > 1)) return script;
  return definitionOf(modules, exported, depth + 1);
}

/** `Mixin(Base)` has at least what Base has, however many such calls are stacked. */
function mixinBase(modules: Modules, base: Term | undefined): Term | undefined {
  const seen = new Set<Term>();
  while (base && !seen.has(base)) {
    seen.add(base);
    const definition =
      definitionOf(modules, base) ?? (base.kind === 'member' ? definitionOf(modules, base.of) : undefined);
    if (typeof definition === 'object' && 'callee' in definition) base = definition.args[0];
  }
  return base;
}

export const isClass = (definition: Definition): definition is ClassTerm =>
  typeof definition === 'object' && 'kind' in definition && definition.kind === 'class';

/** The project's classes and how they extend one another. */
export class Hierarchy {
  readonly byName: Map<string, ClassTerm[]>;
  private readonly bases = new Map<ClassTerm, Definition>();
  private readonly children = new Map<ClassTerm, ClassTerm[]>();
  private readonly lineages = new Map<ClassTerm, ClassTerm[]>();
  private readonly families = new Map<ClassTerm, ClassTerm[]>();
  private readonly inherited = new Map<ClassTerm, boolean>();
  /** The methods of each name, by their class. */
  private readonly owners = new Map<string, Map<unknown, Fn[]>>();
  /** What `methodsOf` found, for instances and for classes. */
  private readonly methods = [new Map<Fn[], Map<ClassTerm, Fn[]>>(), new Map<Fn[], Map<ClassTerm, Fn[]>>()];
  private readonly hosts = new Map<ClassTerm, ClassTerm>();
  private readonly methodsByName: Map<string, Fn[]>;
  private readonly fieldNames = new Set<string>();

  constructor(modules: Modules, classes: ClassTerm[]) {
    this.byName = groupBy(classes, (term) => term.registeredAs ?? term.name);
    this.methodsByName = groupBy(
      allOf(classes, ({ methods }) => methods),
      ({ name }) => name,
    );
    for (const term of classes) {
      const base = mixinBase(modules, term.base);
      const definition = definitionOf(modules, base) ?? this.byName.get(nameOf(base))?.find((other) => other !== term);
      this.bases.set(term, definition);
      if (isClass(definition)) getOrAdd(this.children, definition, () => []).push(term);
      for (const name of term.fields.keys()) this.fieldNames.add(name);
    }
  }

  /** The class, then its ancestors. */
  lineageOf(term: ClassTerm): ClassTerm[] {
    return getOrAdd(this.lineages, term, () => closure(term, (from) => [this.bases.get(from)].filter(isClass)));
  }

  /** The class and its descendants. */
  familyOf(term: ClassTerm): ClassTerm[] {
    return getOrAdd(this.families, term, () => closure(term, (from) => this.children.get(from) ?? []));
  }

  /** An abstract class that nothing extends is a mixin: its methods are copied onto a relative, and run as its. */
  hostOf(term: ClassTerm): ClassTerm {
    const isUsed = (candidate: ClassTerm): boolean => this.familyOf(candidate).some(({ isAbstract }) => !isAbstract);
    return term.isAbstract ? getOrAdd(this.hosts, term, () => this.lineageOf(term).find(isUsed) ?? term) : term;
  }

  isA(term: ClassTerm, ancestor: ClassTerm): boolean {
    return this.lineageOf(term).includes(ancestor);
  }

  /** Whether one object can be an instance of both. */
  overlap(a: ClassTerm, b: ClassTerm): boolean {
    return this.isA(a, this.hostOf(b)) || this.isA(b, this.hostOf(a));
  }

  /** Whether it is a method that instances of more than one class run. */
  isInherited({ home, isStatic }: Fn): boolean {
    if (home?.kind !== 'class' || isStatic) return false;
    return getOrAdd(
      this.inherited,
      home,
      () => this.familyOf(this.hostOf(home)).filter(({ isAbstract }) => !isAbstract).length > 1,
    );
  }

  isComponent(term: ClassTerm): boolean {
    const top = this.topOf(term);
    if (this.bases.get(top) === 'engine') return !NOT_COMPONENTS.test(nameOf(top.base));
    return top.base !== undefined && term.registeredAs !== undefined;
  }

  /** Whether it extends a class whose script is missing or unreadable. */
  hasAbsentBase(term: ClassTerm): boolean {
    return this.bases.get(this.topOf(term)) === 'absent';
  }

  methodsNamed(name: string): Fn[] {
    return this.methodsByName.get(name) ?? NONE;
  }

  /** What `name` can be on an instance of the class or of a subclass. */
  methodsOf(term: ClassTerm, name: string, isStatic: boolean): Fn[] {
    const named = this.methodsByName.get(name);
    if (!named) return NONE;
    const known = getOrAdd(this.methods[Number(isStatic)], named, () => new Map<ClassTerm, Fn[]>());
    return getOrAdd(known, term, () => this.findMethods(term, name, isStatic));
  }

  private findMethods(term: ClassTerm, name: string, isStatic: boolean): Fn[] {
    const byOwner = getOrAdd(this.owners, name, () => groupBy(this.methodsNamed(name), ({ home }) => home));
    const ownOf = (owner: ClassTerm): Fn[] =>
      byOwner.get(owner)?.filter((method) => !!method.isStatic === isStatic) ?? NONE;
    const inherited =
      this.lineageOf(term)
        .map(ownOf)
        .find((methods) => methods.length > 0) ?? [];
    if (isStatic || name === 'constructor') return inherited;
    const overrides = allOf(this.familyOf(term).slice(1), ownOf);
    if (inherited.length + overrides.length > 0) return [...inherited, ...overrides];
    return this.methodsNamed(name).filter(
      ({ home }) => (home as ClassTerm).isAbstract && this.overlap(term, home as ClassTerm),
    );
  }

  declares(field: string): boolean {
    return this.fieldNames.has(field);
  }

  fieldsOf(term: ClassTerm, name: string): Field[] {
    const fields: Field[] = [];
    for (const owner of this.declares(name) ? this.lineageOf(term).concat(this.familyOf(term).slice(1)) : NONE) {
      if (owner.fields.has(name)) fields.push(owner.fields.get(name)!);
    }
    return fields;
  }

  baseOf(term: ClassTerm): ClassTerm | undefined {
    return this.lineageOf(term)[1];
  }

  private topOf(term: ClassTerm): ClassTerm {
    const lineage = this.lineageOf(term);
    return lineage[lineage.length - 1];
  }
}

function closure<T>(start: T, next: (from: T) => T[]): T[] {
  const found = new Set([start]);
  for (const item of found) for (const other of next(item)) found.add(other);
  return [...found];
}
