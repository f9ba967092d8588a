import type { JSX } from 'preact';
import { texts } from '#texts/review.ts';
import { Button } from '../../kit/button.tsx';
import { Chart, type StepProps } from './chart.tsx';
import type { Exits, Summary } from './study.ts';

/** The controls, in the footer's place. */
export function Panel({ close, playOn, ...props }: StepProps & Exits): JSX.Element {
  const { view, step, count, select } = props;
  const text = texts();
  return (
    <section id="review" class="panel" aria-label={text.review}>
      <p id="review-caption" class="steady-caption" data-longest={view.longestCaption}>
        <span>
          <b>{view.title}</b> {view.caption}
        </span>
      </p>
      <div id="review-steps">
        <Button look="round" icon="back" label={text.previous} disabled={step === 0} run={() => select(step - 1)} />
        <Chart {...props} />
        <Button look="round" icon="next" label={text.next} disabled={step === count} run={() => select(step + 1)} />
      </div>
      <div id="review-actions">
        <Button look="round" icon="close" label={text.close} run={close} />
        <button
          type="button"
          class="button primary small"
          data-icon="play"
          // The second half of a double tap on Step through would land on Play on.
          onClick={({ detail }) => (step === 0 ? select(1) : detail < 2 && playOn())}
        >
          {step === 0 ? text.stepThrough : text.playOn}
        </button>
        <Button look="round" icon="review" label={text.overview} disabled={step === 0} run={() => select(0)} />
      </div>
    </section>
  );
}

interface CardProps extends Summary {
  select(step: number): void;
  retry(): void;
}

/** The overview, over the board. */
export function SummaryCard(props: CardProps): JSX.Element {
  const { status, shareDone, figures = [], select } = props;
  const text = texts();
  return (
    <section
      id="review-summary"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it may have to scroll
      tabIndex={0}
      aria-label={text.overview}
      // The page claims every drag for the board.
      onTouchMove={(event) => event.stopPropagation()}
    >
      <dl class="figures" hidden={figures.length === 0}>
        {figures.map(({ kind, text: figure }) => (
          <div key={kind} class={kind}>
            <dt>{text[kind]}</dt>
            <dd class={figure.startsWith('−') ? 'loss' : undefined}>{figure}</dd>
          </div>
        ))}
      </dl>
      <p id="review-verdict">{props.verdict}</p>
      <div class="key-moves">
        {props.keyMoves.map(({ step, figure, isChance }) => (
          <Button key={step} look="button small" label={text.moveNumber({ step })} run={() => select(step)}>
            {' '}
            <b class={isChance ? 'chance' : undefined}>{figure}</b>
          </Button>
        ))}
        {status === 'failed' && <Button look="button small" label={text.retry} run={props.retry} />}
      </div>
      {props.offer && <Button look="button small" {...props.offer} />}
      {status === 'running' && (
        <div class="bar" role="progressbar" aria-label={text.review} aria-valuenow={Math.round(100 * shareDone)}>
          <i style={{ '--done': shareDone }} />
        </div>
      )}
      <p class="small-print">{props.note || undefined}</p>
    </section>
  );
}
