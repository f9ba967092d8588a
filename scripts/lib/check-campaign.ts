/** Reads the campaign before Vite does, which would bury the validator's messages in its own call stacks. */
import { readCampaign } from '../vite/campaign.ts';
import { startModule } from './modules.ts';

const core = await startModule('core');
try {
  readCampaign(core, 'levels');
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exit(1);
}
