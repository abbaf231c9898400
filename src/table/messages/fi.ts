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
  'refusal.no-seat': 'Tämä linkki ei enää vie pöytään. Pyydä pelinjohtajalta uusi kutsu.',
  'refusal.old-invitation': 'Kutsu ei ole enää voimassa. Skannaa pelinjohtajan koodi uudelleen.',
  'refusal.gm-link-needed': 'Tähän tarvitaan pelinjohtajan linkki, jonka palvelin tulostaa käynnistyessään.',
  'refusal.character-taken': 'Joku muu ehti ottaa sen hahmon.',
  'refusal.table-full': 'Kaikki {{limit}} paikkaa on varattu. Pelinjohtaja voi poistaa jonkin niistä.',
  'refusal.too-many-windows': 'Paikka on auki liian monessa ikkunassa, joten tämä suljettiin.',
  'refusal.too-big': 'Siinä on liikaa kerralla lähetettäväksi.',
  'refusal.too-fast': 'Liikaa kerralla. Odota hetki ja yritä uudelleen.',
  'refusal.bad-message': 'Palvelin ei saanut viestistä selvää ({{place}}).',
  'refusal.other-version': 'Palvelimella on Rollunderista eri versio. Lataa sivu uudelleen.',
  'refusal.server-fault': 'Palvelimella meni jokin vikaan. Tarkemmat tiedot ovat sen lokissa.',
  'refusal.no-server': 'Palvelimeen ei saada yhteyttä. Onko se käynnissä, ja onko tämä sama wifi-verkko?',
} satisfies Translation<typeof en>;
