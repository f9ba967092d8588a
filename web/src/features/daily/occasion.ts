import type { ChainGame } from '../../engine/chain.ts';
import { closeOverlays, showNotice } from '../../kit/dialogs.tsx';
import { element } from '../../kit/dom.ts';
import { goTo } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Loss, Win } from '../../kit/outcome.tsx';
import { askToPersist } from '../../store/device.ts';
import type { Occasion } from '../chain/play.ts';
import { type GameSoFar, giveUp, isGameOf, noteMove } from './attempt.ts';
import type { DailyLevel } from './calendar.ts';
import { addDays, earliestOpenDay, localDay } from './days.ts';
import type { FriendsResult } from './friend.ts';
import { attemptOn, isFinished } from './records.ts';
import { actionButton, attemptCards, comparison, outcomeText, shareAction, watchAction } from './result-view.ts';
import { CALENDAR_ROUTE } from './routes.ts';
import { dayText, strings } from './strings.ts';

const soFar = (game: ChainGame): GameSoFar => ({ ...game.state(), moves: JSON.parse(game.save()).moves });

const line = (text: string): HTMLElement => element('p', {}, text);
const buttons = (...all: HTMLElement[]): HTMLElement => element('div', { class: 'buttons' }, ...all);
const closer = (label: string, icon: string, style?: string): HTMLElement =>
  actionButton({ label, icon, run: closeOverlays }, style);

/** What a level does differently when it is a day's. */
export class DailyOccasion implements Occasion {
  constructor(
    private readonly daily: DailyLevel,
    private readonly friend?: FriendsResult,
  ) {}

  openingNote(): string | undefined {
    const { day } = this.daily;
    if (attemptOn(day)) return undefined;
    return day < earliestOpenDay(new Date()) ? strings().dayIsPast : strings().firstAttemptCounts;
  }

  onMove(game: ChainGame): void {
    const played = soFar(game);
    noteMove(this.daily.day, this.daily.par, played);
    if (played.status !== 'playing') askToPersist();
  }

  confirmRestart(_: ChainGame, restart: () => void): void {
    const { day } = this.daily;
    if (attemptOn(day)?.status !== 'playing') {
      restart();
      return;
    }
    const text = strings();
    const run = (): void => {
      giveUp(day);
      restart();
    };
    showNotice(
      text.giveUpTitle,
      line(text.giveUpWarning),
      buttons(
        closer(text.keepPlaying, 'play', 'primary'),
        actionButton({ id: 'daily-give-up', label: text.giveUp, icon: 'restart', run }),
      ),
    );
  }

  /** Share is always of the first attempt, since a challenge would show the solution. */
  amend(dialog: Loss | Win, game: ChainGame): void {
    const { daily, friend } = this;
    const text = strings();
    const attempt = attemptOn(daily.day);
    const played = soFar(game);
    const isWon = played.status === 'won';
    dialog.actions = dialog.actions.filter(({ id }) => id !== 'win-share');
    if (!isFinished(attempt)) {
      dialog.details.push(line(text.notTheAttempt));
      return;
    }
    if (!isGameOf(attempt, played))
      dialog.details.push(line(text.resultStands({ outcome: outcomeText(attempt).toLowerCase() })));
    else if (isWon) dialog.details = [line(againstPar(played.moves.length - daily.par))];
    if (friend) dialog.details.push(comparison(friend, attempt));
    else if (isGameOf(attempt, played)) dialog.details.push(attemptCards(attempt));
    dialog.actions.unshift(shareAction(daily.day, attempt));
    if (friend) dialog.actions.push(watchAction(daily.day, friend));
    else if (!isWon) dialog.actions.push({ label: text.calendar, icon: 'calendar', run: () => goTo(CALENDAR_ROUTE) });
  }

  /** Says, as the day opens, what is at stake. `isDoubtful` is for a friend's result that failed its check. */
  greet(isNewDeal: boolean, isDoubtful: boolean): void {
    const { daily, friend } = this;
    const { day } = daily;
    const text = strings();
    const attempt = attemptOn(day);
    const date = dayText(day, { day: 'numeric', month: 'long' });
    const play = closer(text.play, 'play', 'primary');
    const notice = (title: string, ...body: HTMLElement[]): void =>
      showNotice(title, element('div', { class: 'details daily-notice' }, ...body));
    if (isDoubtful) notice(text.notVerified, line(text.notVerifiedWhy), play);
    else if (isFinished(attempt) && isNewDeal) {
      notice(
        date,
        line(text.resultStands({ outcome: outcomeText(attempt).toLowerCase() })),
        friend ? comparison(friend, attempt) : attemptCards(attempt),
        closer(text.playAgain, 'restart', 'primary'),
        buttons(actionButton(shareAction(day, attempt)), ...(friend ? [actionButton(watchAction(day, friend))] : [])),
      );
    } else if (friend && isNewDeal) notice(date, comparison(friend), line(text.friendsMovesWait), play);
    else if (!attempt && day === localDay() && attemptOn(addDays(day, -1))?.status === 'playing') {
      toast(text.yesterdayWaits);
    }
  }
}

function againstPar(excess: number): string {
  const { exactly, under, over } = strings().againstPar;
  return excess === 0 ? exactly : (excess < 0 ? under : over)({ moves: Math.abs(excess) });
}
