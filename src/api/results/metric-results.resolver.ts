import { Args, ArgsType, Ctx, FieldResolver, InputType, Resolver, Root } from 'type-graphql';
import type { Metric } from '../../analyses/metrics/catalogue';
import type { Comparison, Group } from '../../analyses/parity/types';
import { type Verdict, VERDICTS } from '../../analyses/verdict';
import type { AuditRecord } from '../../store/records';
import type { StoredMetricResult } from '../../store/result-parts';
import { AuditType } from '../audits/audit';
import { is } from '../lists/conditions';
import { inOrderOf, type SortKey } from '../lists/sorting';
import { pageOfView } from '../lists/views';
import type { Context } from '../schema/context';
import { defineEnum, NullableField } from '../schema/decorators';
import { type Page, PageArgs } from '../schema/paging';
import { ComparisonConnection, MetricResultConnection, MetricResultType } from './metric-result';
import { scopeOf, ScopeFilter } from './scope';
import { MetricEnum, VerdictEnum } from './values';

type Judged = Pick<Comparison, 'verdict' | 'gapOverTolerance'>;

/** A result's comparisons and groups are stored apart, so it travels with the way to them. */
interface MetricResultNode extends StoredMetricResult {
  audit: AuditRecord;
}

const worstGap: SortKey<Judged> = { field: 'gapOverTolerance', descending: true };
const SORT_KEYS = {
  WORST_GAP: [worstGap],
  WORST_VERDICT: [{ field: 'verdict', ranksOf: inOrderOf(VERDICTS) }, worstGap],
} satisfies Record<string, SortKey<Judged>[]>;
type Order = keyof typeof SORT_KEYS;

const OrderEnum = defineEnum<Order>('GapOrder', 'How to sort results that have a gap.', {
  WORST_GAP: 'The largest observed gap first, relative to its tolerance.',
  WORST_VERDICT: 'FAIL, then INCONCLUSIVE, then PASS, each with its largest gap first.',
});

@InputType({ description: 'Which metric results to give. All conditions must hold.' })
class MetricResultFilter extends ScopeFilter {
  @NullableField(() => MetricEnum, 'Only this metric.') metric?: Metric;
  @NullableField(() => VerdictEnum, 'Only this verdict.') verdict?: Verdict;
}

@InputType({ description: 'Which comparisons to give. All conditions must hold.' })
class ComparisonFilter {
  @NullableField(() => VerdictEnum, 'Only this verdict.') verdict?: Verdict;
  @NullableField(() => Boolean, 'Only gaps observed inside, or outside, the tolerance.')
  withinTolerance?: boolean;
}

@ArgsType()
class OrderedPageArgs extends PageArgs {
  @NullableField(() => OrderEnum, 'Default: the order of the groups.') orderBy?: Order;
}

@ArgsType()
class MetricResultsArgs extends OrderedPageArgs {
  @NullableField(() => MetricResultFilter, 'Default: all.') where?: MetricResultFilter;
}

@ArgsType()
class ComparisonsArgs extends OrderedPageArgs {
  @NullableField(() => ComparisonFilter, 'Default: all.') where?: ComparisonFilter;
}

@Resolver(() => AuditType)
export class MetricResultsResolver {
  @FieldResolver(() => MetricResultConnection, {
    description: "Each metric's gaps and verdict. Empty until the audit completes.",
  })
  async metricResults(
    @Root() audit: AuditRecord,
    @Args(() => MetricResultsArgs) args: MetricResultsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<MetricResultNode>> {
    const { where, orderBy } = args;
    const page = await pageOfView(await listOf(audit, 'metricResults'), args, {
      where: { ...scopeOf(where), metric: is(where?.metric), verdict: is(where?.verdict) },
      orderBy: orderBy ? SORT_KEYS[orderBy] : [],
    });
    return { ...page, nodes: page.nodes.map((result) => ({ ...result, audit })) };
  }
}

@Resolver(() => MetricResultType)
export class ComparisonsResolver {
  @FieldResolver(() => ComparisonConnection, {
    description: 'Each judged group against the reference.',
  })
  async comparisons(
    @Root() { audit, comparisonRange }: MetricResultNode,
    @Args(() => ComparisonsArgs) args: ComparisonsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<Comparison & Record<'group' | 'reference', Group>>> {
    const { where, orderBy } = args;
    const page = await pageOfView(await listOf(audit, 'comparisons'), args, {
      range: comparisonRange,
      where: { verdict: is(where?.verdict), withinTolerance: is(where?.withinTolerance) },
      orderBy: orderBy ? SORT_KEYS[orderBy] : [],
    });
    const positions = page.nodes.flatMap((node) => [node.groupIndex, node.referenceIndex]);
    const groups = (await (await listOf(audit, 'groups'))?.itemsAt(positions)) ?? [];
    const nodes = page.nodes.map((node, index) => ({
      ...node,
      group: groups[2 * index],
      reference: groups[2 * index + 1],
    }));
    return { ...page, nodes };
  }
}
