/** A pack on its way from the editor to its players, and their attempts on the way back. */
import { expect } from '@playwright/test';
import { core } from '../../editor-web/src/core.ts';
import { receiveAttempts } from '../../editor-web/src/playtests/receive.ts';
import { attemptsAt, presentSummary, testersOf } from '../../editor-web/src/playtests/results.ts';
import { filesToCopy, ownGameOf } from '../../editor-web/src/publish/game-files.ts';
import { editionOf, packSource } from '../../editor-web/src/publish/pack-source.ts';
import { readFile } from '../../web/src/engine/formats.ts';
import { oneLine } from '../../web/src/engine/ids.ts';
import { readAttempts } from '../../web/src/engine/sharing.ts';
import {
  changesBetween,
  keepPack,
  keptPacks,
  otherEditionOf,
  playsTheSame,
} from '../../web/src/features/packs/kept.ts';
import { playablePack } from '../../web/src/features/packs/playable.ts';
import { digest } from '../../web/src/store/digest.ts';
import { draft, fixture, named, restart, SMALL, Tab, test } from './tab.ts';

const published = (tab: Tab) => editionOf(tab).playable.pack;
const keysOf = ({ levels }) => levels.map(({ key }) => key);
const opened = (file: string) => playablePack(core(), file, readFile(core(), file));
const exported = (tab: Tab) => packSource(tab, tab.pack, tab.ids);

function packOf(header: object, ...drafts): Tab {
  const tab = new Tab();
  tab.receive([{ header: JSON.stringify(header), drafts }]);
  return tab;
}

for (const where of ['a pack', 'the loose drafts']) {
  test(`the levels of ${where} keep their keys through renaming, retuning and reordering`, async ({ device }) => {
    const tab = new Tab();
    tab.receive([{ header: where === 'a pack' ? '{}' : undefined, drafts: named('A', 'B') }]);
    const first = published(tab);
    const [a, b] = keysOf(first);
    tab.edit((level) => ({ ...level, name: 'A!', moves: 12 }));
    tab.editHeader((header) => ({ ...header, name: 'Renamed' }));
    tab.insertAfterOpen(tab.draft);
    tab.move(tab.ids[2], 0);
    await restart(device);

    const { pack, file } = editionOf(new Tab()).playable;
    expect([pack.id, ...keysOf(pack).slice(0, 2)]).toEqual([first.id, b, a]);
    expect(changesBetween(first, pack), 'the duplicate is a new level').toEqual({ added: 1, changed: 1, removed: 0 });
    expect([opened(file), opened(exported(new Tab()).source)], 'its link and its file').toEqual([pack, pack]);
  });
}

test('a pack that release 1.1 published has the same keys when it is changed and published again', async ({
  device,
}) => {
  const texts = [draft({ name: 'A', notes: 'cut', id: 'mine' }).text, draft({ name: 'B' }).text];
  await restart(device, {
    'editor.pack.p1': { version: 1, order: ['a', 'b'], header: '{"name":"Winter"}', extras: {} },
    'draft.a': { version: 1, text: texts[0] },
    'draft.b': { version: 1, text: texts[1] },
  });
  const levels = texts.map((text) => ({ key: `custom.${digest(oneLine(text))}`, text: oneLine(text) }));
  keepPack({ id: 'by-its-link', name: 'Winter', levels });
  const tab = new Tab('a');
  tab.edit((level) => ({ ...level, name: 'Mended' }));
  const pack = published(tab);
  expect([pack.id, ...keysOf(pack)]).toEqual(['p1', ...keysOf({ levels })]);
  expect(exported(tab).renamed).toEqual(['id → _id']);

  const kept = await otherEditionOf(pack);
  expect([kept?.id, playsTheSame(kept, pack)]).toEqual(['by-its-link', false]);
  keepPack(pack, kept);
  expect(await keptPacks()).toMatchObject([pack]);
});

test("another designer's pack is no update, whatever its name and its levels' ids", async () => {
  const byHand = (id: string) => opened(JSON.stringify({ id, name: 'Winter', levels: [{ ...SMALL, id: '1' }] }));
  keepPack(byHand('anna'));
  expect(await otherEditionOf(byHand('boris'))).toBeUndefined();
  expect(keysOf(byHand('boris'))).not.toEqual(keysOf(byHand('anna')));
  expect(playsTheSame(await otherEditionOf(byHand('anna')), byHand('anna'))).toBe(true);
});

