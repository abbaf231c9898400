import type { Wordings } from '../../../engine/text.ts';

export default {
  'items.trauma-kit': ['Trauma kit', 'Traumaväska', 'Traumapakkaus'],
  'items.flash-grenade': ['Flash grenade', 'Chockgranat', 'Tainnutuskranaatti'],
  'items.torch': ['Torch', 'Ficklampa', 'Taskulamppu'],
  'items.rope': ['Rope', 'Rep', 'Köysi'],
  'items.light-magazine': ['Light pistol magazine', 'Magasin till lätt pistol', 'Kevyen pistoolin lipas'],
  'items.medium-magazine': [
    'Medium pistol magazine',
    'Magasin till medeltung pistol',
    'Keskiraskaan pistoolin lipas',
  ],
  'items.heavy-magazine': ['Heavy pistol magazine', 'Magasin till tung pistol', 'Raskaan pistoolin lipas'],
  'items.smg-magazine': ['Submachine gun magazine', 'Magasin till kulsprutepistol', 'Konepistoolin lipas'],
  'items.rifle-magazine': ['Assault rifle magazine', 'Magasin till automatkarbin', 'Rynnäkkökiväärin lipas'],
  'items.shotgun-shell': ['Shotgun shell', 'Hagelpatron', 'Haulikon patruuna'],
  'items.hand-grenade': ['Hand grenade', 'Spränghandgranat', 'Käsikranaatti'],
  'items.crowbar': ['Crowbar', 'Kofot', 'Sorkkarauta'],
  'items.handcuffs': ['Handcuffs', 'Handbojor', 'Käsiraudat'],
  'items.lockpicks': ['Lockpicks', 'Dyrkar', 'Tiirikat'],
  'items.walkie-talkie': ['Walkie-talkie', 'Komradio', 'Radiopuhelin'],
  'items.binoculars': ['Binoculars', 'Kikare', 'Kiikarit'],
  'items.gas-mask': ['Gas mask', 'Skyddsmask', 'Kaasunaamari'],
  'items.night-goggles': ['Night-vision goggles', 'Mörkerglasögon', 'Pimeänäkölasit'],
  'items.phone': ['Phone', 'Mobil', 'Puhelin'],
} satisfies Wordings;
