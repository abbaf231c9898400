import type en from './en.ts';

export default {
  about: {
    name: 'Karjankutsu',
    notes: `Rollunderin oma hirviöjahti noin kolmelle aikuiselle pelaajalle, kesto tunnin verran. Sankarit ovat töissä Poikkeavan riistan yksikössä. Sääntöjä ei tarvitse osata: kunkin kohtauksen muistiinpanot kertovat sen, mitä tarvitset.

### Mistä oikeasti on kyse
Nälkäsyksynä 1867 Liisa-piika lähetettiin suolle talon viimeisen lehmän perään, eikä ilman lehmää ollut takaisin tulemista. Hän löysi vain kellon. Lehmä käveli samana yönä itse kotiin, eikä kukaan lähtenyt kertomaan.

Viime viikolla turvekone nosti Liisan ylös. Antiikkikauppias osti hänet ja otti kellon hänen käsistään. Nyt Liisa seuraa kelloa ja kutsuu. Pahaa hän ei tarkoita, mutta kutsu tappaa silti. Luodit pysäyttävät hänet. Niin pysäyttää uutinenkin.

### Näin johdat peliä
Lue kohtaus ääneen ja kysy, mitä pelaajat tekevät. Epäonnistunut heitto maksaa jotain, mutta ei koskaan pysäytä tarinaa. {{app.undo}} peruu mitä tahansa.`,
  },
  office: {
    scene: {
      name: 'Kahdeksaa vaille neljä',
      recap: 'Kolmen kunnan lehmät tuijottivat Oulun satamaan.',
      text: `Marraskuinen perjantai Poikkeavan riistan yksikössä. Pomolla on jo takki päällä.

”Kolmen kunnan lehmät ovat seisseet tiistaista asti turpa kohti Oulun satamaa. Viime yönä ahtaaja käveli laiturilta mereen. Kuulemma kutsuttiin syömään.”

Mappi läsähtää pöydälle. ”Teillä on kahdeksan minuuttia. Keitä te olette, ja mitä haluatte tietää?”`,
      notes: `1. Jokainen kertoo, kuka on ja mitä teki, kun sai siirron tänne.
2. Napauta **Lukekaa mappi**. Kävi miten kävi, näytä **Rahtikirja** ja **Ahtaajan kertomus**.
3. {{running.loot}} antaa sen, mitä varastosta saa kuittausta vastaan. Sitten satamaan.

### Heittäminen
Heitä kahta noppaa ja laske ne yhteen. *Pieni on hyvä:* sovelluksen pyytämä luku tai sitä pienempi onnistuu. Skilli vähennetään heitosta, joten miinus auttaa ja plus on haittaa. Kaksi ykköstä onnistuu aina, kaksi kuutosta ei koskaan. Napauta silmäluvut tai valitse {{play.app-rolls_other}}.`,
    },
    boss: {
      name: 'Marjatta Routa',
      notes:
        'Yksikön päällikkö. Ei korota ääntään eikä irrota katsettaan kellosta. Haluaa jutun valmiiksi maanantaiksi, kuitteineen. ”Se ei ole kummitus. Kummituksille ei ole momenttia.”',
    },
    file: {
      name: 'Lukekaa mappi',
      text: 'Neljäkymmentä sivua, joista kolmekymmentä lehmistä.',
      passed:
        'Viivoitin kartalle. Ennen tiistaita lehmät katsoivat Kuikkasuolle, missä turvekoneen kuljettaja lopetti työt eikä ole kertonut miksi. Se, mitä ne kuulevat, on siirretty.',
      failed: 'Opit yhtä ja toista maitokiintiöistä.',
    },
    waybill: {
      name: 'Rahtikirja',
      text: `Lähettäjä: Kuikkasuon Turve Oy\\
Vastaanottaja: Antiikki Silfverberg, varasto 9

- Puutarhakoriste, nahkaa, 158 cm
- Lehmänkello, rautaa

*Säilytettävä kosteana. Ei saa erottaa.*`,
    },
    statement: {
      name: 'Ahtaajan kertomus',
      text: `”Naisen ääni se oli, korkea, jostain kaukaa. Samaa sanaa koko ajan. Ihan kuin *omena*.

Ei siinä pelottanut. Tuli vain semmoinen olo, että on tässä jo ulkona oltu.”`,
    },
  },
  harbour: {
    scene: {
      name: 'Hiljainen satama',
      recap: 'Yöllä päästiin sisään varastoon 9.',
      text: `Puoliyö on ohi, ja sataa räntää. Asfaltilla seisoo satoja lokkeja nokka kohti varastoa 9. Yksikään ei äännä.

Vartijan kopissa palaa valo, ja varaston katolle vievät jäiset tikkaat. Ovella tupakoi mies kuulosuojaimet päässä, toinen käsi povessa.

Miten menette sisään?`,
      notes: `- *Koppi:* napauta **Jututa vartijaa**. Jos se ei onnistu, jäljellä ovat tikkaat ja ovi.
- *Tikkaat:* napauta **Tikkaita ylös** ja sitten **Viisi metriä ilmaa**, jos joku epäonnistuu. Sisään pääsee joka tapauksessa.
- *Ovi:* tupakoija perääntyy sisään, ja perään voi mennä.

Jos vartija antoi avaimen tai kukaan ei pudonnut, napauta **Etulyöntiasema**. Se helpottaa kaikkia heittoja yhdellä kymmenen tarinan minuutin ajan, eli koko seuraavan taistelun.

### Vahinko
Vahinko vähennetään HP:stä armorin jälkeen. Alle nollassa sankari on tajuton ja tarvitsee hoitoa, alle −20:ssä kuollut. Jos osuma on suurempi kuin SV, heitetään lisäksi {{field.soul}} shokkia vastaan. Sovellus pyytää heiton.`,
    },
    watchman: {
      name: 'Pentti',
      notes:
        'Yövartija, eläkkeeseen yksitoista päivää. Haluaa, ettei ole nähnyt mitään. Sammutti kuulolaitteensa tiistaina. ”Viisi miestä meni sisään. Kahdesti ovat tilanneet pitsaa. Kukaan ei ole tullut maksamaan.”',
    },
    talk: {
      name: 'Jututa vartijaa',
      text: 'Hän katsoo virkamerkkiäsi ja sitten ristikkoaan.',
      passed:
        '”Sivuoven avainta en voi antaa”, hän sanoo ja laskee sen tiskille. ”Se herra otti laatikosta kellon. Siitä se alkoi.”',
      failed:
        '”Virka-aika on kahdeksasta neljään.” Kaihdin laskeutuu. Sen takaa kuuluu: ”Kelloa se hakee. Minä en sanonut mitään.”',
    },
    ladder: {
      name: 'Tikkaita ylös',
      text: 'Puolat ovat jäässä. Tarkastustarra on vuodelta 1994.',
      passed: 'Pääset kattoluukulle. Se on valmiiksi auki, ja salvassa on turvetta.',
      failed: 'Melkein ylhäällä puola jää käteen. Ehdit katsoa sitä.',
    },
    fall: {
      name: 'Viisi metriä ilmaa',
      text: 'Lokit väistävät päätään kääntämättä. Täältä alhaalta näkee, että lastausluukku oli koko ajan auki.',
    },
    edge: {
      name: 'Etulyöntiasema',
      text: 'Olette sisällä, pimeässä, eikä kukaan tiedä sitä. Laskette miehet kaikessa rauhassa.',
    },
  },
  warehouse: {
    scene: {
      name: 'Varasto 9',
      recap: 'Laatikko oli tyhjä, ja aseistetut miehet vartioivat lehmänkelloa.',
      text: `Ainoan lampun alla on pitkä laatikko. Kansi on työnnetty auki sisältä päin. Märät paljaat jäljet vievät seinälle, ja seinää ylös.

Aseistetut miehet seisovat kuulosuojaimet päässä ringissä, keskellään herra, joka puristaa lehmänkelloa. Kukaan ei ole nukkunut tiistain jälkeen. Yksi hypistelee kranaattia kuin virsikirjaa.

He eivät kuule teitä. Mitä teette?`,
      notes: `Kello on saatava. Puhua voi vain kirjoittamalla: napauta **Näytä kylttiä**, ja jos se onnistuu, taistelua ei tule. Muuten napauta **Hiipikää lähemmäs** ja aloita taistelu: jos kukaan ei epäonnistunut, pyssymiehet yllätetään. Kävi miten kävi, lopuksi tulevat **Kello**, saalis ja **Kaksi tuntia pohjoiseen**. Kun aika kuluu, shokki hellittää ja aseet ladataan.

### Tulitaistelu
Sovellus kertoo, kenen vuoro on. Napauta {{offer.attack}}; se, johon osutaan, saa heittää puolustuksen. Liiku vetämällä nappulaa ja pysy laatikoiden takana: suoja antaa ampujalle +2 haittaa. Pyssymiesten vuorolla napauta {{run.play}}. Kranaatti osuu kaikkiin 5 metrin säteellä, joten kehota pelaajia hajaantumaan. Jos heitto menee ohi, sinä päätät, mihin se putoaa: {{offer.land-miss}}.

Kun nokkamies tai puolet miehistä on maassa, sovellus kysyy, antautuvatko loput. Sillä palkalla kyllä. {{offer.first-aid}} voi herättää sankarin, joka on alle nollan. Kirjan kuva, {{running.to-story}}, tuo takaisin tänne.

*Jos sankarit häviävät,* huuto vie kaikki ikkunat ja pyssymiehet juoksevat. Kello jää lattialle. Voitto tai tappio, Pentti tuo ensiapulaukun: nosta 20:een jokainen, jolla on alle 20 HP ({{offer.set-status}}).

*Kaksi sankaria:* 2 pyssymiestä ({{running.fit}}). *Neljä:* 5 pyssymiestä. *Viisi:* 6.`,
    },
    dealer: {
      name: 'Kaj Silfverberg',
      notes:
        'Antiikkikauppias kamelinkarvatakissa. Piiloutuu, kun ammunta alkaa. Haluaa kellosta eroon, mutta ei tappiolla. ”Se tulee lähemmäs vain, kun kello soi. Ja kello on alkanut soida *itsestään*.”',
    },
    sign: {
      name: 'Näytä kylttiä',
      text: 'Sinulla on tussi ja pitsalaatikon kansi. Mitä kirjoitat?',
      passed:
        'Nokkamies lukee sen kahdesti, ja leuka alkaa väpättää. Hän ottaa kellon työnantajaltaan ja liu’uttaa sen lattiaa pitkin teille. Sitten hän pyytää elekielellä kuittia.',
      failed: 'Nokkamies siristää. Lukulasit jäivät pakettiautoon. Katossa narahtaa, ja kaikki ampuvat.',
    },
    creep: {
      name: 'Hiipikää lähemmäs',
      text: 'He eivät kuule teitä. Mutta he katsovat joka suuntaan.',
      passed: 'Pääset laatikoille kenenkään näkemättä.',
      failed:
        'Katseesi kohtaa punaiset silmät. Mies näyttää melkein helpottuneelta, kun olettekin vain ihmisiä.',
    },
    miles: {
      name: 'Kaksi tuntia pohjoiseen',
      text: 'Ehditte ladata, lakata tärisemästä ja riidellä siitä, kenen takki tuo on.',
    },
    clue: {
      name: 'Kello',
      text: 'Se on kylmä kuin kaivo. Reunaan on raaputettu KUIKKALA: talo kahden tunnin matkan päässä pohjoisessa. Kello kalahtaa kerran, hiljaa.\n\nKatolla paljaat jalat pysähtyvät.',
    },
    bell: 'Rautainen lehmänkello',
    foreman: 'Nokkamies',
    gunman: 'Uneton pyssymies',
  },
  road: {
    scene: {
      name: 'Kuusamontie',
      recap: 'Jokin seurasi kelloa pohjoiseen ja kutsui.',
      text: `Kuusia, räntää, kuusia. Kello makaa takapenkillä takkiin käärittynä. Se kalahtaa kerran kilometrissä.

Peilissä näkyy jotain kalpeaa, keskellä tietä. Ajatte satasta, eikä hahmo jää jälkeen.

Sitten valokeila on täynnä lehmiä. Kuka ajaa?`,
      notes: `1. Napauta kuljettajalle **Lauman läpi**. Jos se epäonnistuu, napauta **Oja**. Auto kulkee vielä.
2. Napauta **Kutsu** ja sitten **Verta nenästä**, jos joku epäonnistuu. Kysy, kenen ääni heitä ennen huusi sisälle.

Pidä kohtaus lyhyenä äläkä päästä taistelemaan: joka kääntyy katsomaan, näkee pelkän tien.

### Jokainen luku selittää itsensä
Napauta heiton riviä lokissa, niin näet laskun, ja laskun osaa, niin näet säännön. Jos jokin muutos ei mielestäsi kuulu mukaan, {{play.leave-out}} poistaa sen ja säilyttää nopat.`,
    },
    drive: {
      name: 'Lauman läpi',
      text: 'Kuusikymmentä ayrshireä molemmilla kaistoilla, ja kaikki katsovat takapenkkiänne.',
      passed: 'Vasen, oikea, piennar, vasen. Märkä turpa vetää viivan sivuikkunoihin. Sitten tie on tyhjä.',
      failed: 'Et osu yhteenkään lehmään. Se on hienoa ajamista, ja se päättyy siihen, mihin tiekin.',
    },
    ditch: {
      name: 'Oja',
      text: 'Jarrut hoitavat enimmän ja koivu loput. Kun työnnätte autoa tielle, lehmät tekevät jollekulle tilaa.',
    },
    call: {
      name: 'Kutsu',
      text: 'Se kuuluu aivan ikkunan takaa, korkeana, kirkkaana ja hirvittävän väsyneenä. *Ptrui, Oooo-me-naaa. Tuu kotiiin.*',
      passed: 'Väännät radiota kovemmalle. Merisää ei ole koskaan ollut näin kaunis.',
      failed: 'Ovi on auki ja toinen jalka ulkona, ennen kuin joku saa vyöstäsi kiinni.',
    },
    bleed: {
      name: 'Verta nenästä',
      text: 'Huulelle valuu jotain lämmintä. Se maistuu suovedeltä.',
    },
  },
  farm: {
    scene: {
      name: 'Aunen tupa',
      recap: 'Vanha Aune tiesi, kuka: piika, joka lähetettiin lehmän perään vuonna 1867.',
      text: `Viimeisessä talossa ennen suota palaa valo. Vanha nainen avaa ennen kuin ehditte koputtaa ja katsoo kelloa.

”Tuo on meidän”, hän sanoo. ”Kengät pois.”

Kahvia on. Ulkona jokin kiertää hitaasti taloa, pysähtyy ovelle eikä tule sisään. Mitä kysytte?`,
      notes: `Napauta **Saa Aune puhumaan**. Kävi miten kävi, näytä **Perheraamatun lehti**. Anna pelaajien itse keksiä, mitä Liisan pitää kuulla: että *Omena tuli kotiin* ja että *sisään saa tulla*. Aune antaa saaliin.

### Paikkailu
Täällä ollaan turvassa, sillä Liisa ei saa tulla sisään ilman lehmää. Napauta **Kolme tuntia penkillä**: levossa HP:tä palaa tunnissa sen verran kuin sankarin {{field.body}} on. Kriittiset haavat paranevat hitaammin, ja {{offer.first-aid}} nopeuttaa yhtä. Välilehti {{screen.camp}} näyttää, milloin kukin on kunnossa.

Muistuta, että {{items.trauma-kit}} toimii taistelussakin.`,
    },
    aune: {
      name: 'Aune Kuikkala',
      notes:
        'Yhdeksänkymmentäyksi. Puhuu vähän ja kaataa kysymättä lisää. Haluaa suvun velan maksetuksi, mutta ei kehtaa sanoa sitä. ”Meillä on aina pidetty kuistilla valoa. Se oli helpompaa kuin lähteä sinne.”',
    },
    talk: {
      name: 'Saa Aune puhumaan',
      text: 'Hän pyyhkii puhdasta pöytää hyvän aikaa.',
      passed:
        '”Yhdeksän henkeä eli sen lehmän maidolla talven yli. Kolme yötä ne kuuli, kun tyttö huusi. Oli kylmä, eikä kukaan lähtenyt.” Hän ottaa Raamatun hyllystä. ”Jonkun pitäisi sille sanoa.”',
      failed:
        '”Sateita on luvannut”, hän sanoo ja menee maate. Raamattu on jäänyt pöydälle auki, silmälasit oikealla kohdalla.',
    },
    rest: {
      name: 'Kolme tuntia penkillä',
      text: 'Seinäkello käy. Askeleet kiertävät ja kiertävät. Aamupuolella ne pysähtyvät ja lähtevät suolle päin, ja se on pahempaa.',
    },
    bible: {
      name: 'Perheraamatun lehti',
      text: `*4. syyskuuta 1867.* Halla. Omena karkasi. Pantiin Liisa-piika perään ja sanottiin, ettei ilman lehmää tarvitse tulla.

*5. syyskuuta.* Omena tuli yöllä itse kotiin, kellotta. Jumalalle kiitos.

*9. syyskuuta.* Nyt on hiljaista.`,
    },
  },
  bog: {
    scene: {
      name: 'Kuikkasuo',
      recap: 'Ennen aamua kello vietiin hänelle suolle.',
      text: `Pitkospuut, sumua, tunti aamunkoittoon. Veden päällä seisoo pieniä liekkejä.

Hän odottaa turvehaudan reunalla: nainen, ruskea kuin saapasnahka, koivunvitsa kädessä. Hän näkee kellon. Hän näkee, ettei lehmää ole.

Hän vetää henkeä, ja vetää, ja vetää. Mitä teette?`,
      notes: `Yhteensä *kolme* onnistumista päästää Liisan kotiin. Heitto on **Puhu hänelle** tai helpompi **Kerro uutinen**, jos hän saa kuulla, että Omena tuli kotiin. Sovellus laskee kummankin. Jokainen ehtii yrittää kerran ennen huutoa: napauta sitten {{running.begin.fight}}. Taistelussa heitot ovat sankarin toimintojen yläpuolella, ja yritys vie vuoron ({{offer.other-action}}). Kolmannen onnistumisen jälkeen: ⋯ ja {{offer.end-fight}}.

### Voima
{{powers.wail}} yltää kaikkiin 15 metrin säteellä eikä välitä armorista. Sitä vastaan heitetään {{field.soul}}. Se kuluttaa EP:tä, joten se loppuu aikanaan. {{run.play}} käyttää sitä puolestasi. Myös sankarien {{items.flash-grenade}} on voima.

### Loppu
*Jos Liisa pääsee kotiin,* lue: ”Hän kävelee taloon, pyyhkii jalkansa ja menee sisään. Aamulla tuvan penkillä on vähän turvetta ja tyhjä kahvikuppi.”

*Jos hänet kaadetaan,* lue: ”Suo ottaa hänet takaisin kelloineen. Tyyninä iltoina yksi lehmistä nostaa vielä päätään.”

Näytä **Raportti**. Napauta sitten {{evening.end}} ja jaa kullekin 2 pistettä.

*Jos sankarit häviävät,* Aune tulee pitkospuita pitkin tohveleissaan ja sanoo sen itse. He lähtevät sumuun yhdessä. Henkiin jääneet heräävät sairaalassa, ja raportti on kirjoittamatta.

*Kaksi sankaria:* ei virvatulia ({{running.fit}}). *Neljä tai viisi:* 3 virvatulta.`,
    },
    speak: {
      name: 'Puhu hänelle',
      text: 'Kasvot kääntyvät sinuun päin, narahtaen. Mitä sanot?',
      passed: 'Vitsa laskeutuu vähän. Hän kuuntelee.',
      failed: 'On hän ennenkin kuullut ihmisten puhuvan. Yksikään ei ollut lehmä.',
    },
    news: {
      name: 'Kerro uutinen',
      text: 'Lehmän nimen kohdalla suon jokainen liekki kallistuu sinuun päin. Jatka.',
      passed: '”Kotona?” hän sanoo. Ääni on hyvin pieni, silloin kun se ei kutsu.',
      failed: 'Hän haluaisi uskoa. Mutta hänelle on sanottu, ja hän on tunnollinen työntekijä.',
    },
    report: {
      name: 'Raportti',
      text: `Klo 6.12 kutsuminen lakkasi. Kohde on siellä, minne kuuluu. Lehmät syövät.

*Ylitöitä ei hyväksytä. Kuitit maanantaiksi. Hyvin tehty. M. Routa*`,
    },
    caller: 'Kutsuja',
    flame: 'Virvatuli',
  },
} satisfies typeof en;
