import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Drivers } from '../../../analyses/drivers/types';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import type { Context } from '../../schema/context';
import type { ApiSection } from '../section';
import { DriversType } from './drivers';
import { DriversInput } from './input';

@Resolver(() => AuditType)
class DriversResolver {
  @FieldResolver(() => DriversType, {
    nullable: true,
    description: 'What drives the decisions. Null unless the audit asked for it and has completed.',
  })
  drivers(@Root() audit: AuditRecord, @Ctx() { resultOf }: Context): Promise<Drivers | null> {
    return resultOf(audit, 'drivers');
  }
}

export const drivers: ApiSection = {
  option: {
    name: 'drivers',
    type: DriversInput,
    description: 'Finds features that drive decisions more than outcomes.',
  },
  resolvers: [DriversResolver],
};
