import { MOST_GROUPS } from '../../../analyses/bootstrap/options';
import { describeKey } from '../../../analyses/group-key';
import type { Group } from '../../../analyses/parity/types';
import { InputError } from '../../../errors/input-error';
import { quote } from '../../../errors/wording';
import type { List } from '../../lists/list';
import { pageOfView } from '../../lists/views';
import { groupConditions } from '../../results/groups.resolver';
import type { GroupsRateArgs } from './arguments';

/** The one group that has each key. */
export async function findGroups(
  stored: Record<'groups' | 'overall', List<Group>>,
  { groups: keys, output, positiveClass }: GroupsRateArgs,
): Promise<Group[]> {
  if (keys.length === 0 || keys.length > MOST_GROUPS) {
    throw new InputError('INVALID_INPUT', `Give from 1 to ${MOST_GROUPS} groups.`);
  }
  const find = async (key: (typeof keys)[number]): Promise<Group[]> => {
    const where = { output, positiveClass, key, attributes: key.map(({ attribute }) => attribute) };
    const list = key.length === 0 ? stored.overall : stored.groups;
    // A second match is enough to show that the key is ambiguous.
    const args = { where, first: 2 };
    const { nodes } = await pageOfView(list, args, { where: groupConditions(where) });
    if (nodes.length > 0) return nodes;
    const message = `The audit has no group ${quote(describeKey(key))} for that output and class. Its \`groups\` field lists them.`;
    throw new InputError('UNKNOWN_GROUP', message);
  };
  const found = await Promise.all(keys.map(find));
  const [[first]] = found;
  const isAlike = (group: Group): boolean =>
    group.output === first.output && group.positiveClass === first.positiveClass;
  if (found.flat().every(isAlike)) return found.flat();
  const message = 'The audit has several outputs or classes. Give output and positiveClass.';
  throw new InputError('INVALID_INPUT', message);
}
