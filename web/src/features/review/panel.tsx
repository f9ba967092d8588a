import type { JSX, RenderableProps } from 'preact';
import { texts } from '#texts/review.ts';
import { Button } from '../../kit/button.tsx';
import { Chart, type StepProps } from './chart.tsx';
import type { Study, Summary } from './study.ts';

/** The controls, in the footer's place. Its children are the caption. */
export function Panel(props: RenderableProps<StepProps & Pick<Study, 'close' | 'playOn'>>): JSX.Element {
  const { view, title, step, count, select, close, playOn } = props;
  const text = texts();
  return (
    <section id="review" class="panel" aria-label={text.review}>
      <p id="review-caption" class="steady-caption" data-longest={view.longestCaption}>
        <span>
          <b>{title}</b> {props.children}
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
  /** From 0 to 1, while the analysis runs. */
  progress?: number;
}

/** The overview, over the board. */
export function SummaryCard({
  figures = [],
  verdict,
  keyMoves,
  offer,
  note,
  progress,
  select,
}: CardProps): JSX.Element {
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
      <p id="review-verdict">{verdict}</p>
      <div class="key-moves">
        {keyMoves?.map(({ step, figure, isChance }) => (
          <Button key={step} look="button small" label={text.moveNumber({ step })} run={() => select(step)}>
            {' '}
            <b class={isChance ? 'chance' : undefined}>{figure}</b>
          </Button>
        ))}
      </div>
      {offer && <Button look="button small" {...offer} />}
      {progress !== undefined && (
        <div class="bar" role="progressbar" aria-label={text.review} aria-valuenow={Math.round(100 * progress)}>
          <i style={{ '--done': progress }} />
        </div>
      )}
      <p class="small-print">{note}</p>
    </section>
  );
}
