import { inject, type InjectionKey } from 'vue';
import type { Language } from '../audit/text';
import type { Arguments, Method, Results, Status } from '../service/api';
import type { View, ViewRequest } from '../service/link/view';

/** All that the panels know of where they run. */
export interface Host {
  language: Language;
  call<M extends Method>(method: M, request: Arguments<M>): Promise<Results[M]>;
  status(): Promise<Status>;
  /** Stops a running audit. */
  cancel(): Promise<void>;
  /** Asks what the previews have reported, and passes on what they should do. */
  view(request: ViewRequest): Promise<View>;
  openAtlasViewer(): void;
  /** Absent in a browser. */
  editor?: {
    /** Selects the label's node. Only with `mayOpen` does it leave the open document to do so. */
    reveal(labelId: string, mayOpen: boolean): Promise<void>;
    openFile(file: string): Promise<void>;
    setRuntime(on: boolean): Promise<void>;
    isMounted(): Promise<boolean>;
    setMounted(on: boolean): Promise<void>;
  };
}

export const HOST: InjectionKey<Host> = Symbol('host');

export const useHost = (): Host => inject(HOST)!;
