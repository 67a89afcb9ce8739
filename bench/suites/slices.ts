import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AuditResult } from '../../src/audit/result';
import { DATA_FOLDER, generated, oneOf, uniform } from '../harness/data';
import { OUTPUTS as outputs } from '../harness/people';
import { runPeer } from '../harness/peers';
import { timeFirstAudit, withServer } from '../harness/server';
import type { Suite } from '../harness/suite';
import { peakOfTree, timeCommand } from '../harness/timing';

const CATEGORIES = [2, 3, 4, 5, 5, 6, 8].map((size, index) => {
  const values = Array.from({ length: size }, (_, value) => `value ${value}`);
  return [`kind${index}`, oneOf(values, index)];
});
const NUMBERS = [
  ['age', `18 + floor(60 * ${uniform(10)})::INTEGER`],
  ['income', `round(exp(9 + 3 * ${uniform(11)}), 2)`],
  ['usage', `round(${uniform(12)}, 4)`],
];
const COLUMNS = [...CATEGORIES, ...NUMBERS];

/** One slice of two conditions has three times the errors, so there are restatements to drop. */
const ROWS = `
  SELECT ${COLUMNS.map(([name, sql]) => `${sql} AS ${name}`)},
    (${uniform(13)} < 0.4)::INTEGER AS label,
    if(${uniform(14)} < if(kind1 = 'value 0' AND kind3 = 'value 2', 0.3, 0.1), 1 - label, label) AS prediction
  FROM range(1000000) AS numbers(i)`;

const columns = COLUMNS.map(([name]) => name);
const request = { attributes: [{ column: 'kind0' }], sliceSearch: { columns } };

export default {
  title: 'Slice search: 7 categorical and 3 numeric columns to depth 3, on 1M rows',
  async *run() {
    const csv = await generated('slices-1m.csv', ROWS);
    const pandas = await runPeer<{ reading: number; computing: number; slices: number }>(
      'pandas_slices.py',
      csv,
      ...columns,
    );

    yield* withServer(async function* (server) {
      const modelId = await server.registerModel({ datasetId: await server.upload(csv), outputs });
      yield {
        work: 'Slice search of stored rows, mutation to event',
        seconds: await timeFirstAudit(5, server, { modelId, ...request }),
        baseline: { name: 'pandas group-bys', seconds: pandas?.computing ?? null },
        target: { fasterBy: 5 },
        peakMegabytes: peakOfTree(server.process.pid!),
        note: 'server and workers, upload included',
      };
    });

    const config = join(DATA_FOLDER, 'slices.json');
    writeFileSync(config, JSON.stringify({ outputs, ...request }));
    const command = await timeCommand(3, ['audit', csv, '--config', config, '--format', 'json']);
    const [{ slicesTried }] = (JSON.parse(command.stdout) as AuditResult).sliceSearches!;
    if (pandas && pandas.slices !== slicesTried) {
      throw new Error(`pandas counted ${pandas.slices} slices, and Evenhand ${slicesTried}.`);
    }
    yield {
      work: 'Slice search by `evenhand audit`, from CSV',
      ...command,
      baseline: { name: 'pandas process', seconds: pandas?.process.seconds ?? null },
      target: { fasterBy: 5 },
      note: `${slicesTried} slices`,
    };
  },
} satisfies Suite;
