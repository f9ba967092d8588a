/** What the win and lose dialogs say and offer. A further button is one more entry of an `actions` list. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { texts } from '#texts/ending.ts';
import { type ChainGame, freshSeed, type GameState } from '../../engine/chain.ts';
import type { ChallengeResult, LevelJson } from '../../engine/formats.ts';
import { formatNumber } from '../../i18n/language.ts';
import { spriteUrl } from '../../kit/art.ts';
import type { Action } from '../../kit/button.tsx';
import { type Loss, OutcomeShow, scoreCards, type Win } from '../../kit/outcome.tsx';
import type { Shell } from '../../kit/shell.ts';
import { goalSprite, goalText } from './goals.tsx';
import type { Play } from './play.ts';
import { bestTotal } from './records.ts';
import { shareRoute } from './share.ts';
import { strings } from './strings.ts';

/** A finished game, and what can be done from it. */
interface Ending {
  game: ChainGame;
  play: Play;
  level: LevelJson;
  state: GameState;
  isRecord: boolean;
  afterword?: Promise<ComponentChildren>;
  /** From practice to the game that was reviewed. */
  wayBack?: Action;
  /** Of a friend's game. */
  replay?: Action;
  /** On this deal, or else on the play's own. */
  restart(seed?: number): void;
  review(): void;
}

const present = (...actions: (Action | undefined)[]): Action[] => actions.flatMap((action) => action ?? []);

function shareAction({ game, play, state }: Ending): Action | undefined {
  const route = play.slot && game.challenge(play.campaignId ?? '');
  if (!route) return undefined;
  const caption = texts().shareText({ moves: state.movesLeft });
  const run = (): void => shareRoute(texts().challengeFriend, route, { caption });
  return { id: 'win-share', label: strings().share, icon: 'share', run };
}

/** A game that was stuck from its deal has no move to look at. */
function reviewAction({ level, state, review }: Ending): Action | undefined {
  return state.movesLeft < level.moves ? { label: texts().review, icon: 'review', run: review } : undefined;
}

/** Whichever of the same deal and a new one Restart does not give. A challenge and a level with a seed have one deal. */
function dealAction({ play, level, state: { seed }, restart }: Ending): Action | undefined {
  if (seed !== (play.seed ?? level.seed)) return { label: texts().sameDeal, icon: 'undo', run: () => restart(seed) };
  if (play.challenge || level.seed !== undefined) return undefined;
  return { label: texts().newDeal, icon: 'dice', run: () => restart(freshSeed()) };
}

/** The finished game beside the friend's, in the terms of the HUD. */
function ResultTable({ game, theirs }: { game: ChainGame; theirs: ChallengeResult }): JSX.Element {
  const text = texts();
  const { status, movesLeft, score } = game.state();
  const rank = status === 'won' ? game.rankAgainst(theirs) : -1;
  const row = (who: string, leads: boolean, moves: number | string, points: number): JSX.Element => (
    <tr class={leads ? 'leads' : undefined}>
      <th scope="row">{who}</th>
      <td>{moves}</td>
      <td>{formatNumber(points)}</td>
    </tr>
  );
  return (
    <table class="result">
      <tr>
        <td />
        <th scope="col">{text.movesLeftHeading}</th>
        <th scope="col">{strings().score}</th>
      </tr>
      {row(text.you, rank >= 0, status === 'won' ? movesLeft : text.notWon, score)}
      {row(text.friend, rank <= 0, theirs.movesLeft, theirs.score)}
    </table>
  );
}

/** It opens no level, so the way on is to win the real thing, unless only a first attempt counted. */
function practiceWinOf(ending: Ending): Win {
  const { play, state, restart, wayBack } = ending;
  const text = texts();
  const note = `${text.wonWith({ moves: state.movesLeft })} ${strings().practiceNote}`;
  return {
    title: text.practiceWon,
    details: [<p key="note">{note}</p>],
    next: play.occasion ? play.next() : { label: text.playForReal, icon: 'play', run: () => restart() },
    actions: present(reviewAction(ending), wayBack),
  };
}

function Afterword({ afterword }: Pick<Ending, 'afterword'>): ComponentChildren {
  const [shown, show] = useState<ComponentChildren>();
  useLayoutEffect(() => void afterword?.then(show), [afterword]);
  return shown;
}

function winDetails({ game, play, level, state, isRecord, afterword }: Ending): JSX.Element {
  const { stars, movesLeft, score, total = score } = state;
  const text = texts();
  if (play.challenge) {
    const rank = game.rankAgainst(play.challenge);
    return (
      <>
        <p>{rank > 0 ? text.challengeWon : rank === 0 ? text.challengeTied : text.challengeLost}</p>
        <ResultTable game={game} theirs={play.challenge} />
      </>
    );
  }
  const forNextStar = level.stars[stars - 1];
  return (
    <>
      <p>
        {text.wonWith({ moves: movesLeft })}
        {forNextStar !== undefined && ` ${text.nextStarNeeds({ moves: forNextStar })}`}
      </p>
      {scoreCards(total, play.result ? bestTotal(play.result) : undefined, isRecord, text.total)}
      {total > score && <p class="note">{text.finalePoints({ score, extra: total - score })}</p>}
      <Afterword key={{}} afterword={afterword} />
    </>
  );
}

function winOf(ending: Ending): Win {
  const { stars, practice } = ending.state;
  if (practice) return practiceWinOf(ending);
  return {
    title: texts().winTitles[stars - 1] ?? '',
    stars,
    details: [winDetails(ending)],
    next: ending.play.next(),
    actions: present(reviewAction(ending), shareAction(ending), ending.replay),
  };
}

/** In words, since a yellow star beside a bare number reads as a rating. */
function Missing({ level, state }: Ending): JSX.Element {
  const items = level.goals.flatMap((goal, index) => {
    const progress = state.goals[index];
    if (!progress?.left) return [];
    const sprite = goalSprite(goal, level);
    return (
      <li key={index} data-icon={sprite ? undefined : 'trophy'}>
        {sprite && <img src={spriteUrl(sprite)} alt="" />}
        {goalText(goal, progress)}
      </li>
    );
  });
  return <ul class="missing">{items}</ul>;
}

function lossOf(ending: Ending): Loss {
  const { game, play, state, wayBack, replay } = ending;
  return {
    title: state.stuck ? texts().stuck : texts().outOfMoves,
    details: [
      <Missing key="missing" {...ending} />,
      play.challenge && <ResultTable key="result" game={game} theirs={play.challenge} />,
    ],
    actions: present(reviewAction(ending), wayBack ?? dealAction(ending), replay),
  };
}

/** With `again`, as after a replay, there is no celebration. `signal` calls off a dialog that has not opened yet. */
export function showEnding(shell: Shell, ending: Ending, again: boolean, signal: AbortSignal): void {
  if (signal.aborted) return;
  const { game, play } = ending;
  const outcome = new OutcomeShow(shell);
  const amended = <Dialog extends Loss>(dialog: Dialog): Dialog => {
    play.occasion?.amend?.(dialog, game);
    return dialog;
  };
  // During the celebration, so that it is there as the dialog opens.
  const afterword = play.afterword?.().catch(() => undefined);
  signal.addEventListener('abort', () => outcome.cancel());
  if (ending.state.status === 'won') outcome.win(() => amended(winOf({ ...ending, afterword })), again);
  else outcome.lose(() => amended(lossOf(ending)), again);
}
