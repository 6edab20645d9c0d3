/** Replaces `length` bytes at `offset` with `text`, which holds one byte in each character. */
export interface Splice {
  offset: number;
  length: number;
  text: string;
}

/** Returns the new bytes, and the splices that turn them back. */
export function applySplices(source: Buffer, splices: Splice[]): { bytes: Buffer; inverse: Splice[] } {
  const pieces: Buffer[] = [];
  const inverse: Splice[] = [];
  let position = 0;
  let growth = 0;
  for (const { offset, length, text } of [...splices].sort((a, b) => a.offset - b.offset)) {
    pieces.push(source.subarray(position, offset), Buffer.from(text, 'latin1'));
    position = offset + length;
    inverse.push({ offset: offset + growth, length: text.length, text: source.toString('latin1', offset, position) });
    growth += text.length - length;
  }
  return { bytes: Buffer.concat([...pieces, source.subarray(position)]), inverse };
}
