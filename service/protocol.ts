import type { Text } from '../audit/text';
import type { EditorPort } from '../editor/port';

export interface WorkerSetup {
  root: string;
  inEditor: boolean;
}

export interface WorkerFunctions {
  /** Takes JSON, and returns a Reply as gzipped JSON: large objects would stall the thread that relays them. */
  call(method: string, requestJson: string): Promise<Uint8Array>;
}

export interface MainFunctions {
  progress(filesRead: number): void;
  /** A thrown error would lose its translations between threads. */
  editor(name: keyof EditorPort, args: unknown[]): Promise<{ result?: unknown; error?: Text }>;
}
