import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'problem.line': 'rivi {{line}}',
  'problem.field': '”{{field}}”',
  'problem.suggestion': 'Tarkoititko ”{{word}}”?',
  'problem.too-large': 'Tiedosto on suurempi kuin sallitut {{limit}} Mt.',
  'problem.too-deep': 'Sisäkkäisiä tasoja on yli {{limit}}.',
  'problem.empty': 'Tiedosto on tyhjä.',
  'problem.unknown-game': 'Tämä kuuluu peliin ”{{game}}”, jota tässä Rollunderissa ei ole.',
  'problem.too-many-values': 'Tiedostossa on yli {{limit}} arvoa, kun aliasten toistot lasketaan mukaan.',
  'problem.syntax':
    'Tätä ei voi lukea YAML- eikä JSON-muodossa. Tarkista sisennykset, kaksoispisteet, pilkut ja lainausmerkit tältä ja edelliseltä riviltä.',
  'problem.unclosed':
    'Tästä tai ylempää puuttuu sulje, lainausmerkki, pilkku tai kaksoispiste, tai tiedosto katkeaa kesken.',
  'problem.tab': 'Sisennä välilyönneillä: sarkaimia ja välilyöntejä on sekaisin.',
  'problem.several-documents': 'Tästä alkaa toinen dokumentti. Tiedostossa voi olla vain yksi.',
  'problem.unknown-alias': 'Ylempänä ei ole merkintää ”&{{word}}”.',
  'problem.repeated': '”{{word}}” on annettu kahdesti.',
  'problem.missing': '”{{word}}” puuttuu.',
  'problem.unknown-field': 'Tässä ei ole kenttää ”{{word}}”.',
  'problem.unknown-word': 'Sanaa ”{{word}}” ei tunneta tässä.',
  'problem.unknown-character': 'Kenenkään hahmon nimi ei ole ”{{word}}”.',
  'problem.ambiguous-word': '”{{word}}” sopii useaan: {{valid}}. Kirjoita yksi niistä.',
  'problem.ambiguous-number':
    '”{{word}}” voi olla desimaaliluku tai tuhansia. Kirjoita se ilman erotinta tai vähemmillä desimaaleilla.',
  'problem.not-number': '”{{word}}” ei ole luku.',
  'problem.not-whole': '”{{word}}” ei ole kokonaisluku.',
  'problem.not-boolean': '”{{word}}” ei ole kyllä eikä ei.',
  'problem.too-low': '{{word}} on liian vähän: pienin sallittu on {{limit}}.',
  'problem.not-above': '{{word}} on liian vähän: arvon on oltava yli {{limit}}.',
  'problem.too-high': '{{word}} on liikaa: suurin sallittu on {{limit}}.',
  'problem.too-long': 'Teksti on pidempi kuin {{limit}} merkkiä.',
  'problem.too-many': 'Tässä on enemmän kuin {{limit}}.',
  'problem.too-few': 'Tässä on oltava vähintään {{limit}}.',
  'problem.wants-value': 'Tähän kuuluu yksi arvo.',
  'problem.wants-fields': 'Tähän kuuluu kenttiä muodossa ”kenttä: arvo”.',
  'problem.invalid': 'Tätä arvoa ei voi käyttää tässä.',
  'problem.which-game':
    'Tiedosto ei kerro, mihin peliin se kuuluu. Lisää ”game” tai valitse peli: {{valid}}.',
  'problem.other-game': 'Tiedosto kuuluu peliin ”{{game}}”, ei peliin ”{{wanted}}”.',
  'problem.is-a-campaign': 'Tämä on kokonainen kampanja. Tuo se kampanjana.',
  'problem.no-header':
    'Mikään rivi ei nimeä sarakkeita. Hahmoluettelo tarvitsee otsikkorivin tai -sarakkeen, jossa on ”nimi” ja ominaisuudet; skenaario tarvitsee kentät ”game:” ja ”cast:”.',
  'problem.missing-column': 'Sarake ”{{word}}” puuttuu.',
  'problem.no-rows': 'Otsikoiden alla ei ole mitään.',
  'problem.extra-cells':
    'Rivillä on enemmän soluja kuin otsikoita. Laita lainausmerkkeihin arvo, jossa on ”{{separator}}”.',
  'problem.open-quote': 'Tällä rivillä alkaa lainaus, joka ei pääty.',
  'problem.column-skipped': 'Saraketta ei tunneta, ja se ohitetaan.',
  'problem.cell-skipped': 'Solu ohitetaan. {{reason}}',
  'problem.row-skipped': '”{{word}}” ei ole hahmo, ja se ohitetaan.',
  'problem.no-steps': 'Tiedostossa ei ole vaiheita.',
  'problem.barred': '{{reason}} (Lisää vaiheeseen ”force: true”, jos haluat tehdä sen silti.)',
  'problem.no-characters': 'Tiedostossa ei ole hahmoja.',
  'problem.row-kept': 'Tiedostossa on eri arvot riville ”{{row}}”. Kampanjan omat säilytetään.',
  'problem.no-such-action': 'Sellaista toimintoa ei ole: päiväkirjassa niitä on {{last}}.',
  'problem.either-way':
    'Otsikot sopivat kummin päin tahansa. Vasemman reunan luvut luetaan sarakkeeksi ”{{column}}”. Jos se on väärin, vaihda rivit ja sarakkeet.',
  'problem.grid-width':
    'Riveillä on {{width}} solua eikä otsikoita. Kopioi myös otsikot; ilman niitä käyvät vain leveydet {{widths}}.',
  'recap.untitled': 'Tarina tähän asti',
  'recap.empty': 'Mitään ei ole vielä tapahtunut.',
  'recap.standing': 'Sankarien tilanne',
  'problem.with-choices': '{{reason}} Tähän käyvät {{valid}}.',
  'problem.nearest': 'Lähin kelvollinen sana on ”{{word}}”.',
  'problem.not-text':
    'Tämä ei näytä tekstiltä eikä .xlsx-työkirjalta. Jos se on tekstiä, valitse sen merkistö.',
  'problem.unknown-encoding': 'Merkistöä ”{{word}}” ei ole. Tavalliset ovat {{valid}}.',
  'problem.guessed-encoding':
    'Tiedosto ei ole Unicodea, ja se luettiin merkistöllä {{read}}. Jos kirjaimet ovat väärin, valitse toinen merkistö. Muut ovat {{others}}.',
  'problem.sample': '{{encoding}} (”{{text}}”)',
  'problem.lost-letters':
    'Yhtä kirjainta ei voi lukea, ja se näkyy merkkinä �. Valitse toinen merkistö tai korjaa tiedosto.',
  'problem.nameless-row': 'Riviltä puuttuu nimi.',
  'problem.species-added': 'Laji muuttaa tiedoston arvoja – {{line}}.',
  'problem.added-to': '{{name}}: {{changes}}',
  'problem.added-to-more': '{{more}} muuta',
  'problem.no-clock':
    'Tiedosto ei kerro, mitä sen kampanjan kello näytti. Jos se on toisesta kampanjasta, tarkista, kauanko näillä on heräämiseen tai paranemiseen: {{names}}.',
  'problem.wont-come-back':
    'Tätä tiedostoa ei voi tuoda kerralla. {{reason}} Vie vähemmän kerrallaan tai koko kampanja.',
  'problem.not-a-map':
    'Tämä ei ole Universal VTT -kartta. Vie kartta ohjelmastaan muodossa .dd2vtt, .df2vtt tai .uvtt.',
  'problem.broken-map':
    'Karttaa ei voi lukea JSON-muodossa: se on katkennut tai vioittunut. Vie tai lataa se uudelleen.',
  'problem.map-value': 'Tämä puuttuu tai ei ole sitä, mitä Universal VTT -kartassa tässä kuuluu olla.',
  'problem.map-picture': 'Kartan kuva on vioittunut. Vie tai lataa kartta uudelleen.',
  'problem.map-cell': 'Ruudun koko on luku väliltä {{least}}–{{most}}.',
  'problem.map-size':
    'Laudan kooksi tulisi {{width}} kertaa {{height}}, mutta sivujen on oltava väliltä 1–{{limit}}. Valitse toinen ruudun koko.',
  'problem.not-point':
    'Tähän kuuluu piste: kaksi lukua, kuten [4, 2.5]. Desimaalipilkku vaatii lainausmerkit, kuten [4, "2,5"].',
  'problem.not-points':
    'Tähän kuuluu vähintään {{limit}} pisteen luettelo, kukin muodossa [x, y]. Laske hakasulkeet.',
  'problem.no-board': 'Sijainti vaatii pelilaudan. Lisää ”board” ja sille ”width” ja ”height”.',
  'problem.map-values': 'Kartan seinissä, ovissa ja valoissa on yli {{limit}} arvoa. Vie siitä pienempi osa.',
  'problem.item-count':
    'Luku tekstissä ”{{word}}” voi olla määrä tai osa nimeä. Kirjoita määrä muodossa ”Nuoli ×12” tai pane nimi lainausmerkkeihin.',
  'problem.in-sheet': 'taulukko ”{{sheet}}”',
  'problem.in-cell': 'solu {{address}}',
  'problem.in-row': 'rivi {{address}}',
  'problem.in-column': 'sarake {{address}}',
  'problem.missing-row': 'Rivi ”{{word}}” puuttuu.',
  'problem.no-columns': 'Otsikoiden vieressä ei ole mitään.',
  'problem.heading-skipped': 'Riviä ei tunneta, ja se ohitetaan.',
  'problem.before-headings': 'Tämä on ennen otsikoita, ja se ohitetaan.',
  'problem.taken-for-names': 'Riviä ”nimi” ei ole, joten nimet luetaan riviltä ”{{word}}”.',
  'problem.cell.date':
    'Solussa on päivämäärä tai kellonaika ({{word}}). Muotoile solu tekstiksi ja kirjoita arvo uudelleen.',
  'problem.cell.error': 'Solussa on virhe ”{{word}}”. Korjaa kaava tai kirjoita arvo.',
  'problem.cell.unworked':
    'Tätä kaavaa ei ole laskettu. Avaa työkirja taulukkolaskentaohjelmassa, laske se uudelleen ja tallenna.',
  'problem.cell.merged': 'Solu on yhdistetty usean otsikon yli, ja se luetaan vain ensimmäisen kohdalle.',
  'problem.sheet.skipped':
    'Taulukossa ei ole hahmojen nimien ja ominaisuuksien otsikoita, joten se ohitetaan.',
  'problem.sheet.hidden':
    'Taulukko on piilotettu, ja sen hahmot ohitetaan. Tuo se näkyviin, jos haluat ne mukaan.',
  'problem.sheet.other-game': 'Toisen pelin hahmot ohitetaan.',
  'problem.sheet.no-side':
    'Näissä taulukoissa ei kerrota puolta, joten niiden hahmot ovat sankareita: {{sheets}}. Jos ne ovat vastustajia, anna taulukon nimeksi ”Vastustajat” tai lisää otsikko ”Puoli”.',
  'problem.workbook.no-roster':
    'Missään näkyvässä taulukossa ei ole hahmoluetteloa. Se tarvitsee otsikkorivin tai -sarakkeen, jossa on ”nimi” ja ominaisuudet.',
  'problem.workbook.too-large':
    'Työkirja on purettuna suurempi kuin {{limit}} Mt:n raja. Kopioi hahmot uuteen työkirjaan tai tallenna niiden taulukko CSV-muodossa.',
  'problem.workbook.understated':
    'Työkirja ei ole purettuna ilmoittamansa kokoinen, joten se on vioittunut tai ylittää {{limit}} Mt:n rajan. Tallenna se uudelleen tai tallenna taulukko CSV-muodossa.',
  'problem.too-many-cells': 'Täytettyjä soluja on yli {{limit}}. Kopioi hahmot uuteen työkirjaan.',
  'problem.workbook.too-intricate':
    'Työkirjassa on liikaa muuta kuin soluja. Kopioi hahmot uuteen työkirjaan.',
  'problem.workbook.damaged':
    'Työkirja on katkennut tai vioittunut. Tallenna se uudelleen .xlsx-muodossa tai tallenna taulukko CSV-muodossa.',
  'problem.workbook.password': 'Työkirjalla on salasana. Tallenna siitä kopio ilman salasanaa.',
  'problem.workbook.other-kind':
    'Tämä ei ole .xlsx-työkirja. Jos se on muuta muotoa, kuten .xls, .ods tai Numbers, tallenna se ensin .xlsx- tai CSV-muodossa.',
} satisfies Translation<typeof en>;
