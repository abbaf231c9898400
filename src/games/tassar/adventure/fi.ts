import type en from './en.ts';

export default {
  about: {
    name: 'Suuri sukkaryöstö',
    notes: `Rollunderin oma seikkailu noin kolmelle sankarille, seitsenvuotiaista ylöspäin. Tarvitset tunnin ja kaksi noppaa. Sääntöjä ei tarvitse osata: kunkin kohtauksen muistiinpanot kertovat sen, mitä tarvitset.

### Mistä oikeasti on kyse
Kapteeni Karmean rotat veivät harakan munan tehdäkseen pannukakkua. Sitten muna sanoi *piip*. Nyt kapteeni hautoo sitä yötä päivää, ja kopla varastaa kaiken lämpimän. Kylä syyttää harakkaa, harakka syyttää kaikkia, ja lumikko on haistanut aamiaisen.

### Näin johdat peliä
Lue kohtaus ääneen ja kuuntele, mitä lapset haluavat tehdä. Sano kyllä aina kun voit. Epäonnistunut heitto ei koskaan pysäytä tarinaa, ja {{app.undo}} peruu mitä tahansa.`,
  },
  village: {
    scene: {
      name: 'Kylmät varpaat',
      recap: 'Pähkinäkolon kaikki sukat oli varastettu, ja syyn sai harakka.',
      text: `Heräätte siihen, että varpaita palelee. Sukat ovat poissa! Pähkinäkolosta on kadonnut joka ikinen sukka, ja koko kylä hyppii yhdellä jalalla.

”Se oli harakka!” huutaa pormestari. ”Se on *aina* harakka!”

Mutta oliko sittenkään? Kertokaa, keitä olette ja keneltä haluatte kysyä.`,
      notes: `1. Anna lasten jututtaa kyläläisiä. Noppia ei tarvita.
2. Napauta **Etsikää johtolankoja**. Kävi miten kävi, pormestari ojentaa listan **Nämä ovat kateissa**, ja pyykkinarulla roikkuu **Lappu**. Kysy, mitä yhteistä varastetuilla tavaroilla on. (Melkein kaikki lämmittävät.)
3. Mummo pakkaa nyytin mukaan: napauta {{running.loot}}. Jäljet vievät purolle.

### Heittäminen
Heitä kahta noppaa ja laske ne yhteen. *Pieni on hyvä:* sovelluksen pyytämä luku tai sitä pienempi onnistuu. Napauta silmäluvut tai valitse {{play.app-rolls_other}}. Pari on erityisen hyvä tai erityisen huono, joten keksi jotain hassua.`,
    },
    mayor: {
      name: 'Pormestari Pullukka',
      notes:
        'Pullistaa poskensa ennen kuin puhuu. Haluaa syyllisen iltapalaan mennessä, ja todisteena on yksi sulka. ”Olen miettinyt asiaa *kokonaisen minuutin*.”',
    },
    granny: {
      name: 'Piikkimummo',
      notes:
        'Sanoo kaikkia pullanmuruiksi. Haluaa pannumyssynsä takaisin. ”Hopealusikka oli ihan vieressä. Mikä harakka se sellainen on, joka jättää lusikan?”',
    },
    midge: {
      name: 'Pikku Hitunen',
      notes:
        'Kuiskii ja nykii hihasta. Haluaa, että joku kerrankin kuuntelisi. ”Sukat kävelivät purolle. Niillä oli hännät. Yksi pyysi anteeksi.”',
    },
    clues: {
      name: 'Etsikää johtolankoja',
      text: 'Kuonot maahan! Kaikki heittävät kahta noppaa.',
      passed:
        'Tuolla, mudassa: pieniä jälkiä, ja niiden välissä kiemurainen viiva. Ei harakka noin pyrstöään laahaa!',
      failed: 'Löydät napin, koppakuoriaisen ja valtavasti mutaa. Kuoriainenkaan ei ole nähnyt mitään.',
    },
    missing: {
      name: 'Nämä ovat kateissa',
      text: `- 41 sukkaa
- Mummon pannumyssy
- Pormestarin kuumavesipullo
- Kirja *Tuutulauluja aloittelijoille*

Kultakäädyt ja hopealusikka ovat tallella.`,
    },
    note: {
      name: 'Lappu',
      text: `ANTEEKS. ME TARVITAAN NÄITÄ ENEMÄN. SE EI SAA KYLMETYÄ.

TERVEISIN EI KUKAAN

(EI AINAKAAN ROTAT)`,
    },
  },
  stream: {
    scene: {
      name: 'Rupikonnan arvoitus',
      recap: 'Jäljet veivät puron yli, ja rupikonnalla oli arvoitus.',
      text: `Jäljet päättyvät purolle. Vastarannan kaislikossa liehuu raidallinen sukka.

Yli vie kiikkerä risusilta, jonka päässä kasvaa nokkosia. Rannassa on myös lossi, jossa kuorsaa rupikonna. Kyltissä lukee: MATKAN HINTA YKSI ARVOITUS.

Kumman valitsette?`,
      notes: `- *Lossi:* näytä **Arvoitus** ja lue se ääneen. Vastaus on *muna*. Jos se ei aukea, napauta **Miettikää kovasti**. Ratkaisijat pääsevät kyytiin, eikä muuta tarvita.
- *Silta:* napauta **Sillan yli**, sitten **Molskis!**, jos joku epäonnistuu, ja vielä **Nokkosten läpi**.

Kaikki pääsevät yli. Jos konnaa ei herätetty, se huutaa arvoituksen perään. Älä paljasta vastausta: se on päivän paras johtolanka.

### Kun sattuu
Sankarin kortin palkki näyttää, paljonko hän vielä kestää. Kun se tyhjenee, sankari pyörtyy ja herää myöhemmin. {{conditions.chilled}} vaikeuttaa heittoja yhdellä tarinan tunnin ajan. Sovellus pitää kirjaa molemmista.`,
    },
    toad: {
      name: 'Lossi-Lasse',
      notes:
        'Puhuu… hyvin… hitaasti. Haluaisi juoruta, mutta on vannonut, ettei kerro, mitä rotat kantoivat. ”Arvoituksista… ei ollut… puhetta.”',
    },
    bridge: {
      name: 'Sillan yli',
      text: 'Silta on vihreä ja limainen, ja se keikkuu. Hännät suoriksi!',
      passed: 'Tip, tap, horjahdus, hop! Yli päästiin, ja kuivin tassuin.',
      failed: 'Tip, tap, horjahdus… horjahdus… voi ei.',
    },
    splash: {
      name: 'Molskis!',
      text: 'MOLSKIS! Kömmit vastarannalle hampaat kalisten ja nuijapää taskussa.',
    },
    nettles: {
      name: 'Nokkosten läpi',
      text: 'Nokkoset ovat korkeita kuin puut, eikä teillä ole sukkia. Kenellä riittää sisua?',
      passed: 'Vähän vain kutittaa.',
      failed: 'Ai! Ai! Ai! Keksit aivan uuden tanssin.',
    },
    think: {
      name: 'Miettikää kovasti',
      text: 'Mikä se on? Raapikaa korvallista ja miettikää.',
      passed: 'Sinähän olet nähnyt sellaisen tuvan! Se oli linnunpesässä.',
      failed: 'Mieleesi tulee vain aamiainen. Kummallista.',
    },
    riddle: {
      name: 'Arvoitus',
      text: `On pieni tupa, pyöreä,\\
ei ovea, ei ikkunaa.\\
Ei sinne kukaan kolkuta,\\
vaan sieltä joku koputtaa.`,
    },
  },
  ferns: {
    scene: {
      name: 'Tassut ylös!',
      recap: 'Saniaisten alla väijyi rottia sukat päässä.',
      text: `Polku pujottelee saniaisten alle. Keskellä polkua seisoo hyvin pieni rotta, sukka päässä.

”S-seis!” se sanoo sienelle. Sitten se kääntyy ympäri. ”Tämä on ryöstö! Kaikki villainen tänne. Kiitos.”

Takananne aivastaa pensas. Mitä teette?`,
      notes: `Jos lapset ovat Nuudelille ystävällisiä, napauta **Puhu rotille**: jos se onnistuu, taistelua ei tule. Jos se epäonnistuu tai aseet otetaan esiin, napauta **Kuka kääntyy?** ja {{running.begin.ambush}} ({{running.begin.fight}}, jos kaikki kääntyivät). Kävi miten kävi, Nuudeli kertoo lopuksi myllystä, ja sankarit saavat saaliin.

### Ensimmäinen taistelu
Sovellus kertoo, kenen vuoro on. Tämä on väijytys, joten sen, joka ei kääntynyt, on ensin onnistuttava heitossa {{offer.snap-out}}. Napauta sitten {{offer.attack}}: mitä pienempi heitto, sitä kovempi osuma. Rottien vuorolla napauta {{run.play}}. Kun sovellus kysyy, antautuvatko ne, anna niiden antautua. Kirjan kuva, {{running.to-story}}, tuo takaisin tänne.

Napauta lopuksi **Hengähtäkää**: taitavin hoitaa loukkaantuneet ({{offer.first-aid}}).

Jos nopat antaisivat sankarille pysyvän vamman, sovellus kysyy ensin sinulta. Vastaa {{choice.lasting-injury.soften}}.

*Jos sankarit häviävät,* he heräävät lehden alle peiteltyinä, ilman kaulaliinojaan. Nuudeli on jäänyt pyytämään anteeksi.

*Kaksi, neljä tai viisi sankaria:* ota yhtä monta rottaa kuin sankaria ({{running.fit}}).`,
    },
    noodle: {
      name: 'Nuudeli',
      notes:
        'Rosvoista pienin. Pyytää koko ajan anteeksi eikä tappele. Haluaa entisen kapteeninsa takaisin. ”Se vain *istuu* siellä myllyssä. Se ei ole huutanut meille viikkoon. Se on kamalaa.”',
    },
    talk: {
      name: 'Puhu rotille',
      text: 'Pensaat kuuntelevat. Mitä sanot?',
      passed:
        'Yksi kerrallaan pensaat nousevat ja vetävät sukan päästään. ”Ei me edes *tykätä* ryöstää pyykkiä”, sanoo suurin. ”Voisitteko te puhua kapteenille?”',
      failed: '”Kuulostaa reilulta”, sanoo pikku rotta. Mutta pensailla on sukat korvilla. ”KIMPPUUN!”',
    },
    sneeze: {
      name: 'Kuka kääntyy?',
      text: 'Eiväthän pensaat aivasta. Eiväthän?',
      passed: 'Pyörähdät ympäri ja näet hännän. Olet valmiina!',
      failed: '”Terveydeksi”, sanot kohteliaasti. Ja sitten pensas hyppää niskaasi.',
    },
    breath: {
      name: 'Hengähtäkää',
      text: 'Istutte hyvän tovin sammalella ja syötte mustikoita. Yksi kullekin riittää mainiosti.',
    },
    rat: 'Sukkarosvo',
  },
  meadow: {
    scene: {
      name: 'Harakka',
      recap: 'Harakka ei ollut varas: siltä oli viety muna.',
      text: `Olette keskellä niittyä, kun varjo pyyhkäisee heinikon yli. Siivet! Kynnet! Nokka pitkä kuin miekka!

”Varkaat!” harakka kirkuu. ”Antakaa se takaisin! ANTAKAA SE TAKAISIN!”

Sen sulat sojottavat sinne tänne, ja se on itkenyt. Nyt se tulee. Mitä teette?`,
      notes: `Jos joku sanoo sanan *muna*, harakka laskeutuu heti, vaikka kesken taistelun (⋯ ja {{offer.end-fight}}). Arvoitus ratkesi! Jos lapset yrittävät muita sanoja, napauta **Huuda harakalle**: jos se onnistuu, taistelua ei tule. Muuten napauta {{running.begin.fight}}. Saatuaan tarpeekseen harakka antautuu tai lentää pois, mutta ei kauas: pian se istahtaa nyyhkyttämään.

Näytä sitten **Kadonnut!** Lupaavatko sankarit tuoda munan kotiin? Napauta lopuksi **Yö siiven alla**.

### Lentäjä
Syöksyyn harakka tarvitsee onnistuneen heiton taidolla {{skills.fly}}. Tassu ja miekka yltävät siihen vain sen sankarin vierestä, jota kohti se syöksyi, ja ennen jokaista hyökkäystä heitetään {{field.speed}}. Sovellus pyytää heiton. Kun harakka on liian korkealla, heitä sitä jollakin tai napauta {{offer.end-turn}}.

### Leiri
Jokainen lepotunti parantaa yhden vaurion. Välilehdellä {{screen.camp}} voi myös kokata ja hoitaa muita.

*Jos sankarit häviävät,* harakka penkoo heidän taskunsa, ei löydä munaa ja häpeää kauheasti.

*Kaksi sankaria:* harakka on valmiiksi väsynyt, joten anna sille 4 vauriota ({{offer.damage}}). *Neljä tai viisi:* älä muuta mitään.`,
    },
    magpie: {
      name: 'Rouva Räkätti',
      notes:
        'Sanoo kaiken kahdesti, kahdesti! Haluaa munansa. Sulka putosi, kun se etsi kylästä. ”Sukkia? Sukkia? Mitä minä *sukilla*? Katsokaa nyt näitä jalkoja!”',
    },
    call: {
      name: 'Huuda harakalle',
      text: 'Se tulee kovaa. Mitä huudat?',
      passed:
        'Harakka jarruttaa niin, että voikukat kaljuuntuvat. ”Eikö se ole teillä? Eikö ole? Kenellä sitten?”',
      failed: '”Valetta! Valetta!” se kirkuu ja vetää siivet suppuun.',
    },
    sleep: {
      name: 'Yö siiven alla',
      text: 'Tähdet syttyvät. Harakka levittää siipensä yllenne, ja ensi kertaa tänään varpailla on lämmin. Kaukana vanhassa myllyssä joku laulaa. Pahasti nuotin vierestä.',
    },
    lost: {
      name: 'Kadonnut!',
      text: `YKSI MUNA. Sinivihreä ja pisamainen. Ei tottele vielä mitään nimeä.

Löytäjä saa kiiltävimmän, mitä minulla on.`,
    },
  },
  mill: {
    scene: {
      name: 'Vanha mylly',
      recap: 'Vanhassa myllyssä munaa hautoi kapteeni Karmea, ja se saatiin takaisin.',
      text: `Vanhassa myllyssä kohoaa sukkavuori. Sen huipulla istuu kapteeni Karmea, metsän kauhu, ja laulaa tuutulaulua.

”Askelkin vielä, niin puren”, se kuiskaa. ”Te *herätätte* sen.”

Kapteenin alla, pannumyssyssä, jokin sanoo: *piip*. Mitä sanotte kapteenille?`,
      notes: `Kapteeni ei tappele, koska ei uskalla nousta. Napauta **Suostutelkaa kapteenia**. Jos lapset olivat Nuudelille kilttejä tai lupaavat, että kapteeni saa tulla kylään, jätä heitto väliin: se suostuu. Kysy, kuka kantaa munaa. Napauta sitten **Lumikko!** ja {{running.begin.flight}}.

### Takaa-ajo
Vuorollaan kukin sankari yrittää toimintoa {{offer.escape}}. Kysy miten: myllynrattaan alta vai jauhojen läpi? Lumikko heittää ensin, ja mitä paremmin sillä menee, sitä vaikeampaa pako on. Purtu voi kompastua, ja silloin ne, jotka eivät ole päässeet karkuun, joutuvat taisteluun. Muna ei mene koskaan rikki. Napauta lopuksi **Muna kotiin**.

Lumikolla on vain nälkä. {{items.packed-lunch}} ja hyvä tarina pysäyttävät senkin: ⋯ ja {{offer.end-chase}}.

*Jos sankarit häviävät,* harakka ja kapteeni saapuvat yhtä aikaa, ja lumikko luikkii tiehensä sukka kuonossa.

*Kaksi, neljä tai viisi sankaria:* älä muuta mitään.`,
    },
    captain: {
      name: 'Kapteeni Karmea',
      notes:
        'Murisee, mutta kuiskaten. Haluaa munan olevan turvassa ja pelkää, ettei näe sitä enää. ”Siitä piti tulla pannukakku. Sitten se sanoi *piip*. *Minulle*.”',
    },
    talk: {
      name: 'Suostutelkaa kapteenia',
      text: 'Kapteeni siristää ainoaa silmäänsä. Jokainen saa sanoa yhden asian. Kuka sanoo viimeisen sanan?',
      passed:
        '”Sen emo”, kapteeni sanoo, ja viikset lerpahtavat. ”Unohdin, että sillä on emo.” Se laskee munan tassuihinne. ”Kantakaa kuin soppaa.”',
      failed:
        '”EI IKINÄ!” kapteeni karjaisee ja pomppaa pystyyn. Muna vierii sukkavuorta alas, pomp, pomp, pomp, suoraan teidän syliinne.',
    },
    danger: {
      name: 'Lumikko!',
      text: 'Ikkunasta luikahtaa jotain pitkää ja laihaa. ”Täällä tuoksuu *aamiainen*”, sanoo lumikko.\n\n”Juoskaa!” kapteeni huutaa. Muna on lämmin tassuissa, ettekä ole koskaan olleet näin rohkeita. Juoskaa!',
    },
    home: {
      name: 'Muna kotiin',
      text: 'Makaatte heinikossa ja läähätätte. Muna on ehjä. Harakka laskeutuu viereen ja sanoo kerrankin jotain vain kerran: ”Kiitos.”\n\nPerässänne tulevat rotat pitkässä jonossa, sylissään 41 sukkaa.',
    },
    weasel: 'Lumikko Luikku',
  },
  feast: {
    scene: {
      name: 'Lämpimät varpaat',
      recap: 'Poikanen kuoriutui juhlissa, ja kaikkien varpaat olivat taas lämpimät.',
      text: `Illalla on juhlat, ja kaikilla on sukat jalassa. Silloin keskeltä pöytää kuuluu: *riks!* Esiin kurkistaa pieni märkä pää. Se katsoo harakkaa. Se katsoo kapteeni Karmeaa.

”Äiti!” se sanoo, molemmille.

Pormestari kääntyy teihin päin. ”No? Mitä näille rotille tehdään? Ja mikä poikaselle nimeksi?”`,
      notes: `Lapset päättävät, ja kylä tekee niin kuin he sanovat. Jos ideoita tarvitaan: rotat voivat pestä 41 sukkaa, tai kapteeni voi olla tiistaisin lapsenvahtina. Pitäisikö pormestarin pyytää harakalta anteeksi?

Napauta **Sukkatanssi**, näytä **Lämpimän sukan ritarikunta** ja napauta {{running.loot}}: kylän kiitokset ja harakan kiiltävin aarre.

### Kehittyminen
Napauta {{evening.end}} ja anna kullekin sankarille 1 kokemuspiste. Sillä saa tason mihin tahansa taitoon: {{offer.improve}} välilehdellä {{screen.camp}}. Kysy jokaiselta, missä hänen sankarinsa tuli tänään paremmaksi.`,
    },
    mayor:
      'Toivoo, ettei kukaan muista, mitä hän sanoi harakoista. ”Epäilin rottia ensimmäisestä minuutista lähtien.”',
    chick: {
      name: 'Poikanen',
      notes: 'Osaa kaksi sanaa, ”piip” ja ”äiti”. Haluaa nukkua pannumyssyssä. Mummo antaa luvan.',
    },
    dance: {
      name: 'Sukkatanssi',
      text: 'Sirkat alkavat soittaa. Lattia on vasta vahattu, ja te olette sukkasillanne. Kuka uskaltaa liukua?',
      passed: 'Liu’ut koko salin halki, pyörähdät ja kumarrat. Kylä hurraa!',
      failed: 'Liu’ut koko salin halki ja suoraan mustikkapiirakkaan. Kylä hurraa vielä kovemmin!',
    },
    order: {
      name: 'Lämpimän sukan ritarikunta',
      text: `Jäseniksi nimitetään Pähkinäkolon sankarit, jotka kysyivät, kun muut huusivat, ja toivat munan ehjänä kotiin.

*Pormestari Pullukka, joka tiesi koko ajan*`,
    },
  },
} satisfies typeof en;
