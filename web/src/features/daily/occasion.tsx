import type { ComponentChildren, JSX } from 'preact';
import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { withOwnLanguage } from '../../i18n/generated-names.ts';
import { type Action, Button } from '../../kit/button.tsx';
import { closeOverlays, showNotice } from '../../kit/dialogs.tsx';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Loss } from '../../kit/outcome.tsx';
import { askToPersist } from '../../store/device.ts';
import type { Occasion } from '../chain/play.ts';
import { attemptUnderWay, type GameSoFar, giveUp, isGameOf, noteHint, noteMove } from './attempt.ts';
import type { DailyLevel } from './calendar.ts';
import { addDays, type Day, earliestOpenDay, localDay } from './days.ts';
import type { FriendsResult } from './friend.ts';
import { attemptOn, type DailyAttempt, editionOf, isFinished } from './records.ts';
import { AttemptCards, Comparison, HintsMark, shareAction } from './result-view.tsx';
import { isReviewable, playThrough } from './review.ts';
import { CALENDAR_ROUTE, dayRoute } from './routes.ts';
import { dayText, outcomeText, strings } from './strings.ts';

const soFar = (game: ChainGame): GameSoFar => ({ ...game.state(), moves: JSON.parse(game.save()).moves });

const Closer = ({ label, icon = 'play' }: { label: string; icon?: string }): JSX.Element => (
  <Button look="button primary" label={label} icon={icon} run={closeOverlays} />
);

const Lessons = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <>
    <p>{strings().lessonsWhy}</p>
    {children}
    <div class="buttons stays">
      <Button label={strings().learnFirst} icon="map" run={() => goTo(MENU_ROUTE)} />
      <Closer label={strings().play} />
    </div>
  </>
);

const resultStands = (attempt: DailyAttempt): JSX.Element => (
  <p>{strings().resultStands({ outcome: outcomeText(attempt).toLowerCase() })}</p>
);

function againstPar({ made, par }: DailyAttempt): JSX.Element {
  const { exactly, under, over } = strings().againstPar;
  return <p>{made === par ? exactly : (made < par ? under : over)({ moves: Math.abs(made - par) })}</p>;
}

export const toCalendar = (): Action => ({
  label: strings().calendar,
  icon: 'calendar',
  run: () => goTo(CALENDAR_ROUTE),
});

export function askToGiveUp(day: Day, attempt: DailyAttempt, why: string, then: () => void): void {
  const text = strings();
  const run = (): void => {
    giveUp(day, attempt);
    then();
  };
  showNotice(
    text.giveUpTitle,
    <p>{why}</p>,
    <div class="buttons">
      <Closer label={text.keepPlaying} />
      <Button id="daily-give-up" label={text.giveUp} icon="restart" run={run} />
    </div>,
  );
}

/** What a level does differently when it is a day's. */
export class DailyOccasion implements Occasion {
  readonly countsHints = true;
  /** The save at which a hint was last counted. Asking again there shows the same chain. */
  private hinted?: string;

  constructor(
    private readonly engine: Engine,
    private readonly daily: DailyLevel,
    private readonly review: (load: (game: ChainGame) => boolean) => void,
    private readonly friend?: FriendsResult,
  ) {}

  openingNote(): string | undefined {
    const { day } = this.daily;
    if (attemptOn(day)) return undefined;
    return day < earliestOpenDay() ? strings().dayIsPast : strings().firstAttemptCounts;
  }

  onMove(game: ChainGame): void {
    const played = soFar(game);
    noteMove(this.engine, this.daily, played);
    if (played.status !== 'playing') askToPersist();
  }

  onHint(game: ChainGame, save: string): void {
    if (save !== this.hinted && noteHint(this.engine, this.daily, soFar(game))) toast(strings().hintCounted);
    this.hinted = save;
  }

  confirmRestart(game: ChainGame, restart: () => void): void {
    const { day } = this.daily;
    const attempt = attemptUnderWay(day, (each) => isGameOf(this.engine, each, soFar(game)));
    if (attempt) askToGiveUp(day, attempt, strings().giveUpWarning, restart);
    else restart();
  }

