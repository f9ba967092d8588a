/** A pack as a game of its own: what the designer says of it, and the making of its zip. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type GameSetup, LANGUAGES, LIMITS, language, nameText } from '#game';
import { words } from '#game/publishing-words';
import type { PlayablePack } from '#game/sharing';
import { slugOf } from '../../files/file-name.ts';
import { library } from '../../model/library.ts';
import { ownGameOf } from '../../publish/game-files.ts';
import { gameZip, isBuildReplaced } from '../../publish/game-zip.ts';
import { iconFiles, iconFrom } from '../../publish/icons.ts';
import { Alert, Button, FileButton, HandOver, Terms, Toggles } from '../controls/index.ts';
import { WordsInput } from '../form/words.tsx';

/** It is kept with the pack, for the next time. Another version of the pack, such as a tuned one, starts from it. */
function gameSetup(): GameSetup {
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
  const [isRefused, setRefused] = useState(false);
  async function take([file]: [File, ...File[]]): Promise<void> {
    const chosen = await iconFrom(file).catch(() => undefined);
    setRefused(!chosen);
    if (chosen) change({ icon: chosen });
  }
  return (
    <Field title={words().icon}>
      <div class="game-icon">
        <img src={icon ?? '../icon.svg'} alt="" />
        <FileButton label={words().chooseIcon} accept="image/*" onChoose={take} />
        {icon && <Button label={words().removeIcon} look="quiet" onClick={() => change({ icon: undefined })} />}
      </div>
      {isRefused && <Alert>{words().notAPicture}</Alert>}
    </Field>
  );
}

function wordsField(key: 'opening' | 'closing'): JSX.Element {
  const { title, hint } = words()[key];
  const write = (to: GameSetup[typeof key], tag?: string): void => change({ [key]: to }, `${key} ${tag}`);
  return (
    <Field title={title}>
      <WordsInput isLong title={title} placeholder={hint} words={gameSetup()[key] ?? ''} onChange={write} />
    </Field>
  );
}

type Stage =
  | { is: 'idle' | 'failed' | 'replaced' }
  | { is: 'gathering'; share: number; work: AbortController }
  | { is: 'made'; zip: BlobPart };

export function GameDownload({ pack }: { pack: PlayablePack }): JSX.Element {
  const setup = gameSetup();
  const offered = Object.keys(LANGUAGES);
  const chosen = offered.filter((tag) => setup.languages?.includes(tag));
  const languages = chosen.length > 0 ? chosen : offered;
  const typed = setup.title ?? nameText(pack.name);
  const title = typed.trim();
  const [stage, setStage] = useState<Stage>({ is: 'idle' });
  useLayoutEffect(() => setStage({ is: 'idle' }), [JSON.stringify(setup)]);
  const text = words();
  const count = pack.levels.length;
  const going = stage.is === 'gathering' ? stage.work : undefined;
  // Whatever ends the gathering, the other files need not come.
  useEffect(() => () => going?.abort(), [going]);

  async function download(): Promise<void> {
    const work = new AbortController();
    const show = (next: Stage): unknown => work.signal.aborted || setStage(next);
    const onProgress = (share: number) =>
      setStage((now) => ('work' in now && now.work === work ? { ...now, share } : now));
    // A title that is the pack's name keeps that name's other languages.
    const name = title === nameText(pack.name) ? pack.name : title;
    const own = ownGameOf(pack, { ...setup, languages, name });
    const isSpoken = languages.includes(language());
    const description = nameText(own.opening) || (isSpoken ? text.gameDescription({ count }) : title);
    const game = { title, description, language: isSpoken ? language() : (languages[0] ?? ''), pack: own };
    const make = async () =>
      gameZip({ ...game, icons: setup.icon ? await iconFiles(setup.icon) : undefined }, work.signal, onProgress);
    show({ is: 'gathering', share: 0, work });
    const zip = await make().catch(() => undefined);
    show(zip ? { is: 'made', zip } : { is: (await isBuildReplaced()) ? 'replaced' : 'failed' });
  }

  function nextStep(): JSX.Element {
    const file = { name: `${slugOf(title) || 'game'}.zip`, type: 'application/zip' };
    if (stage.is === 'made') return <HandOver startsAtOnce parcel={{ file: { ...file, contents: stage.zip } }} />;
    if (going) return <Button label={text.cancel} icon="close" once onClick={() => setStage({ is: 'idle' })} />;
    if (stage.is === 'replaced') return <Button label={text.reload} look="primary" onClick={() => location.reload()} />;
    return <Button label={text.downloadGame} icon="download" look="primary" disabled={!title} onClick={download} />;
  }

  const retitle = (event: { currentTarget: HTMLInputElement }) => change({ title: event.currentTarget.value }, 'title');
  return (
    <>
      <p class="note">{text.gameHint({ count })}</p>
      <label class="game-field">
        {text.gameTitle}
        <span class="field">
          <input type="text" dir="auto" required maxLength={LIMITS.maxNameLength} value={typed} onInput={retitle} />
        </span>
      </label>
      <IconField icon={setup.icon} />
      {wordsField('opening')}
      {wordsField('closing')}
      <Field title={text.languages}>
        <div class="game-languages" translate={false}>
          <Toggles
            values={offered}
            chosen={languages}
            each={(tag, isChosen) => ({ label: LANGUAGES[tag] ?? tag, icon: isChosen ? 'check' : undefined })}
            onChoose={(tags) => tags.length > 0 && change({ languages: tags })}
          />
        </div>
      </Field>
      {nextStep()}
      {stage.is === 'gathering' && <progress class="gathering" value={stage.share} aria-label={text.gathering} />}
      {(stage.is === 'failed' || stage.is === 'replaced') && <Alert>{text.noZip[stage.is]}</Alert>}
      <Terms class="hosting" terms={text.hosting} />
    </>
  );
}
