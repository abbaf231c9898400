import { ADVENTURES } from '../../../engine/adventures/reference.ts';
import { belongings } from '../../../engine/belongings/reference-fi.ts';
import { conditions } from '../../../engine/conditions/reference-fi.ts';
import { morale } from '../../../engine/morale/reference-fi.ts';
import { powers } from '../../../engine/powers/reference-fi.ts';
import { group, type Reference, rule, ruling, standIn } from '../../../engine/reference.ts';
import { SUGGESTED_HEROES } from '../../../engine/heroes/reference.ts';
import { DICE_TRAY } from '../../../engine/tray/reference.ts';

export default {
  title: 'Tassar & Morrhår',
  about:
    'Pienet eläimet lähtevät suuriin seikkailuihin tässä Nils-Erik Lindströmin pelissä. Nämä sivut seuraavat Alexandra ja Martin Lignellin sääntötiivistelmää. Sulkeissa ovat ruotsalaisen hahmolomakkeen lyhenteet. Etäisyydet ovat desimetrejä (dm), ja muutokset vaikuttavat onnistumislukuun, joten plus on sinulle hyväksi.',
  groups: [
    group(
      'Hahmot',
      rule(
        'tassar/attributes',
        'Ominaisuudet ja rajat',
        [
          'Eläintä kuvaa neljä lukua: voima (STY), nopeus (SNA), tieto (KUN) ja sitkeys (TÅL). Jokaisen sankarin koko (STO) on 1.',
          'Sitkeyden ja voiman summa on tajunnan raja (MED). Kun lisäät sitkeyden vielä kerran, saat kuoleman rajan (DÖD).',
          'Vammakynnys (SKA) lähtee sitkeydestä, ja laji muuttaa sitä, mutta se on aina vähintään 2.',
          ruling('Minkä tahansa lomakkeen laskeman arvon saa korvata omalla luvulla.'),
        ],
        { example: 'Kun voima on 4 ja sitkeys 6, pyörryt 10 vauriopisteestä ja kuolet 16:sta.' },
      ),
      rule('tassar/species', 'Lajit', [
        'Eläinlajisi voi muuttaa ominaisuuksiasi, vammakynnystäsi ja muutamaa taitoa. Joidenkin turkki on niin paksu, että se suojaa.',
        'Vapautettu lemmikki ymmärtää ihmisiä muita paremmin. Merkitse se lomakkeeseen.',
        standIn('Sovelluksen lajit ovat meidän keksimiämme. Muuta niitä tai lisää kirjasi lajit.'),
        ruling(
          'Kirjoita ominaisuudet niin kuin ne ovat lomakkeessasi, lajin muutokset mukaan luettuina. Ne pysyvät ennallaan, vaikka vaihtaisit lajia tai korjaisit sitä.',
        ),
      ]),
      rule('tassar/belongings', 'Omaisuus', [
        'Kirjaa rahat, varusteet ja mahdollinen koti haluamallasi tavalla. Oikeat hinnat ovat kirjassa.',
      ]),
      rule(
        'tassar/skills',
        'Taidot',
        [
          'Jokaisella taidolla on taso (N), ja se nojaa yhteen ominaisuuteen. Näillä kahdella löydät taitomatriisista onnistumislukusi (CL).',
          ruling(
            'Jos kirjoitat onnistumisluvun lomakkeeseen, käytetään sitä, joten paperilomakkeen voi kopioida sellaisenaan. Taitoa saa yrittää tasolla 0.',
          ),
          standIn(
            'Meidän matriisimme antaa ominaisuus + taso − 2, ja olemme valinneet kunkin taidon ominaisuuden. Voit kirjoittaa tai liittää tilalle kirjan matriisin ja lisätä taitoja. Onnistumisluvussa on merkki, kunnes olet vahvistanut myös taidon ominaisuuden taitojen taulukossa.',
          ),
          ruling('Matriisin ulkopuolella lähdetään lähimmästä ruudusta ja lasketaan 1 askelta kohti.'),
          standIn('Kiipeily, havainnointi, suostuttelu ja jäljitys ovat meidän lisäämiämme arkitaitoja.'),
        ],
        { example: 'Nopeus 6 ja väistäminen tasolla 2 antavat matriisissamme onnistumisluvun 6.' },
      ),
      SUGGESTED_HEROES.fi,
      rule(
        'tassar/experience',
        'Kokemus',
        [
          'Jokainen saa 1 pisteen seikkailun päätyttyä, tai joka peli-illan jälkeen, jos pelinjohtaja niin haluaa.',
          'Taidon nosto tasolla maksaa 1 pisteen ja ominaisuuden nosto yhdellä 4 pistettä. Onnistumisluvut ja rajat nousevat mukana.',
          ruling(
            'Pisteillä ei voi kasvaa isommaksi. Jos taidon onnistumisluku on kirjoitettu käsin, sinulta kysytään uusi.',
          ),
        ],
        { example: 'Kun pisteitä on 6, saat +1 voimaa ja 2 taitotasoa.' },
      ),
    ),
    group(
      'Heitot',
      rule(
        'tassar/check',
        'Heittäminen',
        [
          'Heitä kahta noppaa ja laske ne yhteen. Onnistut, jos summa on enintään onnistumislukusi. Jos mikään taito ei sovi, käytä arvona ominaisuutta.',
          'Kaksi ykköstä onnistuu aina, eikä kaksi kuutosta koskaan.',
          'Kun nopat näyttävät samaa, tulos on erityinen: pelinjohtaja tekee onnistumisesta erityisen hyvän tai epäonnistumisesta erityisen huonon.',
          ruling(
            'Kaksi ykköstä ei ole erityinen, jos arvo oli alle 2, eikä kaksi kuutosta, jos se oli 12 tai yli. Ratkaisevaa on arvo muutosten jälkeen, olipa se kuinka suuri tai pieni tahansa.',
          ),
          ruling(
            'Marginaali eli erotus on onnistumisluku miinus heitto. Kahdella ykkösellä se on vähintään 0 ja kahdella kuutosella enintään 0.',
          ),
          ruling(
            'Parista ei seuraa mitään, kun heität puolustautuaksesi tai välttääksesi vamman tai törmäyksen. Pelinjohtajan pyytämä heitto ei vie toimintoasi.',
          ),
        ],
        {
          example:
            'Arvolla 8 nopat 2 ja 3 onnistuvat marginaalilla 3. Nopat 5 ja 5 ovat erityinen epäonnistuminen.',
          gist: '2n6, enintään OL. Pari on erityinen. 1+1 onnistuu aina, 6+6 ei koskaan.',
        },
      ),
      rule(
        'tassar/retry',
        'Uusi yritys',
        [
          'Pelinjohtaja voi antaa sinun yrittää uudelleen. Onnistumisluku laskee joka kerta yhdellä, ja kun se olisi 0, on luovutettava.',
        ],
        {
          example: 'Arvolla 4 voit yrittää 4 kertaa: arvoilla 4, 3, 2 ja 1.',
          gist: 'Joka yrityksestä −1 lisää, kunnes OL olisi 0.',
        },
      ),
      rule(
        'tassar/opposed',
        'Vastakkaiset heitot',
        [
          'Kun yksi yrittää jotain ja toinen panee vastaan, vastustelija heittää ensin. Hänen marginaalinsa vähennetään yrittäjän onnistumisluvusta, joten huono heitto helpottaa yritystä.',
          'Sitten yrittäjä heittää tavalliseen tapaan, ja se ratkaisee.',
          ruling('Vastustelijan parista ei seuraa mitään erityistä.'),
        ],
        {
          example:
            'Hiiri piiloutuu arvolla 7 ja heittää 5. Kissan arvo sen löytämiseen laskee 8:sta 6:een. Heitolla 9 se olisi 10.',
          gist: 'Passiivinen heittää ensin, ja marginaali vähennetään aktiivisen OL:stä.',
        },
      ),
      rule(
        'tassar/support',
        'Auttaminen',
        [
          'Yksi johtaa, ja auttajat heittävät ensin samaa taitoa. Jokainen onnistuminen lisää johtajan arvoon 1 ja erityinen onnistuminen 2. Kaikkien on osattava taito.',
          ruling('Osaaminen tarkoittaa vähintään tasoa 1. Auttajan epäonnistumisesta ei ole haittaa.'),
          ruling('Ominaisuusheitossa kuka tahansa voi auttaa.'),
        ],
        {
          example:
            'Johtajan arvo on 5. Yksi auttaja onnistuu ja toinen onnistuu erityisesti, joten arvoksi tulee 8.',
          gist: 'Auttajan onnistuminen +1, erityinen onnistuminen +2.',
        },
      ),
      rule('tassar/group-check', 'Kysy kaikilta', [
        ruling(
          'Pelinjohtaja voi pyytää usealta saman heiton. Kukin heittää omaa lukuaan vastaan missä järjestyksessä tahansa ja onnistuu tai epäonnistuu yksin. Epäonnistunut saa yrittää uudelleen tavalliseen tapaan.',
        ),
        ruling(
          'Ellei pelinjohtaja valitse muita, heitto pyydetään sankareilta, mutta ei kuolleelta, piilotetulta, poistuneelta eikä taistelusta sivussa olevalta. Tajuton tai yllätetty ei heitä.',
        ),
        ruling(
          'Pelinjohtaja voi antaa mille tahansa heitolle vaikeuden. Se vähennetään onnistumisluvusta, ja vaikeus alle 0 helpottaa heittoa.',
        ),
      ]),
      DICE_TRAY.fi,
    ),
    group(
      'Kierros',
      rule(
        'tassar/initiative',
        'Aloite',
        [
          'Jokaisen kierroksen alussa kaikki heittävät yhtä noppaa ja lisäävät nopeutensa. Vuorot kulkevat suurimmasta summasta pienimpään.',
          'Tasatilanteessa nopeampi eläin on ensin. Yhtä nopeat heittävät kumpikin noppaa, kunnes toinen voittaa. Vuoroa ei koskaan jaeta.',
          ruling('Kesken kierroksen mukaan tuleva heittää heti ja toimii samalla kierroksella.'),
          ruling(
            'Ellei pelinjohtaja valitse taistelijoita, uudessa taistelussa ovat mukana kaikki, myös aiemmin paenneet ja antautuneet.',
          ),
        ],
        { gist: '1n6 + nopeus joka kierros. Tasatilanteessa nopeampi ensin, sitten noppa ratkaisee.' },
      ),
      rule(
        'tassar/turn',
        'Oma vuoro',
        [
          'Saat yhden toiminnon ja voit liikkua nopeutesi verran desimetrejä. Tee koko liike joko ennen toimintoa tai sen jälkeen.',
          'Toiminnon vievät hyökkäys, torjunta, väistö, piiloutuminen, ensiapu, aseen vetäminen, esineen poimiminen, nouseminen, lataaminen, toinen liike ja muu, minkä pelinjohtaja määrää.',
          'Ilmaisia ovat esineen pudottaminen, maahan heittäytyminen, muutama sana, torjunta nyrkkeilyllä tai miekkailulla, kilven käyttö ja muu, minkä pelinjohtaja sallii.',
          ruling(
            'Makuulta on noustava ennen liikkumista tai taklausta. Kyyrystä nouseminen on ilmaista. Kynsiä, hampaita ja heittoaseita ei tarvitse ottaa esiin.',
          ),
          ruling('Taistelun päätyttyä kaikki, jotka pystyvät, nousevat ylös.'),
        ],
        { gist: 'Yksi toiminto ja nopeuden verran liikettä (dm) ennen tai jälkeen. Juoksu on toinen liike.' },
      ),
      rule('tassar/delay', 'Odottaminen', [
        'Ellet ole kierroksen viimeinen, voit säästää vuorosi ja katsoa, mitä tapahtuu. Myöhemmin voit keskeyttää toisen ja käyttää sekä toimintosi että liikkeesi.',
        ruling(
          'Keskeyttäjän teot ratkaistaan ensin. Jos halukkaita on monta, aloite ratkaisee. Kierroksen loppuun asti säästetty vuoro menetetään.',
        ),
        ruling('Kierroksella voi odottaa vain kerran.'),
        ruling(
          'Kun vihollinen ilmoittaa hyökkäyksen tai taklauksen, jonka näet tulevan, sinulta kysytään, keskeytätkö. Jos keskeytät, vihollinen säilyttää toimintonsa ja valitsee uudelleen vuorosi jälkeen.',
        ),
      ]),
      rule(
        'tassar/surprise',
        'Yllätys',
        [
          'Pelinjohtaja kertoo, ketkä yllätetään. He heittävät aloitteen kuten muutkin, mutta ovat jähmettyneitä, kunnes onnistuvat heitossa omalla vuorollaan. Onnistuja toimii heti, muut yrittävät taas ensi kierroksella.',
          'Onnistumisluku on 6 tai paras taistelutaito: ampuminen, nyrkkeily, miekkailu, heittäminen, lähitaistelu tai tappelu.',
          ruling(
            'Käytä näistä kahdesta suurempaa. Uudet yritykset eivät vaikeudu. Jähmettynyt ei voi puolustautua.',
          ),
        ],
        { gist: 'Jähmettynyt, kunnes heitto omalla vuorolla onnistuu: 6 tai paras taistelutaito.' },
      ),
    ),
    group(
      'Haarniskat',
      rule(
        'tassar/armour',
        'Haarniskat ja kilvet',
        [
          'Suoja (SV) vähennetään vahingosta aina, ilman heittoa. Raskaat varusteet laskevat nopeuttasi ja onnistumislukujasi.',
          ruling(
            'Yksi haarniska, yksi kilpi ja turkki lasketaan yhteen, samoin niiden haitat. Sovellus varoittaa, jos sinulla on sekä kilpi että kahden käden ase.',
          ),
          ruling(
            'Haitta laskee nopeutta aloitteessa, liikkumisessa ja nopeusheitoissa, ei kuitenkaan alle nollan. Taidon arvosta se vähennetään kerran, myös käsin kirjoitetusta.',
          ),
          standIn('Mellakkakilven luvut ovat meidän.'),
        ],
        {
          example:
            'Raskaan haarniskan ja kupurakilven suoja on 5. Nopeus 6 on silloin 4 ja lähitaistelun arvo 9 on 7.',
        },
      ),
    ),
    group(
      'Lähitaistelu',
      rule(
        'tassar/melee',
        'Hyökkäys lähitaistelussa',
        [
          'Heitä lähitaistelutaitoasi. Jos osut, lisää marginaaliisi aseen hyökkäysarvo (AV) ja vähennä kohteen suoja. Jäljelle jäävä määrä on vauriopisteitä.',
          'Erityinen onnistuminen voi lisäksi aiheuttaa vakavan vamman.',
          ruling(
            'Voit käyttää sen sijaan aseettomana tappelua, nyrkeillä nyrkkeilyä tai pistomiekalla, miekalla ja kahdenkädenmiekalla miekkailua. Jokainen osaa lyödä ja potkaista.',
          ),
          ruling('Koko, suojassa olo ja makaaminen eivät vaikuta lähitaisteluun.'),
        ],
        {
          example:
            'Heität 6, kun arvosi on 9, kirveen hyökkäysarvo 3 ja rotan suoja 1: 3 + 3 − 1 = 5 vauriopistettä.',
          gist: 'Vauriot = marginaali + hyökkäysarvo − suoja. Erityinen onnistuminen: vakavan vamman vaara.',
        },
      ),
      rule(
        'tassar/parry',
        'Torjunta ja väistö',
        [
          'Voit käyttää toimintosi hyökkäyksen torjumiseen tai väistämiseen. Se on vastakkainen heitto, jossa heität ensin ja marginaalisi vähennetään hyökkääjän arvosta. Osuman vahinko lasketaan uudesta arvosta.',
          ruling(
            'Valitse ennen hyökkääjän heittoa, ja vain yksi puolustus hyökkäystä kohti. Tavallinen torjunta käyttää lähitaistelutaitoa. Ammuksen voi väistää mutta ei torjua.',
          ),
          ruling('Et voi puolustautua hyökkäykseltä, jota et aavista.'),
        ],
        {
          example:
            'Torjut arvolla 8 ja heität 6, joten hyökkääjän 7 on nyt 5. Heitolla 10 se olisi yleensä 9: huono torjunta voi olla pahempi kuin ei mitään.',
          gist: 'Vie toiminnon. Puolustaja heittää ensin, ja marginaali vähennetään hyökkäyksestä.',
        },
      ),
      rule(
        'tassar/free-parry',
        'Ilmaiset torjunnat',
        [
          'Nyrkkeilijä, tai miekkailija jolla on miekkamainen ase, voi torjua jokaisen hyökkäyksen toimintoa käyttämättä.',
          ruling(
            'Tämä vaatii vähintään tason 1, käyttää kyseisen taidon arvoa ja tepsii kaikkiin lähihyökkäyksiin. Torjunnat ovat näiden taitojen lupaama lisätoiminto, joten toista hyökkäystä ei saa.',
          ),
        ],
        { gist: 'Nyrkkeily tai miekkailu miekkamaisella aseella: rajattomasti.' },
      ),
      rule(
        'tassar/tackle',
        'Taklaus',
        [
          'Tehkää vastakkainen heitto, jossa kumpikin käyttää suurinta näistä: tappelu, nyrkkeily ja nopeus. Jos onnistut, päädytte molemmat maahan. Jos epäonnistut, kaadut yksin.',
          ruling(
            'Taklaus vie toimintosi, mutta vastustaminen on ilmaista. Kukaan ei saa siitä vauriopisteitä.',
          ),
        ],
        {
          gist: 'Vastakkainen: paras tappelusta, nyrkkeilystä, nopeudesta. Molemmat tai vain taklaaja kaatuu.',
        },
      ),
      rule(
        'tassar/flee',
        'Pako lähitaistelusta',
        [
          'Vuorollasi voit siirtyä pois ulottuvilta, ennen toimintoasi tai sen jälkeen. Jokainen kanssasi lähitaistelussa oleva vihollinen iskee heti ilmaiseksi. Yhden iskuista saat väistää, myös ilmaiseksi.',
          ruling(
            'He iskevät aloitejärjestyksessä, ja ilmaiset torjuntasi säilyvät. Kaksi on lähitaistelussa, kun toinen on hyökännyt toista vastaan läheltä, ellei pelinjohtaja muuta sano.',
          ),
          ruling(
            'Kukin käyttää asetta ja taitoa, jotka haavoittavat keskimäärin eniten. Matkustajat lähtevät kantajansa mukana, ja heitäkin voi iskeä.',
          ),
          ruling(
            'Irti pääsee vain pakenemalla tai aloittamalla takaa-ajon. Lähitaistelussa et voi juosta, piiloutua, nousta ilmaan etkä ampua vastustajaasi kaukaa, ja yhden liikkeen jälkeen olet yhä ulottuvilla. Lähitaistelu päättyy, kun toinen menettää tajuntansa, kuolee tai antautuu.',
          ),
        ],
        { gist: 'Kaikki lähitaistelussa saavat ilmaisen hyökkäyksen. Yhden saa väistää ilmaiseksi.' },
      ),
    ),
    group(
      'Ampuminen',
      rule(
        'tassar/ranged',
        'Ampuminen ja heittäminen',
        [
          'Käytä ampumiseen ampumataitoa ja heittämiseen heittotaitoa. Vauriot ja erityiset onnistumiset ovat samat kuin lähitaistelussa.',
          'Aseen kantaman sisällä oleva kohde on etäisyysportaalla (SA) 0. Jokainen kantaman mitta lisää on yksi porras lisää, ilman ylärajaa.',
          standIn('Vain kivellä on pelin omat luvut. Muiden ampuma- ja heittoaseiden luvut ovat meidän.'),
        ],
        { example: 'Kiven kantama on 5. Varis 14 dm:n päässä on portaalla 2.' },
      ),
      rule(
        'tassar/ranged-modifiers',
        'Mikä vaikuttaa laukaukseen',
        [
          'Etäisyys: −1 jokaisesta portaasta ja −4, jos kohde on enintään 1 dm:n päässä.',
          'Ampuja: −1, jos hän on liikkunut tällä kierroksella, ja −1 ratsailta.',
          'Kohde: −1 kyyryssä tai polvillaan, −2 makuulla, −1 lennossa tai lentäjän kyydissä ja +2, jos se ei aavista mitään. Sen liikkuminen ei vaikuta.',
          'Suojassa olo: −1, jos puolet kohteesta on piilossa. Jos se on kokonaan piilossa, et voi ampua.',
          'Koko: +1 jokaisesta askeleesta, jonka kohde on sinua isompi, ja −1 jokaisesta, jonka se on pienempi.',
          'Jos kohde väistää, sen marginaali vähennetään arvostasi.',
          ruling(
            'Kaikki pätevät lasketaan yhteen. Väistö vie kohteen toiminnon, eikä epäonnistunut väistö vaikuta mitenkään.',
          ),
        ],
        {
          example: 'Arvosi on 8, ja kohde makaa portaalla 1: 8 − 1 − 2 = 5.',
          gist: 'Porrasta kohti −1 · enintään 1 dm −4 · ampuja liikkui −1, ratsastaa −1 · kohde kyyryssä −1, makuulla −2, puoliksi suojassa −1, lentää −1, ei aavista +2 · koko ± erotus.',
        },
      ),
      rule(
        'tassar/reload',
        'Lataaminen',
        [
          'Lingon, jousen tai heittoaseen valmisteluun menee yksi kierros ja varsijouseen viisi.',
          ruling(
            'Jokainen näistä kierroksista vie toimintosi, ja voit keskeyttää ja jatkaa myöhemmin. Taistelun alkaessa kaikki aseet ovat valmiina.',
          ),
          ruling('Heiton jälkeen on valmistauduttava uudelleen, heititpä seuraavaksi mitä tahansa.'),
        ],
        {
          example: 'Kierroksella 2 ampunut jousi on taas valmis kierroksella 4 ja varsijousi kierroksella 8.',
        },
      ),
      rule(
        'tassar/stray-shot',
        'Harhalaukaukset',
        [
          'Ohi mennyt ammus voi osua toiseen. Pelinjohtaja kertoo, ketkä ovat tiellä, ja heität jokaiselle lähimmästä alkaen. Onnistumisluku on 5 tai hyökkäyksesi arvo, jos se oli pienempi.',
          ruling(
            'Ammus pysähtyy ensimmäiseen, johon se osuu. Tämä ei voi puolustautua ja haavoittuu tavalliseen tapaan.',
          ),
        ],
        { gist: 'Ohilaukauksen jälkeen: enintään OL 5 jokaiseen tiellä olevaan, lähin ensin.' },
      ),
    ),
    group(
      'Lentäjät ja pedot',
      rule(
        'tassar/flying-attack',
        'Hyökkäys ilmasta',
        [
          'Lentävän pedon on onnistuttava vuorollaan lentoheitossa, tai se ei hyökkää sillä kierroksella. Onnistuessaan se voi syöksyä kenen tahansa kimppuun, johon yltää ylhäältä.',
        ],
        { gist: 'Ensin lentoheitto, joka kierros.' },
      ),
      rule('tassar/passengers', 'Lentäjän kyydissä', [
        'Matkustajat toimivat petonsa vuorolla, nopein ensin.',
        'Selästä tarvitset ampuma-aseen tai pitkän aseen, kuten piikin, peitsen tai hilparin. Jos riiput pedon alla tai sen kynsissä, mikä tahansa lähitaisteluase käy.',
        'Yllät lyömään vain pedon omaa kohdetta ja sen lähellä olevia. Laukauksesi ovat vähintään portaalla 1.',
        ruling('Jos pedon lentoheitto epäonnistuu, voit ampua mutta et lyödä.'),
        ruling('Peto toimii ennen matkustajiaan.'),
      ]),
      rule(
        'tassar/attack-flyer',
        'Hyökkäys lentäjää vastaan',
        [
          'Maasta voit ampua lentäjää tai sen matkustajia, vähintään portaalta 1. Lyödäksesi sinun on oltava sen hyökkäyksen kohde tai päästävä tämän luo.',
          'Se on nopeasti ohi, joten heitä ensin nopeutta.',
          ruling(
            'Heitto tarvitaan myös ammuttaessa. Jos epäonnistut, toiminto menee mutta ase pysyy ladattuna.',
          ),
          ruling('Syöksyn jälkeen siihen yltää sen seuraavaan vuoroon asti.'),
        ],
        {
          example:
            'Laukaus lähellä olevaan samankokoiseen lentäjään saa −2: −1 portaasta ja −1 lentämisestä.',
          gist: 'Ensin nopeusheitto. Laukaukset vähintään portaalta 1.',
        },
      ),
      rule('tassar/beasts', 'Pedot', [
        'Pedon ominaisuudet ovat pelkkiä onnistumislukuja. Ne eivät kerro, kuinka vahva tai nopea se on sankariin verrattuna.',
        'Kun koko on enintään 2, pedolla on oma liikearvo (FÖR). Koosta 3 alkaen se on niin iso, että harppaa pikkueläinten seassa minne haluaa ja hyökkää kenen kimppuun tahtoo.',
        ruling(
          'Koko 2 taistelee tavallisilla säännöillä. Pedon rajat lasketaan kuten sankarin, ja voit muuttaa niitä.',
        ),
      ]),
      rule(
        'tassar/giant-injury',
        'Jättiläisen haavoittaminen',
        [
          'Erityinen osuma ei koskaan aiheuta vakavaa vammaa pedolle, jonka koko on vähintään 3. Peto heittää sen sijaan vammakynnystään, ja epäonnistuessa vauriot kaksinkertaistuvat.',
          ruling(
            'Vähennä suoja ennen kaksinkertaistamista. Haarniska auttaa heitossa, eikä heittoa tehdä, jos vauriopisteitä ei tullut. Toinen jättiläinen voi vammauttaa sen tavalliseen tapaan.',
          ),
        ],
        {
          example:
            'Erityinen osuma tekee ketun turkin läpi 5 vauriopistettä. Ketun heitto epäonnistuu, ja se saa 10.',
          gist: 'Koko 3+: erityinen osuma tuplaa vauriot, ellei vammakynnysheitto onnistu.',
        },
      ),
    ),
    group(
      'Vauriot ja paraneminen',
      rule(
        'tassar/wounds',
        'Vauriot, pyörtyminen ja kuolema',
        [
          'Vauriopisteet (KP) alkavat nollasta ja kasvavat. Kun ne yltävät tajunnan rajaasi, pyörryt avuttomaksi niin moneksi minuutiksi kuin kaksi noppaa näyttää. Herätessäsi vauriopisteitä on rajan verran.',
          'Jos ne yltävät kuoleman rajaasi, kuolet.',
          ruling(
            'Pyörryt vain haavoittumisen hetkellä, joten herättyäsi pysyt pystyssä seuraavaan vaurioon asti. Herääminen ei koskaan lisää vauriopisteitä, ja rajan alle parantuminen herättää heti.',
          ),
          ruling(
            'Uudet vauriot eivät pidennä tajuttomuutta. Kierrokset eivät liikuta kelloa, joten makaat, kunnes pelinjohtaja antaa ajan kulua.',
          ),
          ruling(
            'Heräät makuulta. Tajuton, kuollut tai yllätyksestä jähmettynyt ei heitä puolustautuakseen, vastustaakseen, uidakseen, pehmentääkseen putoamista eikä pitääkseen kiinni. Keho kestää silti myrkkyä ja vammoja tavalliseen tapaan.',
          ),
          ruling(
            'Ilmassa tajuntansa menettävä tai kuoleva lentäjä putoaa matkustajineen korkeudelta, jonka pelinjohtaja antaa. Kun keneltäkään ei kysytä, kuten todennäköisyyksissä ja labrassa, korkeus on 6 dm, tai heti syöksyn jälkeen ei mitään.',
          ),
        ],
        {
          example:
            'Rajasi ovat 10 ja 16, ja vauriopisteitä on 13. Nopat näyttävät 8, joten heräät 8 minuutin päästä, ja vauriopisteitä on 10.',
          gist: 'Tajunnan raja: tajuton 2n6 minuuttia, herää rajalla. Kuoleman raja: kuollut.',
        },
      ),
      rule(
        'tassar/serious-injury',
        'Vakavat vammat',
        [
          'Kun vakava vamma uhkaa, heitä vammakynnystäsi, johon lisätään haarniskasi suoja. Vältyt vammalta, jos onnistut tai jos vauriopisteitä ei tullut lainkaan.',
          'Muuten heitä sitkeyttä. Onnistuessa vamma paranee niin monessa viikossa kuin yksi noppa näyttää, epäonnistuessa se on pysyvä. Heitä sitten ruumiinosa, jota et voi käyttää.',
          ruling('Kilpi ja turkki eivät auta ensimmäisessä heitossa.'),
          standIn(
            'Ruumiinosien taulukko on meidän, eikä se anna haittoja. Voit muuttaa sitä ja antaa joka riville huomautuksen ja muutoksen.',
          ),
          ruling(
            'Tällainen muutos koskee kaikkia taito- ja ominaisuusheittoja, mutta ei kahta edellä mainittua. Ruumiinosa heitetään kahdella nopalla, jos taulukko jatkuu yli kuuden.',
          ),
        ],
        {
          example:
            'Kynnys 4 ja kevyt haarniska antavat arvon 5. Heität 8 ja saat vamman, mutta sitkeysheitto onnistuu, joten se paranee.',
          gist: 'Heitä vammakynnys + haarniska. Jos ei onnistu, heitä sitkeys: 1n6 viikkoa tai pysyvä.',
        },
      ),
      rule(
        'tassar/healing',
        'Paraneminen',
        [
          'Onnistunut ensiapu poistaa niin monta vauriopistettä kuin yksi noppa näyttää.',
          'Hyvä ateria poistaa yhden vauriopisteen jokaiselta syöjältä. Kokilla on oltava vähintään taso 1, ja ruoanlaittoheiton on onnistuttava.',
          'Jokainen levätty tai nukuttu tunti poistaa yhden vauriopisteen.',
          'Kaikki vauriot paranevat, jos nukut koko yön ja hoitajasi onnistuu lääkintäheitossa.',
          ruling('Voit saada nämä kaikki, nollaan asti. Mikään niistä ei paranna vakavaa vammaa.'),
          ruling(
            'Epäonnistunutta ensiapua saa yrittää uudelleen tavallisella haitalla. Yö on 8 tuntia, ja lääkintää heitetään kerran potilasta kohti. Tajuton ei syö.',
          ),
          ruling(
            'Leirissä pyörtyneet heräävät ennen kuin ketään hoidetaan tai ruokitaan, ja vain leirissä olevat lepäävät.',
          ),
        ],
        {
          example:
            'Vauriopisteitä on 8. Ensiapu vie 3, illallinen 1 ja 2 tunnin torkut 2, joten jäljelle jää 2.',
          gist: 'Ensiapu 1n6 · hyvä ateria 1 · lepotunti 1 · yö lääkittynä: kaikki.',
        },
      ),
    ),
    group(
      'Vaarat',
      rule(
        'tassar/fall',
        'Putoaminen',
        [
          'Jos nopeusheittosi onnistuu, korkeudesta lasketaan vain puolet. Alle 3 dm on vaaraton.',
          'Korkeammalta maa hyökkää kimppuusi arvolla 12, ja sen hyökkäysarvo on 1 jokaista täyttä 3 dm:ä kohti. Suoja auttaa tavalliseen tapaan. Pitkässä pudotuksessa uhkaa myös vakava vamma.',
          ruling(
            'Puolita korkeus ensimmäiseksi, äläkä pyöristä. Tajuton ei saa nopeusheittoa. Pudotuksen heittämä pari ei lisää vaaraa, ja kaksi kuutosta menee ohi.',
          ),
          ruling('Matkustajat putoavat kantajansa mukana.'),
        ],
        {
          example:
            'Putoat 7 dm, eikä nopeusheitto onnistu. Pudotus heittää 9: marginaali 3 + hyökkäysarvo 2 = 5 vauriopistettä.',
          gist: 'Nopeusheitto puolittaa. Hyökkäys arvolla 12, hyökkäysarvo 1 per täysi 3 dm.',
        },
      ),
      rule(
        'tassar/drowning',
        'Hukkuminen',
        [
          'Kuohuvassa vedessä tai vakavasti vammautuneena uidessasi heitä uintia joka kierros. Jos epäonnistut, alat hukkua.',
          'Saat vauriopisteen joka kierros, kun olet hukkumassa tai sinua pidetään pinnan alla. Ystävä voi pelastaa sinut köydellä tai jollakin kelluvalla.',
          ruling('Pelastut myös itse onnistumalla myöhemmin uintiheitossa. Suoja ei auta.'),
          ruling('Tajuton hukkuu ilman heittoa.'),
          ruling(
            'Heitot alkavat heti, kun uimari saa vakavan vamman. Taistelun ulkopuolella yksi onnistuminen vie yli, ja rantaan pääsee myös se, joka on pinnalla taistelun päättyessä.',
          ),
        ],
        { gist: 'Uintiheitto joka kierros. Hukkuva saa vauriopisteen kierroksessa.' },
      ),
      rule(
        'tassar/poison',
        'Myrkyt',
        [
          'Sitkeytesi ja myrkyn teho (POT) kohtaavat vastakkaisessa heitossa. Jos epäonnistut, saat sen vahingon (SVK) verran vauriopisteitä.',
          ruling('Myrkky heittää ensin ja sinä viimeisenä. Suoja ei auta.'),
        ],
        {
          example: 'Teho 7 heittää 4, joten sitkeytesi 8 on nyt 5.',
          gist: 'Vastakkainen: sitkeys vastaan teho. Epäonnistuessa myrkyn vaurio.',
        },
      ),
    ),
    group(
      'Takaa-ajot',
      rule('tassar/chase-start', 'Takaa-ajon alku', [
        'Takaa-ajo alkaa, kun joku yrittää päästä karkuun. Taistelussa sen voi aloittaa vain se, jolla on suurin aloite.',
        'Juoksijat, lentäjät, uimarit ja ajajat ovat osallistujia, ja kyydissä olevat matkustajia. Takaa-ajoarvosi on juostessa nopeutesi ja muuten käyttämäsi taidon arvo.',
        'Joka kierros osallistujat heittävät yhtä noppaa ja lisäävät takaa-ajoarvonsa. Kukin tekee yhden manööverin, suurimmasta alkaen.',
        ruling(
          'Tasatilanteet ratkaistaan kuten taistelussa. Ajaja käyttää nopeutta, ellette lisää siihen taitoa. Matkustajat saavat tavallisen toiminnon kantajansa vuorolla.',
        ),
        ruling(
          'Takaa-ajon aloittamiseen ei tarvita heittoa. Sen aikana lentäjä hyökkää ilman lentoheittoa, ja sitä vastaan hyökätään ilman nopeusheittoa.',
        ),
        ruling(
          'Taistelusta se alkaa kierrosten välissä tai omalla vuorollasi ennen toimintoasi. Ensimmäiseksi manööveriksi tarjotaan karistamista.',
        ),
      ]),
      rule(
        'tassar/manoeuvres',
        'Manööverit',
        [
          'Manööveri on vastakkainen heitto, jossa takaa-ajoarvosi kohtaa vihollisen arvon. Vastustaminen ei maksa mitään.',
          'Hyökkäys: käytä sen sijaan asetaitoasi. Osuma haavoittaa tavalliseen tapaan ja pakottaa törmäysheittoon.',
          'Piiloutuminen: heitä jokaista jäljellä olevaa takaa-ajajaa vastaan. Jos hämäät kaikki, takaa-ajo on ohi.',
          'Asemointi: saat bonuksen seuraavaan toimintoosi tätä vihollista vastaan. Häirintä: vihollinen saa haitan seuraavaan toimintoonsa.',
          'Temppu: iso bonus sinulle tai iso haitta viholliselle, minkä valitset ennen heittoa. Jos se epäonnistuu, tee törmäysheitto.',
          'Karistaminen: tämä vihollinen ei voi enää tehdä sinulle mitään. Muu toiminto: tavallinen heitto, aivan kuin taistelussa.',
          standIn('Bonusten ja haittojen suuruudet ovat meidän, ja voit muuttaa niitä.'),
          ruling(
            'Piiloutuja käyttää piiloutumistaitoa. Bonus tai haitta kestää yhden toiminnon, eikä kahta samanlaista lasketa yhteen.',
          ),
          ruling(
            'Toiminto, jossa ei heitetä, ei kuluta niitä. Vain pakenijat voivat piiloutua tai karistaa.',
          ),
          ruling('Myös matkustajan hyökkäyksen torjuminen tai väistäminen on ilmaista.'),
        ],
        {
          gist: 'Takaa-ajoarvot vastakkain: hyökkäys, piiloutuminen, asemointi, häirintä, temppu, karistaminen.',
        },
      ),
      rule('tassar/chase-end', 'Takaa-ajon loppu', [
        'Takaa-ajo on ohi, kun pakenija piiloutuu tai pääsee karkuun. Se loppuu myös, kun joku törmää, ja silloin alkaa taistelu.',
        ruling('Taisteluun osallistuvat ne, jotka olivat vielä mukana takaa-ajossa.'),
        ruling('Takaa-ajon päättyessä matkustajat nousevat ajoneuvosta.'),
      ]),
      rule(
        'tassar/crash',
        'Törmäykset',
        [
          'Heitä takaa-ajoarvoasi, kun sinuun osutaan, temppu menee pieleen tai manööveri epäonnistuu erityisesti. Jos heitto ei onnistu, törmäät.',
          'Laske yhteen, paljonko heitto meni yli, ja törmäyksen hyökkäysarvo. Eläin tai ajoneuvo saa sen verran vahinkoa, moninkertaisena, jos sen koko on yli 1.',
          'Jokainen matkustaja heittää voimaa tai nopeutta, kumpi on suurempi, ja selviää onnistuessaan ehjänä.',
          ruling(
            'Yhdestä kommelluksesta tulee yksi heitto ja osumasta matkustajaan ei yhtään. Matkustaja käyttää omaa marginaaliaan ja kokoaan, ja ajaja lasketaan matkustajaksi. Ajoneuvon vauriot vain kirjataan. Suoja vähennetään viimeisenä.',
          ),
          standIn('Törmäysten hyökkäysarvot ovat meidän, samoin koon käyttö kertoimena.'),
          ruling(
            'Osallistuja, joka menettää tajuntansa tai kuolee mistä syystä tahansa, törmää ilman heittoa, kuin heitto olisi mennyt yli 1:llä. Sama koskee kaikkia muitakin, jotka eivät voi heittää.',
          ),
        ],
        {
          example:
            'Juokset nopeudella 5 ja heität 9. Heitto meni yli 4:llä, ja hyökkäysarvolla 1 vauriopisteitä tulee 5.',
          gist: 'Osuman, pilalle menneen tempun tai erityisen epäonnistumisen jälkeen. Vauriot = ylitys + hyökkäysarvo.',
        },
      ),
    ),
    belongings,
    conditions([
      'Taklaus ja vapaa hyökkäys ovat hyökkäyksiä. Taklauksen tai takaa-ajossa tehdyn hyökkäyksen vastustaminen on puolustus. Manööverit, ensiapu sekä heitot myrkkyä ja vakavaa vammaa vastaan ovat muita heittoja.',
      'Ilman toimintoa et tee vapaita hyökkäyksiä, mutta voit yhä torjua ja väistää. Ilman liikettä et voi syöksyä, nousta kyytiin tai kyydistä, tehdä tai vastustaa manööveriä etkä pysyä pinnalla. Lentäjä pysyy ilmassa.',
    ]),
    powers({
      use: 'Erityisen tuloksen kertoo pelinjohtaja, ja takaa-ajossa erityinen epäonnistuminen pakottaa törmäysheittoon. Vihamielinen voima paljastaa piiloutujan, ja odottava vihollinen saa keskeyttää ennen sitä. Takaa-ajossa se yltää vastapuoleen ja samalla puolella oleviin. Kosketus yltää ilman ja maan välillä vasta syöksyn jälkeen.',
      cost: 'Voimat eivät maksa pisteitä tässä pelissä.',
    }),
    morale(
      'Pakenevat saavat ilmaisen hyökkäyksen jokaiselta, jonka kanssa ovat lähitaistelussa, ja vievät matkustajansa mukanaan. Jähmettyneet, hukkuvat ja ilmassa kannettavat antautuvat. Perään pääsee aloittamalla takaa-ajon.',
    ),
    group(
      'Pelilauta',
      rule(
        'board/optional',
        'Pelilaudalla pelaaminen',
        [
          ruling(
            'Kohtauksessa on pelilauta tai ei ole. Lauta mittaa etäisyyden, suojan ja tulilinjan puolestasi. Vain pelinjohtaja saa antaa muun arvon, ja silloin se pätee.',
          ),
          ruling(
            'Pelinjohtaja saa milloin tahansa asettaa kenet tahansa minne tahansa, eikä se ole liike. Jolla ei ole paikkaa laudalla, pelaa kuin lautaa ei olisi.',
          ),
          ruling('Takaa-ajossa ei ole lautaa. Sitä seuraava taistelu alkaa samalla laudalla.'),
        ],
        { example: 'Seisot 12 dm:n päässä rotasta, ja pelinjohtaja sanoo 3 dm. Ammut 3 dm:n päästä.' },
      ),
      rule(
        'board/distance',
        'Etäisyys',
        [
          ruling(
            'Eläin on kiekko, jonka leveys on sen koko desimetreinä ja vähintään 1. Etäisyys on kahden kiekon väli linnuntietä, kymmenesosaan pyöristettynä.',
          ),
        ],
        {
          example:
            'Kun kahden hiiren keskipisteiden väli on 10 dm, etäisyys on 9 dm. Jos toinen on kissa, jonka koko on 4, se on 7,5 dm.',
        },
      ),
      rule(
        'board/reach',
        'Ulottuvuus',
        [
          ruling(
            'Isku, taklaus, ensiapu ja kyytiin nousu yltävät 1 dm:n päähän ja pitkä ase 2 dm:n päähän, mutta eivät koskaan seinän läpi. Matkustajan ulottuvuus mitataan kantajan reunasta, kumpaankin suuntaan.',
          ),
          ruling('Kaksi otellutta on lähitaistelussa, kunnes kumpikaan ei yllä toiseen.'),
        ],
        { example: 'Miekka yltää 1 dm:n välin yli. 2 dm:n yli yltää vain pitkä ase.' },
      ),
      rule('board/sight', 'Seinät ja ovet', [
        ruling(
          'Seinät ja suljetut ovet estävät näkemisen, hyökkäykset ja liikkumisen. Ratkaiseva viiva kulkee keskipisteestä keskipisteeseen ja katkeaa, jos se edes hipaisee seinää.',
        ),
        ruling(
          'Ulottuvilla olevan oven saa avata tai sulkea ilmaiseksi, kerran kullakin omalla vuorolla. Pelinjohtaja voi lukita oven.',
        ),
      ]),
      rule(
        'board/cover',
        'Matalat esteet',
        [
          ruling(
            'Tukki, kivi tai laatikko ei estä näkemistä eikä liikkumista. Kohde on puoliksi suojassa, mistä tulee −1, jos laukaus ylittää sellaisen enintään 2 dm:n päässä kohteen keskipisteestä. Ilmassa olevaa se ei suojaa.',
          ),
        ],
        { example: 'Tukki aivan rotan edessä suojaa sitä lingoltasi. Sinua se ei suojaa rotan lingolta.' },
      ),
      rule(
        'board/move',
        'Liikkuminen laudalla',
        [
          ruling(
            'Liike kulkee lyhintä tietä seinien ja suljettujen ovien ympäri, enintään liikkeesi verran. Pidempi matka on juoksu, enintään kaksinkertainen, ja vie myös toimintosi. Toiminto voi alkaa liikkeellä.',
          ),
          ruling(
            'Muiden ohi pääsee, mutta tajuissaan olevan päälle ei voi pysähtyä. Alle neljäsosadesimetrin raosta ei mahdu. Taistelun ulkopuolella saat kulkea miten pitkälle tahansa, mutta seinät pätevät.',
          ),
          ruling(
            'Peto, jonka koko on vähintään 3, kulkee miten pitkälle tahtoo ja harppoo virtojen yli tai seisoo niissä, ellei sen lomakkeeseen ole merkitty liikettä. Seinät pysäyttävät senkin. Matkustajat kulkevat kantajansa mukana ja laskeutuvat sen viereen.',
          ),
        ],
        { example: 'Nopeudella 6 kävelet 6 dm:n päähän. Jos seinä pidentää matkan 10 dm:iin, on juostava.' },
      ),
      rule('board/leaving-melee', 'Poistuminen ulottuvilta', [
        ruling(
          'Liike, joka päättyy lähitaisteluvastustajasi ulottumattomiin, on pako. Ilmaisen hyökkäyksen saavat vain ne, joiden ulottuvilta poistut, ja ruutu näyttää heidät etukäteen.',
        ),
        ruling(
          'Jos ilmainen hyökkäys kaataa sinut, jäät siihen missä seisoit, ja aikomasi toiminto jää tekemättä.',
        ),
      ]),
      rule(
        'board/line-of-fire',
        'Tulilinja',
        [
          ruling(
            'Ohilaukaus voi osua jokaiseen, jonka kiekon viiva leikkaa sinun ja kohteesi välissä, lähimmästä alkaen. Tajuttomiin, makaaviin ja ilmassa oleviin se ei osu.',
          ),
        ],
        {
          example:
            'Ystävä, jonka keskipiste on 0,4 dm:n päässä viivasta, on tulilinjalla. 0,6 dm:n päässä tai kohteen takana hän on turvassa.',
        },
      ),
      rule('board/water', 'Vesi ja ilma', [
        ruling(
          'Vesi on tyyntä tai voimakasta virtaa. Virtaan vievä liike päättyy siihen, ja uit, kunnes pääset pois. Samoin ui se, joka laskeutuu virtaan, asetetaan siihen tai aloittaa taistelun siinä.',
        ),
        ruling(
          'Uimari liikkuu vain kierroksella, jolla uintiheitto onnistui. Taistelun ulkopuolella yhdellä onnistumisella saa jatkaa yli.',
        ),
        ruling(
          'Ilmassa oleva lentäjä ylittää veden ja matalat esteet, mutta ei läpäise seiniä. Syöksy vie sen minkä tahansa näkemänsä saaliin luo, ja siellä se ja sen matkustajat voivat iskeä ja saada iskuja ulottuvuuden rajoissa.',
        ),
      ]),
      rule('board/veil', 'Verhot', [
        ruling(
          'Pelinjohtaja voi vetää verhon laudan osan ylle ja nostaa sen napauttamalla. Sen alla ovat piilossa kaikki paitsi sankarit. Verhon alle astuva sankari nostaa sen.',
        ),
        ruling(
          'Verhon alla oleva kuva ja seinät on peitetty pelaajien ruuduilla, mutta ne eivät ole salaisia: ne ovat pelaajien laitteilla.',
        ),
      ]),
    ),
    ADVENTURES.fi(
      'Yllätetyt ovat jähmettyneitä, kunnes toipuvat yllätyksestä. Pako ja perään lähteminen pelataan takaa-ajona.',
    ),
  ],
} satisfies Reference;
