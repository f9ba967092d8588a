/** Files, pasted text and compressed links. The player's module knows nothing of them: the core reads them. */
import '../../kit/hand-over.css';
import { type ComponentChildren, createRef } from 'preact';
import { texts } from '#texts/files.ts';
import type { Engine, Source } from '../../engine/engine.ts';
import { type FileContents, hasErrors, levelLink, type Problem, readFile, readLink } from '../../engine/formats.ts';
import { loadCore } from '../../engine/load-core.ts';
import { unpack } from '../../engine/packed.ts';
import { readPackedLink } from '../../engine/sharing.ts';
import { nameText } from '../../i18n/language.ts';
import { Button } from '../../kit/button.tsx';
import { showNotice } from '../../kit/dialogs.tsx';
import { firstBytes } from '../../kit/first-bytes.ts';
import { goTo } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { explainFailedDownload, withPart } from '../../kit/parts.tsx';
import { showProblems } from '../../kit/problems.tsx';
import { strings } from '../../kit/strings.ts';
import { ownGame } from '../../own-game.ts';
import { changesBetween, keepPack, otherEditionOf, playsTheSame } from './kept.ts';
import { playablePack } from './playable.ts';
import type { Pack } from './records.ts';
import { packRoute } from './routes.ts';

/** A pack that is now kept; or how to go on, tell the player why not, or ask them first. */
type Arrival = Pack | { explain(): unknown };

const notice = (title: string, ...body: ComponentChildren[]): Arrival => ({
  explain: () => showNotice(title, ...body),
});

const follow = (arrival: Arrival): unknown => ('id' in arrival ? goTo(packRoute.write(arrival)) : arrival.explain());

async function receive(pack: Pack): Promise<Arrival> {
  const kept = await otherEditionOf(pack);
  if (!kept || playsTheSame(kept, pack)) return keepPack(pack, kept);
  const text = texts();
  const changes = changesBetween(kept, pack);
  const lines = (['added', 'changed', 'removed'] as const)
    .filter((how) => changes[how] > 0)
    .map((how) => <li key={how}>{text.levels[how]({ count: changes[how] })}</li>);
  return notice(
    text.updateTitle,
    <p>
      <b dir="auto">{nameText(pack.name) || strings().yourPack}</b>
    </p>,
    <p>{text.otherEdition}</p>,
    lines.length > 0 && <ul>{lines}</ul>,
    <p>{text.starsStay}</p>,
    <Button look="button primary" label={text.update} run={() => follow(keepPack(pack, kept))} />,
    kept.id === pack.id ? (
      <Button label={text.keepMine} run={() => follow(kept)} />
    ) : (
      <Button label={text.keepBoth} run={() => follow(keepPack(pack))} />
    ),
  );
}

function allProblems({ kind, problems, levels }: FileContents): Problem[] {
  const placed = (problem: Problem, index: number): Problem =>
    kind === 'pack' ? { ...problem, path: problem.path.replace('$', `$.levels[${index}]`) } : problem;
  return [...problems, ...levels.flatMap((level, index) => level.problems.map((problem) => placed(problem, index)))];
}

function forTheEditor(route?: string): Arrival {
  const open = route && !ownGame && (
    <a class="button primary" data-icon="edit" href={`./editor/#${route}`}>
      {texts().openInEditor}
    </a>
  );
  return notice(texts().attemptsTitle, <p>{texts().attemptsAreForEditor}</p>, open);
}

/** A level or a pack. `refusal` heads the reasons if it is neither. */
async function openLevels(core: Engine, file: Source, contents: FileContents, refusal: string): Promise<Arrival> {
  const refuse = (title: string, ...after: ComponentChildren[]): Arrival => ({
    explain: () => showProblems(title, allProblems(contents), ...after),
  });
  const { problems, levels } = contents;
  if (hasErrors(problems) || (levels.length > 0 && !levels.some(({ playable }) => playable))) return refuse(refusal);
  if (ownGame) return notice(refusal, <p>{texts().ownLevelsOnly}</p>);
  if (levels.length === 0) return notice(refusal, <p>{texts().emptyPack}</p>);
  if (contents.kind !== 'pack') return { explain: () => goTo(levelLink(core, file).fragment ?? '') };
  const pack = playablePack(core, file, contents);
  if (pack.levels.length === levels.length) return receive(pack);
  const label = texts().playTheRest({ count: pack.levels.length });
  return refuse(
    texts().packHasErrors,
    <Button look="button primary" label={label} run={() => receive(pack).then(follow)} />,
  );
}

/** Rejects if the core does not arrive. */
export async function followPackedLink(text: string): Promise<Arrival> {
  const core = await loadCore();
  const link = readPackedLink(core, text);
  if (link.kind === 'none') return { explain: () => undefined };
  if (link.kind === 'attempts') return forTheEditor(text.slice(text.search(/attempts[=%]/i)));
  const { file, problems } = unpack(core, link);
  if (!file) return { explain: () => showProblems(strings().cannotOpenLink, problems) };
  return openLevels(core, file, readFile(core, file), strings().cannotOpenLink);
}

/** A link is followed here, whatever address it has. What has errors leaves the running game alone. */
async function openAnything(source: Source, refusal = texts().cannotOpenPasted): Promise<unknown> {
  const core = await loadCore().catch(() => undefined);
  if (!core) return explainFailedDownload();
  const contents = readFile(core, source);
  if (contents.kind === 'attempts') return follow(forTheEditor());
  if (contents.kind === 'backup') {
    return withPart(
      () => import('../backup/dialogs.tsx'),
      ({ restore }) => restore(contents.backup, core),
    );
  }
  if (contents.kind !== 'link') return follow(await openLevels(core, source, contents, refusal));
  const { kind, fragment, problems } = readLink(core, contents.link);
  if (kind === 'none') return followPackedLink(contents.link).then(follow, explainFailedDownload);
  return fragment ? goTo(fragment) : showProblems(strings().cannotOpenLink, problems);
}

export async function openFile(file: File): Promise<unknown> {
  const bytes = await firstBytes(file);
  const { name } = file;
  return bytes ? openAnything(bytes, texts().cannotOpenFile({ name })) : toast(texts().cannotRead({ name }));
}

/** For a link that the browser would open elsewhere: in another upload of the game, or outside the installed one. */
export function askForLink(): void {
  const field = createRef<HTMLTextAreaElement>();
  const { pasteHint, open } = texts();
  const { openLink } = strings();
  const run = () => field.current?.value && openAnything(field.current.value);
  showNotice(
    openLink,
    <p>{pasteHint}</p>,
    <div class="hand-over">
      <textarea rows={4} aria-label={openLink} spellcheck={false} ref={field} />
    </div>,
    <Button look="button primary" label={open} icon="play" run={run} />,
  );
}
