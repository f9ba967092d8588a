import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { markPageLanguage } from '#game';
import { workers } from '../jobs/workers.ts';
import { library } from '../model/library.ts';
import { page, useChanges } from '../observable.ts';
import { isolated, t, titleOf } from '../strings/index.ts';
import { type DialogName, view } from '../view.ts';
import { Header, PanelTabs } from './bars.tsx';
import { BoardPanel } from './board/board-panel.tsx';
import { Icon } from './controls/index.ts';
import { CampaignDialog, GenerateOnDemand, PasteDialog } from './dialogs/adding-dialogs.tsx';
import { HelpDialog } from './dialogs/help-dialog.tsx';
import { PackChartDialog } from './dialogs/pack-chart-dialog.tsx';
import { BackupDialog, MoveToPackDialog, PackSetupDialog, PacksDialog } from './dialogs/pack-dialogs.tsx';
import { DifficultyPanel } from './difficulty/difficulty-panel.tsx';
import { RecolorDialog } from './form/colors.tsx';
import { SetupPanel } from './form/setup-panel.tsx';
import { NoticeList, ProblemsPanel, UnsavedBanner } from './messages.tsx';
import { PackPanel } from './pack/pack-panel.tsx';
import { PlaytestFrame } from './playtest-frame.tsx';
import { AttemptsDialog } from './playtests/attempts-dialog.tsx';
import { RiddlePanel } from './riddle/riddle-panel.tsx';
import { ShareDialog } from './share/share-dialog.tsx';

const DIALOGS: Record<DialogName, () => JSX.Element | undefined> = {
  backup: BackupDialog,
  campaign: CampaignDialog,
  generate: GenerateOnDemand,
  paste: PasteDialog,
  share: ShareDialog,
  attempts: AttemptsDialog,
  packs: PacksDialog,
  packSetup: PackSetupDialog,
  moveToPack: MoveToPackDialog,
  recolor: RecolorDialog,
  packChart: PackChartDialog,
  help: HelpDialog,
};

function useBotsRest(isPlaying: boolean): void {
  useEffect(() => {
    const update = (): void => workers.rest(isPlaying || document.hidden);
    update();
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, [isPlaying]);
}

/** Every change renders the whole page again, so components read the model for themselves. */
export function App(): JSX.Element {
  useChanges(page);
  const { panel, dialog, playtest, showJson } = view;
  const OpenDialog = dialog && DIALOGS[dialog];
  const title = [isolated(titleOf(library.draft)), t().title].filter(Boolean).join(' · ');
  useBotsRest(playtest !== undefined);
  useLayoutEffect(() => {
    document.title = title;
    markPageLanguage();
  }, [title]);

  return (
    <>
      <div class="app" inert={playtest !== undefined}>
        <Header />
        {!library.isSaved && <UnsavedBanner />}
        <main class={showJson ? 'workspace with-json' : 'workspace'} data-panel={panel}>
          <PackPanel />
          <BoardPanel />
          <ProblemsPanel />
          <SetupPanel />
          {library.inspection.isRiddle ? <RiddlePanel /> : <DifficultyPanel />}
          <NoticeList />
        </main>
        <PanelTabs />
        <div class="drop-target" aria-hidden="true">
          <Icon name="upload" />
          {t().dropHere}
        </div>
      </div>
      <PlaytestFrame />
      {OpenDialog && !playtest && <OpenDialog />}
    </>
  );
}
