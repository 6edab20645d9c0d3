import { getOrAdd } from '../collections';
import { fieldAmong, isArrayAt, isObjectAt, partsOf, rootOf, type Span, valueAt } from './json-spans';
import type { Splice } from './splices';

type Path = (string | number)[];

/**
 * Collects edits to a JSON file, in the file's own indentation and line endings. It works on bytes, so that all else
 * survives as it is, a BOM or an invalid character included.
 */
export class JsonText {
  private readonly root: Span;
  private readonly parts = new Map<Span, Span[]>();
  private readonly edits: Splice[] = [];
  private readonly appended = new Map<Span, { depth: number; items: string[] }>();
  private readonly newline: string;
  private readonly indent: string;

  constructor(private readonly bytes: Buffer) {
    this.root = rootOf(bytes);
    const [first] = this.partsOf(this.root);
    const lead = first && /(\r\n|\n|\r)([ \t]*)$/.exec(bytes.toString('latin1', this.root.start, first.start));
    [this.newline, this.indent] = [lead?.[1] ?? '', lead?.[2] ?? ''];
  }

  /** The value at `path` before any edit; undefined if there is none. */
  get(path: Path): unknown {
    const span = this.find(path);
    return span && valueAt(this.bytes, span);
  }

  /** Sets a field of the object at `path`, adding it if need be. */
  set(path: Path, field: string, value: unknown): void {
    const old = this.find([...path, field]);
    const text = this.format(value, path.length + 1);
    if (old) this.replace(old.start, old.end, text);
    else this.addItem(path, `"${field}":${this.newline && ' '}${text}`);
  }

  /** Appends to the array at `path`, and returns the new item's index. */
  push(path: Path, value: unknown): number {
    return this.partsOf(this.find(path)!).length + this.addItem(path, this.format(value, path.length + 1));
  }

  removeItems(path: Path, isRemoved: (index: number) => boolean): void {
    const array = this.find(path)!;
    const items = this.partsOf(array);
    const firstKept = items.findIndex((_, index) => !isRemoved(index));
    if (firstKept < 0) return this.replace(array.start + 1, array.end - 1, '');
    if (firstKept > 0) this.replace(items[0].start, items[firstKept].start, '');
    items.forEach((item, index) => {
      if (index > firstKept && isRemoved(index)) this.replace(items[index - 1].end, item.end, '');
    });
  }

  splices(): Splice[] {
    const additions = [...this.appended].map(([container, { depth, items }]): Splice => {
      const text = items.map((item) => this.lineAt(depth + 1) + item).join(',');
      const [last] = this.partsOf(container).slice(-1);
      return last
        ? { offset: last.end, length: 0, text: `,${text}` }
        : { offset: container.start + 1, length: container.end - container.start - 2, text: text + this.lineAt(depth) };
    });
    return [...this.edits, ...additions];
  }

  private find(path: Path): Span | undefined {
    const { bytes } = this;
    return path.reduce<Span | undefined>((span, key) => {
      if (typeof key === 'number') return span && isArrayAt(bytes, span) ? this.partsOf(span)[key] : undefined;
      return span && isObjectAt(bytes, span) ? fieldAmong(bytes, this.partsOf(span), key) : undefined;
    }, this.root);
  }

  private partsOf(container: Span): Span[] {
    return getOrAdd(this.parts, container, () => partsOf(this.bytes, container));
  }

  private replace(start: number, end: number, text: string): void {
    this.edits.push({ offset: start, length: end - start, text });
  }

  private addItem(path: Path, text: string): number {
    const { items } = getOrAdd(this.appended, this.find(path)!, () => ({ depth: path.length, items: [] as string[] }));
    return items.push(text) - 1;
  }

  private lineAt(depth: number): string {
    return this.newline + this.indent.repeat(depth);
  }

  private format(value: unknown, depth: number): string {
    const text = JSON.stringify(value, null, this.newline && '\t').replace(/\n(\t*)/g, (_, tabs: string) =>
      this.lineAt(depth + tabs.length),
    );
    return Buffer.from(text).toString('latin1');
  }
}
