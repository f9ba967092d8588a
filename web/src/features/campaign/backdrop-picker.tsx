import './backdrop-picker.css';
import type { JSX } from 'preact';
import { texts } from '#texts/world.ts';
import { campaign } from '../../campaign.ts';
import { episodeName } from '../../i18n/episode-name.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { toast } from '../../kit/messages.ts';
import { backdropImage, sceneryOf } from '../../kit/scenery.ts';
import { useKind } from '../../kit/use-kind.ts';
import { choices } from '../../store/settings.ts';
import { awakeningOf } from './awakening.ts';

interface Props {
  chosen(): string | undefined;
  choose(episode?: string): void;
}

function Picker({ chosen, choose }: Props): JSX.Element {
  useKind(choices);
  const { lead, usual, locked } = texts().picker;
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
        aria-pressed={episode === chosen()}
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
      <button type="button" class="usual" aria-pressed={!chosen()} onClick={() => choose()}>
        {usual}
      </button>
      {[...new Set(campaign.map(({ episodeId }) => episodeId))].map(tile)}
    </div>
  );
}

export function showBackdrops(title: string, chosen: Props['chosen'], choose: Props['choose']): void {
  showNotice(title, <Picker chosen={chosen} choose={choose} />);
}
