import { definitionOf } from '../../../analyses/metrics/catalogue';
import { type RateName, RATES } from '../../../analyses/metrics/rates';
import { worstOf } from '../../../analyses/verdict';
import type { AuditResult } from '../../../audit/result';
import { percent } from '../../../errors/wording';
import { verdictBadge } from '../../document/badge';
import {
  type Block,
  brief,
  type Chapter,
  heading,
  omitted,
  paragraph,
  rowsOf,
} from '../../document/blocks';
import * as column from '../../document/columns';
import { type Table, tableOf } from '../../document/table';
import { capitalised, crossed } from '../../document/text';
import { type Grouping, groupingsOf, type Standing, standingsOf } from './groupings';
import { comparesCounts, withoutMirrors } from './ranking';

const MOST_PLAIN = 6;
const FEW = 3;
const MOST_RATES = 4;
const GUIDE =
  'Each group is shown against one reference group. A verdict on a metric also compares the other groups with each other, so it can be the stricter of the two.';
const USUAL_RATES: RateName[] = [
  'selectionRate',
  'falsePositiveRate',
  'falseNegativeRate',
  'accuracy',
];

export async function groups(result: AuditResult, isBrief: boolean): Promise<Chapter> {
  const title = 'Group by group';
  const all = groupingsOf(result);
  if (isBrief) {
    // A crossing is worth the room only if it reveals what the single attributes do not.
    const shown = all.filter(
      (grouping, rank) => isPlain(grouping) || (rank === 0 && fails(grouping)),
    );
    const blocks = shown
      .slice(0, FEW)
      .flatMap((grouping) => [headingOf(grouping), rowsOf(ratesTable(result, grouping))]);
    const rest = omitted(shown.length - FEW, 'grouping');
    return { title, blocks: [...blocks, ...rest].map(brief) };
  }

  const { picturesOf } = await import('./group-charts.js');
  const { groupTable } = await import('./group-export.js');
  const plain = all.filter(isPlain).slice(0, MOST_PLAIN);
  const drawn = [...plain, ...all.filter((grouping) => !isPlain(grouping)).slice(0, FEW)];
  const blocks = drawn.flatMap((grouping) => [
    headingOf(grouping),
    ...picturesOf(result, grouping, isPlain(grouping) && plain.length <= FEW ? FEW : 1),
    rowsOf(ratesTable(result, grouping), isPlain(grouping) ? 20 : 8),
  ]);
  const rest = omitted(all.length - drawn.length, 'grouping');
  const guide = result.metricResults.length > 0 ? [paragraph(GUIDE)] : [];
  return { title, blocks: [...guide, ...blocks, ...rest], tables: [groupTable(result)] };
}

function isPlain({ attributes }: Grouping): boolean {
  return attributes.length === 1;
}

function fails({ results }: Grouping): boolean {
  return results[0]?.verdict === 'FAIL';
}

function headingOf({ title, results }: Grouping): Block {
  if (results.length === 0) return heading(`By ${title}`);
  return heading(`By ${title}`, verdictBadge(worstOf(results.map(({ verdict }) => verdict))));
}

function ratesTable(result: AuditResult, grouping: Grouping): Table {
  // Unless the user asked for equal counts, a group's size alone should not mark it as failing.
  const judged = withoutMirrors(grouping.results).filter(
    (item) => result.verdict !== null || !comparesCounts(item),
  );
  const standings = standingsOf(result, grouping, judged);
  const rates = ratesToShow(result, standings).map((rate) => [
    rate,
    column.minor(
      column.estimate<Standing>(capitalised(RATES[rate].title), ({ group }) => group[rate]),
    ),
  ]);
  return tableOf('groups', standings, {
    key: column.key(crossed(grouping.attributes), ({ group }) => group.key),
    size: column.number('Rows', ({ group }) => group.size),
    ...(judged.length === 0
      ? { share: column.number<Standing>('Share', ({ group }) => group.share, percent) }
      : {
          ...Object.fromEntries(rates),
          standing: column.shown<Standing>('Against the reference', ({ badge }) =>
            column.badgeCell(badge!),
          ),
        }),
  });
}

/** The chosen metrics' rates, then the best-known others, leaving out any that no group has. */
function ratesToShow({ verdict, metrics }: AuditResult, standings: Standing[]): RateName[] {
  const chosen = verdict === null ? [] : metrics.flatMap((metric) => definitionOf(metric).rates);
  const usual = USUAL_RATES.filter(
    (rate) => !chosen.some((other) => RATES[other].among === RATES[rate].among),
  );
  return [...new Set([...chosen, ...usual])]
    .filter((rate) => standings.some(({ group }) => group[rate].value !== null))
    .slice(0, MOST_RATES);
}
