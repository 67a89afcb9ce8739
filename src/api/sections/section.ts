import type { ClassType } from 'type-graphql';

/** What an audit section adds to the schema. */
export interface ApiSection {
  /** The field of StartAuditInput that turns it on, if it needs one. */
  option?: { name: string; type: ClassType; description: string };
  /** These add its results to Audit. */
  resolvers: ClassType[];
}
