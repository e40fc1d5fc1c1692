<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gamenight-league">
    <comment>Game Night league</comment>
    <comment xml:lang="fr">Ligue Game Night</comment>
    <sub-class-of type="application/json"/>
    <icon name="gamenight"/>
    <glob pattern="*.gnleague"/>
  </mime-type>
  <mime-type type="application/x-gamenight-character">
    <comment>Game Night character</comment>
    <comment xml:lang="fr">Personnage Game Night</comment>
    <sub-class-of type="application/json"/>
    <icon name="gamenight"/>
    <glob pattern="*.gncharacter"/>
  </mime-type>
  <mime-type type="application/x-gamenight-replay">
    <comment>Game Night slalom replay</comment>
    <comment xml:lang="fr">Descente de slalom Game Night</comment>
    <sub-class-of type="application/json"/>
    <icon name="gamenight"/>
    <glob pattern="*.gnreplay"/>
  </mime-type>
</mime-info>
