import type { Catalogue } from '../../engine/text.ts';
import sharedEn from '../../text/chances/messages/en.ts';
import sharedFi from '../../text/chances/messages/fi.ts';
import sharedSv from '../../text/chances/messages/sv.ts';
import type { Cli } from '../cli.ts';
import en from './messages/en.ts';
import fi from './messages/fi.ts';
import sv from './messages/sv.ts';

export const chanceCatalogues = ({ language }: Cli): Catalogue[] =>
  ({ en: [sharedEn, en], sv: [sharedSv, sv], fi: [sharedFi, fi] })[language];
