import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'leader.name': 'Ledare',
  'leader.hint': 'Utan sin ledare kan en sida fly eller ge upp. Spelarna får inte veta vem det är.',
} satisfies Translation<typeof en>;
