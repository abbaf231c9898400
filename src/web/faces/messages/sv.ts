import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'face.group.woodland': 'Skogens folk',
  'face.group.beasts': 'Rövare och vilddjur',
  'face.group.people': 'Människor',
  'face.group.crooks': 'Skurkar och vakter',
  'face.group.monsters': 'Monster',
  'face.group.signs': 'Symboler',
  'face.more': 'Fler porträtt',
  'face.photo': 'Ett foto av en teckning',
  'face.photo.take': 'Ta ett foto',
  'face.photo.choose': 'Välj en bild',
  'face.photo.remove': 'Ta bort fotot',
  'face.crop.hint': 'Flytta bilden tills ansiktet är i ringen.',
  'face.crop.zoom': 'Zooma',
  'face.crop.turn': 'Vrid',
  'face.crop.use': 'Använd fotot',
  'face.stars': 'En hjälte som är en stjärna kan få ett ansikte i stället.',
  'face.stars.replace': 'Ge dem ansikten',
  'face.stars.keep': 'Behåll stjärnorna',
  'face.credit': 'Porträtten är Rollunders egna eller från Microsofts Fluent Emoji (MIT-licens).',
  'face.licences': 'Licenser',
} satisfies Translation<typeof en>;
