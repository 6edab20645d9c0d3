import { findNodeAtLocation, type JSONPath, type Node, parseTree } from 'jsonc-parser';

/** Replaces `length` bytes at `offset` with `text`, which holds one byte in each character. */
export interface Splice {
  offset: number;
  length: number;
  text: string;
}

/** Returns the new bytes, and the splices that turn them back. */
export function applySplices(bytes: Buffer, splices: Splice[]): { bytes: Buffer; inverse: Splice[] } {
  const source = bytes.toString('latin1');
  const inverse: Splice[] = [];
  let result = '';
  let position = 0;
  for (const { offset, length, text } of [...splices].sort((a, b) => a.offset - b.offset)) {
    result += source.slice(position, offset);
    inverse.push({ offset: result.length, length: text.length, text: source.slice(offset, offset + length) });
    result += text;
    position = offset + length;
  }
  return { bytes: Buffer.from(result + source.slice(position), 'latin1'), inverse };
}

const endOf = (node: Node): number => node.offset + node.length;

/**
 * Collects edits to a JSON array, in the file's own indentation and line endings. It works on bytes, so that all else
 * survives as it is, a BOM or an invalid character included.
 */
export class JsonText {
  readonly root: Node;
  private readonly edits: Splice[] = [];
  private readonly appended = new Map<Node, string[]>();
  private readonly newline: string;
  private readonly indent: string;

  constructor(bytes: Buffer) {
    const text = bytes.toString('latin1');
    const start = text.indexOf('[');
    this.root = parseTree(' '.repeat(start) + text.slice(start))!;
    const lead = /(\r\n|\n|\r)([ \t]*)$/.exec(text.slice(start, this.root.children![0].offset));
    [this.newline, this.indent] = [lead?.[1] ?? '', lead?.[2] ?? ''];
  }

  find(path: JSONPath): Node | undefined {
    return findNodeAtLocation(this.root, path);
  }

  /** Sets a field of the object at `path`, adding it if need be. */
  set(path: JSONPath, field: string, value: unknown): void {
    const old = this.find([...path, field]);
    const text = this.format(value, path.length + 1);
    if (old) this.edits.push({ offset: old.offset, length: old.length, text });
    else this.addItem(this.find(path)!, `"${field}":${this.newline && ' '}${text}`);
  }

  /** Appends to the array at `path`, and returns the new item's index. */
  push(path: JSONPath, value: unknown): number {
    const array = this.find(path)!;
    return array.children!.length + this.addItem(array, this.format(value, path.length + 1));
  }

  removeItems(path: JSONPath, isRemoved: (item: Node, index: number) => boolean): void {
    const array = this.find(path)!;
    const items = array.children!;
    const firstKept = items.findIndex((item, index) => !isRemoved(item, index));
    const cut = (from: number, to: number): void => void this.edits.push({ offset: from, length: to - from, text: '' });
    if (firstKept < 0) return cut(array.offset + 1, endOf(array) - 1);
    if (firstKept > 0) cut(items[0].offset, items[firstKept].offset);
    items.forEach((item, index) => {
      if (index > firstKept && isRemoved(item, index)) cut(endOf(items[index - 1]), endOf(item));
    });
  }

  splices(): Splice[] {
    const additions = [...this.appended].map(([container, items]): Splice => {
      let depth = 0;
      for (let node = container.parent; node; node = node.parent) if (node.type !== 'property') depth++;
      const text = items.map((item) => this.lineAt(depth + 1) + item).join(',');
      const last = container.children![container.children!.length - 1];
      return last
        ? { offset: endOf(last), length: 0, text: `,${text}` }
        : { offset: container.offset + 1, length: container.length - 2, text: text + this.lineAt(depth) };
    });
    return [...this.edits, ...additions];
  }

  private addItem(container: Node, text: string): number {
    if (!this.appended.has(container)) this.appended.set(container, []);
    return this.appended.get(container)!.push(text) - 1;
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
