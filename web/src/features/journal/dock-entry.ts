import { texts } from '#texts/menu.ts';
import picture from '../../../assets/icons/book.svg';
import { dockButton } from '../../kit/dock.tsx';
import { JOURNAL_ROUTE } from './routes.ts';

export const DockEntry = dockButton('open-journal', picture, () => texts().journal, JOURNAL_ROUTE);
