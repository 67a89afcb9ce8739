import type { ServerProcess } from '../../test/support/server-process';
import { generated } from '../harness/data';
import { byColumns, OUTPUTS } from '../harness/people';
import { withServer } from '../harness/server';
import type { Comparison, Suite } from '../harness/suite';
import { median, secondsOf } from '../harness/timing';

const COLD_RUNS = 7;
const GROUP = 'key { attribute value } size selectionRate { value low high }';
const CROSSED = 'attributes: ["store", "day"]';
const groups = (args: string): string =>
  `groups(first: 100, ${args}) { totalCount nodes { ${GROUP} } }`;

const PAGES = {
  groups: groups(`where: { ${CROSSED} }`),
  'groups, sorted by a rate': groups(`where: { ${CROSSED} }, orderBy: { rate: SELECTION_RATE }`),
  'groups, found by a value': groups('where: { key: [{ attribute: "store", value: "s3" }] }'),
  'comparisons with their groups, worst first': `metricResults(where: { ${CROSSED} }) { nodes {
    comparisons(first: 100, orderBy: WORST_GAP) { nodes { pValue group { ${GROUP} } } } } }`,
  'conditional tests, sorted by p-value': `conditionalTests(first: 100, orderBy: [{ by: P_VALUE }]) {
    totalCount nodes { hypothesis pValue decision } }`,
};

/** Some audits with `stores` × 100 groups and twice as many tests, none of them read yet. */
async function auditsOf(server: ServerProcess, stores: number): Promise<string[]> {
  const path = await generated(
    `stores-${stores}.parquet`,
    `SELECT 's' || (3 + store) AS store, 'd' || day AS day,
       hash(store, day, i) % 2 AS label, hash(i, day, store, 1) % 2 AS prediction
     FROM range(${stores}) a(store), range(100) b(day), range(40) c(i) WHERE i < 10 + hash(day, store) % 30`,
  );
  const modelId = await server.registerModel({
    datasetId: await server.upload(path),
    outputs: OUTPUTS,
  });
  const ids = [];
  for (let run = 0; run < COLD_RUNS; run++) {
    ids.push(
      await server.audit({
        modelId,
        attributes: byColumns(['store', 'day']),
        metrics: ['DISPARATE_IMPACT'],
        conditionalTests: {},
      }),
    );
  }
  return ids;
}

async function* measure(server: ServerProcess): AsyncIterable<Comparison> {
  const [warmUp, few] = [await auditsOf(server, 1), await auditsOf(server, 1)];
  const many = await auditsOf(server, 1000);

  for (const [name, page] of Object.entries(PAGES)) {
    const time = (id: string): Promise<number> =>
      secondsOf(() => server.request(`{ audit(id: "${id}") { ${page} } }`));
    const firstOfEach = ([...ids]: string[]): Promise<number> =>
      median(ids.length, () => time(ids.pop()!));
    await firstOfEach(warmUp);
    yield {
      work: `First page of ${name}`,
      seconds: await firstOfEach(many),
      baseline: { name: 'out of 100', seconds: await firstOfEach(few) },
      target: { atMost: 3 },
    };
    yield {
      work: `The same page of ${name}, asked again`,
      seconds: await median(51, () => time(many[0])),
      baseline: { name: 'out of 100', seconds: await median(51, () => time(few[0])) },
      target: { atMost: 3 },
    };
  }
}

export default {
  title:
    'Pages of 100 results out of 100,000 groups. A first page finds only what the rows above it loaded',
  onRequest: true,
  run: () => withServer(measure),
} satisfies Suite;
