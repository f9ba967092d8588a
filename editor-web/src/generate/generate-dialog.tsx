import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { words } from '#game/generator-words';
import { focusOn } from '../focus.ts';
import { library } from '../model/library.ts';
import { tell } from '../notices.ts';
import { useChanges } from '../observable.ts';
import { percent, t, titleOf } from '../strings/index.ts';
import { Alert, Button, classes, closeDialog, Dialog, Icon } from '../ui/controls/index.ts';
import { LevelPreview, PlayButton } from '../ui/pack/pictures.tsx';
import { view } from '../view.ts';
import { OrderForm } from './order-form.tsx';
import { type Proposal, proposals } from './proposals.ts';
import '../../styles/generate.css';

/** The level that a playtest is showing in the dialog's place. */
let played: string | undefined;

function card(proposal: Proposal): JSX.Element {
  const { made, isKept } = proposal;
  if (!made) return <li key={proposal} class="proposal awaited" aria-hidden="true" />;
  const figure = 'grade' in made ? words().grade({ grade: made.grade }) : percent(made.winRate);
  return (
    <li key={proposal} class={classes('proposal', made.draft.text === played && 'played')}>
      <label class={classes('choice', isKept && 'chosen')}>
        <input type="checkbox" checked={isKept} onChange={() => proposals.keep([proposal], !isKept)} />
        <span class="proposal-tick">{isKept && <Icon name="check" />}</span>
        <b dir="auto">{titleOf(made.draft)}</b>
        <LevelPreview level={made.draft.text} figure={figure} size={120} />
        {'winRate' in made && !made.onTarget && <small class="proposal-miss">{words().nearest}</small>}
        {'winRate' in made && !made.isSound && <small class="proposal-miss">{words().unsound}</small>}
      </label>
      <PlayButton level={made.draft.text} />
    </li>
  );
}

function addKept(): void {
  const drafts = proposals.takeKept();
  closeDialog();
  library.receive([{ drafts }]);
  view.set({ panel: 'board' });
  tell('done', words().added({ count: drafts.length }));
}

export function GenerateDialog(): JSX.Element {
  useChanges(proposals);
  useEffect(() => {
    focusOn('.played .preview-play');
    return () => {
      played = view.playtest?.level;
      if (!played) proposals.stop();
    };
  }, []);
  const status = useRef<HTMLParagraphElement>(null);
  const { list, kept, wishes } = proposals;
  const { failure, repeats, unfound } = proposals.shortfall;
  const isRunning = proposals.running !== undefined;
  const ready = list.filter(({ made }) => made).length;
  const { playable, isRiddle } = library.inspection;
  const cannotVary = wishes.source === 'varied' && (!playable || isRiddle);
  const isAllKept = kept.length === ready;
  const toggleAll = (): void => proposals.keep(list, !isAllKept);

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
      <OrderForm />
      {cannotVary && <p class="caution">{playable ? t().riddleNotTuned : words().cannotVary}</p>}
      {failure !== undefined && <Alert>{t().botsFailed({ reason: failure })}</Alert>}
      <div class="proposals-head">
        <p ref={status} class="note" role="status">
          {statusText()}
        </p>
        {ready > 0 && (
          <Button label={isAllKept ? words().keepNone : words().keepAll} look="quiet" onClick={toggleAll} />
        )}
      </div>
      <ul class="proposals" aria-busy={isRunning}>
        {list.map(card)}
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
