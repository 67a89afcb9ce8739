import { Args, Ctx, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import type {
  AccuracyComparison,
  ComparedGroup,
  ComparedMetric,
  ModelComparison,
} from '../../../analyses/model-comparison/types';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import { areAttributes, hasValues, is } from '../../lists/conditions';
import { pageOfView } from '../../lists/views';
import { scopeOf } from '../../results/scope';
import type { Context } from '../../schema/context';
import { Field } from '../../schema/decorators';
import { type Page } from '../../schema/paging';
import type { ApiSection } from '../section';
import { AccuracyComparisonConnection } from './accuracy';
import { AccuracyComparisonsArgs, ComparedGroupsArgs, ComparedMetricsArgs } from './arguments';
import { ComparedGroupConnection, ComparedMetricConnection } from './side-by-side';

@ObjectType('ModelComparison', { description: 'The audited model beside those in compareWith.' })
class ModelComparisonType implements ModelComparison {
  @Field(() => [String], 'Their names, the audited one first. A repeated name gets a number.')
  models!: string[];
  @Field(() => String, 'Which groups the audited model made worse, in plain words.')
  explanation!: string;
}

@Resolver(() => AuditType)
class ModelComparisonResolver {
  @FieldResolver(() => ModelComparisonType, {
    nullable: true,
    description: 'Null unless models were compared.',
  })
  modelComparison(
    @Root() audit: AuditRecord,
    @Ctx() { resultOf }: Context,
  ): Promise<ModelComparison | null> {
    return resultOf(audit, 'modelComparison');
  }

  @FieldResolver(() => AccuracyComparisonConnection, {
    description:
      'Paired tests of accuracy, overall and in each group. Empty unless models were compared.',
  })
  async accuracyComparisons(
    @Root() audit: AuditRecord,
    @Args(() => AccuracyComparisonsArgs) args: AccuracyComparisonsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<AccuracyComparison>> {
    const { where, worstFirst } = args;
    return pageOfView(await listOf(audit, 'accuracyComparisons'), args, {
      where: {
        output: is(where?.output),
        baseline: is(where?.baseline),
        change: is(where?.change),
        attributes: areAttributes(where?.attributes),
        key: hasValues(where?.key),
      },
      orderBy: worstFirst ? [{ field: 'difference' }] : [],
    });
  }

  @FieldResolver(() => ComparedGroupConnection, {
    description:
      "Each group's rates, gaps and tests, side by side. Empty unless models were compared.",
  })
  async comparedGroups(
    @Root() audit: AuditRecord,
    @Args(() => ComparedGroupsArgs) args: ComparedGroupsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<ComparedGroup>> {
    const where = { ...scopeOf(args.where), key: hasValues(args.where?.key) };
    return pageOfView(await listOf(audit, 'comparedGroups'), args, { where });
  }

  @FieldResolver(() => ComparedMetricConnection, {
    description:
      "Each metric's gaps and verdicts, side by side. Empty unless models were compared.",
  })
  async comparedMetrics(
    @Root() audit: AuditRecord,
    @Args(() => ComparedMetricsArgs) args: ComparedMetricsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<ComparedMetric>> {
    const where = { ...scopeOf(args.where), metric: is(args.where?.metric) };
    return pageOfView(await listOf(audit, 'comparedMetrics'), args, { where });
  }
}

export const modelComparison: ApiSection = {
  resolvers: [ModelComparisonResolver],
};
