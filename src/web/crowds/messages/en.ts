export default {
  'crowd.standing': '{{standing}} of {{of}} standing',
  'crowd.more': '{{more}} more',
};