test("players get no unknown key and no level with errors, and the designer's file keeps both", () => {
  const goals = [{ ...SMALL.goals[0], was: 'secret' }];
  const header = { name: { en: 'Winter', todo: 'secret' }, plan: 'secret', tip: 'secret' };
  const tab = packOf(header, draft({ moves: 0, name: 'secret' }), draft({ name: 'B', notes: 'secret', goals }));
  const { playable, leftOut } = editionOf(tab);
  expect(JSON.stringify(playable)).not.toContain('secret');
  expect([playable.pack.name, playable.pack.levels.length, leftOut]).toEqual([{ en: 'Winter' }, 1, [1]]);
  expect(exported(tab).source.match(/secret/g)).toHaveLength(6);
  expect(editionOf(packOf({}, draft({ moves: 0 }))).playable).toBeUndefined();
});

test("a level of a later version raises its pack's, and renames the key that would gain a meaning", () => {
  const { source, renamed } = exported(packOf({ tip: 1 }, draft({ version: 2, tip: 'Own' })));
  expect([JSON.parse(source), renamed]).toMatchObject([{ version: 2, _tip: 1 }, ['tip → _tip']]);
});

test('attempts find a level that has nothing left of what was played but its id', () => {
  const file = fixture('formats/attempts-v2');
  const tab = packOf({}, draft(file.levels[0].level));
  [file.levels[0].of] = keysOf(published(tab));
  tab.replaceDraft(draft({ name: 'Quite another' }));
  const { levels } = readAttempts(core(), JSON.stringify(file));
  expect(receiveAttempts(tab, levels, 'loose')).toMatchObject({
    added: 3,
    earlier: 3,
    newLevels: 0,
    firstId: tab.openId,
  });
});

test("testers' names, comments and hints arrive, can be changed, and show how far each got", () => {
  const file = fixture('formats/attempts-v2');
  const [{ level, attempts }] = file.levels;
  const [won, lost, left] = attempts;
  const tab = packOf({}, draft(level), draft({ ...level, moves: 3 }), draft({ ...level, moves: 4 }));
  const send = (moves: number, ...sent: object[]) => {
    const levels = [{ level: { ...level, moves }, attempts: sent }];
    return receiveAttempts(tab, readAttempts(core(), JSON.stringify({ ...file, levels })).levels, 'loose');
  };
  const told = () => attemptsAt(tab, tab.ids[0]).levels[0].attempts.map(({ name, comment }) => `${name}: ${comment}`);
  send(2, won, lost, left);
  expect(presentSummary(tab, tab.ids[0])).toMatchObject({ winRate: 0.5, hinted: 1 });
  expect(told().at(-1)).toBe('Anna: Too <b>easy</b>!');
  expect(send(2, { ...left, name: `\u202e${'x'.repeat(99)}`, comment: 'Fair' })).toMatchObject({ added: 0, known: 1 });
  expect(told()).toEqual(['Anna: undefined', 'Anna: undefined', `\ufffd${'x'.repeat(39)}...: Fair`]);

  send(3, lost, left);
  send(4, { ...won, id: 'other', tester: 'b', name: undefined }, { ...left, id: 'old', tester: undefined });
  expect(testersOf(tab)).toEqual([
    { name: undefined, position: 3, tries: 1, hasWon: true },
    { name: 'Anna', position: 2, tries: 2, hasWon: false },
  ]);
});

test('a published game carries the chosen languages alone, and no level loses its only name', () => {
  const names = [{ en: 'Ice', 'pt-BR': 'Gelo', 'zh-Hans': '冰' }, { en: 'Only' }];
  const pack = published(packOf({}, ...names.map((name) => draft({ name }))));
  const languages = ['pt-BR', 'zh-Hans'];
  const own = ownGameOf(pack, { languages, name: 'Game', opening: { en: 'Hi', 'pt-br': 'Oi' }, closing: ' ' });
  expect(own.levels.map(({ text }) => JSON.parse(text).name)).toEqual([{ 'pt-br': 'Gelo', 'zh-hans': '冰' }, names[1]]);
  expect([keysOf(own), own.opening, own.closing]).toEqual([keysOf(pack), { 'pt-br': 'Oi' }, undefined]);
  const files = ['assets/texts.en.kit-1.json', 'assets/texts.pt-BR.kit-1.json', 'icon.svg'].map((url) => ({ url }));
  expect(filesToCopy({ files }, { pack: own })).toEqual(files.slice(1));
  expect(filesToCopy({ files }, { pack: own, icons: {} })).toEqual([files[1]]);
});
