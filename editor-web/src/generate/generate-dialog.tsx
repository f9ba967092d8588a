import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { words } from '#game/generator-words';
import { library } from '../model/library.ts';
import { notices } from '../notices.ts';
import { useChanges } from '../observable.ts';
import { percent, t, titleOf } from '../strings/index.ts';
import { Button, classes, closeDialog, Dialog, Icon } from '../ui/controls/index.ts';
import { LevelPreview, PlayButton } from '../ui/pack/level-preview.tsx';
import { view } from '../view.ts';
import { OrderForm } from './order-form.tsx';
import { type Proposal, proposals } from './proposals.ts';
import '../../styles/generate.css';

function Card({ proposal }: { proposal: Proposal }): JSX.Element {
  const { made, isKept } = proposal;
  if (!made) return <li class="proposal awaited" aria-hidden="true" />;
  return (
    <li class={classes('proposal', proposal === proposals.played && 'played')}>
      <label class={classes('choice', isKept && 'chosen')}>
        <input type="checkbox" checked={isKept} onChange={() => proposals.keep([proposal], !isKept)} />
        <span class="proposal-tick">{isKept && <Icon name="check" />}</span>
        <b dir="auto">{titleOf(made.draft)}</b>
        <LevelPreview
          level={made.draft.text}
          figure={'grade' in made ? words().grade({ grade: made.grade }) : percent(made.winRate)}
          size={120}
        />
        {'winRate' in made && !made.onTarget && <small class="proposal-miss">{words().nearest}</small>}
        {'winRate' in made && !made.isSound && <small class="proposal-miss">{words().unsound}</small>}
      </label>
      <PlayButton level={made.draft.text} onPlay={() => Object.assign(proposals, { played: proposal })} />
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
  // A playtest takes the dialog's place for a while.
  useEffect(() => {
    document.querySelector<HTMLElement>('.played .preview-play')?.focus();
    proposals.played = undefined;
    return () => view.state.playtest || proposals.stop();
  }, []);
  const status = useRef<HTMLParagraphElement>(null);
  const { list, kept, isRunning, failure, repeats, unfound, wishes } = proposals;
  const ready = list.filter(({ made }) => made).length;
  const { playable, isRiddle } = library.inspection;
  const cannotVary = wishes.source === 'varied' && (!playable || isRiddle);
  const isAllKept = kept.length === ready;

  function generate(): void {
    void proposals.generate();
    // On a phone the form fills the dialog.
    if (matchMedia('(width < 40em)').matches) requestAnimationFrame(() => status.current?.scrollIntoView());
  }

  function statusText(): string {
    if (isRunning) return words().progress({ ready, all: list.length });
    if (repeats > 0) return words().repeats({ count: repeats });
    if (unfound > 0) return words().unfound({ count: unfound });
    const caveat = wishes.source === 'riddles' ? words().gradeNotPeople : t().botsNotPeople;
    return ready > 0 ? `${words().choose} ${caveat}` : words().intro[wishes.source];
  }

  return (
    <Dialog title={t().generate} wide>
      <OrderForm wishes={wishes} onChange={(changed) => proposals.wish(changed)} />
      {cannotVary && <p class="caution">{playable ? t().riddleNotTuned : words().cannotVary}</p>}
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
      <ul class="proposals" aria-busy={isRunning}>
        {list.map((proposal) => (
          <Card key={proposal} proposal={proposal} />
        ))}
      </ul>
      <div class="proposals-actions">
        <Button
          label={isRunning ? words().stop : ready > 0 ? words().again : words().start}
          icon={isRunning ? 'close' : 'dice'}
          look={ready > 0 || isRunning ? undefined : 'primary'}
          disabled={!isRunning && cannotVary}
          onClick={isRunning ? () => proposals.stop() : generate}
        />
        {ready > 0 && (
          <Button label={words().add({ count: kept.length })} look="primary" disabled={!kept[0]} onClick={addKept} />
        )}
      </div>
    </Dialog>
  );
}
