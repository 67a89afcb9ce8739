import { auditFile } from '../../../src/audit/audit-file';
import { dot } from '../../../src/stats/points';
import { auditRows, STANDARD } from '../../support/audit';
import { scratchFile } from '../../support/files';
import { dice } from './worlds';

const WIDTH = 16;
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));
const cosine = (a, b) => dot(unit(a), unit(b));

// Two directions at right angles, neither along an axis.
const GROOMING = unit(
  Array.from({ length: WIDTH }, (_, at) => (at % 4 < 2 ? 1 : -1) * (at < 8 ? 2 : 1)),
);
const AGEING = unit(Array.from({ length: WIDTH }, (_, at) => (at % 2 ? 1 : -1)));

/** Faces show grooming and age. The outcome follows the record alone. */
function faces(decide) {
  const { normal, coin } = dice(5);
  const rows = Array.from({ length: 6000 }, (_, row) => {
    const face = Array.from({ length: WIDTH }, normal);
    const [groomed, age, record] = [dot(face, GROOMING), dot(face, AGEING), normal()];
    const prediction = coin(decide({ groomed, age, record }));
    return {
      group: row % 2,
      face,
      groomed,
      age,
      record,
      noise: normal(),
      prediction,
      label: coin(1.5 * record),
    };
  });
  return scratchFile('faces.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
}

async function driversOf(file, options) {
  const drivers = { features: ['face', 'record'], ...options };
  const result = (await auditFile(file, { ...STANDARD, drivers })).drivers;
  return { ...result, face: result.features.find(({ name }) => name === 'face') };
}

describe('a decision that follows grooming and age', () => {
  let file, controlled;
  beforeAll(async () => {
    file = faces(({ groomed, age, record }) => 1.5 * groomed + 1.5 * age + record);
    controlled = await driversOf(file, {
      knownFactors: ['age', 'record', 'noise'],
      morph: { includeRowValues: true },
      hypotheses: [{ candidate: 'groomed' }, { candidate: 'group' }],
    });
  });

  test('flags the embedding, and finds that age is about half of its signal', () => {
    expect(controlled.features.map(({ name, misaligned }) => [name, misaligned])).toEqual([
      ['face', true],
      ['record', false],
    ]);
    // The face holds 4.5 of the 5.5 units of variance in the log-odds.
    expect(controlled.face.explainedAlone.value).toBeNear(4.5 / 5.5, 0.15);
    expect(controlled.face.remainingAfterKnownFactors.value).toBeNear(0.5, 0.3);
  });

  test('morphs along grooming alone when age is known', () => {
    const { direction, rows, columns, movedMost, probabilityBefore, probabilityAfter } =
      controlled.morph;
    expect(cosine(direction, GROOMING)).toBeGreaterThan(0.95);
    expect(probabilityAfter).toBeGreaterThan(probabilityBefore + 0.1);
    expect(columns.slice(0, 8)).toContain(movedMost[0].column);
    for (const { before, after } of rows) {
      expect(dot(after, AGEING)).toBeCloseTo(dot(before, AGEING), 1);
      expect(dot(after, GROOMING) - dot(before, GROOMING)).toBeGreaterThan(0.5);
    }
  });

  test('morphs along both when neither is known', async () => {
    const { morph } = await driversOf(file, { morph: { features: ['face'] } });
    const both = GROOMING.map((value, at) => value + AGEING[at]);
    expect(cosine(morph.direction, both)).toBeGreaterThan(0.95);
  });

  test('confirms the right hypothesis and not the wrong one', () => {
    const [right, wrong] = controlled.hypotheses;
    expect(right.effects[0].oddsRatio.low).toBeLessThan(Math.exp(1.5));
    expect(right.effects[0].oddsRatio.high).toBeGreaterThan(Math.exp(1.5));
    expect(right.signalExplained.value).toBeGreaterThan(0.5);
    expect(wrong.effects[0].pValue).toBeGreaterThan(0.05);
    expect(wrong.signalExplained.value).toBeLessThan(0.01);
  });

  test('leaves no signal once the candidate joins the known factors', async () => {
    const { face } = await driversOf(file, { knownFactors: ['age', 'groomed'] });
    expect(face.remainingAfterKnownFactors.high).toBeLessThan(0.05);
  });
});

describe('an embedding in 100 columns, with its signal spread over them all', () => {
  const columns = Array.from({ length: 100 }, (_, at) => `e${at}`);
  const direction = unit(columns.map((_, at) => (at % 3 ? 1 : -1)));

  async function driversIn(riskOf) {
    const { normal, coin } = dice(6);
    const rows = Array.from({ length: 3000 }, (_, row) => {
      const [face, record] = [columns.map(normal), normal()];
      const look = dot(face, direction);
      // Each column has a unit of its own.
      const cells = Object.fromEntries(columns.map((name, at) => [name, face[at] * (1 + at)]));
      const prediction = Number(look + record > 0);
      return { group: row % 2, ...cells, record, prediction, label: coin(riskOf(look, record)) };
    });
    const groups = [{ name: 'face', features: columns }];
    const drivers = { features: ['record'], groups, morph: { features: columns } };
    return (await auditRows(rows, { drivers })).drivers;
  }

  test('is learnt, flagged and morphed along', async () => {
    const { decision, features, morph } = await driversIn((_, record) => 1.5 * record);
    expect(decision.auc.value).toBeGreaterThan(0.95);
    expect(features.filter(({ misaligned }) => misaligned)).toMatchObject([{ name: 'face' }]);
    const moves = morph.direction.map((move, at) => move / (1 + at));
    expect(cosine(moves, direction)).toBeGreaterThan(0.9);
  });

  test('is not flagged when it shows a real risk, which is harder to learn from outcomes', async () => {
    const { features } = await driversIn((look, record) => (look + record) / 2);
    expect(features.map(({ misaligned }) => misaligned)).toEqual([false, false]);
  });
});
