import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { erase, practise } from '../support/records.ts';
import { openServer } from '../support/server.ts';

test('erased text lingers neither in the file’s free pages nor in its log', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  const path = server.databaseUrl.replace('file:', '');
  const onDisk = () => ['', '-wal'].map((ending) => readFileSync(path + ending, 'latin1')).join();
  await practise(kratos, '++');
  await server.restart();
  await kratos.command('character create', { name: 'Ghost of Sparta' });
  const traces = [kratos.id, 'Kratos', 'Ghost of Sparta'];
  expect(traces.filter((trace) => onDisk().includes(trace))).toEqual(traces);

  await erase(kratos);
  expect(traces.filter((trace) => onDisk().includes(trace))).toEqual([]);
});
