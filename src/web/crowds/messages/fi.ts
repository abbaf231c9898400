export default {
  'crowd.standing': '{{standing}}/{{of}} pystyssä',
  'crowd.more': '{{more}} lisää',
};
