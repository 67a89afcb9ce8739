import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { literal } from '../../src/tables/sql';
import type { ServerProcess } from '../../test/support/server-process';
import { timeBare, timeBareProcess } from '../harness/bare';
import { generated } from '../harness/data';
import { byColumns, groupBy, OUTPUTS, people } from '../harness/people';
import { timeFirstAudit, timeUpload, withServer } from '../harness/server';
import type { Comparison, Suite } from '../harness/suite';
import { peakOfTree, secondsOf, timeCommand } from '../harness/timing';

function configFile(server: ServerProcess, extra: object = {}): string {
  const path = join(server.dataDir, 'audit.json');
  writeFileSync(path, JSON.stringify({ outputs: OUTPUTS, attributes: byColumns(), ...extra }));
  return path;
}

async function* tenTimesTheRows(server: ServerProcess): AsyncIterable<Comparison> {
  const timesOf = async (
    millions: number,
  ): Promise<
    Record<'upload' | 'audit' | 'command', Omit<Comparison, 'work'>> & { path: string }
  > => {
    const path = await generated(`people-${millions}m.parquet`, people(millions * 1e6));
    const { datasetId, seconds: upload } = await timeUpload(1, server, path);
    const modelId = await server.registerModel({ datasetId, outputs: OUTPUTS });
    const audit = await timeFirstAudit(3, server, { modelId, attributes: byColumns() });
    return {
      path,
      upload: { seconds: upload },
      audit: { seconds: audit, peakMegabytes: peakOfTree(server.process.pid!) },
      command: await timeCommand(3, ['audit', path, '--config', configFile(server)]),
    };
  };
  const [small, large] = [await timesOf(10), await timesOf(100)];
  for (const [step, name] of [
    ['upload', 'Upload'],
    ['audit', 'First audit'],
    ['command', 'Command'],
  ] as const) {
    yield {
      work: `${name}: 100M rows of Parquet`,
      ...large[step],
      baseline: { name: '10M rows', seconds: small[step].seconds },
      target: { atMost: 11 },
    };
  }
  yield {
    work: 'First audit: 100M rows of Parquet',
    seconds: large.audit.seconds,
    baseline: { name: 'bare group-by', seconds: await timeBare(3, groupBy(literal(large.path))) },
    target: { atMost: 2 },
  };
}

async function* joinedPredictions(server: ServerProcess): AsyncIterable<Comparison> {
  const rows = `(SELECT row_number() OVER () AS id, * FROM (${people(10e6)}))`;
  const labels = await generated(
    'labels-10m.parquet',
    `SELECT * EXCLUDE (prediction) FROM ${rows}`,
  );
  const guesses = await generated(
    'predictions-10m.parquet',
    `SELECT id, prediction FROM ${rows} ORDER BY hash(id)`,
  );
  const joinAndCount = groupBy(`${literal(labels)} LEFT JOIN ${literal(guesses)} USING (id)`);
  const baseline = { name: 'bare join and group-by', seconds: await timeBare(3, joinAndCount) };

  const model = {
    datasetId: await server.upload(labels),
    outputs: OUTPUTS,
    predictions: { datasetId: await server.upload(guesses), keyColumn: 'id' },
  };
  let modelId = '';
  yield {
    work: 'Register a joined table of 10M predictions',
    seconds: await secondsOf(async () => (modelId = await server.registerModel(model))),
    baseline,
    note: 'once for each model',
  };
  yield {
    work: 'First audit: joined table of 10M predictions',
    seconds: await timeFirstAudit(5, server, { modelId, attributes: byColumns() }),
    baseline,
    target: { atMost: 2 },
    peakMegabytes: peakOfTree(server.process.pid!),
  };
  yield {
    work: 'Command: joined table of 10M predictions',
    ...(await timeCommand(3, [
      'audit',
      labels,
      '--config',
      configFile(server, { predictions: { file: guesses, keyColumn: 'id' } }),
    ])),
    baseline: { name: 'bare process', seconds: await timeBareProcess(3, joinAndCount) },
    target: { atMost: 1.5 },
  };
}

export default {
  title: 'Scale. Peaks of the server include its workers and the uploads',
  onRequest: true,
  async *run() {
    for (const measure of [joinedPredictions, tenTimesTheRows]) yield* withServer(measure);
  },
} satisfies Suite;
