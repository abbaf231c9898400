import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'event.unseen': 'Jokin näkymätön käy kimppuun. Kohteena {{target}}.',
  'event.lapsed': 'Odottava toiminta raukesi. {{reason}}',
  'event.lapsed.who': '{{who}}: odottava toiminta raukesi. {{reason}}',
  'event.damaged':
    'Tämä toiminta on vioittunut tallennuspaikassaan, joten sitä ei voi lukea eikä kumota. Se voi löytyä varmuuskopiosta.',
  'refusal.not-yours': 'Hahmosi ei voi tehdä sitä.',
  'refusal.gm-only': 'Vain pelinjohtaja voi tehdä sen.',
  'refusal.not-asked': 'Kysymykseen on jo vastattu, tai se on jonkun muun.',
  'refusal.waiting': 'Toiminta odottaa vastausta. Tee se loppuun tai peruuta se ensin.',
  'refusal.stale': 'Jotain muuta ehti tapahtua ensin. Katso tilanne ja yritä uudelleen.',
  'refusal.bad-command': 'Se ei onnistu: tarkista ”{{field}}”.',
  'refusal.bad-answer': 'Vastaus ei sovi kysymykseen.',
  'refusal.nothing-to-undo': 'Ei mitään kumottavaa.',
  'refusal.no-tactic': 'Taktiikka ei keksinyt, mitä tehdä.',
  'refusal.nothing-to-redo': 'Ei mitään uudelleen tehtävää.',
  'refusal.broken-journal':
    'Päiväkirja on tästä kohdasta vioittunut, joten askelta ei voi ottaa. Mikään ei muuttunut.',
  'refusal.undo-ends':
    'Kumoaminen päättyy tähän: aiempaa päiväkirjaa voi lukea, mutta ei enää kelata. Mikään ei muuttunut.',
  'refusal.redo-ends':
    'Uudelleen tekeminen päättyy tähän: myöhempää päiväkirjaa ei voi enää kelata. Mikään ei muuttunut.',
  'refusal.old-command': 'Toiminta on tallennettu muodossa, jota tämä versio ei osaa pelata uudelleen.',
  'refusal.out-of-bounds': 'Kohta ”{{field}}” ylittäisi kampanjan rajat, joten sitä ei tapahtunut.',
  'refusal.campaign-full':
    'Kampanjaan mahtuu {{limit}} Mt muistiinpanoja ja lomakkeita. Poista ensin jotakin.',
  'refusal.not-saved': 'Tallennus epäonnistui, joten sitä ei tapahtunut. Onko levy täynnä?',
  'refusal.busy':
    'Toinen ohjelma pitää tietokantaa lukittuna, joten sitä ei tapahtunut. Yritä hetken päästä uudelleen.',
  'refusal.damaged-campaign': 'Tämä kampanja on vioittunut. Aloitusnäkymä neuvoo tien varmuuskopioon.',
  'refusal.no-backup': 'Kampanja ei ole ehjänä missään varmuuskopiossa.',
  'refusal.not-upgraded': 'Kampanjaa ei voitu päivittää. Vie se aloitusnäytöltä ja tuo tiedosto takaisin.',
  'refusal.newer-campaign': 'Kampanjan on tallentanut uudempi Rollunder. Päivitä Rollunder avataksesi sen.',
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
  'refusal.not-your-photo':
    'Kuvaa ei ole lähetetty tältä paikalta, tai siitä on liian kauan. Valitse se uudelleen.',
  'refusal.too-many-photos':
    'Pelaaja voi lähettää {{limit}} kuvaa vuorokaudessa. Pelinjohtaja voi lisätä enemmän.',
  'refusal.server-fault': 'Palvelimella meni jokin vikaan. Tarkemmat tiedot ovat sen lokissa.',
  'refusal.no-server': 'Palvelimeen ei saada yhteyttä. Onko se käynnissä, ja onko tämä sama wifi-verkko?',
} satisfies Translation<typeof en>;
