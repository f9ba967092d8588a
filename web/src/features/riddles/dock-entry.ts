import { texts } from '#texts/riddles.ts';
import picture from '../../../assets/icons/riddle.svg';
import { dockButton } from '../../kit/dock.tsx';
import { BOOK_ROUTE } from './routes.ts';

export const DockEntry = dockButton('open-riddles', picture, () => texts().title, BOOK_ROUTE);
