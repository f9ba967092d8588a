import type { JSX } from 'preact';
import { retyped, sourceOf } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { problemText, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, Segments, tooltip } from '../controls/index.ts';
import { LevelForm } from './level-form.tsx';

function JsonView(): JSX.Element {
  const { draft, inspection } = library;
  const [problem] = inspection.problems;
  return (
    <div class="panel-body json">
      <textarea
        class="json-text"
        translate={false}
        aria-label={t().jsonLabel}
        aria-describedby="json-note"
        aria-invalid={!inspection.playable || undefined}
        spellcheck={false}
        autoCapitalize="off"
        autoComplete="off"
        value={sourceOf(draft)}
        onInput={({ currentTarget }) => library.replaceDraft(retyped(draft, currentTarget.value), 'json')}
        onBlur={() => library.endGesture()}
      />
      <div class="json-foot">
        <p id="json-note" class={inspection.playable ? undefined : 'error'}>
          {problem && !inspection.playable ? problemText(problem) : t().jsonHint}
        </p>
        <Button
          label={draft.typed === undefined ? t().tidyJson : t().revertJson}
          disabled={sourceOf(draft) === inspection.text}
          onClick={() => library.replaceDraft({ text: inspection.text })}
        />
      </div>
    </div>
  );
}

export function SetupPanel(): JSX.Element {
  const { showJson } = view;
  return (
    <section class="panel setup" aria-labelledby="setup-title">
      <div class="panel-head">
        <h2 id="setup-title">{t().levelNumber({ position: library.openIndex + 1 })}</h2>
        <Segments
          label={t().viewLabel}
          values={[false, true]}
          chosen={showJson}
          onChoose={(isJson) => view.set({ showJson: isJson })}
          each={(isJson) => ({ shows: isJson ? 'JSON' : t().form, title: tooltip(t().viewLabel, 'J') })}
        />
      </div>
      {showJson ? <JsonView key={library.openId} /> : <LevelForm key={library.openId} />}
    </section>
  );
}
