import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'server.about': 'käynnistä sovellus ja sen palvelin (oletus)',
  'server.option.port': 'kuunneltava portti; 0 valitsee vapaan',
  'server.option.data': 'kansio, jossa kampanjat säilytetään',
  'server.option.no-open': 'älä avaa selainta',
  'server.option.host': 'kuuntele tätä osoitetta alusta asti; 0.0.0.0 tarkoittaa kaikkia',
  'server.option.public-url':
    'edessä olevan HTTPS-välityspalvelimen osoite; pelinjohtajan linkki tarvitaan silloin aina',
  'server.option.invite-on': 'ainoa osoite, joka avataan pelaajia kutsuttaessa, ja heille annettava nimi',
  'server.option.new-gm-link': 'luo uusi pelinjohtajan linkki ja mitätöi vanha',
  'server.bad-url': 'Anna koko osoite, esimerkiksi https://table.example.org/.',
  'server.bad-outlet': 'Anna osoite, esimerkiksi 192.168.1.20 tai laptop.local=192.168.1.20.',
  'server.running': 'Rollunder on käynnissä: {{url}}',
  'server.gm-link': 'Pelinjohtajan linkki, jota ei pidä jakaa: {{url}}',
  'server.kept-in': 'Kampanjat säilytetään kansiossa {{folder}}. Lopeta painamalla Ctrl+C.',
  'server.port-in-use':
    'Portti {{port}} on varattu. Onko Rollunder jo käynnissä? Jos ei, valitse toinen valitsimella --port.',
  'server.cannot-listen':
    'Osoitteen {{address}} porttia {{port}} ei voi kuunnella ({{cause}}). Tarkista --host ja --port.',
  'server.folder-in-use':
    'Toinen Rollunder käyttää kansiota {{folder}}. Pysäytä se ensin tai valitse toinen kansio valitsimella --data.',
  'server.unwritable':
    'Kansioon {{folder}} ei voi kirjoittaa ({{cause}}). Valitse toinen kansio valitsimella --data.',
  'server.damaged':
    'Kansion {{folder}} tietokanta on vioittunut ({{cause}}). ”rollunder restore” luettelee varmuuskopiot.',
  'server.emptied':
    '{{file}} on tyhjentynyt. ”rollunder restore” luettelee sen varmuuskopiot. Jos haluat aloittaa alusta, poista tiedosto.',
  'server.only-backups':
    'Täällä ei ole kampanjoita, mutta varmuuskopioita on. ”rollunder restore” luettelee ne.',
  'server.found-damage':
    '”{{name}}” on vioittunut. Viimeinen vikaa edeltävä varmuuskopio säilytetään, ja ”rollunder export {{id}} --backup --out TIEDOSTO” tallentaa kampanjan siitä.',
  'server.found-damage.no-backup': '”{{name}}” on vioittunut, eikä siitä ole vikaa edeltävää varmuuskopiota.',
  'server.not-upgraded':
    'Kampanjaa ”{{name}}” ei voitu päivittää ({{cause}}), joten se jätettiin ennalleen. Sen voi yhä viedä.',
  'server.newer-data':
    'Kampanjat on tallennettu Rollunderin uudemmalla versiolla. Päivitä, jotta voit avata ne. Mikään ei muuttunut.',
  'server.no-sqlite':
    'SQLiteä ei löytynyt. Käytä Noden versiota 22.13 tai uudempaa, tai asenna uudelleen valinnaisine riippuvuuksineen.',
  'server.restore.about': 'luettele palvelimen kampanjoiden varmuuskopiot tai palauta yksi',
  'server.restore.backup': 'luettelon numero tai nimi, tai tiedosto',
  'server.restore.none': 'Kansiossa {{folder}} ei ole vielä varmuuskopioita.',
  'server.restore.how': 'Pysäytä palvelin ja palauta varmuuskopio komennolla ”rollunder restore NUMERO”.',
  'server.restore.done': 'Palautettu: {{backup}}.',
  'server.restore.kept': 'Aiemmat tiedot ovat tallessa: {{backup}}.',
  'server.restore.no-pictures_one':
    'Yhtä kuvaa ei löytynyt, mutta kampanjaa voi pelata ilmankin. Varmuuskopion kuvat ovat sen vieressä kansiossa ”pictures”.',
  'server.restore.no-pictures_other':
    '{{count}} kuvaa ei löytynyt, mutta kampanjoita voi pelata ilmankin. Varmuuskopion kuvat ovat sen vieressä kansiossa ”pictures”.',
  'server.no-such-backup': 'Varmuuskopiota ”{{backup}}” ei ole. ”rollunder restore” luettelee ne.',
  'server.bad-backup': '{{backup}} on vioittunut tai ei ole Rollunderin varmuuskopio. Mikään ei muuttunut.',
} satisfies Translation<typeof en>;
