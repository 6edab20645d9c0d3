import { type Ref, shallowRef } from 'vue';
import type { LabelReport } from '../../audit/report/types';
import { isGroup, type Row } from './rows';

export interface Modifiers {
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
}

/** A file manager's selection, kept by id so that it outlives a new audit. */
export class Selection {
  readonly ids = shallowRef(new Set<string>());
  readonly focusedId = shallowRef<string>();
  private anchorId?: string;

  constructor(private readonly rows: Readonly<Ref<Row[]>>) {}

  indexOf(id: string | undefined): number {
    return this.rows.value.findIndex((row) => !isGroup(row) && row.id === id);
  }

  hasAll(labels: LabelReport[]): boolean {
    return labels.length > 0 && labels.every(({ id }) => this.ids.value.has(id));
  }

  toggle(labels: LabelReport[]): void {
    const ids = new Set(this.ids.value);
    const action = this.hasAll(labels) ? 'delete' : 'add';
    for (const { id } of labels) ids[action](id);
    this.ids.value = ids;
  }

  pick(label: LabelReport, modifiers?: Modifiers): void {
    this.focusedId.value = label.id;
    const anchor = modifiers?.shiftKey ? this.indexOf(this.anchorId) : -1;
    if (anchor >= 0) {
      const index = this.indexOf(label.id);
      const range = this.rows.value.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
      this.ids.value = new Set(range.flatMap((row) => (isGroup(row) ? [] : row.id)));
      return;
    }
    this.anchorId = label.id;
    if (modifiers?.ctrlKey || modifiers?.metaKey) this.toggle([label]);
    else this.ids.value = new Set([label.id]);
  }

  /** Moves the focus by some rows, past group titles. Returns where it lands. */
  move(step: number, modifiers: Modifiers): number {
    const rows = this.rows.value;
    let index = Math.max(0, Math.min(rows.length - 1, this.indexOf(this.focusedId.value) + step));
    if (rows[index] && isGroup(rows[index])) index += index === 0 || step > 0 ? 1 : -1;
    if (rows[index])
      this.pick(rows[index] as LabelReport, { shiftKey: modifiers.shiftKey, ctrlKey: false, metaKey: false });
    return index;
  }

  clear(): void {
    this.ids.value = new Set();
    this.focusedId.value = undefined;
  }
}
