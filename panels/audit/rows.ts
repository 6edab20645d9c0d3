import { groupBy } from '../../audit/collections';
import type { LabelReport } from '../../audit/report/types';

export type Column = 'text' | 'node' | 'mode' | 'fix' | 'change' | 'duplicates' | 'saving';

export interface Query {
  search: string;
  fix: '' | 'fixable' | LabelReport['fix'];
  mode: '' | LabelReport['mode'];
  change: '' | LabelReport['change'];
  group: '' | 'file' | 'rule' | 'duplicate';
  sort: Column;
  reversed: boolean;
}

export interface Group {
  title: string;
  labels: LabelReport[];
}

export type Row = LabelReport | Group;

export const isGroup = (row: Row): row is Group => 'title' in row;

export const newQuery = (): Query => ({
  search: '',
  fix: '',
  mode: '',
  change: '',
  group: '',
  sort: 'fix',
  reversed: false,
});

const FIX_ORDER = { safe: 0, review: 1, none: 2 };
const CHANGE_ORDER = { continuous: 0, event: 1, unknown: 2, once: 3, static: 4 };

/** Each column's first order puts what matters most on top. */
const SORT_KEYS: Record<Column, (label: LabelReport) => string | number> = {
  text: ({ text }) => text,
  node: ({ nodePath }) => nodePath.slice(nodePath.lastIndexOf('/') + 1),
  mode: ({ mode, recommended }) => mode + recommended,
  fix: ({ fix, saving }) => FIX_ORDER[fix] * 1e9 - saving,
  change: ({ change }) => CHANGE_ORDER[change],
  duplicates: ({ duplicates }) => -duplicates,
  saving: ({ saving }) => -saving,
};

export function sortLabels(labels: LabelReport[], column: Column, reversed: boolean): LabelReport[] {
  const keys = labels.map(SORT_KEYS[column]);
  const sign = reversed ? -1 : 1;
  const order = keys
    .map((_, index) => index)
    .sort((a, b) => (keys[a] < keys[b] ? -sign : keys[a] > keys[b] ? sign : 0));
  return order.map((index) => labels[index]);
}

export function filterLabels(labels: LabelReport[], { search, fix, mode, change }: Query): LabelReport[] {
  const patterns = search
    .split(/\s+/)
    .filter(Boolean)
    .map(
      (word) =>
        new RegExp(
          word.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`),
          'iu',
        ),
    );
  return labels.filter(
    (label) =>
      (!fix || label.fix === fix || (fix === 'fixable' && label.fix !== 'none')) &&
      (!mode || label.mode === mode) &&
      (!change || label.change === change) &&
      patterns.every((pattern) => pattern.test(label.text) || pattern.test(label.nodePath) || pattern.test(label.file)),
  );
}

export function groupLabels(labels: LabelReport[], by: Query['group']): Row[] {
  if (!by) return labels;
  const keyOf = (label: LabelReport): unknown =>
    by === 'file' ? label.file : by === 'rule' ? label.reasons[0]?.rule : label.duplicateGroup;
  const titleOf = (label: LabelReport): string =>
    by === 'file' ? label.file : by === 'rule' ? (label.reasons[0]?.message ?? '') : label.text;
  const groups = [
    ...groupBy(by === 'duplicate' ? labels.filter(({ duplicates }) => duplicates > 0) : labels, keyOf).values(),
  ];
  if (by === 'duplicate') groups.sort(([a], [b]) => b.duplicates - a.duplicates);
  const rows: Row[] = [];
  for (const members of groups) {
    rows.push({ title: titleOf(members[0]), labels: members });
    for (const member of members) rows.push(member);
  }
  return rows;
}
