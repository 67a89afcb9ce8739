import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelOutputInput, StartAuditInput } from '../../test/api/generated/operations';
import type { ServerProcess } from '../../test/support/server-process';
import { type Applicants, applicantShapes } from '../harness/applicants';
import { byColumns } from '../harness/people';
import { timeFirstAudit, withServer } from '../harness/server';
import type { Comparison, Suite } from '../harness/suite';
import { timeCommand } from '../harness/timing';

interface Section extends Partial<StartAuditInput> {
  /** Default: predicted classes. */
  output?: Partial<ModelOutputInput>;
  isCompared?: boolean;
}

const CLASSES = { predictionColumn: 'shortlisted' };
const SCORES = { scoreColumn: 'score', threshold: 0.5 };
const features = ['job_level', 'years_experience', 'test_score', 'career_gap_years', 'referred'];

const SECTIONS: Record<string, Section> = {
  'Conditional tests': { conditionalTests: {} },
  'Model comparison': { isCompared: true },
  Curves: { output: SCORES, curves: {} },
  'Operating point and mitigation': {
    output: SCORES,
    operatingPoint: { maxFalseNegativeRate: 0.2 },
    mitigation: { tolerance: 0.05 },
  },
  Slices: { sliceSearch: { columns: ['sex', 'race', 'age', 'job_level', 'referred'] } },
  Strata: { strata: { columns: ['job_level'] } },
  'Local Law 144': { localLaw144: { sexColumn: 'sex', raceColumn: 'race' } },
  'Numeric errors': { output: { predictionColumn: 'score', numeric: true }, metrics: null },
  Proxies: { proxies: { features } },
  Drivers: { drivers: { features } },
};

type Times = [server: number, command: number];

async function timerFor(
  server: ServerProcess,
  shape: Applicants,
): Promise<(section: Section) => Promise<Times>> {
  const datasetId = await server.upload(shape.path);
  const stored = shape.predictions && {
    datasetId: await server.upload(shape.predictions),
    keyColumn: 'id',
  };
  const predictions = shape.predictions && { file: shape.predictions, keyColumn: 'id' };
  const config = join(server.dataDir, 'audit.json');

  return async ({ output = CLASSES, isCompared, ...section }) => {
    const outputs = [{ name: 'shortlist', labelColumn: 'qualified', ...output }];
    const register = (): Promise<string> =>
      server.registerModel({ datasetId, outputs, predictions: stored || null });
    const options = {
      attributes: byColumns(['sex', 'race']),
      metrics: ['FALSE_NEGATIVE_RATE_PARITY' as const],
      maxIntersection: 1,
      ...section,
    };
    const input = {
      ...options,
      modelId: await register(),
      compareWith: isCompared ? [await register()] : [],
    };
    const compareWith = isCompared ? [{ name: 'other', outputs, predictions }] : [];
    writeFileSync(config, JSON.stringify({ ...options, outputs, predictions, compareWith }));
    return [
      await timeFirstAudit(1, server, input),
      (await timeCommand(1, ['audit', shape.path, '--config', config])).seconds,
    ];
  };
}

/** A section may refuse a shape, as curves do when there are many classes. */
function describeRefusal(error: Error): string {
  if (!/"code":|^FAILED: Column/.test(error.message)) throw error;
  return 'refused';
}

async function* measure(server: ServerProcess): AsyncIterable<Comparison> {
  const [plain, ...others] = await applicantShapes();
  const timePlain = await timerFor(server, plain);
  const timers = [];
  for (const shape of others) timers.push(await timerFor(server, shape));
  for (const [work, section] of Object.entries(SECTIONS)) {
    const [seconds, command] = await timePlain(section);
    const notes = [];
    for (const [index, { title }] of others.entries()) {
      const times = await timers[index](section).then(
        (pair) => pair.map((time) => Number(time.toPrecision(2))).join('/'),
        describeRefusal,
      );
      notes.push(`${title} ${times}`);
    }
    yield {
      work,
      seconds,
      baseline: { name: 'the command', seconds: command },
      note: notes.join(', '),
    };
  }
}

export default {
  title: 'Each section on 1M rows. The notes give server/command seconds on other shapes',
  onRequest: true,
  run: () => withServer(measure),
} satisfies Suite;
