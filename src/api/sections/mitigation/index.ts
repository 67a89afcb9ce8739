import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type {
  Reweighing,
  ThresholdRemedy,
  TrainingWeight,
} from '../../../analyses/mitigation/types';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import type { Context } from '../../schema/context';
import { type Page, PageArgs, pageOf } from '../../schema/paging';
import { pageInScope, ScoreResultsArgs } from '../curves/scoped';
import type { ApiSection } from '../section';
import { MitigationInput } from './input';
import { ThresholdRemedyConnection } from './remedy';
import { ReweighingType, TrainingWeightConnection } from './reweighing';

@Resolver(() => AuditType)
class MitigationResolver {
  @FieldResolver(() => ThresholdRemedyConnection, {
    nullable: true,
    description:
      'For each output with a score and labels, and each set of attributes. Null unless mitigation was asked for.',
  })
  async thresholdRemedies(
    @Root() audit: AuditRecord,
    @Args(() => ScoreResultsArgs) args: ScoreResultsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<ThresholdRemedy> | null> {
    return pageInScope(await listOf(audit, 'thresholdRemedies'), args);
  }

  @FieldResolver(() => [ReweighingType], {
    nullable: true,
    description:
      'For each label column and each set of attributes. Null unless mitigation was asked for.',
  })
  reweighing(
    @Root() audit: AuditRecord,
    @Ctx() { resultOf }: Context,
  ): Promise<Reweighing[] | null> {
    return resultOf(audit, 'reweighing');
  }
}

@Resolver(() => ReweighingType)
class ReweighingResolver {
  @FieldResolver(() => TrainingWeightConnection, {
    description: 'One for each group and label that occur together.',
  })
  weights(
    @Root() { weights }: Reweighing,
    @Args(() => PageArgs) page: PageArgs,
  ): Page<TrainingWeight> {
    return pageOf(weights, page);
  }
}

export const mitigation: ApiSection = {
  option: {
    name: 'mitigation',
    type: MitigationInput,
    description: 'Looks for thresholds and weights that would close a gap.',
  },
  resolvers: [MitigationResolver, ReweighingResolver],
};
