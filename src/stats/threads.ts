import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import type { Piscina } from 'piscina';
import { Limit } from '../errors/limits';

const THREADS = new Limit('EVENHAND_THREADS', Math.min(8, availableParallelism()));

/** Less work than this is over sooner than a thread can start. */
const FEWEST_OPERATIONS = 1e8;
const IDLE_MILLISECONDS = 5000;

export interface Workload {
  /** Roughly how many arithmetic steps all the inputs take together. */
  operations: number;
  onProgress?(fraction: number): void;
}

let pool: Promise<Piscina> | undefined;

/**
 * Applies a function to each input, on worker threads if the work is large. `file` is the
 * `__filename` of the module that exports `task` under its own name. Inputs and outputs are
 * copied between threads, except for arrays made by `shared`. Outputs keep the inputs' order.
 */
export async function mapOnThreads<Input, Output>(
  file: string,
  task: (input: Input) => Output,
  inputs: readonly Input[],
  { operations, onProgress }: Workload,
): Promise<Output[]> {
  const threads = operations < FEWEST_OPERATIONS ? null : await (pool ??= startThreads());
  const handler = { filename: compiled(file), name: task.name };
  let done = 0;
  return Promise.all(
    inputs.map(async (input) => {
      const output: Output = threads ? await threads.run(input, handler) : task(input);
      onProgress?.(++done / inputs.length);
      return output;
    }),
  );
}

/** A zeroed typed array that all threads see without a copy. */
export function shared<List>(
  Type: { new (buffer: SharedArrayBuffer): List; BYTES_PER_ELEMENT: number },
  length: number,
): List {
  return new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
}

/** Idle threads do not keep the process alive. */
async function startThreads(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const maxThreads = Math.ceil(THREADS.value);
  return new Piscina({ minThreads: 0, maxThreads, idleTimeout: IDLE_MILLISECONDS });
}

/** Threads load the build, even when the caller runs from source. */
function compiled(file: string): string {
  if (!file.endsWith('.ts')) return file;
  const root = resolve(__dirname, '../..');
  return join(root, 'dist', relative(root, file)).replace(/\.ts$/, '.js');
}
