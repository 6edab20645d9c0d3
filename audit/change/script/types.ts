import type { Node, TSEntityName } from '@babel/types';
import { literal, NUMBER } from '../texts';
import type { SummaryBuilder } from './builder';
import { detached } from './strings';
import { either, member, NOTHING, type Term, textTerm, UNKNOWN } from './terms';

export const NUMBER_TERM = textTerm(NUMBER);

export function keyName(key: Node, isComputed?: boolean | null): string | undefined {
  if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return detached(String(key.value));
  if (key.type === 'PrivateName') return `#${key.id.name}`;
  return key.type === 'Identifier' && !isComputed ? detached(key.name) : undefined;
}

const entityOf = (b: SummaryBuilder, name: TSEntityName): Term =>
  name.type === 'Identifier' ? b.lookUp(name.name) : member(entityOf(b, name.left), keyName(name.right)!);

/** An annotation as the term of a typical value, where a class stands for its instances. Undefined if it says nothing. */
export function readType(b: SummaryBuilder, node: Node | null | undefined): Term | undefined {
  const listOf = (item: Node | undefined, key?: Term): Term | undefined => {
    const type = readType(b, item);
    return type && b.list([type], key);
  };
  switch (node?.type) {
    case 'TSTypeAnnotation':
    case 'TSParenthesizedType':
      return readType(b, node.typeAnnotation);
    case 'TSTypeOperator':
      return node.operator === 'readonly' ? readType(b, node.typeAnnotation) : undefined;
    case 'TSNumberKeyword':
      return NUMBER_TERM;
    case 'TSNullKeyword':
    case 'TSUndefinedKeyword':
      return NOTHING;
    case 'TSLiteralType':
      if (node.literal.type === 'NumericLiteral') return NUMBER_TERM;
      return node.literal.type === 'StringLiteral' ? textTerm(literal(node.literal.value)) : undefined;
    case 'TSArrayType':
      return listOf(node.elementType);
    case 'TSUnionType': {
      const parts = node.types.map((type) => readType(b, type)).filter((type) => type !== NOTHING);
      if (parts.includes(undefined)) return undefined;
      return parts.length === 1 ? parts[0] : either(...(parts as Term[]));
    }
    case 'TSTypeLiteral':
    case 'TSInterfaceBody': {
      const object = b.object();
      for (const part of node.type === 'TSTypeLiteral' ? node.members : node.body) {
        if (part.type !== 'TSPropertySignature') continue;
        const type = readType(b, part.typeAnnotation);
        if (type) object.fields.set(keyName(part.key) ?? '', { kind: 'typed', of: UNKNOWN, type });
      }
      object.others.push(UNKNOWN);
      return object;
    }
    case 'TSTypeReference': {
      const name = node.typeName.type === 'Identifier' ? node.typeName.name : '';
      const [first, second] = node.typeParameters?.params ?? [];
      if (/^(Readonly)?(Array|Set)$/.test(name)) return listOf(first);
      if (/^(Readonly)?Map$|^Record$/.test(name)) return listOf(second, UNKNOWN);
      if (/^(Promise|Readonly|Partial|Required|NonNullable)$/.test(name)) return readType(b, first);
      return entityOf(b, node.typeName);
    }
    default:
      return undefined;
  }
}
