import './backdrop-picker.css';
import type { JSX } from 'preact';
import { texts } from '#texts/world.ts';
import { campaign } from '../../campaign.ts';
import { episodeName } from '../../i18n/episode-name.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { toast } from '../../kit/messages.ts';
import { backdropImage, sceneryOf, setScenery } from '../../kit/scenery.ts';
import { useKind } from '../../kit/use-kind.ts';
import { choices } from '../../store/settings.ts';
import { awakeningOf, chosenBackdrop } from './awakening.ts';

function Picker({ theme }: { theme?: string }): JSX.Element {
  useKind(choices);
  const { lead, usual, locked } = texts().picker;
  const choose = (episode?: string): void => {
    void choices.put('backdrop', episode ?? '');
    if (theme) setScenery(episode ?? theme);
  };
  const tile = (episode: string): JSX.Element => {
    const name = episodeName(episode);
    const { stars, toGo } = awakeningOf(episode);
    const lack = toGo > 0 ? locked({ name, count: toGo }) : undefined;
    return (
      <button
        key={episode}
        type="button"
        aria-label={lack}
        aria-disabled={toGo > 0}
        aria-pressed={episode === chosenBackdrop()}
        onClick={() => (lack ? toast(lack) : choose(episode))}
      >
        <i style={{ '--picture': backdropImage(sceneryOf(episode)) }}>{lack && <b>{`${stars}/${stars + toGo}`}</b>}</i>
        {name}
      </button>
    );
  };
  return (
    <div class="backdrops">
      <p>{lead}</p>
      <button type="button" class="usual" aria-pressed={!chosenBackdrop()} onClick={() => choose()}>
        {usual}
      </button>
      {[...new Set(campaign.map(({ episodeId }) => episodeId))].map(tile)}
    </div>
  );
}

export const showBackdrops = (title: string, theme?: string): void => showNotice(title, <Picker theme={theme} />);
