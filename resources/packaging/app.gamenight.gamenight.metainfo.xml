<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.gamenight.gamenight</id>
  <name>Game Night</name>
  <summary>Bowling scores, role-playing characters and a ski slalom</summary>
  <summary xml:lang="fr">Scores de bowling, personnages de jeu de rôle et slalom à ski</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-4.0</project_license>
  <description>
    <p>Game Night brings three pastimes together in one window. It needs no account and no network.</p>
    <p xml:lang="fr">Game Night réunit trois loisirs dans une seule fenêtre, sans compte et sans réseau.</p>
    <ul>
      <li>A bowling scoresheet on which a club keeps its games, statistics and league</li>
      <li xml:lang="fr">Une feuille de marque de bowling où un club tient ses parties, ses statistiques et sa ligue</li>
      <li>A character builder that prints a finished sheet, with dice that know their exact odds</li>
      <li xml:lang="fr">Un créateur de personnages qui imprime une fiche complète, avec des dés et leurs probabilités exactes</li>
      <li>A slalom with fair courses, ghosts and a party mode</li>
      <li xml:lang="fr">Un slalom aux parcours équitables, avec des fantômes et un mode à plusieurs</li>
    </ul>
  </description>
  <launchable type="desktop-id">gamenight.desktop</launchable>
  <provides>
    <binary>gamenight</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
