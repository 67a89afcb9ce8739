// Run at each release, after building: npx tsx test/support/make-data-directory.ts
// It adds this version's data directory to the fixtures. Earlier ones are never changed or removed.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { VERSION } from '../../src/audit/provenance';
import * as op from '../api/generated/operations';
import { everythingQuery } from './every-field';
import { COMMAND, ServerProcess } from './server-process';

const ROWS = 300;
const folder = join(__dirname, '../fixtures/data-directories', VERSION);
const dataDir = join(folder, 'data');

async function fill(server: ServerProcess) {
  const hiring = readFileSync(join(__dirname, '../../examples/hiring.csv'), 'utf8');
  const [header, ...rows] = hiring.split('\n').slice(0, 1 + ROWS);
  const datasetId = await server.createDataset([header, ...rows].join('\n'), 'hiring.csv');
  await server.request(op.DeriveColumnDocument, {
    input: { datasetId, name: 'age_band', from: 'age', cutPoints: [40] },
  });
  const scores = rows.map((row) => row.split(',')).map((cells) => `${cells[0]},${cells.at(-1)}`);
  const predictionsId = await server.createDataset(
    ['id,new_score', ...scores.reverse()].join('\n'),
    'scores.csv',
  );

  const output = { name: 'shortlist', labelColumn: 'qualified', threshold: 0.5 };
  const plain = await server.registerModel({
    datasetId,
    outputs: [{ ...output, scoreColumn: 'score' }],
  });
  const joined = await server.registerModel({
    name: 'revised',
    datasetId,
    outputs: [{ ...output, scoreColumn: 'new_score' }],
    predictions: { datasetId: predictionsId, keyColumn: 'id' },
  });

  const wizardId = (await server.request(op.StartWizardDocument, {})).startWizard.wizard.id;
  for (const answer of ['EQUAL_REPRESENTATION', 'PROPORTIONAL_TO_GROUP_SIZE'] as const)
    await server.request(op.AnswerWizardDocument, { id: wizardId, answers: [answer] });

  const features = ['years_experience', 'test_score', 'career_gap_years'];
  // Its many small groups make a list long enough to be stored with an index.
  await server.audit({
    name: 'long lists',
    datasetId,
    attributes: [{ column: 'age', categorical: true }, { column: 'sex' }, { column: 'race' }],
  });
  const input = {
    modelId: joined,
    attributes: [{ column: 'age_band' }],
    wizardId,
    favourableClass: '1',
  };
  const auditId = await server.audit({
    ...input,
    name: 'every section',
    compareWith: [plain],
    conditionalTests: {},
    operatingPoint: { maxFalseNegativeRate: 0.2 },
    curves: { points: 5, bins: 3 },
    mitigation: {},
    sliceSearch: { columns: ['job_level', 'referred'] },
    strata: { columns: ['job_level'] },
    localLaw144: { sexColumn: 'sex', raceColumn: 'race' },
    proxies: { features },
    drivers: { features },
  });
  return { wizardId, auditId };
}

async function main() {
  mkdirSync(join(folder, '..'), { recursive: true });
  mkdirSync(folder);
  const env = { ...process.env, DATABASE_URL: undefined };
  const token =
    `${execFileSync(process.execPath, [COMMAND, 'token', 'create', 'fixture', '--data-dir', dataDir], { env })}`.trim();
  const server = await ServerProcess.start(dataDir, {}, { token });
  try {
    const { wizardId, auditId } = await fill(server);
    const query = everythingQuery(1);
    const answer = await server.request(query, { wizardId });
    writeFileSync(join(folder, 'query.graphql'), query);
    writeFileSync(
      join(folder, 'expected.json'),
      JSON.stringify({ token, wizardId, auditId, answer }),
    );
  } finally {
    await server.stop();
  }
  for (const file of ['server.lock', 'reserve']) rmSync(join(dataDir, file));
}

void main();
