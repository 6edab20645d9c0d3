import { type BirpcReturn, createBirpc } from 'birpc';
import { createRequire } from 'module';
import { join } from 'path';
import { MessageChannel, type MessagePort, Worker } from 'worker_threads';
import { describeError, InputError } from '../audit/text';
import type { EditorPort } from '../editor/port';
import type { Status } from './api';
import { LinkHub } from './link/hub';
import type { MainFunctions, WorkerFunctions, WorkerSetup } from './protocol';
import { errorReply, packReply } from './reply';

interface Connection {
  rpc: BirpcReturn<WorkerFunctions, MainFunctions>;
  close(): void;
}

const WORKER_FILE = join(__dirname, 'worker.js');
const CANCELLED = new InputError({ en: 'The audit was cancelled.', zh: '审计已取消。' });

/** Runs requests one at a time on another thread, so that the editor or the server stays responsive. */
export class ServiceClient {
  readonly status: Status = { revision: 0, filesRead: 0 };
  readonly link = new LinkHub(this.status);
  private connection?: Connection;
  private queue: Promise<unknown> = Promise.resolve();
  private running?: string;

  constructor(
    private readonly root: string,
    private readonly editor?: EditorPort,
  ) {}

  /** Resolves to a gzipped Reply, and never rejects. */
  call(method: string, requestJson: string): Promise<Uint8Array> {
    const run = async (): Promise<Uint8Array> => {
      this.running = method;
      try {
        return await (this.connection ??= this.connect()).rpc.call(method, requestJson);
      } catch (error) {
        return packReply(errorReply(error, JSON.parse(requestJson)));
      } finally {
        if (method === 'saveProfile') this.status.revision++;
        this.running = undefined;
        this.status.filesRead = 0;
      }
    };
    const reply = this.queue.then(run);
    this.queue = reply;
    return reply;
  }

  /** Only an audit can be cancelled: a write always runs to its end. */
  cancel(): void {
    if (this.running === 'audit') this.disconnect(CANCELLED);
  }

  async close(): Promise<void> {
    this.cancel();
    await this.queue;
    this.disconnect(CANCELLED);
  }

  private disconnect(reason: Error): void {
    this.connection?.rpc.$close(reason);
    this.connection?.close();
    this.connection = undefined;
  }

  private connect(): Connection {
    const setup: WorkerSetup = { root: this.root, inEditor: this.editor !== undefined };
    const port = startWorker(setup);
    port.on('error', (error) => this.disconnect(error));
    const functions: MainFunctions = {
      progress: (filesRead) => void (this.status.filesRead = filesRead),
      editor: (name, args) =>
        (this.editor![name] as (...args: unknown[]) => Promise<unknown>)(...args).then(
          (result) => ({ result }),
          (error) => ({ error: describeError(error) }),
        ),
    };
    const rpc = createBirpc<WorkerFunctions, MainFunctions>(functions, {
      post: (message) => port.postMessage(message),
      on: (listener) => port.on('message', listener),
      timeout: -1,
    });
    return { rpc, close: () => void (port instanceof Worker ? port.terminate() : port.close()) };
  }
}

function startWorker(setup: WorkerSetup): Worker | MessagePort {
  try {
    return new Worker(WORKER_FILE, {
      workerData: { labelLens: setup },
      resourceLimits: { maxOldGenerationSizeMb: 4096 },
    });
  } catch {
    // Some of Electron's processes have no threads. The same code then runs on this one.
    const { port1, port2 } = new MessageChannel();
    (createRequire(__filename)(WORKER_FILE) as typeof import('./worker')).serve(port2, setup);
    return port1;
  }
}
