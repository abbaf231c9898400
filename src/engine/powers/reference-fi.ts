import { group, rule, ruling, standIn } from '../reference.ts';
import type { PowerReference } from './types.ts';

export const powers: PowerReference = (own) =>
  group(
    'Voimat',
    rule(
      'power/use',
      'Voiman käyttäminen',
      [
        standIn(
          'Sovelluksen mukana tulevat voimat ovat itse keksimiämme. Ryhmä voi muuttaa niitä ja lisätä omiaan taulukossa.',
        ),
        ruling(
          'Voiman käyttäminen on vuoron toiminto, ja se onnistuu myös taistelun ulkopuolella. Jos voimalle on merkitty ominaisuus tai taito, käyttäjä heittää ensin sitä vastaan. Epäonnistuessa mitään ei tapahdu, mutta hinta maksetaan silti.',
        ),
        ruling(own.use),
      ],
      { gist: 'Toiminto: maksa, heitä tarvittaessa, ja kaikki kohteet vastustavat yhtä aikaa.' },
    ),
    rule('power/cost', 'Voiman hinta', [
      ruling(own.cost),
      ruling(
        'Voimalla voi olla tietty määrä käyttökertoja. Ne kaikki palautuvat vähintään tunnin yhtäjaksoisella levolla taistelun ulkopuolella. Pelinjohtaja voi asettaa, montako on jäljellä.',
      ),
      ruling('Esineessä oleva voima kuluttaa yhden esineen eikä maksa muuta.'),
    ]),
    rule('power/targets', 'Kohteet ja kantama', [
      ruling(
        'Voimaa käytetään käyttäjään itseensä, yhteen kohteeseen, kuinka moneen tahansa tai alueeseen. Kuolleet ohitetaan, eikä taistelusta paenneisiin yllä.',
      ),
      ruling(
        'Laudalla kohteen on oltava näkyvissä ja voiman kantaman sisällä. Kantama 0 on kosketus, joka yltää yhtä pitkälle kuin isku. Voima, jolla ei ole kantamaa, yltää niin kauas kuin näkee. Ilman lautaa pelinjohtaja ratkaisee, kuka on tarpeeksi lähellä.',
      ),
      ruling('Vahingollinen kosketus vie osapuolet lähitaisteluun.'),
    ]),
    rule('power/area', 'Voiman alue', [
      ruling(
        'Laudalla alue on ympyrä, jonka keskellä on näkyvissä ja kantaman sisällä oleva kohta tai hahmo. Se osuu kaikkiin, joita ympyrä koskettaa, ellei heidän ja keskipisteen välissä ole seinää tai suljettua ovea: myös ystäviin, käyttäjään, tajuttomiin ja piilotettuihin. Pelinjohtaja voi säästää heistä kenet tahansa. Ilman lautaa valitaan, ketkä ovat alueella.',
      ),
      ruling('Alue, jonka kantama on 0, leviää käyttäjästä eikä vahingoita häntä.'),
      standIn('Jos alueella ei ole sädettä, säde on 3.'),
    ]),
    rule('power/resist', 'Voiman vastustaminen', [
      ruling(
        'Jos voimalle on merkitty ominaisuus, jolla sitä vastustetaan, jokainen kohde heittää sitä vastaan, eikä voima vaikuta onnistujaan lainkaan. Se ei vie toimintoa eikä ole puolustus. Paras ja huonoin heitto eivät tuo siihen mitään lisää.',
      ),
      ruling(
        'Se, joka ei voi heittää, ei vastusta. Ystävät eivät vastusta sitä, mistä on vain apua, eikä kukaan vastusta voimaa, jonka suuntaa itseensä.',
      ),
    ]),
    rule('power/effects', 'Mitä voima tekee', [
      ruling(
        'Ensin tulee vahinko, sitten parannus ja lopuksi tila. Vahinko ja parannus heitetään kerran kaikille kohteille, eikä käyttäjän arvoja lisätä niihin. Panssari lasketaan vain, jos voimassa niin sanotaan. Muuten vahinko on kuin mikä tahansa muu, kaikkine seurauksineen.',
      ),
      ruling(
        'Tila kestää niin kauan kuin voimassa sanotaan, tai muuten tavallisen aikansa. Mikään voima ei herätä kuolleita.',
      ),
    ]),
  );
