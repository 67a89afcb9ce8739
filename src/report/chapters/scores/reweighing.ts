import type { Reweighing } from '../../../analyses/mitigation/types';
import { type Block, heading, paragraph, rowsOf } from '../../document/blocks';
import * as column from '../../document/columns';
import { type Table, tableOf } from '../../document/table';
import { crossed, threePlaces } from '../../document/text';

export function weightBlocks(reweighing: Reweighing): Block[] {
  return [
    heading(`Training weights for ${reweighing.labelColumn}, by ${crossed(reweighing.attributes)}`),
    paragraph(reweighing.explanation),
    rowsOf(weightTable([reweighing]), 16),
  ];
}

export function weightTable(all: Reweighing[]): Table {
  const rows = all.flatMap(({ labelColumn, attributes, weights }) =>
    weights.map((one) => ({ labelColumn, attributes, ...one })),
  );
  return tableOf('reweighing', rows, {
    ...column.fields('labelColumn'),
    attributes: column.attributes,
    key: column.key('Group', ({ key }) => key),
    label: column.text('Label', ({ label }) => label),
    size: column.number('Rows', ({ size }) => size),
    weight: column.number('Weight', ({ weight }) => weight, threePlaces),
  });
}
