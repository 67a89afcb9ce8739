import { auditFile } from '../../../src/audit/audit-file';
import { auditRows } from '../../support/audit';
import { describeWithData, expected, referenceData } from '../../support/files';
import { FEATURES, PLANTED, simulate } from './worlds';

const ROWS = simulate(PLANTED['a U-shaped driver'], 2400, 2);
const changed = (change) => ROWS.map((row, index) => ({ ...row, ...change(row, index) }));
const audit = (options = {}, rows = ROWS, rest = {}) =>
  auditRows(rows, { drivers: { features: FEATURES, ...options }, ...rest });
const named = ({ features }, wanted) => features.find(({ name }) => name === wanted);
const noticeOf = ({ notices }, wanted) => notices.find(({ code }) => code === wanted)?.message;

describeWithData('COMPAS', () => {
  test("gives statsmodels' logistic regression", async () => {
    const { drivers } = await auditFile(referenceData('compas.csv'), {
      outputs: [
        { name: 'risk', labelColumn: 'two_year_recid', scoreColumn: 'decile_score', threshold: 5 },
      ],
      attributes: [{ column: 'race' }],
      derivedColumns: [
        {
          name: 'black',
          from: 'race',
          mapping: [{ from: ['African-American'], to: 'yes' }],
          otherwise: 'no',
        },
      ],
      drivers: {
        features: ['age', 'priors_count'],
        hypotheses: [
          {
            candidate: 'black',
            reference: 'no',
            controls: ['age', 'priors_count', 'two_year_recid'],
          },
        ],
      },
    });
    const { coefficients, standardErrors } = expected('compas.json').logisticRegression;
    const [{ intercept, effects, controlEffects }] = drivers.hypotheses;
    const terms = [{ ...intercept, column: 'Intercept' }, ...effects, ...controlEffects];
    expect(terms.map(({ column }) => column)).toEqual(Object.keys(coefficients));
    for (const { column, coefficient, standardError, oddsRatio } of terms) {
      expect(coefficient).toBeNear(coefficients[column]);
      expect(standardError).toBeNear(standardErrors[column]);
      expect(oddsRatio.low).toBeNear(
        Math.exp(coefficients[column] - 1.959964 * standardErrors[column]),
      );
    }
  });
});

test('a seed fixes the result', async () => {
  const [first, again, other] = [await audit(), await audit(), await audit({ seed: 9 })];
  expect(again.drivers).toEqual(first.drivers);
  expect(other.drivers.decision.auc).not.toEqual(first.drivers.decision.auc);
});

test('a group is permuted as one, and its members on request', async () => {
  const groups = [{ name: 'extras', features: ['d', 'e', 'f'] }];
  const { drivers } = await audit({ features: ['a', 'b', 'c', 'e'], groups });
  expect(drivers.features.map(({ name }) => name).sort()).toEqual(['a', 'b', 'c', 'e', 'extras']);
  expect(named(drivers, 'extras')).toMatchObject({ members: ['d', 'e', 'f'], misaligned: true });
  expect(named(drivers, 'e')).toMatchObject({ misaligned: false, explainedAlone: null });
  const shares = ['a', 'b', 'c', 'extras'].map((name) => named(drivers, name).decisionShare.value);
  expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 2);
});

test('a morph climbs each side of a U-shaped driver', async () => {
  const { morph } = (await audit({ morph: { features: ['d', 'e'], includeRowValues: true } }))
    .drivers;
  expect(morph.movedMost[0].column).toBe('d');
  for (const { before, after } of morph.rows.filter(({ before }) => Math.abs(before[0]) > 0.5)) {
    expect(after[0] / before[0]).toBeGreaterThan(1);
  }
});

test('categories, missing values and constants are features like any other', async () => {
  const rows = changed(({ d, a }, index) => ({
    d: Math.abs(d) > 1.5 ? '' : Math.abs(d) > 0.7 ? 'wide' : 'narrow',
    a: index % 10 ? a : '',
    e: 7,
    f: '',
  }));
  const result = await audit({ morph: {} }, rows);
  expect(named(result.drivers, 'd').misaligned).toBe(true);
  expect(named(result.drivers, 'e').decisionImportance).toMatchObject({
    value: expect.closeTo(0, 12),
  });
  expect(noticeOf(result, 'FEATURE_VALUES_MISSING')).toContain('"a" in 240 rows');
  expect(result.drivers.morph).toMatchObject({ rowCount: 50, columns: ['a', 'b', 'c', 'e'] });
  expect(result.drivers.morph.direction.at(-1)).toBe(0);
});

test('counts the rows without a decision or an outcome', async () => {
  const rows = changed(({ prediction, label }, index) => ({
    prediction: index < 100 ? '' : prediction,
    label: prediction ? '' : label,
  }));
  const result = await audit({}, rows);
  const { rowCount, rowsWithoutDecision, outcome } = result.drivers;
  expect([rowCount, rowsWithoutDecision]).toEqual([2300, 100]);
  expect(outcome.trainingRows + outcome.heldOutRows).toBe(
    rows.filter(({ prediction }) => prediction === 0).length,
  );
  expect(noticeOf(result, 'SELECTIVE_LABELS')).toMatch(
    /0% of those with the decision "1", and 100% of the rest/,
  );
});

