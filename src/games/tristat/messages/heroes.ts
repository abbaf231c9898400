import type { Wordings } from '../../../engine/text.ts';

// oxfmt-ignore
export default {
  'maker.ask.origin': ['What were you before?', 'Vad var du förut?', 'Mikä olit ennen?'],

  'origin.police': ['Police officer', 'Polis', 'Poliisi'],
  'origin.police.about': ['Asks the right questions', 'Ställer rätt frågor', 'Kysyy oikeat kysymykset'],
  'origin.soldier': ['Soldier', 'Soldat', 'Sotilas'],
  'origin.soldier.about': ['Runs in when others run out', 'Går in när andra flyr', 'Menee sisään, kun muut pakenevat'],
  'origin.scientist': ['Scientist', 'Forskare', 'Tutkija'],
  'origin.scientist.about': ['Wants an explanation', 'Vill ha en förklaring', 'Haluaa selityksen'],
  'origin.reporter': ['Reporter', 'Journalist', 'Toimittaja'],
  'origin.reporter.about': ['Gets people talking', 'Får folk att prata', 'Saa ihmiset puhumaan'],
  'origin.mechanic': ['Mechanic', 'Mekaniker', 'Mekaanikko'],
  'origin.mechanic.about': ['Drives anything on wheels', 'Kör allt som har hjul', 'Ajaa mitä tahansa'],
  'origin.farmer': ['Farmer', 'Bonde', 'Maanviljelijä'],
  'origin.farmer.about': ['Knows the woods at night', 'Hittar i skogen om natten', 'Tuntee öisen metsän'],

  'role.marksman': ['Sharpshooter', 'Prickskytt', 'Tarkka-ampuja'],
  'role.marksman.about': ['One shot, from far away', 'Ett skott, på långt håll', 'Yksi laukaus, kaukaa'],
  'role.guardian': ['Guardian', 'Beskyddare', 'Suojelija'],
  'role.guardian.about': ['First through the door', 'Först in genom dörren', 'Ensimmäisenä ovesta'],
  'role.brawler': ['Brawler', 'Slagskämpe', 'Tappelija'],
  'role.brawler.about': ['Settles it up close', 'Gör upp på nära håll', 'Hoitaa asiat lähietäisyydeltä'],
  'role.medic': ['Medic', 'Sjukvårdare', 'Ensihoitaja'],
  'role.medic.about': ['Keeps the team alive', 'Håller gruppen vid liv', 'Pitää ryhmän hengissä'],
  'role.sleuth': ['Sleuth', 'Spanare', 'Etsivä'],
  'role.sleuth.about': ['Gets in, and finds the clue', 'Tar sig in och hittar spåret', 'Pääsee sisään ja löytää vihjeen'],
  'role.psychic': ['Psychic', 'Medium', 'Näkijä'],
  'role.psychic.about': ['Dazzles foes, and wards friends', 'Bländar fiender, värnar vänner', 'Sokaisee viholliset, varjelee ystävät'],

  'talent.gun-combat': ['shooting straight', 'skjuta prick', 'ampumaan tarkasti'],
  'talent.melee-attack': ['hitting hard', 'slå hårt', 'lyömään lujaa'],
  'talent.unarmed-attack': ['wrestling', 'brottas', 'painimaan'],
  'talent.medical': ['treating wounds', 'vårda sår', 'hoitamaan haavoja'],
  'talent.driving': ['driving', 'köra bil', 'ajamaan'],
  'talent.sneaking': ['sneaking', 'smyga', 'hiipimään'],
  'talent.investigating': ['finding clues', 'hitta ledtrådar', 'löytämään vihjeitä'],
  'talent.climbing': ['climbing', 'klättra', 'kiipeämään'],
  'talent.noticing': ['spotting things', 'få syn på saker', 'huomaamaan asioita'],
  'talent.persuading': ['talking others round', 'övertala andra', 'suostuttelemaan'],
} satisfies Wordings;
