import { Args, ArgsType, Ctx, FieldResolver, InputType, Int, Resolver, Root } from 'type-graphql';
import type { RateName } from '../../analyses/metrics/rates';
import type { Group } from '../../analyses/parity/types';
import type { AuditRecord } from '../../store/records';
import { AuditType } from '../audits/audit';
import { type Conditions, given, hasValues } from '../lists/conditions';
import { pageOfView } from '../lists/views';
import type { Context } from '../schema/context';
import { NullableField } from '../schema/decorators';
import { type Page, PageArgs } from '../schema/paging';
import { GroupConnection, GroupType, RateEnum } from './group';
import { scopeOf, ScopeFilter } from './scope';
import { AttributeValueType } from './values';

@InputType({ description: 'Which groups to give. All conditions must hold.' })
class GroupFilter extends ScopeFilter {
  @NullableField(() => [AttributeValueType], 'Values that the key must have, among others.')
  key?: AttributeValueType[];
  @NullableField(() => Int, 'The fewest rows.') minSize?: number;
  @NullableField(() => Boolean, 'Whether the group counts toward verdicts.') judged?: boolean;
}

@InputType({ description: 'How to sort groups. Undefined values come last.' })
class GroupOrder {
  @NullableField(() => RateEnum, 'The rate to sort by. Without one, groups sort by size.')
  rate?: RateName;
  @NullableField(() => Boolean, 'Highest first.') descending?: boolean;
}

@ArgsType()
class GroupsArgs extends PageArgs {
  @NullableField(() => GroupFilter, 'Default: all.') where?: GroupFilter;
  @NullableField(() => GroupOrder, 'Default: by output, attributes, class and value.')
  orderBy?: GroupOrder;
}

export function groupConditions(where: GroupFilter | null | undefined): Conditions<Group> {
  return {
    ...scopeOf(where),
    size: given(where?.minSize, (fewest) => (size) => size >= fewest),
    notJudgedBecause: given(where?.judged, (judged) => (reason) => judged === (reason === null)),
    key: hasValues(where?.key),
  };
}

@Resolver(() => AuditType)
export class GroupsResolver {
  @FieldResolver(() => GroupConnection, {
    description:
      'The groups of each attribute and each intersection. Empty until the audit completes.',
  })
  async groups(
    @Root() audit: AuditRecord,
    @Args(() => GroupsArgs) args: GroupsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<Group>> {
    const { where, orderBy } = args;
    return pageOfView(await listOf(audit, 'groups'), args, {
      where: groupConditions(where),
      orderBy: orderBy ? [{ field: orderBy.rate ?? 'size', descending: orderBy.descending }] : [],
    });
  }

  @FieldResolver(() => [GroupType], {
    description: 'All rows as one group, for each output and positive class.',
  })
  async overall(@Root() audit: AuditRecord, @Ctx() { resultOf }: Context): Promise<Group[]> {
    return (await resultOf(audit, 'overall')) ?? [];
  }
}
