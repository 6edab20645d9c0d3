import type { Text } from '../audit/text';
import type { EditorPort } from '../editor/port';

export interface WorkerSetup {
  root: string;
  inEditor: boolean;
}

export interface WorkerFunctions {
  /** Returns a Reply as gzipped JSON: a large report would otherwise stall the thread that relays it. */
  call(method: string, request: unknown): Promise<Uint8Array>;
}

export interface MainFunctions {
  progress(filesRead: number): void;
  /** A thrown error would lose its translations between threads. */
  editor(name: keyof EditorPort, args: unknown[]): Promise<{ result?: unknown; error?: Text }>;
}
