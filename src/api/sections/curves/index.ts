import { Args, ArgsType, Ctx, FieldResolver, InputType, Int, Resolver, Root } from 'type-graphql';
import type { GroupCurves, ThresholdSweep } from '../../../analyses/curves/types';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import { hasValues } from '../../lists/conditions';
import { pageOfView } from '../../lists/views';
import { scopeOf, ScopeFilter } from '../../results/scope';
import { AttributeValueType } from '../../results/values';
import type { Context } from '../../schema/context';
import { NullableField } from '../../schema/decorators';
import { type Page, PageArgs } from '../../schema/paging';
import type { ApiSection } from '../section';
import { GroupCurvesConnection } from './group-curves';
import { pageInScope, ScoreResultsArgs } from './scoped';
import { ThresholdSweepConnection } from './sweep';

@InputType({ description: 'How to draw curves. Passing it, even empty, turns them on.' })
class CurvesInput {
  @NullableField(
    () => Int,
    'About how many points a curve has, up to 1,000. Default 100, and fewer if groups are many.',
  )
  points?: number;
  @NullableField(
    () => Int,
    'The bins of each histogram and calibration curve, up to 200. Default 10.',
  )
  bins?: number;
  @NullableField(() => Int, 'How many attributes are crossed at most, up to 3. Default 1.')
  maxIntersection?: number;
}

@InputType({ description: 'Which curves to give. Empty attributes stand for all rows together.' })
class CurvesFilter extends ScopeFilter {
  @NullableField(() => [AttributeValueType], 'Values that the key must have, among others.')
  key?: AttributeValueType[];
}

@ArgsType()
class CurvesArgs extends PageArgs {
  @NullableField(() => CurvesFilter, 'Default: all.') where?: CurvesFilter;
}

@Resolver(() => AuditType)
class CurvesResolver {
  @FieldResolver(() => GroupCurvesConnection, {
    nullable: true,
    description:
      'The curves of all rows, and then of each group. Null unless curves were asked for.',
  })
  async curves(
    @Root() audit: AuditRecord,
    @Args(() => CurvesArgs) args: CurvesArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<GroupCurves> | null> {
    const curves = await listOf(audit, 'curves');
    const where = { ...scopeOf(args.where), key: hasValues(args.where?.key) };
    return curves && pageOfView(curves, args, { where });
  }

  @FieldResolver(() => ThresholdSweepConnection, {
    nullable: true,
    description: 'Accuracy and gaps against the threshold. Null unless curves were asked for.',
  })
  async thresholdSweeps(
    @Root() audit: AuditRecord,
    @Args(() => ScoreResultsArgs) args: ScoreResultsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<ThresholdSweep> | null> {
    return pageInScope(await listOf(audit, 'thresholdSweeps'), args);
  }
}

export const curves: ApiSection = {
  option: {
    name: 'curves',
    type: CurvesInput,
    description: 'Adds ROC, precision-recall and calibration curves by group.',
  },
  resolvers: [CurvesResolver],
};
