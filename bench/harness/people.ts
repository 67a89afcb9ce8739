import { oneOf, uniform } from './data';

// The table that most suites audit.

export const ATTRIBUTES = ['sex', 'race', 'age_group'];
export const OUTPUTS = [{ name: 'outcome', labelColumn: 'label', predictionColumn: 'prediction' }];

/** SQL: people with attributes of 2, 6 and 5 values, a label and a prediction. */
export function people(rows: number): string {
  return `
    SELECT
      ${oneOf(['Female', 'Male'], 1)} AS sex,
      ${oneOf(['Asian', 'Black', 'Hispanic', 'Native American', 'Other', 'White'], 2)} AS race,
      ${oneOf(['18-24', '25-34', '35-44', '45-59', '60+'], 3)} AS age_group,
      (${uniform(4)} < 0.4)::INTEGER AS label,
      (${uniform(5)} < 0.2 + 0.5 * label)::INTEGER AS prediction
    FROM range(${rows}) AS numbers(i)`;
}

/** The same, with a row number `i`. */
export const numberedPeople = (rows: number): string =>
  `(SELECT *, row_number() OVER () AS i FROM (${people(rows)}))`;

/** One audit by some attributes: as the API takes it, as the command does, and as bare SQL. */
export const byColumns = (names = ATTRIBUTES): { column: string }[] =>
  names.map((column) => ({ column }));

export const flagsFor = (names = ATTRIBUTES): string[] => [
  '--label',
  'label',
  '--prediction',
  'prediction',
  '--attribute',
  ...names,
];

export const groupBy = (from: string, names = ATTRIBUTES): string =>
  `SELECT ${names}, label, prediction, count(*) FROM ${from} GROUP BY ALL`;
