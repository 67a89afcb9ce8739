import { join } from 'node:path';
import { literal } from '../../src/tables/sql';
import { filler, generated, uniform } from './data';

/** The hiring example in one shape. */
export interface Applicants {
  title: string;
  path: string;
  /** The model's columns, if they are a table of their own. */
  predictions?: string;
}

const HIRING = join(__dirname, '../../examples/hiring.csv');
const PREDICTED = 'score, shortlisted, revised_score';

/** SQL: the example repeated, with its scores made distinct. */
const repeated = (rows: number): string =>
  `(SELECT * EXCLUDE (i) REPLACE (i AS id, round(score + 0.0009 * ${uniform(1)} * (1 - score), 8) AS score)
    FROM range(${rows}) AS numbers(i) JOIN ${literal(HIRING)} ON id = 1 + i % 5000 ORDER BY i)`;

const file = (name: string, columns: string, from = repeated(1e6)): Promise<string> =>
  generated(`applicants-${name}`, `SELECT ${columns} FROM ${from}`);

const replacing = (columns: string[], valueOf: (column: string) => string): string =>
  `* REPLACE (${columns.map((column) => `${valueOf(column)} AS ${column}`)})`;

/** First a plain CSV file of a million rows, and then files that differ from it. */
export async function applicantShapes(): Promise<Applicants[]> {
  const stores = replacing(['race'], () => `'store ' || hash(id) % 5000`);
  const classes = replacing(
    ['qualified', 'shortlisted'],
    (column) => `'class ' || (50 * ${column} + id // 5000 % 50)`,
  );
  const long = replacing(['race', 'job_level'], (column) => `rpad(${column}, 300, ' and so on')`);
  return [
    { title: 'plain', path: await file('1m.csv', '*') },
    { title: '1k', path: await file('1k.csv', '*', repeated(1e3)) },
    { title: '10M', path: await file('10m.parquet', '*', repeated(10e6)) },
    {
      title: 'wide',
      path: await file(
        'wide.csv',
        `* EXCLUDE (i), ${filler(487)}`,
        `(SELECT *, id AS i FROM ${repeated(1e5)})`,
      ),
    },
    { title: 'groups', path: await file('groups.csv', stores) },
    { title: 'classes', path: await file('classes.csv', classes) },
    { title: 'long', path: await file('long.csv', long) },
    {
      title: 'joined',
      path: await file('labels.csv', `* EXCLUDE (${PREDICTED})`),
      predictions: await file(
        'predictions.csv',
        `id, ${PREDICTED}`,
        `${repeated(1e6)} ORDER BY hash(id)`,
      ),
    },
  ];
}
