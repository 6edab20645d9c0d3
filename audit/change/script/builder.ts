import type { Node } from '@babel/types';
import { appended, NONE } from '../../lists';
import { detached } from './strings';
import {
  type Call,
  CALLEE,
  element,
  type Fn,
  type ListTerm,
  nameOf,
  type ObjectTerm,
  receiverOf,
  type Script,
  type Site,
  type Store,
  type Term,
  UNKNOWN,
  type Use,
  type Variable,
} from './terms';

/** A test of `subject.name` that holds when its term is true, or when it is false. */
export interface Guard {
  subject: Variable;
  name: Term;
  when: boolean;
}

const TAKES_OUT = new Set(['get', 'pop', 'shift', 'slice', 'values', 'concat']);

/** Variables and functions are given all their fields at once: V8 reads objects of one shape much faster. */
function newVariable(name: string, owner?: Fn, imported?: Variable['imported']): Variable {
  return {
    kind: 'variable',
    name: detached(name),
    owner,
    values: NONE,
    added: undefined,
    type: undefined,
    definition: undefined,
    position: undefined,
    isRest: undefined,
    imported,
    uses: undefined,
  };
}

/** The summary of one script while it is being made, with the scopes of the place being read. */
export class SummaryBuilder {
  readonly script: Script;
  /** The function being read, and the nearest one that has a `this` of its own. */
  fn: Fn;
  thisOwner: Fn;
  loop?: { sites: Site[]; pauses: boolean };
  readonly guards = new Map<Term, Guard>();
  readonly narrowed = new Map<Variable, Term>();
  private readonly globals = new Map<string, Variable>();
  private readonly scopes: Map<string, Variable>[] = [];
  private lastSelf?: { kind: 'this'; fn: Fn };
  private functionScope = 0;
  private conditions = 0;

  constructor(file: string) {
    this.script = {
      file,
      exports: new Map(),
      reexports: [],
      imports: [],
      globals: new Set(),
      classes: [],
      calls: [],
      stores: [],
      objects: [],
      uses: [],
    };
    this.fn = this.thisOwner = this.newFunction('', 1);
  }

  get self(): Term {
    if (this.lastSelf?.fn !== this.thisOwner) this.lastSelf = { kind: 'this', fn: this.thisOwner };
    return this.lastSelf;
  }

  /** Functions get their names after their bodies are read, so recursion is known only at the end. */
  finish(): Script {
    for (const call of this.script.calls) {
      for (let fn: Fn | undefined = call.fn; fn && call.name; fn = fn.parent) {
        if (fn.name === call.name) fn.recursiveCalls = appended(fn.recursiveCalls, call);
      }
    }
    return this.script;
  }

  newFunction(name: string, line: number): Fn {
    const { script, fn: parent } = this;
    return {
      kind: 'function',
      name,
      script,
      line,
      parent,
      parameters: NONE,
      returns: NONE,
      calls: NONE,
      stores: NONE,
      returnType: undefined,
      home: undefined,
      isStatic: undefined,
      accessor: undefined,
      isDecorated: undefined,
      isInternal: undefined,
      recursiveCalls: undefined,
      uses: undefined,
    };
  }

  inBlock(read: () => void): void {
    this.scopes.push(new Map());
    read();
    this.scopes.pop();
  }

  inFunction(fn: Fn, ownsThis: boolean, read: () => void): void {
    const { fn: outer, thisOwner, loop, functionScope, conditions } = this;
    this.fn = fn;
    if (ownsThis) this.thisOwner = fn;
    this.loop = undefined;
    this.functionScope = this.scopes.length;
    this.conditions = 0;
    this.inBlock(read);
    Object.assign(this, { fn: outer, thisOwner, loop, functionScope, conditions });
  }

  inLoop(read: () => void): void {
    const outer = this.loop;
    const loop = (this.loop = { sites: [] as Site[], pauses: false });
    this.inBlock(read);
    for (const site of loop.sites) {
      site.repeats = loop.pauses ? 'timed' : (site.repeats ?? 'loop');
      outer?.sites.push(site);
    }
    if (outer && loop.pauses) outer.pauses = true;
    this.loop = outer;
  }

  /** Reads code that runs only when `test` came out as `outcome`. */
  assuming<T>(test: Term, outcome: boolean, read: () => T): T {
    const guard = this.guards.get(test);
    const subject = guard?.when === outcome ? guard.subject : undefined;
    if (subject) this.narrowed.set(subject, { kind: 'named', of: subject, name: guard!.name });
    this.conditions++;
    const result = read();
    this.conditions--;
    if (subject) this.narrowed.delete(subject);
    return result;
  }

