import { textsReady } from '../../i18n/language.ts';
import { type Deed, deedListeners } from '../../kit/deeds.ts';
import { type Feature, on } from '../../kit/feature.ts';
import { fetchAhead } from '../../kit/parts.tsx';
import { atRest } from '../../kit/rest.ts';
import { tips } from '../chain/records.ts';
import { ALBUM_ROUTE, FEATS_ROUTE, FOES_ROUTE, JOURNAL_ROUTE, momentRoute } from './routes.ts';

const waiting: Deed[] = [];
let listener: typeof import('./listener.tsx') | undefined;

async function loadListener() {
  const part = await import('./listener.tsx');
  await textsReady();
  listener = part;
  return part;
}

/** Deeds that meet a failed download wait for the next one. */
async function hear(deed: Deed): Promise<void> {
  waiting.push(deed);
  if (!listener && deed.kind === 'move' && deed.after.status === 'playing') {
    // A newcomer's very first move downloads nothing, unless there will be no second.
    if (!tips.get('chain')) return;
    await atRest();
  }
  const { note } = listener ?? (await loadListener());
  for (const each of waiting.splice(0)) await note(each);
}

const pages = () => import('./open.tsx');

export const feature: Feature = {
  screens: [
    ...[JOURNAL_ROUTE, ALBUM_ROUTE, FOES_ROUTE, FEATS_ROUTE].map((route) =>
      on(route, async () => (await pages()).openJournal),
    ),
    on(momentRoute, async () => (await import('./watch.tsx')).openMoment),
  ],
  dock: () => import('./dock-entry.ts'),
  start(): void {
    deedListeners.add((deed) => void hear(deed).catch(() => undefined));
    if (tips.get('chain')) fetchAhead(loadListener);
  },
};
