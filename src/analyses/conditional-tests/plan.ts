import { InputError } from '../../errors/input-error';
import { Limit } from '../../errors/limits';
import { count } from '../../errors/wording';
import type { AuditContext, BoundModel, Output } from '../context';
import { type Conditioning, finestFirst } from './conditionings';
import type { ConditionalTestOptions } from './section';

const MAX_TESTS = new Limit('EVENHAND_MAX_CONDITIONAL_TESTS', 250_000);

/** Each test repeats its conditions in words, so long values can make few tests very large. */
const MAX_MEGABYTES = new Limit('EVENHAND_MAX_CONDITIONAL_TEST_MB', 400);
const BYTES = { ofTest: 700, ofCondition: 32 };

/** This many conditionings are counted even past the limit, so that a refusal is seldom vague. */
const ALWAYS_COUNTED = 16;

export function labelledOutputs(model: BoundModel | null): Output[] {
  return model?.outputs.filter(({ actual }) => actual !== null) ?? [];
}

/** The conditionings of the context's model, each output's unconditioned one first. */
export async function planConditionings(
  context: AuditContext,
  { maxConditions = Infinity }: ConditionalTestOptions,
): Promise<Conditioning[]> {
  const conditionings: Conditioning[] = [];
  const models = 1 + context.otherModels.length;
  let tests = 0;
  for (const output of labelledOutputs(context.model).reverse()) {
    for await (const conditioning of finestFirst(context, output, maxConditions)) {
      conditionings.push(conditioning);
      tests += conditioning.cells.groups.codes.length * output.classes.values.length * models;
      if (tests > MAX_TESTS.value && conditionings.length >= ALWAYS_COUNTED) break;
    }
  }
  const made = `at least ${count(tests)} conditional tests`;
  if (tests > MAX_TESTS.value) throw tooMany(made, MAX_TESTS);
  const megabytes = conditionings.reduce((sum, one) => sum + bytesOf(one, models), 0) / 1e6;
  if (megabytes > MAX_MEGABYTES.value) {
    throw tooMany(`${made}, whose text would take ${count(megabytes)} MB`, MAX_MEGABYTES);
  }
  return conditionings.reverse();
}

function tooMany(made: string, limit: Limit): InputError {
  return new InputError(
    'TOO_MANY_TESTS',
    `This audit would make ${made}. ${limit} Choose fewer attributes, merge their values, or lower conditionalTests.maxConditions.`,
    ['conditionalTests'],
  );
}

/** Roughly. Each name is written twice: in its own field, and in the hypothesis. */
function bytesOf({ output, attributes, cells }: Conditioning, models: number): number {
  const groups = cells.groups.codes;
  let ofConditions = 0;
  attributes.forEach(({ name, categories: { values } }, index) => {
    for (const codes of groups) {
      ofConditions += BYTES.ofCondition + 2 * (name.length + (values[codes[index]]?.length ?? 0));
    }
  });
  return output.classes.values
    .map((value) => BYTES.ofTest * models + 2 * (output.name.length + value.length))
    .reduce((sum, ofTest) => sum + ofTest * groups.length + ofConditions, 0);
}
