import type { JSX } from 'preact';
import { type Reading, retyped, sourceOf } from '../../model/draft.ts';
import { pack } from '../../model/pack.ts';
import { t } from '../../strings/index.ts';
import { problemText } from '../../strings/problems.ts';
import { view } from '../../view.ts';
import { Button, tooltip } from '../controls/button.tsx';
import { Choice } from '../controls/choice.tsx';
import { LevelForm } from './level-form.tsx';

function JsonView({ reading }: { reading: Reading }): JSX.Element {
  const { draft } = pack;
  const isUnreadable = draft.typed !== undefined;
  const [problem] = reading.problems;
  return (
    <div class="panel-body json">
      <textarea
        class="json-text"
        aria-label={t().jsonLabel}
        aria-describedby="json-note"
        aria-invalid={!reading.playable || undefined}
        spellcheck={false}
        autoCapitalize="off"
        autoComplete="off"
        value={sourceOf(draft)}
        onInput={({ currentTarget }) => pack.replaceDraft((old) => retyped(old, currentTarget.value), 'json')}
        onBlur={() => pack.endGesture()}
      />
      <div class="json-foot">
        <p id="json-note" class={reading.playable ? undefined : 'error'}>
          {problem && !reading.playable ? problemText(problem) : t().jsonHint}
        </p>
        <Button
          label={isUnreadable ? t().revertJson : t().tidyJson}
          disabled={sourceOf(draft) === reading.text}
          onClick={() => pack.replaceDraft(() => ({ text: reading.text }))}
        />
      </div>
    </div>
  );
}

export function SetupPanel({ reading }: { reading: Reading }): JSX.Element {
  const { showJson } = view.state;
  return (
    <section class="panel setup" aria-labelledby="setup-title">
      <div class="panel-head">
        <h2 id="setup-title">{t().levelNumber(pack.openIndex + 1)}</h2>
        <div class="segments" role="radiogroup" aria-label={t().viewLabel}>
          {[false, true].map((isJson) => (
            <Choice
              key={isJson}
              class="segment"
              group="view"
              title={tooltip(t().viewLabel, 'J')}
              checked={showJson === isJson}
              onChoose={() => view.set({ showJson: isJson })}
            >
              {isJson ? 'JSON' : t().form}
            </Choice>
          ))}
        </div>
      </div>
      {showJson ? <JsonView key={pack.openId} reading={reading} /> : <LevelForm key={pack.openId} reading={reading} />}
    </section>
  );
}
