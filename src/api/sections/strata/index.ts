import { Args, ArgsType, Ctx, FieldResolver, InputType, Resolver, Root } from 'type-graphql';
import type { Metric } from '../../../analyses/metrics/catalogue';
import type { Strata, StratumResult } from '../../../analyses/strata/types';
import type { Verdict } from '../../../analyses/verdict';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import { hasValues, is } from '../../lists/conditions';
import { pageOfView } from '../../lists/views';
import { scopeOf, ScopeFilter } from '../../results/scope';
import { AttributeValueType, MetricEnum, VerdictEnum } from '../../results/values';
import type { Context } from '../../schema/context';
import { Field, NullableField } from '../../schema/decorators';
import { type Page, PageArgs } from '../../schema/paging';
import type { ApiSection } from '../section';
import { PooledResolver, StrataType } from './pooled';
import { StratumComparisonsResolver, StratumResultConnection } from './within';

@InputType({ description: 'What to hold equal when groups are compared.' })
class StrataInput {
  @Field(() => [String], 'The control columns. Each combination of their values is a stratum.')
  columns!: string[];
}

@InputType({ description: 'Which stratum results to give. All conditions must hold.' })
class StratumResultFilter extends ScopeFilter {
  @NullableField(() => [AttributeValueType], 'Values that the stratum must have.')
  stratum?: AttributeValueType[];
  @NullableField(() => MetricEnum, 'Only this metric.') metric?: Metric;
  @NullableField(() => VerdictEnum, 'Only this verdict.') verdict?: Verdict;
}

@ArgsType()
class StratumResultsArgs extends PageArgs {
  @NullableField(() => StratumResultFilter, 'Default: all.') where?: StratumResultFilter;
}

@Resolver(() => AuditType)
class StrataResolver {
  @FieldResolver(() => StrataType, {
    nullable: true,
    description: 'The gaps pooled over the strata. Null without the strata input.',
  })
  strata(@Root() audit: AuditRecord, @Ctx() { resultOf }: Context): Promise<Strata | null> {
    return resultOf(audit, 'strata');
  }

  @FieldResolver(() => StratumResultConnection, {
    nullable: true,
    description: 'Each metric within each stratum. Null without the strata input.',
  })
  async stratumResults(
    @Root() audit: AuditRecord,
    @Args(() => StratumResultsArgs) args: StratumResultsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<StratumResult> | null> {
    const results = await listOf(audit, 'stratumResults');
    const { metric, verdict, stratum } = args.where ?? {};
    const where = {
      ...scopeOf(args.where),
      metric: is(metric),
      verdict: is(verdict),
      stratum: hasValues(stratum),
    };
    return results && pageOfView(results, args, { where });
  }
}

export const strata: ApiSection = {
  option: {
    name: 'strata',
    type: StrataInput,
    description: 'Compares like with like, within the strata of control columns.',
  },
  resolvers: [StrataResolver, PooledResolver, StratumComparisonsResolver],
};
