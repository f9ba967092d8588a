import './dock.css';
import { byId, element } from '../../kit/dom.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { ownGame } from '../../own-game.ts';
import { linkGames } from '../../storage/link-games.ts';
import { type KeptPack, packIds } from '../../storage/packs.ts';
import { sendAttempts } from '../chain/attempts.ts';
import { type Invitation, invitation } from '../daily/invitation.ts';
import { CALENDAR_ROUTE } from '../daily/routes.ts';
import { chooseFile, linkGameRow, showLinkGames, showPacks } from './lists.ts';
import { strings } from './strings.ts';

type Entry = { id: string; icon: string; label: string; marks?: Record<string, string | number | undefined> } & (
  | { href: string }
  | { run(): void }
);

/** After the map's own pictures. */
const PREPARE_ENDLESS_MILLISECONDS = 2500;

/** A failure is told if the level is asked for. */
function prepareEndless(): void {
  import('../endless/supply.ts').then(({ prepareAhead }) => prepareAhead()).catch(() => undefined);
}

function dailyEntry({ streak, route }: Invitation): Entry {
  const { daily, dailyStreak } = strings();
  const marks = {
    'data-due': route && '',
    'data-streak': streak || undefined,
    'aria-label': streak > 0 ? dailyStreak(streak) : undefined,
  };
  return { id: 'open-daily', icon: 'calendar', label: daily, marks, run: () => goTo(CALENDAR_ROUTE) };
}

function todayButton(date: number, route: string): HTMLElement {
  const leaf = element('b', { 'aria-hidden': true }, `${date}`);
  const button = element('button', { id: 'open-today', type: 'button' }, leaf, strings().todaysLevel);
  button.addEventListener('click', () => goTo(route));
  return button;
}

/** The dock holds five, also at 320 px. */
function entries(pack: KeptPack | undefined, today: Invitation): Entry[] {
  const text = strings();
  const files: Entry =
    packIds().length > 0
      ? { id: 'open-pack', icon: 'packs', label: text.packsInDock, run: () => showPacks(pack) }
      : { id: 'open-file', icon: 'upload', label: text.openFile, run: chooseFile };
  if (ownGame) return [];
  if (pack) {
    return [
      { id: 'open-campaign', icon: 'map', label: text.campaign, run: () => goTo(MENU_ROUTE) },
      files,
      { id: 'open-attempts', icon: 'share', label: text.attempts, run: () => sendAttempts({ packId: pack.id }) },
    ];
  }
  return [
    dailyEntry(today),
    { id: 'open-endless', icon: 'endless', label: text.endless, run: () => goTo('endless') },
    { id: 'open-2048', icon: 'grid', label: '2048', run: () => goTo('game=2048') },
    { id: 'open-editor', icon: 'edit', label: text.editor, href: './editor/' },
    files,
  ];
}

function control(entry: Entry): HTMLElement {
  const shared = { id: entry.id, 'data-icon': entry.icon, ...entry.marks };
  if ('href' in entry) return element('a', { ...shared, href: entry.href }, entry.label);
  const button = element('button', { ...shared, type: 'button' }, entry.label);
  button.addEventListener('click', entry.run);
  return button;
}

/** The bar at the foot of a map, and above it the way back to games that came by a link, or else today's level. */
export class Dock {
  private readonly bar = byId('dock');
  private readonly above = element('div', { class: 'above-dock' });
  private readonly timer?: number;
  private shown = '';

  constructor(private readonly pack: KeptPack | undefined) {
    this.bar.before(this.above);
    if (!pack) this.timer = window.setTimeout(prepareEndless, PREPARE_ENDLESS_MILLISECONDS);
  }

  render(): void {
    const today = invitation();
    const all = entries(this.pack, today);
    const games = this.pack && !ownGame ? [] : linkGames();
    const shown = JSON.stringify([all, games, today]);
    if (shown === this.shown) return;
    this.shown = shown;
    const hadFocus = [this.bar, this.above].some((part) => part.contains(document.activeElement));
    this.bar.replaceChildren(...all.map(control));
    const [only, second] = games;
    if (second) {
      const more = element('button', { type: 'button', 'data-icon': 'play' }, strings().unfinishedCount(games.length));
      more.addEventListener('click', showLinkGames);
      this.above.replaceChildren(element('div', { class: 'row' }, more));
    } else if (only) this.above.replaceChildren(linkGameRow(only, () => this.render()));
    else this.above.replaceChildren(today.route && !this.pack && !ownGame ? todayButton(today.date, today.route) : '');
    if (hadFocus) (this.bar.lastElementChild as HTMLElement | null)?.focus();
  }

  remove(): void {
    clearTimeout(this.timer);
    this.above.remove();
    this.bar.replaceChildren();
  }
}