  declare(name: string, isHoisted = false): Variable {
    const scope = this.scopes[isHoisted ? this.functionScope : this.scopes.length - 1];
    let variable = scope.get(name);
    if (!variable) scope.set(name, (variable = newVariable(name, this.fn)));
    return variable;
  }

  lookUp(name: string): Variable {
    for (let depth = this.scopes.length - 1; depth >= 0; depth--) {
      const variable = this.scopes[depth].get(name);
      if (variable) return variable;
    }
    if (!this.globals.has(name)) {
      this.globals.set(name, newVariable(name));
      this.script.globals.add(name);
    }
    return this.globals.get(name)!;
  }

  importOf(from: string, name: string): Variable {
    return newVariable(name, this.fn, { from: this.module(from), name });
  }

  module(from: string): string {
    if (!this.script.imports.includes(from)) this.script.imports.push(detached(from));
    return from;
  }

  export(name: string, term: Term): void {
    this.script.exports.set(name, term);
    this.use(term, name);
  }

  list(items: Term[], key?: Term): ListTerm {
    return { kind: 'list', fn: this.fn, items, key };
  }

  object(): ObjectTerm {
    return { kind: 'object', fn: this.fn, fields: new Map(), others: [] };
  }

  assign(variable: Variable, value: Term): void {
    variable.values = appended(variable.values, value);
    this.narrowed.delete(variable);
    this.use(value, variable);
  }

  store(target: Term, name: string, value: Term, line: number): Store {
    const store: Store = { kind: 'store', fn: this.fn, line, target, name, value };
    this.script.stores.push(store);
    this.fn.stores = appended(this.fn.stores, store);
    this.loop?.sites.push(store);
    if (name) this.use(value, name);
    return store;
  }

  /** Records that `contents` are put into the container that `holder` names. */
  addTo(holder: Term, contents: ListTerm, line: number, depth = 0): void {
    if (holder.kind === 'variable') {
      holder.added = appended(holder.added, contents);
      this.use(contents, holder);
      // A local alias stands for the container that it was given.
      const isAlias = holder.values.length === 1 && depth < 3;
      if (isAlias) this.addTo(holder.values[0], contents, line, depth + 1);
    } else if (holder.kind === 'member') this.store(holder.of, holder.name, contents, line).isAddition = true;
    else if (holder.kind === 'this') this.store(holder, '', contents, line).isAddition = true;
    else if (holder.kind === 'element') this.addTo(holder.of, this.list([contents], holder.key), line, depth);
    else if (holder.kind === 'typed' || holder.kind === 'named') this.addTo(holder.of, contents, line, depth);
    else if (holder.kind === 'either') for (const part of holder.parts) this.addTo(part, contents, line, depth);
    else if (holder.kind === 'call' && holder.name === 'get' && receiverOf(holder)) {
      this.addTo(element(receiverOf(holder)!, holder.args[0]), contents, line, depth);
    }
  }

  call(callee: Term, args: Term[], line: number, spreadAt?: number): Call {
    const { fn, conditions } = this;
    const call: Call = { kind: 'call', fn, line, conditions, callee, name: nameOf(callee), args, spreadAt };
    this.script.calls.push(call);
    this.fn.calls = appended(this.fn.calls, call);
    this.loop?.sites.push(call);
    this.use(callee, call, CALLEE);
    for (let position = 0; position < args.length; position++) this.use(args[position], call, position);
    return call;
  }

  /** Records where a term goes, if it may be a function or a container of them. */
  use(term: Term, into: Use['into'], position = 0): void {
    switch (term.kind) {
      case 'variable':
      case 'function':
        if (term.kind === 'variable' && (term.imported || !term.owner)) this.script.uses.push({ term, into, position });
        else term.uses = appended(term.uses, { term, into, position });
        return;
      case 'member':
        return void this.script.uses.push({ term, into, position });
      case 'element':
      case 'typed':
        return this.use(term.of, into, position);
      case 'either':
      case 'list':
        for (const part of term.kind === 'list' ? term.items : term.parts) this.use(part, into, position);
        return;
      case 'call':
        if (TAKES_OUT.has(term.name)) this.use(receiverOf(term) ?? UNKNOWN, into, position);
    }
  }
}

export const lineOf = (node: Node): number => node.loc!.start.line;
