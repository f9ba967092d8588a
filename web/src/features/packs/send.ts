/** The dialog in which a playtester sends their attempts to the designer, as one link or file. */
import './send.css';
import { texts as strings } from '#texts/attempts.ts';
import { loadCore } from '../../engine/load-core.ts';
import { packedLink } from '../../engine/packed.ts';
import { readAttempts } from '../../engine/sharing.ts';
import { nameText } from '../../i18n/language.ts';
import { closeOverlays, showNotice } from '../../kit/dialogs.tsx';
import { element } from '../../kit/dom.ts';
import { downloadFile } from '../../kit/download-file.ts';
import { handOver } from '../../kit/hand-over.tsx';
import { toast } from '../../kit/messages.ts';
import { ownGame } from '../../own-game.ts';
import { attemptsKey, keptAttempts, MOST_ATTEMPTS } from '../../storage/attempts.ts';
import { attemptsFile, type LevelAttempts } from '../../storage/attempts-file.ts';
import { type KeptPack, keptPack, keptPacks } from '../../storage/packs.ts';
import { oneLine } from '../chain/play.ts';

const FILE_NAME = 'chainfall-attempts.json';
/** Chat programs split or cut a longer message. */
const LONG_LINK = 4000;

type About = { packId?: string; level?: string };

const keysOf = ({ levels }: KeptPack): string[] => levels.map((level) => attemptsKey(JSON.parse(level)));

/** One pack's, in its order; or with none, those at levels that are in no pack. A designer gets no other's pack. */
function attemptsToSend({ packId, level }: About): LevelAttempts[] {
  const kept = keptAttempts();
  const pack = packId ? keptPack(packId) : keptPacks().find(({ levels }) => level && levels.includes(oneLine(level)));
  const inPacks = new Set(pack ? [] : keptPacks().flatMap(keysOf));
  const keys = pack ? new Set(keysOf(pack)) : kept.keys();
  return [...keys].flatMap((key) => {
    const record = inPacks.has(key) ? undefined : kept.get(key);
    return record ? { level: record.level, attempts: record.attempts } : [];
  });
}

function button(look: string, icon: string, label: string, run: () => unknown): HTMLElement {
  const made = element('button', { type: 'button', class: look, 'data-icon': icon }, label);
  made.addEventListener('click', run);
  return made;
}

/** Rejects if the core cannot be downloaded. */
export async function offerAttempts(about: About): Promise<void> {
  const levels = attemptsToSend(about);
  const text = strings();
  if (levels.length === 0) return showNotice(text.title, element('p', {}, text.noneYet));
  const core = await loadCore();
  const json = JSON.stringify(attemptsFile(levels));
  const rows = readAttempts(core, json).levels.map(({ level, attempts }) => {
    const wins = attempts.filter(({ status }) => status === 'won').length;
    const name = element('b', {}, nameText(level.name) || text.unnamed);
    return element('li', {}, name, ' ', element('span', {}, text.wonOf({ wins, count: attempts.length })));
  });
  const fragment = packedLink(core, 'attempts', json);
  // A downloaded game has no editor, so there the designer pastes the link into their own.
  const link = fragment && new URL(`${ownGame ? './' : 'editor/'}#${fragment}`, location.href).href;
  const isShort = link !== null && link.length <= LONG_LINK;
  const look = (isMain: boolean): string => (isMain ? 'button primary' : 'button');
  const sendFile = (): void => {
    downloadFile(FILE_NAME, `${json}\n`);
    toast(text.downloaded({ name: FILE_NAME }));
  };
  closeOverlays();
  showNotice(
    text.title,
    element('p', { class: 'attempts-note' }, text.lead),
    link
      ? button(look(isShort), 'share', text.sendLink, () => handOver(text.title, { link, caption: text.message }))
      : '',
    button(look(!isShort), 'download', text.saveFile, sendFile),
    isShort ? '' : element('p', { class: 'attempts-note' }, text.longLink),
    element('ul', { class: 'attempts' }, ...rows),
    element('p', { class: 'attempts-note' }, text.limits({ most: MOST_ATTEMPTS })),
  );
}
