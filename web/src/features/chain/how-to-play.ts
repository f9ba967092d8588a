/** The page of rules, with the elements that the player has met so far. */
import { texts as guide } from '#texts/guide.ts';
import { campaign, levelText } from '../../campaign.ts';
import { ChainGame } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { kindsOf } from '../../engine/tables.ts';
import { spriteImage } from '../../kit/art.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { element } from '../../kit/dom.ts';
import type { Shell } from '../../kit/shell.ts';
import { rewardsOf, SPECIALS } from './elements.ts';
import { idOf, specialsMet } from './lessons.ts';
import { isWon, seenTips } from './records.ts';
import { strings } from './strings.ts';
import './how-to-play.css';

function entry(pictures: HTMLElement[], title: string, ...paragraphs: string[]): HTMLElement {
  const words = element('div', {}, element('h3', {}, title), ...paragraphs.map((text) => element('p', {}, text)));
  return element('li', {}, element('span', { class: 'pictures' }, ...pictures), words);
}

const icon = (name: string): HTMLElement => element('i', { 'data-icon': name });

/** The won levels count as well as the tips, which an earlier release may not have shown. */
async function wonLevels(): Promise<{ levels: LevelJson[]; isWhole: boolean }> {
  const fetched = await Promise.allSettled(campaign.filter(({ id }) => isWon(id)).map(levelText));
  const levels = fetched.flatMap((text) => (text.status === 'fulfilled' ? JSON.parse(text.value) : []));
  return { levels, isWhole: levels.length === fetched.length };
}

function chainRules(present: LevelJson | undefined, won: LevelJson[], isWhole: boolean): HTMLElement[] {
  const text = guide();
  const tips = seenTips();
  const names = new Set([
    ...rewardsOf().map(({ name }) => name),
    ...[...won, ...(present ? [present] : [])].flatMap((level) => specialsMet(level)),
  ]);
  const met = new Set(SPECIALS.filter(({ name }) => names.has(name) || tips.has(idOf(name))).map((at) => at.element));
  const elements = [...met].map((kind) => {
    const strengths = kindsOf(kind);
    const earned = rewardsOf(present).find((reward) => reward.element === kind);
    const [title, rule] = text.elements[kind];
    const price = earned ? [(present ? text.earnedHere : text.earnedUsually)({ tokens: earned.tokens })] : [];
    return entry(
      strengths.map(({ name }) => spriteImage(name)),
      title,
      rule,
      ...price,
    );
  });
  const unmet = new Set(SPECIALS.map((found) => found.element)).size - met.size;
  const entries = [
    entry(
      kindsOf('red').flatMap(({ name }) => [name, name, name].map(spriteImage)),
      ...text.chains,
    ),
    entry([element('i', { class: 'star' })], ...text.stars),
    ...elements,
    entry([icon('keyboard')], text.keyboard, strings().keyboardHelp),
  ];
  const list = element('ul', { class: 'guide' }, ...entries);
  return unmet === 0
    ? [list]
    : [list, element('p', { class: 'to-come' }, isWhole ? text.toCome({ count: unmet }) : text.partial)];
}

function twenty48Rules(): HTMLElement {
  const { tiles, takingBack } = guide();
  return element('ul', { class: 'guide' }, entry([icon('grid')], ...tiles), entry([icon('undo')], ...takingBack));
}

export async function showHowToPlay({ engine }: Shell): Promise<void> {
  const { screen } = document.body.dataset;
  if (screen === 'twenty48') return showNotice(strings().howToPlay, twenty48Rules());
  const present = screen === 'chain' ? new ChainGame(engine).level() : undefined;
  const { levels, isWhole } = await wonLevels();
  showNotice(strings().howToPlay, ...chainRules(present, levels, isWhole));
}
