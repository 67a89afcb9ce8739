import { ArgsType, Int } from 'type-graphql';
import { type ResamplingOptions, resamplingOptions } from '../../../analyses/bootstrap/options';
import type { RateName } from '../../../analyses/metrics/rates';
import { RateEnum } from '../../results/group';
import { AttributeValueType } from '../../results/values';
import { Field, NullableField } from '../../schema/decorators';

@ArgsType()
export class ResamplingArgs implements Partial<ResamplingOptions> {
  @NullableField(() => Int, 'How many resamples to draw. Default 2,000; at most 100,000.')
  resamples?: number;
  @NullableField(() => Int, 'The rows in each resample. Default 500; at most 1,000,000.')
  sampleSize?: number;
  @NullableField(
    () => Boolean,
    'Draw as many rows as each proportion has, not sampleSize, so that the spread is its sampling error.',
  )
  ownSize?: boolean;
  @NullableField(() => Int, 'Roughly the most bins in a histogram. Default 30; at most 200.')
  bins?: number;
  @NullableField(() => Int, 'The seed of the draws. Default 1.') seed?: number;
}

@ArgsType()
export class RateArgs extends ResamplingArgs {
  @Field(() => RateEnum, 'The rate to resample.') rate!: RateName;
}

@ArgsType()
export class GroupsRateArgs extends RateArgs {
  @Field(
    () => [[AttributeValueType]],
    'The keys of 1 to 20 groups. An empty key stands for all rows.',
  )
  groups!: AttributeValueType[][];
  @NullableField(() => String, "The output's name, if there are several.") output?: string;
  @NullableField(() => String, 'The class taken as positive, if several were audited.')
  positiveClass?: string;
}

const DEFAULTS = resamplingOptions.parse({});

/** About this many draws take as long as resolving one plain field. */
const DRAWS_PER_FIELD = 10;

/** For a field that resamples some distributions. */
export function complexityOf(
  distributions: number,
  { args, childComplexity }: { args: ResamplingArgs; childComplexity: number },
): number {
  const draws = distributions * Math.max(1, args.resamples ?? DEFAULTS.resamples);
  return Math.ceil(draws / DRAWS_PER_FIELD) + childComplexity;
}
