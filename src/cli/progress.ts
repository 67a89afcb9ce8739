import type { WriteStream } from 'node:tty';

const WIDTH = 30;

interface ProgressBar {
  update: (fraction: number) => void;
  clear: () => void;
}

/** Draws on a terminal, and does nothing on a pipe or a file. */
export function progressBar(stream: WriteStream): ProgressBar {
  let shown = '';
  const draw = (line: string): void => {
    if (stream.isTTY && line !== shown) stream.write(`\r\x1b[K${(shown = line)}`);
  };
  const update = (fraction: number): void => {
    const bar = '█'.repeat(WIDTH * fraction).padEnd(WIDTH, '░');
    draw(`Auditing ${bar} ${Math.floor(100 * fraction)}%`);
  };
  update(0);
  return { update, clear: () => draw('') };
}
