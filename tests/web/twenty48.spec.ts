import { expect, test } from '@playwright/test';
import { commandOf } from '../../web/src/features/twenty48/keys.ts';

const PLAIN = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false, repeat: false };
const pressed = (key: string, code: string, held = {}) => commandOf({ ...PLAIN, key, code, ...held });

/** The letters of each layout, at the places of QWERTY's three rows. */
const PLACES = 'qwertyuiopasdfghjkl;zxcvbnm,./';
const LAYOUTS = {
  qwerty: PLACES,
  german: 'qwertzuiopasdfghjklöyxcvbnm,.-',
  azerty: 'azertyuiopqsdfghjklmwxcvbn,;:!',
  dvorak: "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
  colemak: 'qwfpgjluy;arstdhneiozxcvbkm,./',
};
const codeAt = (index: number) => (/[a-z]/.test(PLACES[index]) ? `Key${PLACES[index].toUpperCase()}` : 'Other');

for (const [name, letters] of Object.entries(LAYOUTS)) {
  test(`on ${name}, WASD goes by its place and every tool by its letter`, () => {
    const atPlace = (place: string) => pressed(letters[PLACES.indexOf(place)], codeAt(PLACES.indexOf(place)));
    const marked = (letter: string, held = {}) => pressed(letter, codeAt(letters.indexOf(letter)), held);
    expect([...'wasd'].map(atPlace)).toEqual(['up', 'left', 'down', 'right']);
    expect([...'uyhbn'].map((letter) => marked(letter))).toEqual(['undo', 'redo', 'hint', 'bot', 'new']);
    expect(marked('z')).toBe(name === 'azerty' ? 'up' : 'undo');
    expect(marked('r')).toBe(name === 'colemak' ? 'down' : 'redo');
    expect([marked('z', { ctrlKey: true }), marked('y', { ctrlKey: true })]).toEqual(['undo', 'redo']);
  });
}

test('a layout with no Latin letters goes by place, and the browser keeps its shortcuts', () => {
  expect([pressed('ф', 'KeyA'), pressed('г', 'KeyU'), pressed('т', 'KeyN')]).toEqual(['left', 'undo', 'new']);
  expect(pressed('Я', 'KeyZ', { metaKey: true, shiftKey: true })).toBe('redo');
  for (const held of [{ ctrlKey: true }, { metaKey: true }, { altKey: true }]) {
    expect([pressed('r', 'KeyR', held), pressed('n', 'KeyN', held)]).toEqual([undefined, undefined]);
  }
  expect(pressed('n', 'KeyN', { repeat: true })).toBeUndefined();
});
