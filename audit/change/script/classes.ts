import type * as t from '@babel/types';
import { isNumeric } from '../texts';
import { lineOf, type SummaryBuilder } from './builder';
import { readExpression, readObject } from './expressions';
import { readFunction } from './functions';
import { readStatements } from './statements';
import { type ClassTerm, type Field, type Fn, nameOf, NOTHING, type Term } from './terms';
import { keyName, NUMBER_TERM, readType } from './types';

/** The function that runs a class's field initialisers. */
export const INITIALISER = '#fields';

const ENGINE_DECORATOR =
  /^(property|type|serializable|editable|integer|float|boolean|string|visible|tooltip|range|slide|min|max|step|displayName|displayOrder|group|multiline|override|readOnly|formerlySerializedAs)$/;

interface Decoration {
  name: string;
  first?: t.Node;
  /** The first argument, if that is a string. */
  argument?: string;
}

function decorationsOf(node: { decorators?: t.Decorator[] | null }): Decoration[] {
  return (node.decorators ?? []).map(({ expression }) => {
    const callee = expression.type === 'CallExpression' ? expression.callee : expression;
    const first = expression.type === 'CallExpression' ? expression.arguments[0] : undefined;
    return {
      name: keyName(callee.type === 'MemberExpression' ? callee.property : callee) ?? '',
      first,
      argument: first?.type === 'StringLiteral' ? keyName(first) : undefined,
    };
  });
}

function newClass(b: SummaryBuilder, name: string): ClassTerm {
  const { script } = b;
  const term: ClassTerm = {
    kind: 'class',
    name,
    script,
    isAbstract: false,
    methods: [],
    fields: new Map(),
    staticTypes: new Map(),
  };
  script.classes.push(term);
  return term;
}

export function readClass(b: SummaryBuilder, node: t.Class): ClassTerm {
  const term = newClass(b, (node.id && keyName(node.id)) ?? '');
  const registration = decorationsOf(node).find(({ name }) => name === 'ccclass');
  term.registeredAs = registration && (registration.argument ?? term.name);
  term.isAbstract = node.type === 'ClassDeclaration' && node.abstract === true;
  term.base = node.superClass ? readExpression(b, node.superClass) : undefined;
  const [onInstance, onClass] = [false, true].map((isStatic): Fn => ({
    ...b.newFunction(INITIALISER, lineOf(node)),
    home: term,
    isStatic,
  }));
  for (const part of node.body.body) {
    if (part.type === 'StaticBlock') b.inFunction(onClass, true, () => readStatements(b, part.body));
    else if (part.type === 'ClassMethod' || part.type === 'ClassPrivateMethod') {
      const method = readFunction(b, part, keyName(part.key) ?? '', term);
      method.isStatic = part.static;
      method.isInternal = part.type === 'ClassPrivateMethod' || /^pr/.test(part.accessibility ?? '');
      method.isDecorated = decorationsOf(part).some(({ name }) => !ENGINE_DECORATOR.test(name));
      term.methods.push(method);
    } else if (part.type !== 'TSDeclareMethod' && part.type !== 'TSIndexSignature') {
      b.inFunction(part.static ? onClass : onInstance, true, () => readField(b, term, part));
    }
  }
  return term;
}

/** The type that the engine is told a property has: `Foo`, `[Foo]`, `{ type: Foo }`, or in 2.x a default value. */
function propertyType(given: Term | undefined): Term | undefined {
  if (given?.kind === 'object') return propertyType(given.fields.get('type') ?? given.fields.get('default'));
  if (given?.kind === 'text') return isNumeric(given.text) ? NUMBER_TERM : undefined;
  return given && nameOf(given.kind === 'list' ? given.items[0] : given) ? given : undefined;
}

type FieldNode = t.ClassProperty | t.ClassPrivateProperty | t.ClassAccessorProperty;

function readField(b: SummaryBuilder, owner: ClassTerm, node: FieldNode): void {
  const name = keyName(node.key) ?? '';
  const value = node.value ? readExpression(b, node.value) : NOTHING;
  if (value.kind === 'function') value.name ||= name;
  if (value !== NOTHING) b.store({ kind: 'this', fn: b.fn }, name, value, lineOf(node.key));
  if (node.static) return void owner.staticTypes.set(name, readType(b, node.typeAnnotation));

  const decorations = decorationsOf(node);
  const custom = decorations.find((decoration) => !ENGINE_DECORATOR.test(decoration.name));
  const given = decorations.find((decoration) => decoration.first && /^(property|type)$/.test(decoration.name));
  const isInferredNumber = !node.typeAnnotation && node.value?.type === 'NumericLiteral';
  owner.fields.set(name, {
    type: isInferredNumber
      ? NUMBER_TERM
      : (readType(b, node.typeAnnotation) ?? (given && propertyType(readExpression(b, given.first!)))),
    isStored: decorations.length > 0,
    boundTo: custom && (custom.argument ?? name),
  });
}

/** Creator 2.x: `cc.Class({ extends, properties, statics, …methods })`. */
export function readLegacyClass(b: SummaryBuilder, node: t.ObjectExpression): ClassTerm {
  const { fields } = readObject(b, node);
  const given = fields.get('name');
  const term = newClass(b, given?.kind === 'text' ? given.text : b.script.file.replace(/^.*\/|\.\w+$/g, ''));
  term.registeredAs = term.name;
  term.base = fields.get('extends');
  const entriesOf = (object: Term | undefined): [string, Term][] =>
    object?.kind === 'object' ? [...object.fields] : [];
  const adopt = (name: string, value: Term | undefined, traits?: Partial<Fn>): boolean => {
    if (value?.kind === 'function') term.methods.push(Object.assign(value, { name, home: term }, traits));
    return value?.kind === 'function';
  };

  for (const [name, value] of fields) adopt(name === 'ctor' ? 'constructor' : name, value);
  for (const [name, value] of entriesOf(fields.get('statics'))) {
    if (!adopt(name, value, { isStatic: true })) b.store(term, name, value, lineOf(node));
  }
  for (const [name, value] of entriesOf(fields.get('properties'))) {
    const options = new Map(entriesOf(value));
    adopt(name, options.get('set') ?? options.get('notify'), { accessor: 'set' });
    const field: Field = { isStored: true, type: propertyType(value) };
    if (!adopt(name, options.get('get'), { accessor: 'get' })) term.fields.set(name, field);
  }
  // The engine exports a module's component for it.
  if (!b.script.exports.has('default')) b.export('default', term);
  return term;
}
