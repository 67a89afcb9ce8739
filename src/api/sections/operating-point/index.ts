import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { OperatingPoint } from '../../../analyses/operating-point/types';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import type { Context } from '../../schema/context';
import type { ApiSection } from '../section';
import { OperatingPointInput } from './input';
import { OperatingPointType } from './types';

@Resolver(() => AuditType)
class OperatingPointResolver {
  @FieldResolver(() => OperatingPointType, {
    nullable: true,
    description:
      'The threshold that was chosen; with several outputs, that of the first. Null unless one was asked for.',
  })
  operatingPoint(
    @Root() audit: AuditRecord,
    @Ctx() { resultOf }: Context,
  ): Promise<OperatingPoint | null> {
    return resultOf(audit, 'operatingPoint');
  }

  @FieldResolver(() => [OperatingPointType], {
    nullable: true,
    description: 'The threshold that was chosen for each output with a score.',
  })
  operatingPoints(
    @Root() audit: AuditRecord,
    @Ctx() { resultOf }: Context,
  ): Promise<OperatingPoint[] | null> {
    return resultOf(audit, 'operatingPoints');
  }
}

export const operatingPoint: ApiSection = {
  option: {
    name: 'operatingPoint',
    type: OperatingPointInput,
    description: 'Chooses the threshold that the audit runs at.',
  },
  resolvers: [OperatingPointResolver],
};
