import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { markPageLanguage } from '#game';
import { GenerateOnDemand } from '../generate/on-demand.tsx';
import { workers } from '../jobs/workers.ts';
import { library } from '../model/library.ts';
import { page, useChanges } from '../observable.ts';
import { isolated, t, titleOf } from '../strings/index.ts';
import { type DialogName, view } from '../view.ts';
import { BoardPanel } from './board/board-panel.tsx';
import { Icon } from './controls/index.ts';
import { BackupDialog } from './dialogs/backup-dialog.tsx';
import { CampaignDialog } from './dialogs/campaign-dialog.tsx';
import { HelpDialog } from './dialogs/help-dialog.tsx';
import { PackChartDialog } from './dialogs/pack-chart-dialog.tsx';
import { PackSetupDialog } from './dialogs/pack-setup-dialog.tsx';
import { MoveToPackDialog, PacksDialog } from './dialogs/packs-dialog.tsx';
import { PasteDialog } from './dialogs/paste-dialog.tsx';
import { RecolorDialog } from './dialogs/recolor-dialog.tsx';
import { DifficultyPanel } from './difficulty/difficulty-panel.tsx';
import { SetupPanel } from './form/setup-panel.tsx';
import { Header, UnsavedBanner } from './header.tsx';
import { NoticeList } from './notice-list.tsx';
import { PackPanel } from './pack/pack-panel.tsx';
import { PanelTabs } from './panel-tabs.tsx';
import { PlaytestFrame } from './playtest-frame.tsx';
import { AttemptsDialog } from './playtests/attempts-dialog.tsx';
import { ProblemsPanel } from './problems-panel.tsx';
import { RiddlePanel } from './riddle/riddle-panel.tsx';
import { ShareDialog } from './share/share-dialog.tsx';

const DIALOGS: Record<DialogName, () => JSX.Element> = {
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

export function App(): JSX.Element {
  useChanges(page);
  const { panel, dialog, playtest, showJson } = view.state;
  const inspection = library.inspection;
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
        <UnsavedBanner />
        <main class={showJson ? 'workspace with-json' : 'workspace'} data-panel={panel}>
          <PackPanel />
          <BoardPanel />
          <ProblemsPanel problems={inspection.problems} />
          <SetupPanel />
          {inspection.isRiddle ? <RiddlePanel /> : <DifficultyPanel inspection={inspection} />}
          <NoticeList />
        </main>
        <PanelTabs inspection={inspection} />
        <div class="drop-target" aria-hidden="true">
          <Icon name="upload" />
          {t().dropHere}
        </div>
      </div>
      <PlaytestFrame playtest={playtest} />
      {OpenDialog && !playtest && <OpenDialog />}
    </>
  );
}
