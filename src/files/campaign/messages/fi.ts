import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'problem.newer-version':
    'Tämä on tallennettu uudemmalla Rollunderilla (muoto {{version}}; tämä lukee enintään muotoa {{newest}}). Päivitä Rollunder, niin voit avata sen.',
  'problem.not-a-campaign':
    'Tämä ei ole Rollunderista viety kampanja. Jos se on tekstieditorilla tallennettu kampanja, tallenna se uudelleen UTF-8-muodossa.',
  'problem.cut-off': 'Tiedosto katkeaa kesken. Vie tai kopioi se uudelleen.',
  'problem.broken-json': 'Tiedosto on vioittunut: se ei ole enää kelvollista JSONia.',
  'problem.damaged': 'Tiedosto on vioittunut kohdasta ”{{part}}”.',
  'problem.campaign-encoding':
    'Tiedosto ei ole enää UTF-8-muodossa. Vie se uudelleen, tai tallenna se UTF-8:na.',
  'problem.part-too-large': 'Kampanjan tila tai jokin sen toiminnoista on liian suuri luettavaksi.',
  'campaign.undo-ends':
    'Kampanjan ”{{name}}” loki on tallella, mutta toimintaa {{number}} ja sitä aiempia ei voi kumota.',
  'campaign.damaged-entries_one':
    'Kampanjassa ”{{name}}” on vioittunut toiminta, joka on merkitty lokiin. Se voi löytyä varmuuskopiosta.',
  'campaign.damaged-entries_other':
    'Kampanjassa ”{{name}}” on {{count}} vioittunutta toimintaa, jotka on merkitty lokiin. Ne voivat löytyä varmuuskopiosta.',
  'picture.empty': 'Tiedosto on tyhjä.',
  'picture.foreign': 'Tämä ei ole PNG-, JPEG- eikä WebP-kuva.',
  'picture.heic': 'Tämä on HEIC-kuva. Tallenna se ensin JPEG-muodossa.',
  'picture.cut-off': 'Kuva katkeaa kesken. Kopioi se uudelleen.',
  'picture.broken': 'Kuva on vioittunut.',
  'picture.unreadable': 'Tiedostoa ei voitu lukea. Valitse se uudelleen.',
  'picture.undecodable': 'Kuva on vioittunut tai liian suuri tällä laitteella avattavaksi.',
  'picture.too-heavy': 'Kuva on suurempi kuin {{limit}} Mt.',
  'picture.too-many-pixels': 'Kuva on {{width}} × {{height}} pikseliä, ja raja on {{limit}} megapikseliä.',
  'picture.too-long': 'Kuva on {{width}} × {{height}} pikseliä, ja sivun raja on {{limit}}.',
  'picture.wrong-id': 'Kuvaa on muutettu tai se on vioittunut: se ei enää vastaa tarkistussummaansa.',
  'picture.has-metadata': 'Kuvassa on metatietoja. Lisää se sovelluksessa, joka poistaa ne.',
  'picture.missing': 'Sellaista kuvaa ei ole.',
  'picture.campaign-full':
    'Kampanjaan mahtuu enintään {{pictures}} kuvaa, yhteensä {{megabytes}} Mt. Myös ne lasketaan, jotka saa takaisin kumoamalla.',
  'problem.zip.damaged': 'Zip-tiedosto on vioittunut. Vie tai kopioi se uudelleen.',
  'problem.zip.encrypted': 'Zip-tiedostolla on salasana. Pura se ja pakkaa se uudelleen ilman salasanaa.',
  'problem.zip.method':
    'Zip-tiedosto on pakattu harvinaisella menetelmällä. Pura se ja pakkaa se uudelleen tavallisella Deflatella.',
  'problem.zip.no-campaign':
    'Tämä zip-tiedosto ei ole Rollunderista viety kampanja: siinä ei ole tiedostoa campaign.json.',
  'problem.zip.several': 'Zip-tiedostossa on useita kampanjoita. Pakkaa jokainen erikseen.',
  'problem.zip.too-large': 'Zip-tiedosto on suurempi kuin {{limit}} Mt.',
  'problem.zip.too-many-files': 'Zip-tiedostossa on yli {{limit}} tiedostoa.',
  'problem.zip.bomb': 'Zip-tiedosto purkautuisi paljon suuremmaksi kuin sen kokoinen kampanja.',
  'problem.zip.picture': '”{{name}}” zip-tiedostossa: {{reason}} Loput voi tuoda ilman sitä.',
  'problem.zip.no-room': 'Zip-tiedostoa ei voi säilyttää lukemisen ajan kansiossa {{folder}} ({{cause}}).',
  'problem.is-an-adventure': 'Tämä on seikkailu. Avaa kampanja ja tuo se kohdassa Hahmot › Seikkailut.',
  'problem.adventure.is-a-campaign': 'Tämä on kokonainen kampanja. Tuo se aloitusnäytöllä.',
  'problem.adventure.foreign': 'Tämä ei ole Rollunderista viety seikkailu.',
  'problem.adventure.several': 'Zip-tiedostossa on useita seikkailuja. Pakkaa jokainen erikseen.',
  'problem.adventure.unpacked': 'Zip-tiedosto olisi purettuna yli {{limit}} Mt.',
  'problem.adventure.too-long':
    'Tekstejä, pelilautoja ja taulukkorivejä on yli {{limit}} Mt. Jaa seikkailu kahdeksi.',
  'problem.adventure.within': 'Kohdassa ”{{name}}”: {{reason}}',
  'problem.adventure.no-room': 'Kampanjaan mahtuu enintään {{limit}} seikkailua. Poista ensin jokin.',
  'problem.adventure.table-full': 'Taulukkoon ”{{table}}” tulisi yli {{limit}} riviä.',
  'campaign.missing-pictures_one':
    'Kampanjasta ”{{name}}” puuttuu kuva, mutta sitä voi pelata ilmankin. Kuvat kulkevat viedyssä zip-tiedostossa, eivät pelkässä JSONissa.',
  'campaign.missing-pictures_other':
    'Kampanjasta ”{{name}}” puuttuu {{count}} kuvaa, mutta sitä voi pelata ilmankin. Kuvat kulkevat viedyssä zip-tiedostossa, eivät pelkässä JSONissa.',
  'campaign.no-pictures': 'jätä kuvat pois, jolloin tiedosto on JSONia eikä koskaan zip',
  'campaign.zip-to-terminal':
    'Kampanjassa on kuvia, joten sen tiedosto on zip. Tallenna se valitsimella --out, tai käytä valitsinta --no-pictures.',
  'campaign.written-as.zip':
    '{{file}} on zip-tiedosto, koska kampanjassa on kuvia. Valitsin --no-pictures antaa JSONia.',
  'campaign.written-as.json': '{{file}} on JSONia eikä zip, koska siinä ei ole kuvia.',
} satisfies Translation<typeof en>;