  /** Share is always of the first attempt, since a challenge would show the solution. */
  amend(dialog: Loss, game: ChainGame): void {
    const { engine, daily, friend } = this;
    const attempt = attemptOn(daily.day);
    const played = soFar(game);
    const isWon = played.status === 'won';
    dialog.actions = dialog.actions.filter(({ id }) => id !== 'win-share');
    if (!isFinished(attempt)) {
      dialog.details.push(<p>{strings().notTheAttempt}</p>);
      return;
    }
    const counts = isGameOf(engine, attempt, played);
    if (!counts) dialog.details.push(resultStands(attempt));
    else if (isWon) dialog.details = [againstPar(attempt), <HintsMark key="hints" attempt={attempt} />];
    if (friend || counts) dialog.details.push(this.figures(attempt));
    dialog.actions.unshift(shareAction(engine, daily.day, attempt, daily));
    dialog.actions.push(...(friend || isWon ? this.watching() : [toCalendar()]));
  }

  /** Says, as the day opens, what is at stake. `lessons` are of what the player has not met. */
  greet(news: 'none' | 'new deal' | 'friend' | 'doubtful friend' | 'outdated friend', lessons?: JSX.Element): void {
    const { engine, daily, friend } = this;
    const { day } = daily;
    const text = strings();
    const attempt = attemptOn(day);
    const notice = (title: string, ...body: ComponentChildren[]): void =>
      showNotice(title, <div class="details daily-notice">{body}</div>);
    const date = dayText(day, { day: 'numeric', month: 'long' });
    const start = lessons ? <Lessons>{lessons}</Lessons> : <Closer label={text.play} />;
    if (news === 'doubtful friend' || news === 'outdated friend') {
      const why = news === 'outdated friend' ? text.levelReplaced : text.notVerifiedWhy;
      notice(text.notVerified, <p>{why}</p>, start);
    } else if (isFinished(attempt) && news !== 'none' && !attemptUnderWay(day)) {
      const more = [shareAction(engine, day, attempt, daily), ...this.reviewing(text.review), ...this.watching()];
      const buttons = more.map((action) => <Button key={action.id} {...action} />);
      const again = <Closer label={text.playAgain} icon="restart" />;
      notice(
        date,
        resultStands(attempt),
        <HintsMark attempt={attempt} />,
        this.figures(attempt),
        again,
        <div class="buttons">{buttons}</div>,
      );
    } else if (friend && news === 'friend') {
      notice(date, <Comparison friend={friend} />, <p>{text.friendsMovesWait}</p>, start);
    } else if (lessons) {
      notice(text.lessonsTitle, start);
    } else if (!attempt && day === localDay() && attemptUnderWay(addDays(day, -1))) {
      toast(text.yesterdayWaits);
    }
  }

  /** The way to a review of the day's result, whatever game is on the board. */
  reviewing(label: string): Action[] {
    const { engine, daily } = this;
    const attempt = attemptOn(daily.day);
    if (!isReviewable(daily, attempt)) return [];
    const load = (game: ChainGame): boolean => {
      game.start(withOwnLanguage(daily.level), daily.seed);
      const isPlayed = playThrough(engine, game, attempt);
      if (!isPlayed) toast(strings().cannotReview);
      return isPlayed;
    };
    return [{ id: 'daily-review', label, icon: 'review', run: () => this.review(load) }];
  }

  /** None for an attempt on a level that the day no longer has: they would be measured against the new one. */
  private figures(own: DailyAttempt): JSX.Element | null {
    if (editionOf(own) !== this.daily.edition) return null;
    return this.friend ? (
      <Comparison friend={this.friend} own={own} />
    ) : (
      <AttemptCards attempt={own} moves={this.daily.moves} />
    );
  }

  private watching(): Action[] {
    const route = dayRoute.write({ day: this.daily.day, result: this.friend?.written, watch: true });
    return this.friend ? [{ id: 'daily-watch', label: strings().watch, icon: 'play', run: () => goTo(route) }] : [];
  }
}
