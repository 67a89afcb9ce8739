import { createHash } from 'node:crypto';
import { mkdtemp, open, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { InputError } from '../errors/input-error';
import { parseInput } from '../errors/parse';
import { quote } from '../errors/wording';
import { checkFirstRows } from './check';
import { modelsOf, openSubject } from './file-subject';
import { fileSpecification, type SpecificationInput } from './options';
import { provenanceOf } from './provenance';
import type { AuditResult } from './result';
import { type ProgressListener, runAudit } from './run';

/** A smaller file is read so quickly that an early look at its first rows saves nothing. */
const QUICK_FILE_BYTES = 5e6;

/** Audits a file, with no server and no database. Bad input throws an InputError. */
export async function auditFile(
  path: string,
  given: SpecificationInput,
  onProgress?: ProgressListener,
): Promise<AuditResult> {
  const specification = parseInput(fileSpecification, given);
  const paths = [
    path,
    ...modelsOf(specification).flatMap(({ predictions }) => predictions?.file ?? []),
  ];
  const [byteCount] = await Promise.all(paths.map(sizeOf));

  const scratch = await mkdtemp(join(tmpdir(), 'evenhand-'));
  const hashing = new AbortController();
  try {
    const files = Promise.all(paths.map((file) => fingerprint(file, hashing.signal)));
    const [findings, hashed] = await Promise.all([
      openSubject(path, specification, scratch).then(async (subject) => {
        if (byteCount > QUICK_FILE_BYTES) await checkFirstRows(subject, specification);
        return runAudit(subject, specification, onProgress);
      }),
      files,
    ]);
    return { ...findings, provenance: provenanceOf(specification, hashed) };
  } finally {
    hashing.abort();
    await rm(scratch, { recursive: true, force: true });
  }
}

async function sizeOf(path: string): Promise<number> {
  const found = await stat(path).catch(() => null);
  if (found?.isFile()) return found.size;
  const advice = found ? ' Give an ordinary file, not a folder or a pipe.' : '';
  throw new InputError('NO_SUCH_FILE', `There is no file ${quote(path)}.${advice}`);
}

async function fingerprint(
  path: string,
  signal: AbortSignal,
): Promise<{ name: string; sha256: string }> {
  const hash = createHash('sha256');
  // A stream's fresh buffers would cost half as much again as the hashing.
  const buffer = Buffer.allocUnsafe(1 << 20);
  const file = await open(path);
  try {
    for (let length; !signal.aborted && (length = (await file.read({ buffer })).bytesRead) > 0;) {
      hash.update(buffer.subarray(0, length));
    }
  } finally {
    await file.close();
  }
  return { name: basename(path), sha256: hash.digest('hex') };
}
