import type { WordList } from './word-list.ts';

export const BELONGINGS: WordList = {
  words: {
    items: ['Items', 'Saker', 'Esineet'],
    cash: ['Cash', 'Kontanter', 'Käteinen'],
    purse: ['Purse', 'Kassa', 'Kassa'],
    price: ['Price', 'Pris', 'Hinta'],
    for: ['Ammunition for', 'Ammunition till', 'Ammukset aseeseen'],

    // Rows
    'healing-herb': ['Healing herb', 'Läkeört', 'Parantava yrtti'],
    puffball: ['Puffball', 'Röksvamp', 'Tuhkelo'],
    lantern: ['Lantern', 'Lykta', 'Lyhty'],
    rope: ['Rope', 'Rep', 'Köysi'],
    'trauma-kit': ['Trauma kit', 'Traumaväska', 'Traumapakkaus'],
    'flash-grenade': ['Flash grenade', 'Chockgranat', 'Tainnutuskranaatti'],
    torch: ['Torch', 'Ficklampa', 'Taskulamppu'],
  },
  idOnly: '',
  strays: {},
};
