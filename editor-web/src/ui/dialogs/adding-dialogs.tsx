/** The dialogs that add levels to the open pack. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { campaign, nameText, unlessStalled } from '#game';
import { find } from '../../files/find.ts';
import { addFound, isAnything } from '../../files/import.ts';
import { draftFromText, gridIn } from '../../model/draft.ts';
import { tell } from '../../notices.ts';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, closeDialog, Dialog, Row } from '../controls/index.ts';
import { Thumbnail } from '../pack/pictures.tsx';

function copy(chosen: { text: string }[]): void {
  closeDialog();
  addFound([{ drafts: chosen.map(({ text }) => draftFromText(text)), complaints: [] }]);
}

function episode(number: number, index: number): JSX.Element {
  const levels = campaign.filter((level) => level.episode === number);
  return (
    <div class="episode">
      <div class="episode-head">
        <h3>{t().episode({ number: index + 1 })}</h3>
        <Button
          label={t().copyEpisode({ count: levels.length })}
          icon="copy"
          look="quiet"
          onClick={() => copy(levels)}
        />
      </div>
      <ul class="gallery">
        {levels.map((level) => (
          <Row key={level.id} onClick={() => copy([level])}>
            <Thumbnail grid={gridIn(JSON.parse(level.text))} size={84} />
            <span>
              <span class="level-number">{level.number}</span> {nameText(level.name)}
            </span>
          </Row>
        ))}
      </ul>
    </div>
  );
}

export const CampaignDialog = (): JSX.Element => (
  <Dialog title={t().fromCampaign} wide>
    <p class="note">{t().campaignHint}</p>
    {[...new Set(campaign.map((level) => level.episode))].map(episode)}
  </Dialog>
);

/** For phones, which cannot paste onto a page, and for mending text that does not read before it is added. */
export function PasteDialog(): JSX.Element {
  const [text, setText] = useState('');
  const [complaint, setComplaint] = useState<string>();

  function add(): void {
    const found = find(text);
    setComplaint(found.complaints[0]);
    if (!isAnything(found)) return;
    closeDialog();
    addFound([found]);
  }

  return (
    <Dialog title={t().paste}>
      <p class="note">{t().pasteHint}</p>
      <textarea
        class="pasted"
        autofocus
        aria-label={t().pasteLabel}
        aria-invalid={complaint !== undefined || undefined}
        spellcheck={false}
        autoCapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <p class="error" role="alert">
        {complaint}
      </p>
      <Button label={t().addToPack} icon="plus" look="primary" disabled={text.trim() === ''} onClick={add} />
    </Dialog>
  );
}

/** Fetches the generator's dialog when it is first opened. */
export function GenerateOnDemand(): JSX.Element | undefined {
  const [loaded, setLoaded] = useState<typeof import('../../generate/generate-dialog.tsx')>();
  useEffect(() => {
    unlessStalled(import('../../generate/generate-dialog.tsx')).then(setLoaded, () => {
      view.set({ dialog: undefined });
      tell('error', t().generatorMissing);
    });
  }, []);
  return loaded && <loaded.GenerateDialog />;
}
