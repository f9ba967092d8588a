import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { generateLevel, type Order } from '../../web/src/engine/generator.ts';
import { named } from '../../web/src/i18n/generated-names.ts';
import { showLanguage } from '../../web/src/i18n/language.ts';

test('the core module generates the levels that the command does', async () => {
  const core = await startModule('core');
  const call = 'generate --count 2 --target 85 --with cage,prism --seed 4000000000'.split(' ');
  const { levels } = JSON.parse(execFileSync('build/native/chainfall', call, { encoding: 'utf8' }));
  for (const index of [0, 1]) {
    const { value } = generateLevel(core, { winRate: 0.85, with: ['cage', 'prism'], seed: 4_000_000_000, index });
    await showLanguage('ru', []);
    const { name, ...rules } = JSON.parse(named(value));
    await showLanguage('en', []);
    expect(levels[index]).toEqual({ name: expect.objectContaining(name), ...rules });
    expect(name.ru).toMatch(/^[А-Я][а-яё]+ [а-яё -]+$/);
    expect(value?.onTarget).toBe(true);
    expect(value?.winRate).toBeCloseTo(0.85, 1);
  }
});

test('a bad order is refused with its cause', async () => {
  const core = await startModule('core');
  const problemOf = (order: object) => generateLevel(core, { seed: 1, ...order } as Order).problems?.[0]?.message;
  expect(problemOf({ with: ['ice', 'lava'] })).toContain('"lava" is not allowed');
  expect(problemOf({ winRate: 60 })).toContain('winsPerThousand');
  expect(problemOf({ moves: 201 })).toContain('"moves" is 201');
  expect(problemOf({ like: '{"moves": 0}' })).toContain('"moves" is 0');
});
