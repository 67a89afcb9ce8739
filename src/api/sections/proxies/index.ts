import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type {
  ProxyClustering,
  ProxyFeature,
  ProxyResult,
  ProxySummary,
} from '../../../analyses/proxies/types';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import type { Context } from '../../schema/context';
import type { ApiSection } from '../section';
import { ProxyClusteringType } from './clusters';
import { ProxiesInput } from './input';
import { ProxyFeatureType, ProxyResultType, ProxySummaryType } from './results';

const ifAskedFor = (description: string): { nullable: true; description: string } => ({
  nullable: true,
  description: `${description} Null unless the audit looked for proxies and has completed.`,
});

@Resolver(() => AuditType)
class ProxiesResolver {
  @FieldResolver(() => [ProxySummaryType], ifAskedFor('Whether features give each attribute away.'))
  proxySummaries(
    @Root() audit: AuditRecord,
    @Ctx() { resultOf }: Context,
  ): Promise<ProxySummary[] | null> {
    return resultOf(audit, 'proxySummaries');
  }

  @FieldResolver(
    () => [ProxyResultType],
    ifAskedFor('One for each attribute, classifier and validation.'),
  )
  proxies(@Root() audit: AuditRecord, @Ctx() { resultOf }: Context): Promise<ProxyResult[] | null> {
    return resultOf(audit, 'proxies');
  }

  @FieldResolver(
    () => [ProxyFeatureType],
    ifAskedFor("Each attribute's features, the most telling first."),
  )
  proxyFeatures(
    @Root() audit: AuditRecord,
    @Ctx() { resultOf }: Context,
  ): Promise<ProxyFeature[] | null> {
    return resultOf(audit, 'proxyFeatures');
  }

  @FieldResolver(
    () => [ProxyClusteringType],
    ifAskedFor('One for each attribute and number of clusters.'),
  )
  proxyClusterings(
    @Root() audit: AuditRecord,
    @Ctx() { resultOf }: Context,
  ): Promise<ProxyClustering[] | null> {
    return resultOf(audit, 'proxyClusterings');
  }
}

export const proxies: ApiSection = {
  option: {
    name: 'proxies',
    type: ProxiesInput,
    description: 'Measures how well features give away each attribute.',
  },
  resolvers: [ProxiesResolver],
};
