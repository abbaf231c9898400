import { group, rule, ruling, standIn } from '../../../engine/reference.ts';

export default group(
  'Pelilauta',
  rule('board/optional', 'Pelaaminen laudalla', [
    ruling(
      'Kohtauksella voi olla pelilauta, joka mittaa etäisyydet, suojat ja alueet puolestanne. Pelinjohtajan antama luku ohittaa laudan luvun. Se, joka ei ole laudalla, pelaa kuin lautaa ei olisi.',
    ),
    ruling(
      'Pelinjohtaja saa asettaa kenet tahansa minne tahansa milloin tahansa. Sitä ei lasketa liikkeeksi.',
    ),
    ruling(
      'Samaan aikaan toimiville toiset ja ovet ovat siinä, missä ne olivat ennen kuin kukaan heistä toimi. Kaksi ei silti voi pysähtyä samaan kohtaan.',
    ),
  ]),
  rule(
    'board/distance',
    'Etäisyys',
    [
      ruling(
        'Jokainen on metrin levyinen kiekko. Etäisyys on kahden kiekon suora väli metrin kymmenesosaan pyöristettynä, ja aseen kantamaa verrataan siihen.',
      ),
    ],
    { example: 'Jos keskipisteiden väli on 10 m, etäisyys on 9 m.' },
  ),
  rule('board/reach', 'Ulottuvuus', [
    ruling(
      'Lyönnit, otteet, taklaukset ja hoito ulottuvat metrin päähän, eivät koskaan seinän läpi. Taulukossa pitkäksi merkitty ase ulottuu 2 m.',
    ),
    ruling('Kaksi, jotka ovat otelleet, ovat meleessä, kunnes kumpikaan ei yllä toiseen.'),
  ]),
  rule('board/sight', 'Seinät ja ovet', [
    ruling(
      'Seinät ja suljetut ovet estävät näkemisen, tähtäämisen, hyökkäykset ja liikkumisen. Linja kulkee keskipisteestä keskipisteeseen, ja se katkeaa, jos se edes hipaisee seinän päätä.',
    ),
    ruling(
      'Kerran vuorollasi saat ilmaiseksi avata tai sulkea oven, johon yllät, ellet ole pinnattuna. Pelinjohtaja voi lukita oven.',
    ),
  ]),
  rule(
    'board/cover',
    'Suoja',
    [
      ruling(
        'Matalat esteet, kuten laatikot ja tiskit, eivät estä näkemistä eivätkä liikkumista. Olet puoliksi suojassa laukaukselta, joka ylittää sellaisen enintään 2 metrin päässä keskipisteestäsi. Lyönteihin ja aluehyökkäyksiin se ei auta.',
      ),
      standIn(
        'Puolittainen suoja on +2 hyökkäykseen. Sen voi muuttaa suojataulukossa, johon voi myös lisätä muita suojia pelinjohtajan valittavaksi.',
      ),
    ],
    {
      example:
        'Laatikko, joka on 1 metrin päässä edessäsi, suojaa sinua 10 metrin päässä olevalta ampujalta. Häntä se ei suojaa sinulta.',
    },
  ),
  rule(
    'board/move',
    'Liikkuminen laudalla',
    [
      ruling(
        'Liike kulkee lyhintä reittiä seinien ja suljettujen ovien ympäri. Enintään 3 m on kävelyä ja pidempi matka juoksua, enintään 6 m. Jokaisessa toiminnassa, joka sallii liikkeen, voi kertoa, minne liikutaan ensin. Taistelun ulkopuolella matkalla ei ole rajaa, mutta seinät pätevät.',
      ),
      ruling(
        'Muut eivät tuki tietäsi, mutta et voi pysähtyä tajuissaan olevan päälle. Alle 25 cm:n raosta ei mahdu.',
      ),
      ruling(
        'Otteessa oleva pysyy pitäjänsä vieressä, ja heitetty kaatuu siihen, missä seisoi. Ote irtoaa, jos pelinjohtaja siirtää otteessa olevan ulottumattomiin.',
      ),
    ],
    { example: 'Liikut 4 m kulmalle ja ammut. Se on juoksua, joten hyökkäykseen tulee +1.' },
  ),
  rule('board/leaving-melee', 'Meleestä poistuminen', [
    ruling('Saat liikkua pois vihollisen ulottuvilta, eikä hän saa ilmaista hyökkäystä.'),
  ]),
  rule('board/line-of-fire', 'Tulilinja', [
    ruling(
      'Ne, jotka vain seisovat sinun ja kohteen välissä, eivät ole vaarassa. Kohteen kanssa meleessä oleva kaveri on, meleeseen ampumisen säännön mukaan, niin kauan kuin jompikumpi heistä yltää toiseen.',
    ),
  ]),
  rule(
    'board/area',
    'Alueet laudalla',
    [
      ruling(
        'Aluehyökkäys tähdätään johonkuhun tai näkyvissä olevaan kohtaan. Se osuu kaikkiin, joiden kiekko koskettaa sen ympyrää, myös kavereihin ja heittäjään, ellei kohdan ja heidän keskipisteensä välissä ole seinää tai suljettua ovea. Pelinjohtaja sanoo, minne ohiheitto päätyy.',
      ),
      standIn('Kranaatin säde on 5 m, ja se on asetaulukossa. Jos alueaseen säde on siellä 0, sekin on 5 m.'),
    ],
    {
      example:
        'Kranaatti osuu siihen, jonka keskipiste on 5,4 metrin päässä, mutta ei 5,6 metrin päässä olevaan.',
    },
  ),
  rule('board/water', 'Vesi', [
    ruling(
      'Tyyni vesi ei muuta mitään. Kovaan virtaan osuva liike päättyy siihen, ja pelinjohtaja sanoo, mitä muuta siitä seuraa.',
    ),
  ]),
  rule('board/veil', 'Verhot', [
    ruling(
      'Pelinjohtaja voi vetää verhon laudan osan päälle. Sen alla kaikki paitsi sankarit ovat piilossa, ja he ovat silti mukana taistelussa. Verhon alle astuva sankari nostaa sen.',
    ),
    ruling(
      'Verhon alla oleva kuva ja seinät ovat peitossa pelaajien näytöillä, mutta niitä ei salata heidän laitteiltaan.',
    ),
  ]),
);
