import { group, rule, ruling, standIn } from '../reference.ts';
import type { ConditionsReference } from './game-rules.ts';

export const conditions: ConditionsReference = (ownRulings) =>
  group(
    'Tilat',
    rule('condition/effects', 'Mitä tila tekee', [
      standIn(
        'Sovelluksen mukana tulevat tilat ovat omiamme. Muuta niitä, lisää omia tai keksi uusi kesken pelin.',
      ),
      ruling(
        'Muutos koskee hyökkäyksiä, puolustuksia, aloitetta tai muita heittoja. Niitä ovat kaikki muut heitot, joissa yritetään alittaa luku. Eri tilat lasketaan yhteen.',
      ),
      ruling(
        'Tila voi viedä toiminnon, liikkeen tai puolustuksen. Ilman liikettä et voi nousta etkä paeta, mutta sinua voi kantaa. Jos sinulla ei ole toimintoa eikä liikettä, menetät vuorosi.',
      ),
      ruling(
        'Vahinko ja sen jälkeen parannus tulevat vuorosi lopussa, eikä panssari estä tätä vahinkoa. Lisäsuoja pätee aina, kun panssarikin.',
      ),
      ...ownRulings.map(ruling),
    ]),
    rule(
      'condition/duration',
      'Kuinka kauan tila kestää',
      [
        ruling(
          'Kierrokset lasketaan hahmon omien vuorojen lopussa. Odottaminen ei muuta mitään, ja jos hahmolla ei ole vuoroa, kierros lasketaan sen päättyessä. Kahden kierroksen jäätyminen vie kaksi vuoroa, tuli se ennen vuoroasi tai sen jälkeen.',
        ),
        ruling(
          'Jo alkanutta vuoroa ei lasketa, eikä kierroksia kestävä tila vie sen toimintoa tai liikettä. Myöskään vuoroa, jonka taistelun loppu katkaisee, ei lasketa.',
        ),
        ruling(
          'Tila säilyy taistelun jälkeen ja jatkuu seuraavassa. Taistelujen välillä pelinjohtaja voi antaa kierroksen kulua.',
        ),
        ruling(
          'Kun aikaa kuluu, kierroksina laskettavat tilat tekevät jäljellä olevan vahinkonsa ja parannuksensa, enintään 20 kierrokselta, ja päättyvät. Sankari, jonka pelinjohtaja säästää, välttyy lopulta vahingolta. Kellon mukaan kestävät päättyvät, kun aika on täynnä. Ne ja poistamiseen asti kestävät vahingoittavat ja parantavat vain, kun kierroksia lasketaan.',
        ),
        ruling('Sama tila kahdesti on yksi tila, ja pidempi kesto pätee. Kuolema päättää kaikki tilat.'),
      ],
      {
        gist: 'Kierrokset vähenevät hahmon omien vuorojen lopussa.',
      },
    ),
    rule('condition/secret', 'Salaiset tilat', [
      ruling(
        'Pelinjohtaja voi antaa tilan salaa ja paljastaa sen myöhemmin. Pelaajat näkevät, mitä tapahtuu, kuten vahingon tai menetetyn vuoron, mutta eivät syytä. Heidän summissaan ja todennäköisyyksissään se ei ole mukana.',
      ),
      ruling('Pelaajat näkevät vastustajan avoimet tilat, mutta eivät niiden kestoa.'),
    ]),
  );
