import { ADVENTURES } from '../../../engine/adventures/reference.ts';
import { belongings } from '../../../engine/belongings/reference-fi.ts';
import { conditions } from '../../../engine/conditions/reference-fi.ts';
import { morale } from '../../../engine/morale/reference-fi.ts';
import { powers } from '../../../engine/powers/reference-fi.ts';
import {
  baseGame,
  group,
  type Reference,
  rule,
  ruling,
  standIn,
  weaponList,
} from '../../../engine/reference.ts';
import { SUGGESTED_HEROES } from '../../../engine/heroes/reference.ts';
import { DICE_TRAY } from '../../../engine/tray/reference.ts';
import board from './board-fi.ts';
import growth from './growth-fi.ts';

export default {
  title: 'Tri-Stat-talosäännöt',
  about:
    'Erään suomalaisen peliporukan taistelu- ja vahinkosäännöt, joiden pohjana on Big Eyes, Small Mouthin 2. laitos (Guardians of Order). Etäisyydet ovat metrejä. Muutokset lisätään noppiin, joten plus on haitta ja miinus bonus.',
  groups: [
    group(
      'Hahmot ja heitot',
      rule(
        'tristat/stats',
        'Statit ja johdetut arvot',
        [
          baseGame(
            'Hahmolla on Body, Mind ja Soul, kukin väliltä 1–12. HP on viisi kertaa Bodyn ja Soulin summa, EP viisi kertaa Mindin ja Soulin summa.',
          ),
          baseGame(
            'Hyökkäysarvo (ACV) on kolmen statin keskiarvo alaspäin pyöristettynä, ja puolustusarvo (DCV) on 2 pienempi. Shokkiarvo (SV) on viidesosa HP:stä ylöspäin pyöristettynä.',
          ),
          ruling(
            'Oikeat hahmolomakkeet poikkeavat usein kaavoista, joten minkä tahansa näistä voi korvata omalla luvulla.',
          ),
        ],
        { example: 'Body 6, Mind 5 ja Soul 6 antavat arvot HP 60, EP 55, ACV 5, DCV 3 ja SV 12.' },
      ),
      rule('tristat/traits', 'Attribuutit ja defectit', [
        baseGame(
          'Jokainen Combat Mastery -taso nostaa ACV:tä ja DCV:tä yhdellä. Jokainen Inept Combat -taso laskee molempia yhdellä, mutta ACV on aina vähintään 1.',
        ),
        baseGame(
          'Tasoa kohti Damn Healthy antaa 10 HP, Not So Tough vie 10 HP ja Energy Bonus antaa 10 EP. SV lasketaan muuttuneesta HP:stä.',
        ),
        baseGame(
          'Tasoa kohti Massive Damage lisää vahinkoon 5. Meleessä Super Strength lisää 10 ja Not So Strong vähentää 1.',
        ),
        ruling(
          'Nämä lasketaan mukaan ennen kerrointa. Meleetä ovat tässä myös aseettomat iskut, kuristus, painiheitot ja kiväärinperä. Muut attribuutit ja defectit kirjataan vapaasti, ja niille voi antaa muutoksen heittoon.',
        ),
      ]),
      SUGGESTED_HEROES.fi,
      growth,
      rule(
        'tristat/roll',
        'Heittäminen',
        [
          'Heitä kahta noppaa ja lisää muutokset. Onnistut, jos tulos on enintään arvosi, ja näiden erotus on marginaalisi.',
          baseGame(
            'Jokainen skillin taso on −1 ja sopiva spessu vielä −1. Kaksi ykköstä on kriittinen ja onnistuu aina. Kaksi kuutosta ei onnistu koskaan.',
          ),
          baseGame(
            'Hyökkäysskillit heitetään ACV:tä ja puolustusskillit DCV:tä vastaan. Acrobatics ja Driving käyttävät Bodya, Medical Mindia.',
          ),
          ruling(
            'Kaksi kuutosta on fumble ja menee yli ainakin yhdellä. Kriittisen marginaali on vähintään 0. Heittoon lasketaan vain yksi spessu. Kaikki puolitukset pyöristetään ylöspäin.',
          ),
          ruling(
            'Pimeyden, suojan ja yllätyksen luvut ovat kirjassa. Pelinjohtaja lisää ne nimettyinä muutoksina, jotka voi tallentaa.',
          ),
          ruling(
            'Muutoksen voi antaa myös koko kohtaukselle. Spessu voi olla myös aseen nimi. Sovellus siirtää muutokset arvoosi, joten sen laskuissa +1 haitta pienentää tavoitelukua yhdellä.',
          ),
          standIn(
            'Olemme lisänneet viisi arkiskilliä: kiipeily ja hiiviskely käyttävät Bodya, havainnointi ja tutkiminen Mindia ja suostuttelu Soulia.',
          ),
        ],
        {
          example:
            'ACV 5, skillin taso 2 ja pimeys +1: nopat näyttävät 6, josta tulee 5, eli heitto onnistuu täpärästi.',
          gist: '2d6 + muutokset enintään arvon verran. Skill −1 per taso, spessu −1. 1+1 on kriittinen, 6+6 fumble.',
        },
      ),
      rule('tristat/group-check', 'Kysy kaikilta', [
        ruling(
          'Pelinjohtaja voi pyytää usealta saman heiton. Kukin heittää omaa arvoaan vastaan missä järjestyksessä tahansa ja onnistuu tai epäonnistuu yksin. Pelinjohtajan valitsema spessu, attribuutti tai defect lasketaan niille, joilla se on.',
        ),
        ruling(
          'Ellei pelinjohtaja valitse muita, heitto pyydetään sankareilta, mutta ei kuolleelta, piilotetulta eikä poistuneelta. Tajuton tai toimintakyvytön ei heitä.',
        ),
        ruling(
          'Pelinjohtaja voi antaa mille tahansa statti- tai skilliheitolle vaikeuden. Se lisätään noppiin, ja vaikeus alle 0 helpottaa heittoa.',
        ),
      ]),
      DICE_TRAY.fi,
    ),
    group(
      'Kierros',
      rule(
        'tristat/initiative',
        'Initiative',
        [
          'Lisää ACV:hen yksi noppa. Suurin aloittaa, ja saman tuloksen saaneet toimivat samalla hetkellä.',
          ruling(
            'Heitto uusitaan joka kierros. Tasatilanteessa jokainen saa toimintansa täytenä, tekivät muut hänelle sillä välin mitä tahansa.',
          ),
          ruling(
            'Samanaikaiset toiminnat voi syöttää missä järjestyksessä vain. Puolustat siitä asemasta, jossa olit niiden alkaessa, joten full def tai uusi asento vaikuttaa vasta niiden jälkeen. Jos olet puolustanut niiden aikana, et voi tähdätä etkä tehdä total attackia. Otteet ja meleet tarkistetaan lopuksi. Samaan kohteeseen tulevat hyökkäykset käsitellään silti yksi kerrallaan.',
          ),
          ruling(
            'Tulokas, jonka luku on jo ohitettu, saa toimia missä välissä vain. Elvytetty toimii seuraavasta kierroksesta alkaen.',
          ),
        ],
        {
          example: 'Kaksi ampujaa saa saman tuloksen, ja molemmat osuvat. He voivat kaataa toisensa.',
          gist: 'ACV + d6 joka kierros. Tasatulokset toimivat yhtä aikaa.',
        },
      ),
      rule('tristat/wait', 'Odottaminen', [
        'Voit jättää vuorosi väliin ja käyttää sen myöhemmin kahden muun vuoron välissä. Kierros päättyy, kun kukaan ei enää halua toimia.',
        ruling(
          'Et voi keskeyttää toisen toimintaa etkä säästää vuoroa seuraavalle kierrokselle. Seuraavaan vuoroosi kestävät vaikutukset loppuvat initiativesi kohdalla, vaikka odottaisit.',
        ),
      ]),
      rule(
        'tristat/turn',
        'Oma vuoro',
        [
          'Hyökkää tai tee yksi muu asia, vaikkapa vaihda asetta. Lisäksi voit kävellä 3 m tai juosta 6 m, mutta juoksusta saat hyökkäykseen +1.',
          ruling(
            'Juoksu ilmoitetaan toiminnan yhteydessä. Maahan heittäytyminen, irti päästäminen ja pelinjohtajan pyytämät heitot ovat ilmaisia.',
          ),
          ruling(
            'Taistelun ulkopuolella jokainen toiminta on oma kierroksensa, eikä fumble vie vuoroa. Kun aikaa kuluu, otteet ja kierroksina lasketut vaikutukset päättyvät, aseet poimitaan ja ladataan ja kaikki nousevat ylös.',
          ),
        ],
        { gist: 'Yksi toiminta sekä 3 m kävellen tai 6 m juosten (+1 hyökkäykseen).' },
      ),
      rule(
        'tristat/reload',
        'Lataaminen',
        [
          'Uuteen lippaaseen kuluu yksi vuoro. Jos patruunat ladataan yksitellen, ehdit vuorossa kaksi.',
          ruling('Ladatessa saa liikkua. Tyhjällä aseella ei voi ampua.'),
          ruling(
            'Vara-ammukset lasketaan vain niiltä, joiden luettelossa niitä on. Heittoaseen lataaminen tarkoittaa uuden ottamista esiin.',
          ),
          ruling('Taistelun ulkopuolella tyhjä ase vain ladataan ennen laukausta.'),
        ],
        {
          example: 'Tyhjän 5 patruunan metsästyskiväärin täyttämiseen menee 3 vuoroa.',
          gist: 'Lipas tai 2 patruunaa vuorossa.',
        },
      ),
      rule(
        'tristat/fast-draw',
        'Fast draw',
        [
          'Nopeasti käteen saatavalla aseella, kuten kotelossa olevalla pistoolilla, ehdit ampua jo vetovuorolla. Hyökkäykseen tulee +3.',
        ],
        { gist: 'Vedä ja ammu, +3.' },
      ),
      rule(
        'tristat/aim',
        'Tähtäys',
        [
          'Käytä koko vuoro liikkumatta ja puolustamatta, niin saat ensi kierroksella hyökkäykseen −1. Kiikaritähtäimellä bonus on −2. Pidempi tähtääminen ei auta enempää.',
          ruling(
            'Et voi puolustaa ennen seuraavaa vuoroasi. Bonus koskee yhtä heittoa nimeämääsi kohdetta vastaan.',
          ),
        ],
        { gist: 'Vuoro ilman puolustusta: −1, kiikaritähtäimellä −2.' },
      ),
      rule(
        'tristat/full-defence',
        'Full def',
        [
          'Luovu toiminnastasi, niin saat kaikkiin puolustuksiin −2 seuraavaan vuoroosi saakka. Liikkua saat silti.',
          ruling('Talosäännöissä lukee ”−2 DCV”, minkä tulkitsemme bonukseksi.'),
        ],
        { gist: 'Ei toimintaa: puolustuksiin −2.' },
      ),
    ),
    group(
      'Hyökkäys',
      rule(
        'tristat/attack',
        'Hyökkääminen',
        [
          'Nyrkit, terät ja luodit heitetään kaikki ACV:tä vastaan. Jos hyökkäys on kriittinen, siihen tepsii ainoastaan kriittinen puolustus.',
          ruling('Kohde heittää puolustuksen vain, jos hyökkäys onnistuu.'),
          weaponList('Aseen kantaman ulkopuolelle tulee +2, eikä yli kaksinkertaisen kantaman voi hyökätä.'),
        ],
        { gist: 'ACV:tä vastaan, kantaman yli +2. Kriittiseen tepsii vain kriittinen.' },
      ),
      rule(
        'tristat/attack-fumble',
        'Fumble hyökkäyksessä',
        [
          'Aseesi jumittaa tai lipeää kädestä. Loppuvuoro menee hukkaan, samoin seuraava.',
          ruling('Voit yhä puolustaa, ja sen jälkeen ase on taas kunnossa.'),
        ],
        { gist: 'Tämä ja seuraava vuoro menevät.' },
      ),
      rule(
        'tristat/total-attack',
        'Total attack',
        [
          'Pane kaikki peliin, niin saat hyökkäykseen −1. Vastineeksi et voi puolustaa ennen seuraavaa vuoroasi.',
        ],
        { gist: '−1, ei puolustusta.' },
      ),
      rule(
        'tristat/two-weapons',
        'Kaksi asetta',
        [
          'Kahdella aseella hyökätessä haitta on +4 yhtä kohdetta ja +6 kahta kohdetta vastaan.',
          ruling(
            'Kummallakin aseella heitetään erikseen täydellä haitalla, ja kumpaakin puolustetaan erikseen.',
          ),
          ruling('Jos ensimmäinen heitto on fumble, toinen menetetään.'),
        ],
        { gist: 'Yksi kohde +4, kaksi +6.' },
      ),
      rule(
        'tristat/auto-fire',
        'Auto-fire',
        [
          'Onnistunut sarja osuu kerran jokaista marginaalin pistettä kohti, aina ainakin kerran. Onnistunut puolustus poistaa osumia samalla tavalla.',
          ruling(
            'Osumia ei voi olla enempää kuin luoteja, ja kohde puolustaa kerran. Vahinko heitetään kerran, jokainen osuma tekee sen, ja armor vähennetään jokaisesta.',
          ),
          ruling(
            'Kriittisessä sarjassa yleensä vain ensimmäinen osuma on kriittinen. Sen voi poistaa vain kriittinen puolustus, joka poistaa sen ensimmäisenä.',
          ),
          ruling(
            'Shokkia varten osumat lasketaan yhteen. Paranemisessa saman kertoimen osumat ovat yksi haava.',
          ),
        ],
        {
          example:
            'Onnistut 3:lla ja puolustus 1:llä, joten 2 luotia osuu. Kun vahinko on 10 ja armor 2, yhteensä tulee 16.',
          gist: 'Osumat = marginaali miinus puolustuksen marginaali (kumpikin väh. 1).',
        },
      ),
      rule(
        'tristat/disarm',
        'Aseistariisunta (disarm)',
        [
          'Aseen ampumiseen toisen kädestä tulee +4.',
          'Meleessä tai aseetta haitta on +2, mutta kohde voi pitää aseestaan kiinni Body-heitolla. Silloin hän hyökkää sillä ensi kierroksella +2 haitalla. Taipuisaa (flexible) asetta vastaan tätä heittoa ei saa.',
          ruling('Kohde puolustaa tavalliseen tapaan eikä ota vahinkoa.'),
          ruling('Aseen poimiminen vie toiminnan, eikä se voi olla fast draw.'),
        ],
        { gist: 'Ampuen +4. Meleessä +2, ja Body-heitto pitää aseen.' },
      ),
      rule(
        'tristat/aimed-shot',
        'Tähdätty hyökkäys',
        [
          'Ota +4 ja tavoittele arkaa kohtaa. Jos osut, vahinko on kriittistä.',
          ruling(
            'Hyökkäys voi olla vain yksi näistä: disarm, tähdätty tai armorin ohi tähdätty. Sarja ei voi olla mikään niistä. Kaksi ykköstä ei tuo vahinkoon toista kerrointa.',
          ),
        ],
        { gist: '+4, osuma on kriittinen.' },
      ),
      rule(
        'tristat/armour-gap',
        'Armorin ohi tähtääminen',
        [
          'Jos olet huomannut, että kohteen armor on osittainen, voit ottaa +2 ja osua sinne, mitä se ei peitä.',
        ],
        { gist: '+2 ohittaa osittaisen armorin.' },
      ),
      rule(
        'tristat/shooting-into-melee',
        'Ampuminen meleeseen',
        [
          'Jos kohteesi tappelee kaverisi kanssa, vertaa heidän kokoaan. Paljon isommasta kohteesta ei tule haittaa, samankokoisesta tulee +1 ja paljon pienemmästä +2.',
          'Jos ammut ohi, heitä kahta noppaa. Ylitystäsi pienempi summa osuu kaveriin. Fumble osuu häneen aina.',
          'Vaaraa ei ole, jos käytit viime kierroksen tähtäämiseen, teet tähdätyn hyökkäyksen tai otat varovaisuudesta +2.',
          ruling(
            'Tuo +2 tulee kokohaitan päälle. Kaveri saa yhden tavallisen osuman eikä voi puolustaa. Kaveriin osuva fumble ei vie vuoroa, mutta vaaraton laukaus fumblaa kuten muutkin.',
          ),
          ruling(
            'Yhteen ottaneet ovat meleessä, kunnes jompikumpi liikkuu tai menettää tajunsa, ja myös ote on melee. Meleessä voi olla kuinka monen kanssa tahansa. Ellei pelinjohtaja muuta sano, vaarassa on se kaveri, joka viimeksi otti yhteen kohteen kanssa.',
          ),
        ],
        {
          example: 'Heittosi menee yli 6:lla. Summa 5 tai alle osuu kaveriin.',
          gist: 'Kohde isompi +0, sama +1, pienempi +2. 2d6 alle ylityksen osuu kaveriin; +2 estää sen.',
        },
      ),
      rule(
        'tristat/rifle-butt',
        'Kiväärinperä',
        [
          'Kivääriä voi käyttää nuijana sen Gun Combat -skillillä, haittana +1. Isku tekee d4 vahinkoa eikä kuluta ammuksia.',
          ruling('Vahinkoon lisätään ACV, kuten kaikilla aseilla.'),
        ],
        { gist: 'Gun Combat +1, d4.' },
      ),
      rule(
        'tristat/knock-out',
        'Tainnuttaminen',
        [
          'Tämä onnistuu vain yllätettyyn tai aloillaan pidettyyn, ei avoimessa taistelussa eikä puukon kaltaisella aseella.',
          'Tee tähdätty hyökkäys pelinjohtajan mahdollisesti antamalla bonuksella. Jos vahinko ylittää kohteen SV:n, häneltä lähtee taju.',
          ruling(
            'Aloillaan pidetty tarkoittaa pinnattua. Nyrkki, nuija ja kiväärinperä kelpaavat. Vahinko on todellista, ja sitä verrataan kertoimen ja armorin jälkeen. Pelinjohtaja päättää keston.',
          ),
          ruling('Sovellus ehdottaa 15:tä minuuttia.'),
        ],
        { gist: 'Yllätetty tai pinnattu: tähdätty isku yli SV:n.' },
      ),
    ),
    group(
      'Puolustaminen',
      rule(
        'tristat/defence',
        'Puolustus',
        [
          'Heitä DCV:tä vastaan. Kun sinua ammutaan, käytät Ranged Defenseä. Meleessä väistät tai torjut Unarmed Defensellä tai torjut aseella Melee Defensellä.',
          'Saat puolustaa niin usein kuin tarvitset, mutta jokainen kerta on edellistä 2 vaikeampi. Jos et näe hyökkäystä tai et pääse liikkumaan, puolustus voi jäädä saamatta.',
          ruling(
            'Laskenta alkaa joka kierros alusta. Noissa kahdessa tapauksessa puolustusta ei saa, ellei pelinjohtaja sitä myönnä.',
          ),
        ],
        {
          example: 'Kun olet puolustautunut kierroksella 3 kertaa, seuraavaan puolustukseen tulee +6.',
          gist: 'DCV:tä vastaan; kierroksen jokainen seuraava +2 lisää.',
        },
      ),
      rule(
        'tristat/critical-defence',
        'Kriittinen puolustus',
        [
          'Kriittisen jälkeen kierroksen seuraava puolustuksesi ei vaikeudu. Jos seuraavaa ei tule, saat ensi kierroksella initiativeen +1.',
          ruling('Kriittistä ei siis lasketa puolustustesi määrään.'),
        ],
        {
          example: 'Jos ensimmäinen puolustuksesi on kriittinen, toinen on yhä +0 ja kolmas +2.',
          gist: 'Ei lasketa; viimeisenä +1 initiativeen.',
        },
      ),
      rule(
        'tristat/defence-fumble',
        'Fumble puolustuksessa',
        [
          'Osuma pahenee askeleen: tavallisesta tulee ×2-kriittinen, ja kriittisen kerroin kasvaa yhdellä.',
          ruling('Kerroin voi näin olla jopa ×5. Sarjassa vain ensimmäinen osuma pahenee.'),
        ],
        { gist: 'Kerroin kasvaa yhdellä.' },
      ),
      rule(
        'tristat/prone',
        'Maassa',
        [
          'Kun makaat maassa, puolustuksiisi tulee +1.',
          ruling('Nouseminen vie liikkeen mutta ei toimintaa.'),
        ],
        { gist: 'Puolustuksiin +1.' },
      ),
    ),
    group(
      'Paini',
      rule(
        'tristat/grab',
        'Ote',
        [
          'Tarvitset vapaan käden ja kerrot, tartutko yhdellä vai molemmilla. Läpi mennyt hyökkäys vie kohteen otteeseesi. Hänen puolustukseensa tulee +1 jokaisesta vapaasta kädestä, joka sinulla on häntä enemmän.',
          ruling(
            'Käyttämiäsi käsiä verrataan hänen vapaisiin käsiinsä. Otteet, taklaukset, painiheitot, paikallaanpito ja pakeneminen käyttävät Unarmed Attackia, spessuna Wrestling.',
          ),
          ruling(
            'Ote ei tee vahinkoa. Se kestää, kunnes kohde irrottautuu, päästät irti, menetät tajusi tai toimintakykysi tai aikaa kuluu.',
          ),
          ruling(
            'Jokainen kädessä oleva ase varaa yhden käden. Päästä irti, ennen kuin lähdet liikkeelle tai käytät otteessa olevia käsiä aseen vetämiseen, lataamiseen tai hoitamiseen.',
          ),
        ],
        { gist: 'Puolustukseen +1 per ylimääräinen käsi.' },
      ),
      rule(
        'tristat/held',
        'Otteessa',
        [
          'Otteessa aseettomiin hyökkäyksiisi ja puolustuksiisi tulee +2 ja kaikkeen enemmän tilaa vaativaan +4.',
          'Molemmat puolitetaan, jos olet paljon vahvempi, eli Bodysi on ainakin 4 pitäjää suurempi. Pelinjohtaja voi laskea mukaan attribuutit ja defectit.',
          ruling('Haitta +4 koskee asehyökkäyksiä, muita puolustuksia ja Acrobaticsia. Et voi kävellä pois.'),
          ruling(
            'Jos pitäjiä on monta, vain pahin ote lasketaan. Pelinjohtajan arvio voimastasi merkitään lomakkeen kohtaan Body painissa.',
          ),
        ],
        {
          example: 'Jos Bodysi on 8 ja pitäjän 4, haitat ovat vain +1 ja +2.',
          gist: 'Aseeton +2, muu +4; puolet, jos Body on 4 suurempi.',
        },
      ),
      rule(
        'tristat/tackle',
        'Taklaus',
        [
          'Ota vauhtia ja tartu kiinni; takaapäin saat −2. Päädyt maahan, kävi miten kävi. Jos onnistut, kohdekin päätyy sinne, otteeseesi.',
          ruling('Koska juokset, tavallinen +1 on voimassa ja vuoron liike on käytetty.'),
        ],
        { gist: 'Ote juosten, takaa −2. Kaadut itsekin.' },
      ),
      rule(
        'tristat/choke',
        'Kuristaminen',
        [
          'Voit kuristaa sitä, jota pidät otteessa. Se osuu ilman heittoa ja tekee aseettoman iskun vahingon.',
          ruling('Kuristus vie toiminnan eikä ole koskaan kriittinen. Armor suojaa siltä.'),
        ],
        { gist: 'Otteesta: aseeton vahinko ilman heittoa.' },
      ),
      rule(
        'tristat/throw',
        'Painiheitto',
        [
          'Painiheittoon otteesta saat −2. Vahinko on ACV + 2 + d4, ja menetät otteen.',
          ruling('Kohde saa puolustaa, ja ote säilyy, jos heitto ei onnistu. Heitetty jää maahan.'),
        ],
        { gist: 'Otteesta: −2, ACV + 2 + d4.' },
      ),
      rule(
        'tristat/pin',
        'Paikallaanpito',
        [
          'Tee painihyökkäys sellaista vastaan, joka ei ole sinua paljon vahvempi. Jos hänen puolustuksensa pettää, hän ei pysty hyökkäämään eikä puolustamaan, ja pakenemiseen tulee +3.',
          ruling('Kohteen täytyy jo olla otteessasi.'),
        ],
        { gist: 'Ei hyökkäystä eikä puolustusta; pakoon +3.' },
      ),
      rule(
        'tristat/escape',
        'Pakeneminen otteesta',
        [
          'Hyökkäyksen asemesta sinä ja pitäjä heitätte Bodya, apuna Unarmed-skill, Wrestling sekä attribuutit ja defectit. Verratkaa marginaaleja.',
          'Jos omasi on parempi, olet vapaa ja voit vielä toimia. Jos ne ovat samat, olet vapaa mutta toiminta meni. Jos omasi on huonompi, et voi hyökätä etkä puolustaa ennen kierroksen loppua.',
          'Vapaudut myös tekemällä pitäjälle vahinkoa hänen SV:nsä verran tai enemmän.',
          ruling(
            'Pitäjän heitto on ilmainen, eikä otteen haitta koske tätä. Marginaaleja verrataan, vaikka molemmat epäonnistuisivat. Vahingon on tultava yhdestä hyökkäyksestä, armorin jälkeen.',
          ),
          ruling('Kenen tahansa hyökkäys kelpaa, samoin onnettomuus.'),
        ],
        {
          example: 'Sinulla menee yli 1:llä ja pitäjällä 3:lla. Olet vapaa ja saat toimia.',
          gist: 'Body vastaan Body. Voitto: vapaa ja toimii. Tasan: vapaa. Häviö: avuton kierroksen.',
        },
      ),
    ),
    group(
      'Vahinko',
      rule(
        'tristat/damage',
        'Vahingon laskeminen',
        [
          'Laske yhteen ACV ja aseen vahinko. Paljaat kädet tekevät d4 − 2.',
          ruling(
            'Käytä lomakkeen ACV:tä ilman skillejä. Laske kaikki yhteen, kerro summa kriittisen kertoimella, tee puolitukset ja vähennä armor yleensä viimeisenä. Vahinko on aina vähintään 0.',
          ),
        ],
        {
          example: 'ACV 5 ja puukon noppa 4 tekevät 9. Kertoimella ×2 armoria 3 vastaan vahinko on 15.',
          gist: '(ACV + ase) × kerroin − armor.',
        },
      ),
      rule(
        'tristat/critical-damage',
        'Kriittinen vahinko',
        [
          'Heitä kerroin yhdellä nopalla: 1–3 antaa ×2, 4 tai 5 antaa ×3 ja kuutonen ×4. Kerroin merkitään haavaan, sillä suurempi paranee hitaammin.',
        ],
        { gist: 'd6: 1–3 ×2, 4–5 ×3, 6 ×4.' },
      ),
      rule('tristat/armour', 'Armorit (panssarit)', [
        'Vähennä armorin arvo vahingosta. Osittaiseen (partial) jää aukkoja, joihin voi tähdätä, eikä piilotettu (hidden) näy päälle. Nahkatakki tai vastaava on osittainen armor, arvoltaan 1.',
        ruling(
          'Kerrokset lasketaan yhteen. Pelaajat eivät näe vihollisen piilotettua armoria eivätkä voi tähdätä sen ohi, ennen kuin pelinjohtaja paljastaa sen.',
        ),
        standIn('Taulukon armoreista vain paksut vaatteet ovat säännöistä. Muut ovat meidän.'),
      ]),
      rule('tristat/weapons', 'Aseet', [
        weaponList('Aseet vahinkoineen, kantamineen ja ominaisuuksineen ovat porukan omasta listasta.'),
        baseGame(
          'Lyhyt kantama on 50 m ja keskipitkä 500 m. Tarkka ase saa hyökkäykseen −2 ja epätarkka +2. Jos aseella on hajontaa, sitä vastaan puolustukseen tulee +1.',
        ),
        baseGame(
          'Armor lasketaan kaksinkertaisena heikosti läpäisevää ja puolikkaana läpäisevää asetta vastaan.',
        ),
        standIn(
          'Aseiden patruunamäärät ovat meidän arvioitamme. Samoin se, että sarja on 10 luotia tai loput.',
        ),
        ruling(
          'Me valitsimme, mitkä aseet ovat nopeita vetää, kiväärejä, yksitellen ladattavia, kiikaritähtäimellisiä tai tainnuttavia. Pistooli- ja kiväärispessut sopivat noihin aseisiin ja Auto-fire kaikkiin sarjoihin.',
        ),
      ]),
      rule(
        'tristat/area',
        'Aluevahinko',
        [
          'Jokainen alueelle jäänyt yrittää puolustaa. Onnistuja ottaa puolet vahingosta ja kriittisen heittänyt ei mitään. Pelinjohtaja voi säästää myös sen, jolla on erinomainen suoja tai joka ehtii pois.',
          ruling(
            'Hyökkäys ja vahinko heitetään kerran kaikille, ja puolustus on Ranged Defense. Pelinjohtaja päättää, ketkä ovat alueella ja minne ohi mennyt hyökkäys päätyy.',
          ),
          ruling(
            'Kriittisen hyökkäyksen kerroin koskee kaikkia, ja vain kriittisestä puolustuksesta on apua. Puolustuksen fumble koskee vain sitä puolustajaa.',
          ),
        ],
        {
          example: 'Kranaatti tekee 19. Armorilla 2 otat 17, tai 8 jos puolustuksesi onnistuu.',
          gist: 'Puolustus puolittaa, kriittinen välttää.',
        },
      ),
      rule(
        'tristat/fall',
        'Putoaminen',
        [
          'Jokainen täysi 5 m pudotusta tekee 5 + d6 vahinkoa. Jos Acrobatics-heitto onnistuu, otat puolet.',
          ruling('Putoaja heittää vahingon itse, jos pystyy.'),
        ],
        {
          example: 'Putoat 11 m, ja nopat näyttävät 2 ja 5. Vahinko on 17, tai Acrobaticsilla 9.',
          gist: '5 + d6 per 5 m; Acrobatics puolittaa.',
        },
      ),
      rule(
        'tristat/collision',
        'Törmääminen',
        [
          'Jokainen 10 km/h tekee 5 + d6 vahinkoa. Kun kaksi törmää vastakkain, käytä nopeuksien summaa.',
          'Puolita vahinko, jos kuljettajan Driving-heitto onnistuu, puolita turvavyöstä ja puolita airbagista.',
          ruling(
            'Vain täydet kymmenet lasketaan. Vahinko ja kuljettajan heitto ovat samat kaikille kyydissä oleville.',
          ),
          ruling('Kuljettaja heittää vahingon.'),
        ],
        {
          example:
            'Nopeudella 40 km/h heitetään 4 noppaa. Niiden summa on 14, eli vahinko on 34. Vyö ja airbag laskevat sen 9:ään.',
          gist: '5 + d6 per 10 km/h; Driving, vyö ja airbag puolittavat kukin.',
        },
      ),
      rule(
        'tristat/shock',
        'Shokki (SV)',
        [
          'Kun otat enemmän vahinkoa kuin SV:si, heitä Soulia. Jos epäonnistut, kaikkeen tulee +1 niin moneksi kierrokseksi kuin heitto meni yli, ainakin yhdeksi.',
          'Jos vahinko on yli kaksi kertaa SV, epäonnistuminen tekee sinusta siksi aikaa toimintakyvyttömän. Onnistuminenkin tuo silloin +1 haitan, yleensä noppien summan mittaiseksi ajaksi.',
          'Uusi shokki jatkaa kestoa. Jos se vie toimintakyvyn, +1 haitan jäljellä olleet kierrokset lisätään siihen.',
          ruling(
            'Vahinko lasketaan armorin jälkeen. Sinulla on yksi kierroslaskuri, pahemmassa näistä tiloista, ja se pienenee aina vuorosi päättyessä.',
          ),
          ruling(
            'Haitta +1 koskee kaikkia kahden nopan heittoja eikä koskaan kasva haitaksi +2. Toimintakyvytön ei voi toimia, puolustaa, pitää kiinni mistään eikä heittää skillejä.',
          ),
          ruling(
            'Haitta +1 koskee myös toimintakyvytöntä. Tajuton ei heitä, ja hänen laskurinsa pysyy paikallaan. Tasatilanteessa saatu shokki ei vähene vielä sillä vuorolla.',
          ),
        ],
        {
          example:
            'SV on 12 ja Soul 5. Otat 14 vahinkoa ja heität 7: +1 kestää 2 kierrosta. Vahingolla 25 olisit 2 kierrosta toimintakyvytön.',
          gist: 'Yli SV: Soul-heiton ylitys = kierrokset +1 haitalla. Yli 2 × SV: toimintakyvytön, onnistuessa +1.',
        },
      ),
      rule(
        'tristat/hit-points',
        'Tajuttomuus ja kuolema',
        [
          'Nollan alapuolella olet tajuton ja kuolet, ellet pääse sairaalaan tai Medicalia osaavan hoitoon. Kun HP on pienempi kuin −20, olet kuollut.',
          ruling(
            'Säännöt eivät kerro, kauanko kuoleminen kestää, joten pelinjohtaja päättää. Kuollut pysyy kuolleena, vaikka hänen lomakettaan muutetaan.',
          ),
          ruling(
            'Medicalia osaava pysäyttää kuolemisen ilman heittoa. Uusi vahinko aloittaa sen taas. Hoidossa oleva on hoivassa, kunnes herää.',
          ),
        ],
        {
          example: 'Tasan 0 HP:ssä olet vielä tajuissasi ja tasan −20:ssä vielä elossa.',
          gist: 'Alle 0: tajuton ja kuolemassa. Alle −20: kuollut.',
        },
      ),
    ),
    group(
      'Toipuminen',
      rule(
        'tristat/revive',
        'Elvytys (first aid)',
        [
          'First aid on Medical-heitto, jossa Emergency response auttaa. Jos se onnistuu, nollan alle pudonnut herää nollassa. Fumble voi maksaa potilaalle HP:tä mutta ei henkeä.',
          'Kun hoitajalla on Medical-skill, tajuton saa joka tunti takaisin Bodynsa verran HP:tä ja herää päästyään nollaan.',
          ruling(
            'Yrityksiä on yksi jokaista kaatumista kohti, haavojen hoidosta erillään. Fumble ei maksa mitään, ellei pelinjohtaja anna lukua.',
          ),
          ruling(
            'Nämä pisteet palaavat kertoimesta riippumatta täydellä nopeudella, hitaimmasta haavasta alkaen. Nollan alla kukaan ei parane ilman hoitoa.',
          ),
          ruling('Kuka tahansa saa yrittää ensiapua, ja potilas herää maassa maaten.'),
        ],
        {
          example: 'Hoivattu potilas, jolla on Body 4 ja −7 HP, herää 2 tunnin päästä, ja HP on 1.',
          gist: 'Medical: herää, HP 0.',
        },
      ),
      rule(
        'tristat/healing',
        'Paraneminen',
        [
          'Saat joka tunti takaisin Bodysi verran HP:tä. Hoiva kaksinkertaistaa määrän, ja jalkeilla olo puolittaa sen.',
          'Kriittisten haavojen on parannuttava ensin, suurimmasta kertoimesta alkaen. ×2-haava paranee vain joka toinen tunti, ×3-haava joka kolmas ja niin edelleen.',
          ruling(
            'Haavan koko on sen viemä HP. Samanlaisista vanhempi paranee ensin, ja kaikki tavallinen vahinko on yhtä haavaa. Kriittisen haavan umpeutuessa yli jäävät pisteet menetetään.',
          ),
          ruling(
            'Vain jonon ensimmäinen haava kerää tunteja, ja se pitää ne, vaikka sitä hoidettaisiin tai toinen kiilaisi eteen. Hoiva ja jalkeilla olo muuttavat pisteitä, kerran pyöristäen, eivät väliä. Tunnit voi jakaa osiin miten vain.',
          ),
        ],
        {
          example:
            'Kun Body on 6, ×2-haava, jossa on 12 pistettä, vaatii 4 tunnin levon. Muu vahinko alkaa parantua vasta sitten.',
          gist: 'Body tunnissa; hoivassa ×2, jalkeilla ½. ×M-haava ensin, M tunnin välein.',
        },
      ),
      rule(
        'tristat/treatment',
        'Kriittisten haavojen hoito',
        [
          'Oikealla spessulla Medical-heitto nopeuttaa kriittisten haavojen paranemista. Emergency response pienentää yhden haavan kerrointa yhdellä, ja sitä saa kokeilla kuhunkin haavaan kerran.',
          'Surgery poistaa kertoimen kokonaan. Samaa potilasta saa leikata kerran vuorokaudessa.',
          ruling(
            'Surgery tekee potilaan kaikista haavoista tavallisia. Kumpikaan ei palauta HP:tä. Pelinjohtaja voi hyväksyä kumpaankin muun spessun.',
          ),
          ruling('Vuorokausi on 24 tuntia edellisestä yrityksestä. Taistelun aikana ei leikata.'),
        ],
        { gist: 'Emergency response: kerroin −1. Surgery: ×1.' },
      ),
      rule(
        'tristat/energy',
        'Energia (EP)',
        [
          'Jokainen lepotunti palauttaa EP:tä puolet Mindin ja Soulin summasta.',
          ruling('Voimat kuluttavat EP:tä. Jos käytät niitä muuhun, vähennä ne itse.'),
        ],
        { example: 'Mind 7 ja Soul 6 palauttavat 7 EP tunnissa.' },
      ),
    ),
    belongings,
    conditions([
      'Otteet, taklaukset ja muut painihyökkäykset ovat hyökkäyksiä. Heitot irti pääsemiseksi sekä otteen ja aseen pitämiseksi ovat muita heittoja, samoin heitot shokkia vastaan. Ote pysyy ennallaan, eikä läpäisy muuta lisäsuojaa.',
      'Samanaikaisten toimintojen aikana tuleva tila ei vaikuta niiden tekijöihin ennen kuin kaikki ovat toimineet, eikä mikään heidän tiloistaan pääty sitä ennen. Taistelun ulkopuolella jokainen toiminto on tekijälleen yksi kierros.',
    ]),
    powers({
      use: 'Kakkonen onnistuu aina ja kaksitoista ei koskaan, eikä kumpikaan tee muuta. Pinnattuna ei voi käyttää voimia eikä alistettuna vihamielisiä voimia. Tavallinen ote ei haittaa.',
      cost: 'Voima voi maksaa EP:tä, eikä sitä voi käyttää, jos niitä on liian vähän.',
    }),
    morale(
      'Pakenevat irtautuvat lähitaistelusta ja päästävät otteensa. Kiinni pidetyt, alistetut ja toimintakyvyttömät antautuvat. Takaisin tuotu toimii seuraavasta kierroksesta alkaen. Kysymys odottaa, kunnes alkaneet samanaikaiset teot on tehty.',
    ),
    board,
    ADVENTURES.fi(
      'Yllätyksen luvut ovat vain kirjassa, joten yllätetyt saavat ensimmäiseksi kierrokseksi oman tilamme Yllätetty. Takaa-ajoille ei ole sääntöjä: pako ja takaa-ajo ovat tavallisia taisteluita.',
    ),
  ],
} satisfies Reference;
