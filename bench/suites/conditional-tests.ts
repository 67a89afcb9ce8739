import { existsSync } from 'node:fs';
import { literal } from '../../src/tables/sql';
import {
  ConditionalTestsDocument,
  RateBootstrapDocument,
} from '../../test/api/generated/operations';
import type { ServerProcess } from '../../test/support/server-process';
import { timeBare } from '../harness/bare';
import { generated, referenceData } from '../harness/data';
import { OUTPUTS, people } from '../harness/people';
import { runPeer } from '../harness/peers';
import { timeFirstAudit, withServer } from '../harness/server';
import type { Comparison, Suite } from '../harness/suite';
import { median, secondsOf } from '../harness/timing';

const FACE_COLUMNS = ['age_group', 'gender', 'race'];
const RESAMPLES = 2_000;

async function* faceStudy(server: ServerProcess): AsyncIterable<Comparison> {
  const [labels, predictions] = ['labels', 'fairface'].map((name) =>
    referenceData(`faces/${name}.csv`),
  );
  if (!existsSync(labels)) return;
  const columns = FACE_COLUMNS.map(
    (name) => `actual.${name}, predicted.${name} AS predicted_${name}`,
  );
  const parquet = await generated(
    'faces-10m.parquet',
    `SELECT ${columns} FROM range(10000000) AS numbers(i)
     JOIN ${literal(labels)} AS actual ON actual.id = 1 + i % 24102
     JOIN ${literal(predictions)} AS predicted ON predicted.id = actual.id ORDER BY i`,
  );
  const modelId = await server.registerModel({
    datasetId: await server.upload(parquet),
    outputs: FACE_COLUMNS.map((name) => ({
      name,
      labelColumn: name,
      predictionColumn: `predicted_${name}`,
      positiveClass: name === 'gender' ? 'Female' : null,
    })),
  });
  const input = {
    modelId,
    attributes: FACE_COLUMNS.map((column) => ({ column })),
    conditionalTests: { conditionOn: 'PREDICTED_VALUES' as const },
  };
  const { audit } = await server.request(ConditionalTestsDocument, {
    id: await server.audit(input),
  });
  yield {
    work: `First audit with ${audit?.conditionalTests.totalCount} tests, faces repeated to 10M rows`,
    seconds: await timeFirstAudit(7, server, input),
    baseline: {
      name: 'bare group-by',
      seconds: await timeBare(7, `SELECT *, count(*) FROM ${literal(parquet)} GROUP BY ALL`),
    },
    target: { atMost: 2 },
    note: 'mutation to event, with the ten metrics',
  };
}

/** Gives a way to time one query for the selection rates of women and men. */
async function bootstrapTimer(
  server: ServerProcess,
  file: string,
): Promise<(ownSize: boolean) => Promise<number>> {
  const modelId = await server.registerModel({
    datasetId: await server.upload(file),
    outputs: OUTPUTS,
  });
  const id = await server.audit({ modelId, attributes: [{ column: 'sex' }] });
  const groups = ['Female', 'Male'].map((value) => [{ attribute: 'sex', value }]);
  return (ownSize) =>
    median(201, () =>
      secondsOf(() =>
        server.request(RateBootstrapDocument, { id, rate: 'SELECTION_RATE', groups, ownSize }),
      ),
    );
}

async function* bootstraps(server: ServerProcess): AsyncIterable<Comparison> {
  const csv = await generated('people-100k.csv', people(100e3));
  const fairlearn = await runPeer<{ perResample: number }>('fairlearn_bootstrap.py', csv, '10');
  const small = await bootstrapTimer(server, await generated('people-10k.csv', people(10e3)));
  const large = await bootstrapTimer(server, await generated('people-10m.parquet', people(10e6)));
  const medium = await bootstrapTimer(server, csv);
  yield {
    work: 'One resample of 100,000 rows, out of a query for 2,000',
    seconds: (await medium(true)) / RESAMPLES,
    baseline: { name: 'Fairlearn', seconds: fairlearn?.perResample ?? null },
    target: { fasterBy: 1_000 },
  };
  for (const ownSize of [false, true]) {
    yield {
      work: `A query for 2,000 resamples of ${ownSize ? "each group's own size" : '500 rows'}, 10M rows`,
      seconds: await large(ownSize),
      baseline: { name: '10,000 rows', seconds: await small(ownSize) },
      target: { atMost: 1.25 },
      note: 'the same time, but for noise',
    };
  }
}

export default {
  title: 'Conditional tests and bootstraps',
  async *run() {
    for (const measure of [faceStudy, bootstraps]) yield* withServer(measure);
  },
} satisfies Suite;
