import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type GameSetup, LANGUAGES, LIMITS } from '#game';
import { words } from '#game/publishing-words';
import { library } from '../../model/library.ts';
import { iconFrom } from '../../publish/icons.ts';
import { Button } from '../controls/button.tsx';
import { WordsInput } from '../form/words-input.tsx';

/** It is kept with the pack, for the next time. Another version of the pack, such as a tuned one, starts from it. */
export function gameSetup(): GameSetup {
  const { id, packId = id, game } = library.pack;
  return game ?? library.packs.find((other) => other.game && (other.packId ?? other.id) === packId)?.game ?? {};
}

function change(part: GameSetup, gesture?: string): void {
  library.perform([library.shelf.changePack(library.pack.id, { game: { ...gameSetup(), ...part } })], gesture);
}

const Field = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend takes no part in its grid.
  <div class="game-field" role="group" aria-label={title}>
    {title}
    {children}
  </div>
);

function IconField({ icon }: GameSetup): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isRefused, setRefused] = useState(false);
  async function take(file: File | undefined): Promise<void> {
    const chosen = file && (await iconFrom(file).catch(() => undefined));
    setRefused(Boolean(file && !chosen));
    if (chosen) change({ icon: chosen });
    // So that the same file, mended, can be chosen again.
    if (input.current) input.current.value = '';
  }
  return (
    <Field title={words().icon}>
      <div class="game-icon">
        <img src={icon ?? '../icon.svg'} alt="" />
        <Button label={words().chooseIcon} icon="upload" onClick={() => input.current?.click()} />
        {icon && <Button label={words().removeIcon} look="quiet" onClick={() => change({ icon: undefined })} />}
        <input
          ref={input}
          type="file"
          accept="image/*"
          hidden
          onChange={({ currentTarget }) => take(currentTarget.files?.[0])}
        />
      </div>
      {isRefused && (
        <p class="caution" role="alert">
          {words().notAPicture}
        </p>
      )}
    </Field>
  );
}

export function GameForm({
  title,
  languages,
  ...game
}: GameSetup & { title: string; languages: string[] }): JSX.Element {
  const text = words();
  const toggle = (tag: string): void =>
    change({ languages: Object.keys(LANGUAGES).filter((each) => languages.includes(each) !== (each === tag)) });
  return (
    <>
      <label class="game-field">
        {text.gameTitle}
        <span class="field">
          <input
            type="text"
            dir="auto"
            required
            maxLength={LIMITS.maxNameLength}
            value={title}
            onInput={({ currentTarget }) => change({ title: currentTarget.value }, 'title')}
          />
        </span>
      </label>
      <IconField icon={game.icon} />
      {(['opening', 'closing'] as const).map((key) => (
        <Field key={key} title={text[key].title}>
          <WordsInput
            isLong
            title={text[key].title}
            placeholder={text[key].hint}
            words={game[key] ?? ''}
            onChange={(to, tag) => change({ [key]: to }, `${key} ${tag}`)}
          />
        </Field>
      ))}
      <Field title={text.languages}>
        <div class="game-languages" translate={false}>
          {Object.entries(LANGUAGES).map(([tag, name]) => {
            const isChosen = languages.includes(tag);
            return (
              <Button
                key={tag}
                label={name}
                icon={isChosen ? 'check' : undefined}
                pressed={isChosen}
                onClick={() => (!isChosen || languages.length > 1) && toggle(tag)}
              />
            );
          })}
        </div>
      </Field>
    </>
  );
}
