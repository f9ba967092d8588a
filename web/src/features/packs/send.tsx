/** The dialog in which a playtester sees what would go to the designer, and sends it as one link or file. */
import './send.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { texts } from '#texts/attempts.ts';
import type { Engine } from '../../engine/engine.ts';
import { loadCore } from '../../engine/load-core.ts';
import { packedLink } from '../../engine/packed.ts';
import { readAttempts } from '../../engine/sharing.ts';
import { LIMITS } from '../../engine/tables.ts';
import { nameText } from '../../i18n/language.ts';
import { Button } from '../../kit/button.tsx';
import { closeOverlays, showNotice } from '../../kit/dialogs.tsx';
import { HandOver, type Parcel } from '../../kit/hand-over.tsx';
import { useKind } from '../../kit/use-kind.ts';
import { ownGame } from '../../own-game.ts';
import { attemptsFile, type Version } from './attempt-list.ts';
import { attemptsAt, commentOn, type InHand, setComment, setTesterName, signed, testerName } from './attempts.ts';
import { attempts, tester } from './records.ts';

/** Undefined if it is more than the editor reads at once. */
function parcelOf(core: Engine, versions: Version[]): Parcel | undefined {
  const contents = attemptsFile(core, versions);
  const fragment = versions.length <= LIMITS.maxPackLevels && packedLink(core, 'attempts', contents);
  if (!fragment) return undefined;
  // A published game has no editor, so there the designer pastes the link into their own.
  const link = new URL(`${ownGame ? './' : 'editor/'}#${fragment}`, location.href).href;
  return { link, caption: texts().message, file: { name: 'chainfall-attempts.json', contents } };
}

interface RowProps {
  core: Engine;
  versions: Version[];
  isTicked: boolean;
  toggle(): void;
}

function Row({ core, versions, isTicked, toggle }: RowProps): JSX.Element {
  const comment = commentOn(versions);
  const [hasField, setHasField] = useState(comment !== '');
  const games = useMemo(
    () => readAttempts(core, attemptsFile(core, versions)).levels.flatMap((level) => level.attempts),
    [],
  );
  const wins = games.filter(({ status }) => status === 'won').length;
  const hints = games.reduce((sum, game) => sum + (game.hints ?? 0), 0);
  const name = nameText(versions.at(-1)?.level.name) || texts().unnamed;
  const label = texts().commentOn({ name });
  const write = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void =>
    setComment(versions, currentTarget.value.replace(/\s/g, ' '));
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void (comment || field.current?.focus()), [hasField]);
  return (
    <li>
      <label>
        <input type="checkbox" checked={isTicked} onChange={toggle} />
        <span>
          <b dir="auto">{name}</b> <small>{texts().tally({ wins, count: games.length, hints })}</small>
        </span>
      </label>
      {isTicked && !hasField && <Button look="round" icon="edit" label={label} run={() => setHasField(true)} />}
      {isTicked && hasField && (
        <textarea
          ref={field}
          dir="auto"
          rows={2}
          maxLength={LIMITS.maxComment}
          aria-label={label}
          placeholder={texts().commentHint}
          value={comment}
          onInput={write}
        />
      )}
    </li>
  );
}

function Send({ core, inHand }: { core: Engine; inHand: InHand }): JSX.Element {
  useKind(attempts);
  useKind(tester);
  const [unticked, setUnticked] = useState<unknown[]>([]);
  const levels = attemptsAt(inHand).map((versions) => ({ key: versions[0]?.of, versions }));
  const ticked = levels.flatMap(({ key, versions }) => (unticked.includes(key) ? [] : versions));
  const parcel = ticked.length > 0 && parcelOf(core, signed(inHand, ticked));
  const rows = levels.map(({ key, versions }) => {
    const isTicked = !unticked.includes(key);
    const toggle = (): void => setUnticked(isTicked ? [...unticked, key] : unticked.filter((other) => other !== key));
    return <Row key={key} core={core} versions={versions} isTicked={isTicked} toggle={toggle} />;
  });
  return (
    <>
      <p class="attempts-note">{texts().lead}</p>
      <ul class="attempts">{rows}</ul>
      <input
        class="tester-name"
        type="text"
        dir="auto"
        autoComplete="nickname"
        maxLength={LIMITS.maxTesterName}
        aria-label={texts().yourName}
        placeholder={texts().yourName}
        value={testerName()}
        onInput={({ currentTarget }) => setTesterName(currentTarget.value)}
      />
      {parcel ? (
        <HandOver key={JSON.stringify(parcel)} parcel={parcel} />
      ) : (
        <p role="status">{ticked.length > 0 ? texts().tooMany : texts().noneTicked}</p>
      )}
    </>
  );
}

/** Rejects if the core cannot be downloaded. */
export async function offerAttempts(inHand: InHand): Promise<void> {
  await attempts.load();
  if (attemptsAt(inHand).length === 0) return showNotice(texts().title, <p>{texts().noneYet}</p>);
  const core = await loadCore();
  closeOverlays();
  showNotice(texts().title, <Send core={core} inHand={inHand} />);
}
