import { quickAudit } from '../../test/support/scenarios';
import type { ServerProcess } from '../../test/support/server-process';
import { generated } from '../harness/data';
import { people } from '../harness/people';
import { timeFirstAudit, withServer } from '../harness/server';
import type { Comparison, Suite } from '../harness/suite';
import { secondsOf } from '../harness/timing';

const QUERIES = 2000;

async function* besideLargeAudits(server: ServerProcess): AsyncIterable<Comparison> {
  const datasetId = await server.upload(await generated('people-10m.csv', people(10e6)));
  const outputs = [{ name: 'outcome', labelColumn: 'label', predictionColumn: 'prediction' }];
  const attributes = ['sex', 'race', 'age_group'].map((column) => ({ column }));
  const large = { modelId: await server.registerModel({ datasetId, outputs }), attributes };
  const small = await quickAudit(server);
  const query = `{ audit(id: "${await server.audit(small)}") { status groups { nodes { size } } } }`;

  const measure = async (): Promise<{ queries: number; audits: number }> => ({
    queries: await percentile(0.99, QUERIES, () => server.request(query)),
    audits: await percentile(0.5, 31, () => server.audit(small)),
  });
  await measure();
  const idle = await measure();

  // One large audit is over too soon, so they follow each other, each with a full scan.
  let isMeasuring = true;
  const largeSeconds: number[] = [];
  const scanning = (async () => {
    while (isMeasuring) largeSeconds.push(await timeFirstAudit(1, server, large));
  })();
  const busy = await measure().finally(() => (isMeasuring = false));
  await scanning;

  yield {
    work: "A small query's 99th percentile, during audits of 10M rows",
    seconds: busy.queries,
    baseline: { name: 'idle', seconds: idle.queries },
    target: { atMost: 10 },
  };
  yield {
    work: 'A small audit meanwhile, mutation to event',
    seconds: busy.audits,
    baseline: { name: 'idle', seconds: idle.audits },
    note: `the quickest large one took ${Math.round(1000 * Math.min(...largeSeconds))} ms`,
  };
}

async function percentile(
  share: number,
  runs: number,
  work: () => Promise<unknown>,
): Promise<number> {
  const seconds: number[] = [];
  for (let run = 0; run < runs; run++) seconds.push(await secondsOf(work));
  return seconds.sort((a, b) => a - b)[Math.floor(share * runs)];
}

export default {
  title: 'Small work beside large',
  onRequest: true,
  run: () => withServer(besideLargeAudits),
} satisfies Suite;
