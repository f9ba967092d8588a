import type { JSX } from 'preact';
import { campaign, nameText } from '#game';
import { addFound } from '../../files/import.ts';
import { draftFromText, gridIn } from '../../model/draft.ts';
import { t } from '../../strings/index.ts';
import { Button, closeDialog, Dialog } from '../controls/index.ts';
import { Thumbnail } from '../pack/thumbnail.tsx';

const episodes = [...new Set(campaign.map(({ episode }) => episode))].map((number) =>
  campaign.filter(({ episode }) => episode === number),
);

function copy(chosen: { text: string }[]): void {
  closeDialog();
  addFound([{ drafts: chosen.map(({ text }) => draftFromText(text)), complaints: [] }]);
}

export function CampaignDialog(): JSX.Element {
  return (
    <Dialog title={t().fromCampaign} wide>
      <p class="note">{t().campaignHint}</p>
      {episodes.map((episode, index) => (
        <div key={index} class="episode">
          <div class="episode-head">
            <h3>{t().episode({ number: index + 1 })}</h3>
            <Button
              label={t().copyEpisode({ count: episode.length })}
              icon="copy"
              look="quiet"
              onClick={() => copy(episode)}
            />
          </div>
          <ul class="gallery">
            {episode.map((level) => (
              <li key={level.id}>
                <button type="button" onClick={() => copy([level])}>
                  <Thumbnail grid={gridIn(JSON.parse(level.text))} size={84} />
                  <span>
                    <span class="level-number">{level.number}</span> {nameText(level.name)}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Dialog>
  );
}
