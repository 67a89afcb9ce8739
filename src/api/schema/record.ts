import { GraphQLDateTimeISO } from 'graphql-scalars';
import { ID, ObjectType } from 'type-graphql';
import * as z from 'zod';
import { displayName } from '../../audit/options';
import { parseInput } from '../../errors/parse';
import type { Collection } from '../../store/collection';
import type { StoredRecord } from '../../store/records';
import { Field } from './decorators';

@ObjectType()
export abstract class RecordType {
  @Field(() => ID, 'Unique, and never reused.') id!: string;
  @Field(() => GraphQLDateTimeISO, 'When it was made.') createdAt!: string;
}

export function rename<Record extends StoredRecord & { name: string | null }>(
  records: Collection<Record>,
  id: string,
  name: string,
): Promise<Record> {
  const changes = parseInput(z.object({ name: displayName }), { name });
  return records.change(id, () => changes as Partial<Record>);
}
