import { group, rule, ruling, type RuleGroup, standIn } from '../reference.ts';
import type { BelongingsRule } from './types.ts';

export const belongings: RuleGroup<BelongingsRule> = group(
  'Omaisuus',
  rule('belongings/ammunition', 'Lasketut ammukset', [
    ruling(
      'Ammukset lasketaan hahmolta, jonka luettelossa on esine kyseiseen aseeseen, vaikka yhtään ei olisi jäljellä. Muilta ne eivät lopu koskaan.',
    ),
    ruling(
      'Nuolet, vasamat ja kaikki heitettävä: jokainen laukaus vie yhden, ja valmiina oleva kuuluu määrään. Jälkeenpäin löytyneet lisätään käsin.',
    ),
    ruling(
      'Lippaallinen ase: määrä tarkoittaa varalippaita. Lataaminen vie yhden, ja vanhaan jääneet patruunat menetetään. Patruuna kerrallaan ladattava ase vie niin monta irtopatruunaa kuin siihen ladataan.',
    ),
    ruling(
      'Kun aikaa kuluu, irtopatruunat täydennetään ja tyhjä lipas vaihdetaan, mutta vajaa lipas jää paikalleen. Kun kaikki on lopussa, vain pelinjohtaja voi sallia laukauksen tai lataamisen.',
    ),
  ]),
  rule('belongings/items', 'Esineet ja raha', [
    ruling(
      'Kenellä tahansa voi olla laskettuja esineitä ja rahaa, ja ryhmällä on kassa. Pelaajat hoitavat omansa ja saavat panna rahaa kassaan. Vain pelinjohtaja ottaa kassasta tai toiselta hahmolta.',
    ),
    ruling(
      'Esineen käyttäminen kuluttaa yhden ja vie taistelussa vuoron toiminnon. Antaminen, ottaminen, ostaminen ja saaliin kerääminen eivät vie toimintoa: pelinjohtaja päättää, milloin niille on aikaa.',
    ),
    ruling('Raha jaetaan tasan kokonaisina summina, ja ylijäämä menee kassaan.'),
    standIn('Pelin mukana tulevat esineet ja niiden hinnat ovat omiamme.'),
  ]),
  rule('belongings/loot', 'Saalis', [
    ruling(
      'Pelinjohtaja voi kerätä saaliin kaatuneilta ja antautuneilta vastustajilta, mutta ei paenneilta eikä piilotetuilta. Esineet menevät yhdelle sankarille. Rahat jaetaan sankarien kesken tai pannaan kassaan. Aseet otetaan vain pyydettäessä.',
    ),
    ruling('Pelaajat saavat tietää vastustajan omaisuudesta vasta, kun se otetaan saaliiksi tai annetaan.'),
  ]),
);
