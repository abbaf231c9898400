import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'live.invite': 'Kutsu pelaajat',
  'live.presence': '{{here}}/{{all}} yhteydessä',
  'live.way': 'Kenelle koodi',
  'live.way.invitation': 'Pelaajille',
  'live.way.tv': 'TV:lle',
  'live.way.gm': 'Pelinjohtajalle',
  'live.way.invitation.about': 'Skannaa puhelimen kameralla verkossa, josta pääsee tälle palvelimelle.',
  'live.way.tv.about': 'Näyttää sen, minkä pelaajat saavat nähdä, eikä voi tehdä mitään.',
  'live.way.gm.about':
    'Omalle tabletillesi. Se avaa kaikki kampanjat ja salaisuudet, joten älä näytä sitä pelaajille.',
  'live.code': 'Linkin QR-koodi',
  'live.link': 'Tai lähetä linkki',
  'live.copy': 'Kopioi linkki',
  'live.copied': 'Linkki on kopioitu.',
  'live.copy-by-hand': 'Linkki on valittu, joten voit kopioida sen.',
  'live.address': 'Jos puhelimet eivät saa yhteyttä, kokeile toista osoitetta',
  'live.no-network':
    'Tämä tietokone ei ole lähiverkossa. Liity wifi-verkkoon tai puhelimen jakamaan verkkoon ja avaa tämä uudelleen. Siihen asti linkki toimii vain tällä koneella.',
  'live.at-the-table': 'Pöydässä',
  'live.nobody-yet': 'Ei vielä ketään. Pelaajat ilmestyvät tähän valittuaan sankarinsa.',
  'live.connected': 'Yhteydessä',
  'live.away': 'Poissa',
  'live.awaited': 'Vastausta odotetaan',
  'live.tvs_one': 'Yksi TV seuraa peliä',
  'live.tvs_other': '{{count}} TV:tä seuraa peliä',
  'live.remove': 'Poista',
  'live.remove.named': 'Poista pelaaja {{name}}',
  'live.remove.about':
    'Hänen sankarinsa palaavat sinulle. Pelaajien koodi vaihtuu, joten vanhalla ei pääse takaisin. Muut pitävät paikkansa.',
  'live.who-plays': 'Kuka pelaa ketä',
  'live.no-heroes': 'Sankareita ei vielä ole. Pelaajat voivat tehdä omansa liittyessään.',
  'live.own-sheets': 'Pelaajat muokkaavat omia lomakkeitaan',
  'live.own-sheets.hint':
    'Muistiinpanojaan ja omaisuuttaan he saavat aina muokata. Loki kertoo, mikä muuttui.',
  'live.foe-health': 'Vastustajien kunto näkyy pelaajille',
  'live.foe-health.numbers': 'Lukuina',
  'live.foe-health.words': 'Sanoina',
  'live.foe-health.nothing': 'Ei lainkaan',
  'live.renew': 'Vaihda koodit',
  'live.renew.done': 'Pelaajien ja TV:n vanhat koodit eivät enää toimi. Jo liittyneet pitävät paikkansa.',
  'live.renew-gm': 'Vaihda pelinjohtajan koodi',
  'live.renew-gm.done':
    'Pelinjohtajan vanha koodi ei enää toimi. Muut sitä käyttäneet laitteet tarvitsevat uuden.',
  'live.close': 'Sulje pöytä',
  'live.close.about':
    'Kaikki paikat ja TV:t poistetaan. Kampanja säilyy ennallaan, ja voit kutsua pelaajat uudelleen.',
  'live.needs-server':
    'Puhelimet liittyvät Rollunder-palvelimen kautta, ja tämä kampanja on tässä selaimessa. Vie se tiedostoon, käynnistä Rollunder tietokoneella ja tuo se sinne.',
  'live.needs-copy':
    'Puhelimet liittyvät palvelimen kautta, ja tämä kampanja on tässä selaimessa. Jatka peliä palvelimelle tehtävässä kopiossa.',
  'live.copy-to-server': 'Kopioi palvelimelle',
  'live.welcome': '{{game}} · Sinut on kutsuttu peliin',
  'live.pick': 'Valitse sankarisi tai useampi',
  'live.make-own': 'Tee oma sankari',
  'live.make-own.about': 'Valitse kuvista. Siihen menee minuutti.',
  'live.taken': 'Pelaaja: {{name}}',
  'live.none-free':
    'Yksikään sankari ei ole vapaana. Pyydä pelinjohtajaa vapauttamaan tai lisäämään sankari, niin se ilmestyy tähän.',
  'live.your-name': 'Nimesi, jos haluat',
  'live.join': 'Istu pöytään',
  'live.seated': '{{name}}, sinun hahmosi: {{names}}.',
  'live.no-characters': 'Sinulla ei ole nyt sankaria. Pelinjohtaja voi antaa sinulle sellaisen.',
} satisfies Translation<typeof en>;
