import type { ComponentChildren, JSX } from 'preact';
import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { type Action, Button } from '../../kit/button.tsx';
import { closeOverlays, showNotice } from '../../kit/dialogs.tsx';
import { goTo } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Loss } from '../../kit/outcome.tsx';
import { askToPersist } from '../../store/device.ts';
import type { Occasion } from '../chain/play.ts';
import { type GameSoFar, giveUp, isGameOf, noteMove } from './attempt.ts';
import type { DailyLevel } from './calendar.ts';
import { addDays, earliestOpenDay, localDay } from './days.ts';
import type { FriendsResult } from './friend.ts';
import { attemptOn, type DailyAttempt, editionOf, isFinished } from './records.ts';
import { AttemptCards, Comparison, shareAction } from './result-view.tsx';
import { CALENDAR_ROUTE, dayRoute } from './routes.ts';
import { dayText, outcomeText, strings } from './strings.ts';

const soFar = (game: ChainGame): GameSoFar => ({ ...game.state(), moves: JSON.parse(game.save()).moves });

const Closer = ({ label, icon = 'play' }: { label: string; icon?: string }): JSX.Element => (
  <Button look="button primary" label={label} icon={icon} run={closeOverlays} />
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

/** What a level does differently when it is a day's. */
export class DailyOccasion implements Occasion {
  constructor(
    private readonly engine: Engine,
    private readonly daily: DailyLevel,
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

  confirmRestart(_: ChainGame, restart: () => void): void {
    const { day } = this.daily;
    const text = strings();
    const run = (): void => {
      giveUp(day);
      restart();
    };
    if (attemptOn(day)?.status !== 'playing') run();
    else {
      showNotice(
        text.giveUpTitle,
        <p>{text.giveUpWarning}</p>,
        <div class="buttons">
          <Closer label={text.keepPlaying} />
          <Button id="daily-give-up" label={text.giveUp} icon="restart" run={run} />
        </div>,
      );
    }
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
    else if (isWon) dialog.details = [againstPar(attempt)];
    if (friend || counts) dialog.details.push(this.figures(attempt));
    dialog.actions.unshift(shareAction(engine, daily.day, attempt));
    dialog.actions.push(...(friend || isWon ? this.watching() : [toCalendar()]));
  }

  /** Says, as the day opens, what is at stake. */
  greet(news: 'none' | 'new deal' | 'friend' | 'doubtful friend' | 'outdated friend'): void {
    const { engine, daily, friend } = this;
    const { day } = daily;
    const text = strings();
    const attempt = attemptOn(day);
    const notice = (title: string, ...body: ComponentChildren[]): void =>
      showNotice(title, <div class="details daily-notice">{body}</div>);
    const date = dayText(day, { day: 'numeric', month: 'long' });
    if (news === 'doubtful friend' || news === 'outdated friend') {
      const why = news === 'outdated friend' ? text.levelReplaced : text.notVerifiedWhy;
      notice(text.notVerified, <p>{why}</p>, <Closer label={text.play} />);
    } else if (isFinished(attempt) && news !== 'none') {
      const more = [shareAction(engine, day, attempt), ...this.watching()];
      const buttons = more.map((action) => <Button key={action.id} {...action} />);
      const again = <Closer label={text.playAgain} icon="restart" />;
      notice(date, resultStands(attempt), this.figures(attempt), again, <div class="buttons">{buttons}</div>);
    } else if (friend && news === 'friend') {
      notice(date, <Comparison friend={friend} />, <p>{text.friendsMovesWait}</p>, <Closer label={text.play} />);
    } else if (!attempt && day === localDay() && attemptOn(addDays(day, -1))?.status === 'playing') {
      toast(text.yesterdayWaits);
    }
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
