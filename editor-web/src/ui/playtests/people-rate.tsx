import type { JSX } from 'preact';
import { words } from '#game/publishing-words';
import { library } from '../../model/library.ts';
import { attemptsAt, presentSummary } from '../../playtests/results.ts';
import { percent } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Icon } from '../controls/icon.tsx';

/** Under the bots' rates, once somebody has sent attempts at the open level. */
export function PeopleRate(): JSX.Element | null {
  const { levels } = attemptsAt(library);
  if (levels.length === 0) return null;
  const summary = presentSummary(library);
  const comments = levels.flatMap(({ attempts }) => attempts).filter(({ comment }) => comment).length;
  return (
    <button type="button" class="rate people" aria-haspopup="dialog" onClick={() => view.set({ dialog: 'attempts' })}>
      <span class="rate-name">
        {words().people}
        <Icon name="chevron" />
      </span>{' '}
      <b class="rate-value">{summary?.winRate === undefined ? '–' : percent(summary.winRate)}</b>{' '}
      <span class="rate-detail">
        {summary
          ? words().peopleDetail({
              wins: summary.wins,
              finished: summary.wins + summary.losses,
              unfinished: summary.unfinished,
            })
          : words().onlyEarlier({ count: levels.flatMap(({ attempts }) => attempts).length })}
        {comments > 0 && ` · ${words().comments({ count: comments })}`}
      </span>
    </button>
  );
}
