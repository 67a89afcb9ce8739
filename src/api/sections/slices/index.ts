import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Slice, SliceSearch } from '../../../analyses/slices/types';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import type { Context } from '../../schema/context';
import type { ApiSection } from '../section';
import { SliceSearchInput, SliceSearchType, SliceType } from './types';

@Resolver(() => AuditType)
class SliceSearchResolver {
  @FieldResolver(() => [SliceType], {
    nullable: true,
    description:
      'Slices that are significantly worse than the rest, strongest evidence first. Null without sliceSearch.',
  })
  slices(@Root() audit: AuditRecord, @Ctx() { resultOf }: Context): Promise<Slice[] | null> {
    return resultOf(audit, 'slices');
  }

  @FieldResolver(() => [SliceSearchType], {
    nullable: true,
    description:
      'The search of each output, and of each class that it takes as positive. Null without sliceSearch.',
  })
  sliceSearches(
    @Root() audit: AuditRecord,
    @Ctx() { resultOf }: Context,
  ): Promise<SliceSearch[] | null> {
    return resultOf(audit, 'sliceSearches');
  }
}

export const sliceSearch: ApiSection = {
  option: {
    name: 'sliceSearch',
    type: SliceSearchInput,
    description: 'Looks for slices of the rows with worse error rates.',
  },
  resolvers: [SliceSearchResolver],
};
