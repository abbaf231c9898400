import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'face.group.woodland': 'Metsän väki',
  'face.group.beasts': 'Rosvot ja pedot',
  'face.group.people': 'Ihmiset',
  'face.group.crooks': 'Konnat ja vartijat',
  'face.group.monsters': 'Hirviöt',
  'face.group.signs': 'Merkit',
  'face.more': 'Lisää muotokuvia',
  'face.photo': 'Valokuva piirustuksesta',
  'face.photo.take': 'Ota kuva',
  'face.photo.choose': 'Valitse kuva',
  'face.photo.remove': 'Poista kuva',
  'face.crop.hint': 'Siirrä kuvaa, kunnes kasvot ovat renkaan sisällä.',
  'face.crop.zoom': 'Zoomaus',
  'face.crop.turn': 'Käännä',
  'face.crop.use': 'Käytä kuvaa',
  'face.stars': 'Sankari, jonka kuvana on tähti, voi saada kasvot.',
  'face.stars.replace': 'Anna kasvot',
  'face.stars.keep': 'Pidä tähdet',
  'face.credit': 'Muotokuvat ovat Rollunderin omia tai Microsoftin Fluent Emoji -kokoelmasta (MIT-lisenssi).',
  'face.licences': 'Lisenssit',
} satisfies Translation<typeof en>;
