import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'face.more': 'Fler porträtt',
  'face.photo': 'Ett foto av en teckning',
  'face.photo.take': 'Ta ett foto',
  'face.photo.choose': 'Välj en bild',
  'face.photo.remove': 'Ta bort fotot',
  'face.crop.hint': 'Flytta bilden tills ansiktet är i ringen.',
  'face.crop.zoom': 'Zooma',
  'face.crop.turn': 'Vrid',
  'face.crop.use': 'Använd fotot',
  'face.credit': 'Porträtten är Rollunders egna eller från Microsofts Fluent Emoji (MIT-licens).',
  'face.licences': 'Licenser',
} satisfies Translation<typeof en>;
