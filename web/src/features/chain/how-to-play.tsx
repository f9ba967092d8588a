/** The page of rules, with the elements that the player has met so far. */
import './how-to-play.css';
import type { ComponentChildren, JSX } from 'preact';
import { texts as guide } from '#texts/guide.ts';
import { campaign, levelText } from '../../campaign.ts';
import { ChainGame } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { kindsOf, POINTS } from '../../engine/tables.ts';
import { spriteUrl } from '../../kit/art.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import type { Shell } from '../../kit/shell.ts';
import { rewardsOf, SPECIALS, type Special } from './elements.ts';
import { idOf, POWERS, type Power, powersOf, specialsMet } from './lessons.ts';
import { isWon, seenTips } from './records.ts';
import { strings } from './strings.ts';
import { lessonSprite } from './tip.ts';

/** `words` are its title, and then its paragraphs. */
function Entry({ words, children }: { words: readonly string[]; children: ComponentChildren }): JSX.Element {
  const [title, ...paragraphs] = words;
  return (
    <li>
      <span class="pictures">{children}</span>
      <div>
        <h3>{title}</h3>
        {paragraphs.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </li>
  );
}

const pictures = (kinds: readonly { name: string }[]): JSX.Element[] =>
  kinds.map(({ name }, index) => <img key={index} src={spriteUrl(name)} alt="" />);

/** The levels count as well as the tips, which an earlier release may not have shown. */
function elementsMet(levels: LevelJson[]): Special['element'][] {
  const tips = seenTips();
  const rewards = [...rewardsOf(), ...levels.flatMap((level) => rewardsOf(level))].map(({ name }) => name);
  const names = new Set([...rewards, ...levels.flatMap((level) => specialsMet(level))]);
  return [...new Set(SPECIALS.filter(({ name }) => names.has(name) || tips.has(idOf(name))).map((at) => at.element))];
}

const powersMet = (levels: LevelJson[]): Power[] =>
  POWERS.filter((power) => seenTips().has(power) || levels.flatMap(powersOf).includes(power));

/** Those of the campaign that can be fetched. */
async function levelsWon(): Promise<{ won: LevelJson[]; isWhole: boolean }> {
  const fetched = await Promise.allSettled(campaign.filter(({ id }) => isWon(id)).map(levelText));
  const won: LevelJson[] = fetched.flatMap((text) => (text.status === 'fulfilled' ? JSON.parse(text.value) : []));
  return { won, isWhole: won.length === fetched.length };
}

function entries(powers: Power[], elements: Special['element'][], present?: LevelJson): JSX.Element[] {
  const text = guide();
  const prices = (element: Special['element']): string[] =>
    rewardsOf(present)
      .filter((reward) => reward.element === element)
      .map(({ tokens }) =>
        tokens === 'ring' ? text.earnedByRing : (present ? text.earnedHere : text.earnedUsually)({ tokens }),
      );
  return [
    ...powers.map((power) => (
      <Entry key={power} words={text.powers[power]}>
        {pictures([{ name: lessonSprite(power, present) ?? '' }])}
      </Entry>
    )),
    ...elements.map((element) => (
      <Entry key={element} words={[...text.elements[element], ...prices(element)]}>
        {pictures(kindsOf(element))}
      </Entry>
    )),
  ];
}

/** The entries for what a level has and the player has met nowhere. Undefined if there are none. */
export async function entriesNotMet(level: LevelJson): Promise<JSX.Element | undefined> {
  const beyond = (won: LevelJson[]): JSX.Element[] => {
    const [powers, elements] = [powersMet(won), elementsMet(won)];
    const isNew =
      <Name,>(met: Name[]) =>
      (name: Name) =>
        !met.includes(name);
    return entries(powersOf(level).filter(isNew(powers)), elementsMet([level]).filter(isNew(elements)), level);
  };
  // The tips alone often tell, with no download.
  const unmet = beyond([]).length > 0 ? beyond((await levelsWon()).won) : [];
  return unmet.length > 0 ? <ul class="guide">{unmet}</ul> : undefined;
}

async function chainRules(present: LevelJson | undefined): Promise<JSX.Element> {
  const { won, isWhole } = await levelsWon();
  const levels = present ? [...won, present] : won;
  const met = elementsMet(levels);
  const unmet = new Set(SPECIALS.map(({ element }) => element)).size - met.length;
  const text = guide();
  return (
    <>
      <ul class="guide">
        <Entry words={text.chains}>{pictures(kindsOf('red').flatMap((kind) => [kind, kind, kind]))}</Entry>
        <Entry words={text.stars}>
          <i class="star" />
        </Entry>
        <Entry words={[text.finale[0], text.finale[1]({ move: POINTS.spareMove, bonus: POINTS.spareBonus })]}>
          <i data-icon="trophy" />
        </Entry>
        {entries(powersMet(levels), met, present)}
        <Entry words={[text.keyboard, strings().keyboardHelp]}>
          <i data-icon="keyboard" />
        </Entry>
      </ul>
      {unmet > 0 && <p class="to-come">{isWhole ? text.toCome({ count: unmet }) : text.partial}</p>}
    </>
  );
}

function twenty48Rules(): JSX.Element {
  return (
    <ul class="guide">
      <Entry words={guide().tiles}>
        <i data-icon="grid" />
      </Entry>
      <Entry words={guide().takingBack}>
        <i data-icon="undo" />
      </Entry>
    </ul>
  );
}

export async function showHowToPlay({ engine }: Shell): Promise<void> {
  const { screen } = document.body.dataset;
  const present = screen === 'chain' ? new ChainGame(engine).level() : undefined;
  showNotice(strings().howToPlay, screen === 'twenty48' ? twenty48Rules() : await chainRules(present));
}
