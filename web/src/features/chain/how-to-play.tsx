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

/** What has an entry of its own. */
type Topic = Power | Special['element'];

const isPower = (topic: Topic): topic is Power => POWERS.some((power) => power === topic);

/** The levels count as well as the tips, which an earlier release may not have shown. */
function topicsMet(levels: LevelJson[]): Topic[] {
  const tips = seenTips();
  const rewards = [...rewardsOf(), ...levels.flatMap((level) => rewardsOf(level))].map(({ name }) => name);
  const inLevels = new Set([...rewards, ...levels.flatMap((level) => [...powersOf(level), ...specialsMet(level)])]);
  const isMet = (lesson: Power | Special['name']): boolean => inLevels.has(lesson) || tips.has(idOf(lesson));
  return [...POWERS.filter(isMet), ...new Set(SPECIALS.flatMap(({ name, element }) => (isMet(name) ? element : [])))];
}

/** Those of the campaign that can be fetched. */
async function levelsWon(): Promise<{ won: LevelJson[]; isWhole: boolean }> {
  const fetched = await Promise.allSettled(campaign.filter(({ id }) => isWon(id)).map(levelText));
  const won: LevelJson[] = fetched.flatMap((text) => (text.status === 'fulfilled' ? JSON.parse(text.value) : []));
  return { won, isWhole: won.length === fetched.length };
}

function entryOf(topic: Topic, present?: LevelJson): JSX.Element {
  const text = guide();
  const earnedBy = present ? text.earnedHere : text.earnedUsually;
  const prices = rewardsOf(present)
    .filter(({ element }) => element === topic)
    .map(({ tokens }) => (tokens === 'ring' ? text.earnedByRing : earnedBy({ tokens })));
  return (
    <Entry key={topic} words={isPower(topic) ? text.powers[topic] : [...text.elements[topic], ...prices]}>
      {pictures(isPower(topic) ? [{ name: lessonSprite(topic, present) ?? '' }] : kindsOf(topic))}
    </Entry>
  );
}

/** The entries for what a level has and the player has met nowhere. Undefined if there are none. */
export async function entriesNotMet(level: LevelJson): Promise<JSX.Element | undefined> {
  const beyond = (won: LevelJson[]): Topic[] => {
    const met = topicsMet(won);
    return topicsMet([level]).filter((topic) => !met.includes(topic));
  };
  // The tips alone often tell, with no download.
  const unmet = beyond([]).length > 0 ? beyond((await levelsWon()).won) : [];
  return unmet.length > 0 ? <ul class="guide">{unmet.map((topic) => entryOf(topic, level))}</ul> : undefined;
}

async function chainRules(present: LevelJson | undefined): Promise<JSX.Element> {
  const { won, isWhole } = await levelsWon();
  const met = topicsMet(present ? [...won, present] : won);
  const unmet = new Set(SPECIALS.flatMap(({ element }) => (met.includes(element) ? [] : element))).size;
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
        {met.map((topic) => entryOf(topic, present))}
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