test('without labels, ranks the drivers and flags none', async () => {
  const outputs = [{ name: 'outcome', predictionColumn: 'prediction' }];
  const { drivers } = await audit({}, ROWS, { outputs });
  expect(named(drivers, 'd').decisionImportance.low).toBeGreaterThan(0);
  expect(named(drivers, 'd')).toMatchObject({
    misaligned: false,
    outcomeImportance: { value: null, undefinedBecause: 'The output has no label column.' },
  });
});

test('features that predict nothing get no shares, morph or signal', async () => {
  const { drivers } = await audit({
    features: ['e', 'f'],
    morph: {},
    hypotheses: [{ candidate: 'a' }],
  });
  expect(drivers.decision.betterThanChance).toBe(false);
  expect(named(drivers, 'e').decisionShare.value).toBeNull();
  expect(drivers.morph.rowCount).toBe(0);
  expect(drivers.hypotheses[0].signalExplained.value).toBeNull();
  expect(drivers.hypotheses[0].effects[0].oddsRatio.low).toBeGreaterThan(1);
});

test('explains one class of several, and says which', async () => {
  const rows = changed(({ prediction, label, e }) => ({
    prediction: e > 1 ? 'hold' : ['fail', 'pass'][prediction],
    label: ['fail', 'pass'][label],
  }));
  expect(noticeOf(await audit({}, rows), 'DRIVERS_OF_ONE_CLASS')).toContain('"fail"');
  const { drivers } = await audit({ positiveClass: 'hold' }, rows);
  expect(drivers.features[0]).toMatchObject({
    name: 'e',
    decisionShare: { value: expect.closeTo(1, 1) },
  });
});

test('samples above the row limit', async () => {
  process.env.EVENHAND_MAX_DRIVER_ROWS = '1000';
  const result = await audit().finally(() => delete process.env.EVENHAND_MAX_DRIVER_ROWS);
  expect(result.drivers.rowCount).toBe(1000);
  expect(noticeOf(result, 'ROWS_SAMPLED')).toContain('1,000 of 2,400 rows');
});

test('says why a hypothesis has no odds ratio', async () => {
  const rows = changed(({ a, b, prediction }, index) => ({
    copy: prediction + b / 100,
    sum: a + 2 * b,
    partial: index % 4 ? a : '',
    blank: '',
  }));
  const hypotheses = ['copy', 'sum', 'partial', 'blank'].map((candidate) => ({
    candidate,
    controls: candidate === 'sum' ? ['a', 'b'] : [],
  }));
  const [copy, sum, partial, blank] = (await audit({ hypotheses }, rows)).drivers.hypotheses;
  expect(copy.effects[0]).toMatchObject({ coefficient: null, pValue: null });
  expect(copy.explanation).toContain('Separation');
  expect(sum.effects[0].oddsRatio.undefinedBecause).toContain('the controls determine it');
  expect(partial).toMatchObject({ rowCount: 1800, rowsLeftOut: 600 });
  expect(blank).toMatchObject({ rowCount: 0, signalExplained: { value: null } });
});

test.each([
  [{ features: [] }, 'features', /at least one/],
  [{ features: ['a', 'prediction'] }, 'features', /is the decision/],
  [{ features: ['a', 'label'] }, 'features', /is the outcome/],
  [{ knownFactors: ['a', 'z'] }, 'knownFactors.1', /no column "z"/],
  [{ output: 'outcom' }, 'output', /Did you mean "outcome"/],
  [{ groups: [{ name: 'a', features: ['b'] }] }, 'groups.0.name', /already named/],
  [
    { groups: ['x', 'y'].map((name) => ({ name, features: ['b'] })) },
    'groups.1.features',
    /only one group/,
  ],
  [{ knownFactors: ['a'], morph: { features: ['a'] } }, 'morph.features', /Leave out "a"/],
  [{ hypotheses: [{ candidate: 'z' }] }, 'hypotheses.0.candidate', /no column "z"/],
  [
    { hypotheses: [{ candidate: 'group', reference: 'g7' }] },
    'hypotheses.0.reference',
    /no value "g7"/,
  ],
])('refuses %j', async (options, field, message) => {
  await expect(audit(options)).rejects.toMatchObject({
    field: ['drivers', ...field.split('.')],
    message: expect.stringMatching(message),
  });
});

test('refuses too few rows, and an audit without a model', async () => {
  await expect(audit({}, ROWS.slice(0, 50))).rejects.toMatchObject({ code: 'TOO_FEW_ROWS' });
  await expect(audit({}, ROWS, { outputs: undefined })).rejects.toThrow(/need decisions/);
});

test('a category of many values takes one column of room, and so costs no rows', async () => {
  const rows = Array.from({ length: 24_000 }, (_, at) => ({
    group: 'ab'[at % 2],
    label: at % 2,
    prediction: Number(at % 900 < 300),
    town: `town ${at % 900}`,
  }));
  const { drivers } = await audit({ features: ['town'] }, rows);
  expect(drivers.rowCount).toBe(rows.length);
});
