export default {
  'crowd.standing': '{{standing}} av {{of}} på benen',
  'crowd.more': '{{more}} till',
};
