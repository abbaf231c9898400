import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'event.unseen': 'Jokin näkymätön käy kimppuun. Kohteena {{target}}.',
  'refusal.not-yours': 'Hahmosi ei voi tehdä sitä.',
  'refusal.gm-only': 'Vain pelinjohtaja voi tehdä sen.',
  'refusal.not-asked': 'Kysymykseen on jo vastattu, tai se on jonkun muun.',
  'refusal.waiting': 'Toiminta odottaa vastausta. Tee se loppuun tai peruuta se ensin.',
  'refusal.stale': 'Jotain muuta ehti tapahtua ensin. Katso tilanne ja yritä uudelleen.',
  'refusal.bad-command': 'Se ei onnistu: tarkista ”{{field}}”.',
  'refusal.bad-answer': 'Vastaus ei sovi kysymykseen.',
  'refusal.nothing-to-undo': 'Ei mitään kumottavaa.',
  'refusal.nothing-to-redo': 'Ei mitään uudelleen tehtävää.',
  'refusal.broken-journal':
    'Päiväkirja on tästä kohdasta vioittunut, joten askelta ei voi ottaa. Mikään ei muuttunut.',
  'refusal.not-saved': 'Tallennus epäonnistui, joten sitä ei tapahtunut. Onko levy täynnä?',
  'refusal.no-such-campaign': 'Sitä kampanjaa ei ole täällä.',
} satisfies Translation<typeof en>;
