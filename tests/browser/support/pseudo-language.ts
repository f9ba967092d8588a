/** A language made from English, in which every text is accented and a third longer. It is in no build. */
import type { BrowserContext, Page } from '@playwright/test';
import type { Tree } from '../../../web/src/i18n/language.ts';
import type { Message, Slot } from '../../../web/src/i18n/message.ts';

const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ö', u: 'ü', y: 'ý' };

/** Every third letter of a word is said twice, as German has longer words and not more of them. */
const disguised = (text: string): string =>
  text.replace(/[a-z]+/gi, (word) =>
    word
      .replace(/.../g, (three) => three + three.at(-1)?.toLowerCase())
      .replace(/[aeiouy]/gi, (vowel) => {
        const accented = ACCENTED[vowel.toLowerCase()];
        return vowel < 'a' ? accented.toUpperCase() : accented;
      }),
  );

const mapValues = <Value>(all: Record<string, Value>, change: (value: Value) => Value) =>
  Object.fromEntries(Object.entries(all).map(([key, value]) => [key, change(value)]));

const inSlot = (slot: Slot): Slot => (slot.length === 3 ? [slot[0], slot[1], mapValues(slot[2], inMessage)] : slot);

const inMessage = (message: Message): Message =>
  typeof message === 'string'
    ? disguised(message)
    : message.map((part) => (typeof part === 'string' ? disguised(part) : inSlot(part)));

function inTree(tree: Tree): Tree {
  if (typeof tree === 'string') return disguised(tree);
  if (Array.isArray(tree)) return tree.map(inTree);
  return '$' in tree ? { $: inMessage(tree.$ as Message) } : mapValues(tree, inTree);
}

/** Pages in English show it instead. */
export function usePseudoLanguage(context: BrowserContext): Promise<unknown> {
  return context.route('**/texts.en.*.json', async (route) =>
    route.fulfill({ json: inTree(await (await route.fetch()).json()) }),
  );
}

/** The words that show or are spoken, and came from no catalog. People's own text is marked with `dir`, and left out. */
export function untranslated(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const texts = [...document.body.querySelectorAll('*')]
      .filter(
        (each) => each.checkVisibility() && !each.closest('[dir="auto"], [lang]:not(html), [translate="no"], textarea'),
      )
      .flatMap((each) => [
        ...[...each.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...['aria-label', 'title', 'placeholder', 'alt'].flatMap((name) => each.getAttribute(name) ?? []),
      ]);
    return [...new Set(texts.join(' ').match(/(?<![\p{L}\d])(?=[a-z]*[aeiouy])[a-z]{2,}(?![\p{L}\d])/giu))];
  });
}

/** Text that sticks out of the screen, or sideways out of the box that it is in. An ellipsis is a choice, and passes. */
export function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.body.querySelectorAll('*')].flatMap((each) => {
      const isSeen = each.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!isSeen || each.closest('.spoken, .unseen, #grid, textarea, option')) return [];
      let box = each;
      while (/^(inline|contents)$/.test(getComputedStyle(box).display)) box = box.parentElement;
      if (getComputedStyle(box).textOverflow === 'ellipsis') return [];
      const room = box.getBoundingClientRect();
      return [...each.childNodes].flatMap((node) => {
        if (!(node instanceof Text) || !/\p{L}/u.test(node.data) || room.width <= 1) return [];
        const range = new Range();
        range.selectNode(node);
        const { left, right, width } = range.getBoundingClientRect();
        return width > 0 && (left < Math.max(0, room.left) - 1 || right > Math.min(innerWidth, room.right) + 1)
          ? node.data
          : [];
      });
    }),
  );
}
