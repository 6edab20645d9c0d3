import type { ClassTerm, Store } from '../script/terms';
import { ANY } from '../texts';
import { evaluate } from './evaluate';
import { expand, type Flow, isInstance, isPlace, type Value, type Values } from './flow';
import { Cell } from './solver';

/** Who a property is stored on. Scene objects are not told apart, nor are globals. */
type Holder = Exclude<Value, string>;

const bucket = (flow: Flow, table: string, holder: unknown, name: string): Cell<Store> =>
  flow.memoPair(table, name, holder, () => new Cell<Store>());

/** Sorts the stores of one property by what they store to, so that no reader has to look at them all. */
function sortStores(flow: Flow, name: string, stores: Store[]): void {
  const { solver, hierarchy } = flow;
  const file = (store: Store, target: Value): void => {
    if (typeof target === 'string') return;
    if (target.kind === 'instance') {
      solver.add(bucket(flow, 'stores', target, name), store);
      for (const ancestor of hierarchy.lineageOf(target.of).slice(1)) {
        solver.add(bucket(flow, 'stores below', ancestor, name), store);
      }
      return;
    }
    solver.add(bucket(flow, 'stores', keyOf(target), name), store);
  };
  flow.distribute(
    'stores',
    name,
    () => (name ? stores : stores.filter(({ isAddition }) => isAddition)),
    (store) => {
      for (const target of evaluate(flow, store.target, flow.top)) file(store, target);
    },
  );
}

function keyOf(holder: Holder): unknown {
  if (holder.kind === 'place') return holder.isLost && (!holder.from || holder.step === 'field') ? 'lost' : 'place';
  return holder.kind === 'library' ? 'library' : holder.kind === 'object' ? holder.term : holder;
}

/** The stores that may set `name` on the holder. */
export function storesTo(flow: Flow, holder: Holder, name: string): readonly Store[] {
  const stores = flow.stores.get(name);
  if (!stores) return [];
  sortStores(flow, name, stores);

  const read = (table: string, key: unknown): readonly Store[] => flow.solver.read(bucket(flow, table, key, name));
  const loose = read('stores', 'lost');
  if (holder.kind !== 'instance') return [...read('stores', keyOf(holder)), ...loose];
  const inherited = flow.hierarchy.lineageOf(holder.of).flatMap((term) => read('stores', flow.instanceOf(term)));
  const untyped = flow.hierarchy.isComponent(holder.of) ? read('stores', 'place') : [];
  return [...inherited, ...read('stores below', holder.of), ...untyped, ...loose];
}

export function storedOn(flow: Flow, holder: Holder, name: string): Values {
  if (!flow.stores.has(name)) return [];
  return flow.solver.read(
    flow.memoPair('stored', name, keyOf(holder), () => flow.cell(() => valuesOn(flow, holder, name))),
  );
}

function valuesOn(flow: Flow, holder: Holder, name: string): Values {
  return expand(storesTo(flow, holder, name), (store) => {
    const values = evaluate(flow, store.value, flow.top);
    // Data that is copied between lost values, field by field, is no label of a known one.
    if (holder.kind !== 'place' && store.target.kind !== 'this' && values.includes(flow.lost.to('field', name))) {
      return values.map((value) => (value === flow.lost.to('field', name) ? ANY : value));
    }
    const isInherited = isInstance(holder) && store.target.kind === 'this' && store.target.fn.home !== holder.of;
    return isInherited ? values.map((value) => narrowedTo(flow, holder.of, value)) : values;
  });
}

/** What a base class keeps of its own nodes is, for a subclass, that subclass's nodes. */
function narrowedTo(flow: Flow, subclass: ClassTerm, value: Value): Value {
  if (typeof value !== 'string' && value.kind === 'list' && !value.isNarrowed) {
    const items = (): Values =>
      flow.solver.read(value.items).map((item) => (isPlace(item) ? narrowedTo(flow, subclass, item) : item));
    return flow.memoPair('inherited lists', value, subclass, (): Value => ({
      ...value,
      items: flow.cell(items),
      isNarrowed: true,
    }));
  }
  const owner = isPlace(value) ? value.root.owner : undefined;
  if (!isPlace(value) || !owner || owner === subclass || !flow.hierarchy.isA(subclass, owner)) return value;
  return flow.instanceOf(subclass).place.follow(value.path);
}
