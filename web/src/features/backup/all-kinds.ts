/** Declares every kind, so that backups and the migration find a new one by themselves. */
import '../../store/device.ts';
import '../../store/place.ts';
import '../../store/settings.ts';

import.meta.glob('../*/records.ts', { eager: true });
