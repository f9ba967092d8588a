import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Goal, subjectOf } from '#game';
import { words } from '#game/generator-words';
import { inspect } from '../model/draft.ts';
import { library } from '../model/library.ts';
import { notices } from '../notices.ts';
import { useChanges } from '../observable.ts';
import { percent, t, titleOf } from '../strings/index.ts';
import { Button } from '../ui/controls/button.tsx';
import { closeDialog, Dialog } from '../ui/controls/dialog.tsx';
import { Icon, SubjectArt } from '../ui/controls/icon.tsx';
import { Thumbnail } from '../ui/pack/thumbnail.tsx';
import { view } from '../view.ts';
import { OrderForm, type Wishes } from './order-form.tsx';
import { type Proposal, proposals } from './proposals.ts';
import '../../styles/generate.css';

const THUMBNAIL_PIXELS = 120;

let lastWishes: Wishes = { source: 'fresh', targetPercent: 70, bot: 'skilled', elements: [], count: 6, moves: 0 };

function GoalTag({ goal }: { goal: Goal }): JSX.Element {
  const subject = subjectOf(goal);
  const amounts: Record<string, unknown> = goal;
  return (
    <span title={t().goals[subject.name]}>
      <span role="img" aria-label={t().goals[subject.name]}>
        <SubjectArt subject={subject.name} />
      </span>
      {subject.amountKey && String(amounts[subject.amountKey])}
    </span>
  );
}

function Card({ proposal }: { proposal: Proposal }): JSX.Element {
  const { made, isKept } = proposal;
  if (!made) return <li class="proposal awaited" aria-hidden="true" />;
  const { grid, fields } = inspect(made.draft);
  return (
    <li class="proposal">
      <label class={isKept ? 'choice chosen' : 'choice'}>
        <input type="checkbox" checked={isKept} onChange={() => proposals.keep([proposal], !isKept)} />
        <span class="proposal-tick">{isKept && <Icon name="check" />}</span>
        <Thumbnail grid={grid} size={THUMBNAIL_PIXELS} />
        <b dir="auto">{titleOf(made.draft)}</b>
        <span class="proposal-goals">
          {(fields.goals as Goal[]).map((goal, index) => (
            <GoalTag key={index} goal={goal} />
          ))}
        </span>
        <small>
          {t().moveCount({ count: Number(fields.moves) })} · {percent(made.winRate)}
        </small>
        {!made.onTarget && <small class="proposal-miss">{words().nearest}</small>}
      </label>
    </li>
  );
}

function addKept(): void {
  const drafts = proposals.takeKept();
  closeDialog();
  library.receive([{ drafts }]);
  view.set({ panel: 'board' });
  notices.show({ kind: 'done', text: words().added({ count: drafts.length }) });
}

export function GenerateDialog(): JSX.Element {
  useChanges(proposals);
  useEffect(() => () => proposals.stop(), []);
  const [wishes, setWishes] = useState(lastWishes);
  lastWishes = wishes;
  const status = useRef<HTMLParagraphElement>(null);
  const { list, kept, isRunning, failure, repeats } = proposals;
  const ready = list.filter(({ made }) => made).length;
  const original = wishes.source === 'varied' ? inspect(library.draft) : undefined;
  const isAllKept = kept.length === ready;

  function generate(): void {
    const { targetPercent, bot, elements, count, moves } = wishes;
    void proposals.generate({ winRate: targetPercent / 100, bot, moves, with: elements, like: original?.text }, count);
    // On a phone the form fills the dialog.
    requestAnimationFrame(() => {
      if (matchMedia('(width < 40em)').matches) status.current?.scrollIntoView({ block: 'start' });
    });
  }

  function statusText(): string {
    if (isRunning) return words().progress({ ready, all: list.length });
    if (repeats > 0) return words().repeats({ count: repeats });
    return ready > 0 ? `${words().choose} ${t().botsNotPeople}` : words().intro[wishes.source];
  }

  return (
    <Dialog title={t().generate} wide>
      <OrderForm wishes={wishes} onChange={(change) => setWishes({ ...wishes, ...change })} />
      {original?.playable === false && <p class="caution">{words().cannotVary}</p>}
      {failure !== undefined && (
        <p class="caution" role="alert">
          {t().botsFailed({ reason: failure })}
        </p>
      )}
      <div class="proposals-head">
        <p ref={status} class="note" role="status">
          {statusText()}
        </p>
        {ready > 0 && (
          <Button
            label={isAllKept ? words().keepNone : words().keepAll}
            look="quiet"
            onClick={() => proposals.keep(list, !isAllKept)}
          />
        )}
      </div>
      {list.length > 0 && (
        <ul class="proposals" aria-busy={isRunning}>
          {list.map((proposal) => (
            <Card key={proposal.id} proposal={proposal} />
          ))}
        </ul>
      )}
      <div class="proposals-actions">
        <Button
          label={isRunning ? words().stop : ready > 0 ? words().again : words().start}
          icon={isRunning ? 'close' : 'dice'}
          look={ready > 0 || isRunning ? undefined : 'primary'}
          disabled={!isRunning && original?.playable === false}
          onClick={isRunning ? () => proposals.stop() : generate}
        />
        {ready > 0 && (
          <Button
            label={words().add({ count: kept.length })}
            look="primary"
            disabled={kept.length === 0}
            onClick={addKept}
          />
        )}
      </div>
    </Dialog>
  );
}
