import { readFileSync } from 'node:fs';
import { evenhand } from '../support/audit';
import { scratchFile } from '../support/files';

const answerInto = (file) => evenhand(['wizard', '--save', file], { input: '3\n1\n2\n' });
const audit = (...flags) => evenhand(['audit', 'examples/hiring.csv', '--format=json', ...flags]);

test("the wizard's answers replace only the metrics of a configuration, and --metric overrides them", () => {
  const gate = readFileSync('examples/gate.json', 'utf8');
  const file = scratchFile('gate.json', gate);
  expect(answerInto(file).status).toBe(0);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
    ...JSON.parse(gate),
    metrics: undefined,
    wizard: { useCase: {}, answers: [['CORRECT_PREDICTIONS'], ['QUALIFIED_RECEIVING'], ['NO']] },
  });
  const { stdout } = audit('--config', file, '--metric', 'accuracy_parity');
  expect(JSON.parse(stdout).metrics).toEqual(['ACCURACY_PARITY']);
});

test.each(['a,b\n1,2\n', '{"scripts": {}}'])('the wizard does not write over %j', (content) => {
  const file = scratchFile('other', content);
  expect([answerInto(file).status, readFileSync(file, 'utf8')]).toEqual([2, content]);
});

test('a column cannot be both binned and mapped', () => {
  const { status, stderr } = audit('--attribute', 'age', '--bin', 'age=30', '--map', 'Age=25:x');
  expect([status, stderr]).toEqual([2, expect.stringContaining('only one --bin or --map')]);
});
