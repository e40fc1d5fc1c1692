<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Ability</name>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Str</source>
        <translation>For</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Dextérité</translation>
    </message>
    <message>
        <source>Dex</source>
        <translation>Dex</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Constitution</translation>
    </message>
    <message>
        <source>Con</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligence</translation>
    </message>
    <message>
        <source>Int</source>
        <translation>Int</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Sagesse</translation>
    </message>
    <message>
        <source>Wis</source>
        <translation>Sag</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisme</translation>
    </message>
    <message>
        <source>Cha</source>
        <translation>Cha</translation>
    </message>
</context>
<context>
    <name>Alignment</name>
    <message>
        <source>Lawful Good</source>
        <translation>Loyal bon</translation>
    </message>
    <message>
        <source>Neutral Good</source>
        <translation>Neutre bon</translation>
    </message>
    <message>
        <source>Chaotic Good</source>
        <translation>Chaotique bon</translation>
    </message>
    <message>
        <source>Lawful Neutral</source>
        <translation>Loyal neutre</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Chaotic Neutral</source>
        <translation>Chaotique neutre</translation>
    </message>
    <message>
        <source>Lawful Evil</source>
        <translation>Loyal mauvais</translation>
    </message>
    <message>
        <source>Neutral Evil</source>
        <translation>Neutre mauvais</translation>
    </message>
    <message>
        <source>Chaotic Evil</source>
        <translation>Chaotique mauvais</translation>
    </message>
</context>
<context>
    <name>AttackParts</name>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n attaque</numerusform>
            <numerusform>%n attaques</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>There is nothing to back up yet.</source>
        <translation>Il n’y a encore rien à sauvegarder.</translation>
    </message>
    <message>
        <source>%1 holds games that the club does not, so it was kept. Choose another name.</source>
        <translation>%1 contient des parties que le club n’a pas&#xa0;: ce fichier a donc été conservé. Choisissez un autre nom.</translation>
    </message>
</context>
<context>
    <name>BowlingCommands</name>
    <message>
        <source>The scoring rules; standard unless given</source>
        <translation>Le mode de comptage&#xa0;; standard par défaut</translation>
    </message>
    <message>
        <source>Give the league&apos;s name with --league.</source>
        <translation>Donnez le nom de la ligue avec --league.</translation>
    </message>
</context>
<context>
    <name>BowlingRules</name>
    <message>
        <source>Current-frame scoring</source>
        <translation>Comptage par carreau</translation>
    </message>
    <message>
        <source>Nine-pin no-tap</source>
        <translation>No-tap à neuf quilles</translation>
    </message>
    <message>
        <source>Standard scoring</source>
        <translation>Comptage classique</translation>
    </message>
</context>
<context>
    <name>BowlingStatistics</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>How many times out of how many chances.</extracomment>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>CharacterReport</name>
    <message>
        <source>Rules: %1, CC BY 4.0.</source>
        <extracomment>%1 is &quot;SRD 5.1&quot; or &quot;SRD 5.2&quot;.</extracomment>
        <translation>Règles&#xa0;: %1, CC BY 4.0.</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>A group of adventurers.</extracomment>
        <translation>Groupe</translation>
    </message>
</context>
<context>
    <name>ClubChange</name>
    <message>
        <source>Nothing was changed, because these games or bowlers have been worked on since. File &gt; Restore a backup takes the whole club back.</source>
        <translation>Rien n’a été changé, car ces parties ou ces joueurs ont été modifiés depuis. Fichier &gt; Restaurer une sauvegarde ramène tout le club en arrière.</translation>
    </message>
</context>
<context>
    <name>Coin</name>
    <message>
        <source>cp</source>
        <translation>pc</translation>
    </message>
    <message>
        <source>sp</source>
        <translation>pa</translation>
    </message>
    <message>
        <source>ep</source>
        <translation>pe</translation>
    </message>
    <message>
        <source>gp</source>
        <translation>po</translation>
    </message>
    <message>
        <source>pp</source>
        <translation>pp</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>There is no option --%1 here.</source>
        <translation>L’option --%1 n’existe pas ici.</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 ne prend pas de valeur.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 attend une valeur.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 attend un nombre entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>The folder that holds all that is stored</source>
        <translation>Le dossier qui contient tout ce qui est enregistré</translation>
    </message>
    <message>
        <source>The language, in place of the system&apos;s</source>
        <translation>La langue, à la place de celle du système</translation>
    </message>
    <message>
        <source>The same seed gives the same dice and course</source>
        <translation>Une même graine donne les mêmes dés et le même parcours</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 est obligatoire.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 attend une valeur parmi %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Print one JSON document, for a program to read</source>
        <translation>Afficher un seul document JSON, destiné à un programme</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Put quotes round a text that holds spaces.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop. Mettez entre guillemets un texte qui contient des espaces.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>Usage: gamenight %1 [options]</source>
        <translation>Utilisation&#xa0;: gamenight %1 [options]</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” must be followed by one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être suivi de l’un de ces mots&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Impossible d’écrire le résultat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>Ajoutez --help pour voir le mode d’emploi.</translation>
    </message>
    <message>
        <source>Replace the file if it exists</source>
        <translation>Remplacer le fichier s’il existe</translation>
    </message>
    <message>
        <source>--%1 would replace %2, which this command reads.</source>
        <translation>--%1 remplacerait %2, que cette commande lit.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>ExportWords</name>
    <message>
        <source>“%1” is not a rule that a league can have.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une règle de ligue possible.</translation>
    </message>
</context>
<context>
    <name>FileKind</name>
    <message>
        <source>Leagues</source>
        <translation>Ligues</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Slalom replays</source>
        <translation>Descentes de slalom</translation>
    </message>
</context>
<context>
    <name>GameEdits</name>
    <message>
        <source>“%1” is not a score: scores run from 0 to 300.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un score&#xa0;: un score va de 0 à 300.</translation>
    </message>
    <message>
        <source>Type a score.</source>
        <translation>Tapez un score.</translation>
    </message>
    <message>
        <source>A game has only one score.</source>
        <translation>Une partie n’a qu’un score.</translation>
    </message>
</context>
<context>
    <name>GameRecord</name>
    <message>
        <source>undated</source>
        <translation>sans date</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>GiveHomebrew</name>
    <message>
        <source>“%1” does not suit this character’s class, level or edition.</source>
        <translation>«&#xa0;%1&#xa0;» ne convient pas à la classe, au niveau ou à l’édition de ce personnage.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Ability score</source>
        <translation>Valeur de caractéristique</translation>
    </message>
    <message>
        <source>ability score|ability increase|</source>
        <translation>valeur de caractéristique|valeurs de caractéristique|augmentation de caractéristique|augmentations de caractéristique|</translation>
    </message>
    <message>
        <source>One of six measures of a character, mostly from 8 to 20. What you add to rolls is its modifier.</source>
        <translation>L’une des six mesures d’un personnage, le plus souvent de 8 à 20. C’est son modificateur que l’on ajoute aux jets.</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>modifier|</source>
        <translation>modificateur|</translation>
    </message>
    <message>
        <source>What a score adds to a roll: +0 at 10, and 1 more for every 2 points above.</source>
        <translation>Ce qu’une valeur ajoute à un jet&#xa0;: +0 à 10, et 1 de plus tous les 2 points au-dessus.</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>proficiency|proficiencies|proficient|</source>
        <translation>maîtrise|</translation>
    </message>
    <message>
        <source>Training in a skill, a save, a tool or a weapon. It adds your proficiency bonus to the roll.</source>
        <translation>Un entraînement à une compétence, une sauvegarde, un outil ou une arme. Il ajoute votre bonus de maîtrise au jet.</translation>
    </message>
    <message>
        <source>Expertise</source>
        <translation>Expertise</translation>
    </message>
    <message>
        <source>expertise|</source>
        <translation>expertise|</translation>
    </message>
    <message>
        <source>Your proficiency bonus counts twice for that skill.</source>
        <translation>Votre bonus de maîtrise compte double pour cette compétence.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>skill|</source>
        <translation>compétence|</translation>
    </message>
    <message>
        <source>Something you can try, such as climbing or lying. Roll a d20 and add its bonus.</source>
        <translation>Une chose que l’on peut tenter, comme grimper ou mentir. Lancez un d20 et ajoutez son bonus.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>check|</source>
        <translation>test|</translation>
    </message>
    <message>
        <source>A d20 plus a bonus, rolled to see whether what you try succeeds.</source>
        <translation>Un d20 plus un bonus, lancé pour savoir si ce que vous tentez réussit.</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Jet de sauvegarde</translation>
    </message>
    <message>
        <source>saving throw|save|</source>
        <translation>sauvegarde|JS|</translation>
    </message>
    <message>
        <source>A d20 plus a bonus, rolled to resist a spell, a trap or a poison.</source>
        <translation>Un d20 plus un bonus, lancé pour résister à un sort, un piège ou un poison.</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>DD</translation>
    </message>
    <message>
        <source>DC|</source>
        <translation>DD|</translation>
    </message>
    <message>
        <source>Difficulty class: the total that a roll must reach. Foes roll against yours to resist your magic.</source>
        <translation>Degré de difficulté&#xa0;: le total qu’un jet doit atteindre. Vos ennemis doivent atteindre le vôtre pour résister à votre magie.</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>armour class|AC|</source>
        <translation>classe d’armure|CA|</translation>
    </message>
    <message>
        <source>The total that an attack roll must reach to hit you.</source>
        <translation>Le total qu’un jet d’attaque doit atteindre pour vous toucher.</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>hit point|</source>
        <translation>point de vie|points de vie|PV|</translation>
    </message>
    <message>
        <source>How much harm you can take. At 0 you fall unconscious.</source>
        <translation>Les dégâts que vous pouvez encaisser. À 0, vous tombez inconscient.</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Points de vie temporaires</translation>
    </message>
    <message>
        <source>temporary hit point|</source>
        <translation>points de vie temporaires|PV temporaires|</translation>
    </message>
    <message>
        <source>A buffer that is lost before your own hit points. Two never add up.</source>
        <translation>Une réserve perdue avant vos propres points de vie. Deux réserves ne s’additionnent jamais.</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>hit dice|hit die|</source>
        <translation>dé de vie|dés de vie|</translation>
    </message>
    <message>
        <source>One die for each level. It sets your hit points, and you roll it to heal in a short rest.</source>
        <translation>Un dé par niveau. Il fixe vos points de vie, et vous le lancez pour guérir lors d’un repos court.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>initiative|</source>
        <translation>initiative|</translation>
    </message>
    <message>
        <source>Rolled as a fight starts: the highest acts first.</source>
        <translation>Se lance au début d’un combat&#xa0;: le plus haut agit en premier.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>speed|</source>
        <translation>vitesse|</translation>
    </message>
    <message>
        <source>How far you can move on each of your turns.</source>
        <translation>La distance que vous pouvez parcourir à chacun de vos tours.</translation>
    </message>
    <message>
        <source>Passive perception</source>
        <translation>Perception passive</translation>
    </message>
    <message>
        <source>passive perception|</source>
        <translation>perception passive|</translation>
    </message>
    <message>
        <source>What you notice without looking for it. The game master uses it with no roll.</source>
        <translation>Ce que vous remarquez sans chercher. Le meneur de jeu s’en sert sans jet.</translation>
    </message>
    <message>
        <source>Attack roll</source>
        <translation>Jet d’attaque</translation>
    </message>
    <message>
        <source>to hit|attack roll|spell attack|ranged attack|melee attack|</source>
        <translation>pour toucher|jet d’attaque|jets d’attaque|attaque de sort|attaque à distance|attaque au corps à corps|</translation>
    </message>
    <message>
        <source>A d20 plus this bonus. It hits if it reaches the target’s armour class.</source>
        <translation>Un d20 plus ce bonus. Il touche s’il atteint la classe d’armure de la cible.</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>Critique</translation>
    </message>
    <message>
        <source>critical|</source>
        <translation>critique|</translation>
    </message>
    <message>
        <source>A 20 on the attack’s die. It always hits, and its damage dice are rolled twice.</source>
        <translation>Un 20 au dé d’attaque. Il touche toujours, et ses dés de dégâts sont lancés deux fois.</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>advantage|</source>
        <translation>avantage|</translation>
    </message>
    <message>
        <source>Roll two d20s and keep the higher.</source>
        <translation>Lancez deux d20 et gardez le meilleur.</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>disadvantage|</source>
        <translation>désavantage|</translation>
    </message>
    <message>
        <source>Roll two d20s and keep the lower.</source>
        <translation>Lancez deux d20 et gardez le moins bon.</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Action bonus</translation>
    </message>
    <message>
        <source>bonus action|</source>
        <translation>action bonus|</translation>
    </message>
    <message>
        <source>A quick extra on your turn, besides your action. You have one a turn.</source>
        <translation>Un geste rapide à votre tour, en plus de votre action. Vous en avez une par tour.</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>reaction|</source>
        <translation>réaction|</translation>
    </message>
    <message>
        <source>An answer to something, even on another’s turn. You have one until your next turn.</source>
        <translation>Une réponse à un événement, même au tour d’un autre. Vous en avez une jusqu’à votre prochain tour.</translation>
    </message>
    <message>
        <source>Opportunity attack</source>
        <translation>Attaque d’opportunité</translation>
    </message>
    <message>
        <source>opportunity attack|</source>
        <translation>attaque d’opportunité|attaques d’opportunité|</translation>
    </message>
    <message>
        <source>A melee attack, as a reaction, on a foe that leaves your reach.</source>
        <translation>Une attaque au corps à corps, en réaction, contre un ennemi qui quitte votre allonge.</translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>Sort mineur</translation>
    </message>
    <message>
        <source>cantrip|</source>
        <translation>sort mineur|sorts mineurs|</translation>
    </message>
    <message>
        <source>A small spell that you can cast as often as you like, with no slot.</source>
        <translation>Un petit sort que vous lancez autant que vous voulez, sans emplacement.</translation>
    </message>
    <message>
        <source>Spell slot</source>
        <translation>Emplacement de sort</translation>
    </message>
    <message>
        <source>slot|</source>
        <translation>emplacement|</translation>
    </message>
    <message>
        <source>Casting a spell spends one slot of its level or higher. Slots come back with rest.</source>
        <translation>Lancer un sort dépense un emplacement de son niveau ou plus. Le repos les rend.</translation>
    </message>
    <message>
        <source>Pact slot</source>
        <translation>Emplacement de pacte</translation>
    </message>
    <message>
        <source>pact slot|pact magic|</source>
        <translation>emplacement de pacte|emplacements de pacte|magie de pacte|</translation>
    </message>
    <message>
        <source>A warlock’s slots: few, all of one level, and back after a short rest.</source>
        <translation>Les emplacements d’un occultiste&#xa0;: rares, tous du même niveau, et rendus par un repos court.</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Préparé</translation>
    </message>
    <message>
        <source>prepared|</source>
        <translation>préparé|</translation>
    </message>
    <message>
        <source>The spells that you have ready to cast.</source>
        <translation>Les sorts que vous êtes prêt à lancer.</translation>
    </message>
    <message>
        <source>V, S, M</source>
        <translation>V, S, M</translation>
    </message>
    <message>
        <source>V, S|V, M|S, M|· V|· S|component|</source>
        <translation>V, S|V, M|S, M|· V|· S|composante|</translation>
    </message>
    <message>
        <source>What casting needs: words spoken (V), a free hand (S), a material or a focus (M).</source>
        <translation>Ce qu’exige l’incantation&#xa0;: des paroles (V), une main libre (S), un objet ou un focaliseur (M).</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>concentration|</source>
        <translation>concentration|</translation>
    </message>
    <message>
        <source>You keep one such spell going at a time. Damage can end it: make a Constitution save.</source>
        <translation>Vous maintenez un seul de ces sorts à la fois. Des dégâts peuvent y mettre fin&#xa0;: faites une sauvegarde de Constitution.</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Rituel</translation>
    </message>
    <message>
        <source>ritual|</source>
        <translation>rituel|</translation>
    </message>
    <message>
        <source>It can be cast with no slot, if you take 10 minutes more.</source>
        <translation>Se lance sans emplacement, en prenant 10 minutes de plus.</translation>
    </message>
    <message>
        <source>Short rest</source>
        <translation>Repos court</translation>
    </message>
    <message>
        <source>short rest|short or long rest|</source>
        <translation>repos court|</translation>
    </message>
    <message>
        <source>An hour’s pause, in which you can spend hit dice to heal.</source>
        <translation>Une pause d’une heure, où vous pouvez dépenser des dés de vie pour guérir.</translation>
    </message>
    <message>
        <source>Long rest</source>
        <translation>Repos long</translation>
    </message>
    <message>
        <source>long rest|</source>
        <translation>repos long|court ou long|</translation>
    </message>
    <message>
        <source>Eight hours, mostly asleep. Hit points, slots and uses come back.</source>
        <translation>Huit heures, surtout de sommeil. Points de vie, emplacements et utilisations reviennent.</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Résistance</translation>
    </message>
    <message>
        <source>resistance|resist|</source>
        <translation>résistance|</translation>
    </message>
    <message>
        <source>You take half of that kind of damage.</source>
        <translation>Vous subissez la moitié de ce type de dégâts.</translation>
    </message>
    <message>
        <source>Darkvision</source>
        <translation>Vision dans le noir</translation>
    </message>
    <message>
        <source>darkvision|</source>
        <translation>vision dans le noir|</translation>
    </message>
    <message>
        <source>You see in the dark, in shades of grey, up to that distance.</source>
        <translation>Vous voyez dans le noir, en nuances de gris, jusqu’à cette distance.</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Don</translation>
    </message>
    <message>
        <source>feat|</source>
        <translation>don|</translation>
    </message>
    <message>
        <source>A special talent, apart from your class.</source>
        <translation>Un talent particulier, en dehors de votre classe.</translation>
    </message>
    <message>
        <source>Subclass</source>
        <translation>Sous-classe</translation>
    </message>
    <message>
        <source>subclass|</source>
        <translation>sous-classe|</translation>
    </message>
    <message>
        <source>A speciality within your class, which brings features as you gain levels.</source>
        <translation>Une spécialité de votre classe, qui apporte des aptitudes au fil des niveaux.</translation>
    </message>
    <message>
        <source>Attunement</source>
        <translation>Harmonisation</translation>
    </message>
    <message>
        <source>attunement|attuned|attune|</source>
        <translation>harmonisation|harmonisé|</translation>
    </message>
    <message>
        <source>A bond, made in a short rest, that some magic items need to work. Most characters can hold three.</source>
        <translation>Un lien, noué lors d’un repos court, dont certains objets magiques ont besoin. On en a d’ordinaire trois au plus.</translation>
    </message>
    <message>
        <source>Weapon mastery</source>
        <translation>Botte d’arme</translation>
    </message>
    <message>
        <source>mastery|masteries|</source>
        <translation>botte|</translation>
    </message>
    <message>
        <source>A trick that a kind of weapon gives to those who have studied it.</source>
        <translation>Une astuce qu’un type d’arme offre à ceux qui l’ont étudiée.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>finesse|</source>
        <translation>finesse|</translation>
    </message>
    <message>
        <source>The weapon uses Strength or Dexterity, whichever is better.</source>
        <translation>L’arme utilise la Force ou la Dextérité, selon la meilleure.</translation>
    </message>
    <message>
        <source>Versatile</source>
        <translation>Polyvalente</translation>
    </message>
    <message>
        <source>versatile|</source>
        <translation>polyvalente|</translation>
    </message>
    <message>
        <source>The weapon deals more when held in two hands.</source>
        <translation>L’arme inflige davantage quand on la tient à deux mains.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Facteur de puissance</translation>
    </message>
    <message>
        <source>challenge|</source>
        <translation>facteur de puissance|FP|</translation>
    </message>
    <message>
        <source>How dangerous a creature is. At 1, it is a fair fight for four beginners.</source>
        <translation>Le danger d’une créature. À 1, c’est un combat équitable pour quatre débutants.</translation>
    </message>
</context>
<context>
    <name>GuidedPath</name>
    <message>
        <source>Arrange the scores</source>
        <translation>Répartir les valeurs</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A heading in a character&apos;s notes, then its text.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Its text was not in the file.</source>
        <translation>Son texte n’était pas dans le fichier.</translation>
    </message>
    <message>
        <source>The file does not say, so choose</source>
        <translation>Le fichier ne le dit pas&#xa0;: à vous de choisir</translation>
    </message>
    <message>
        <source>Proficient here, and not in the file</source>
        <translation>Maîtrisé ici, mais pas dans le fichier</translation>
    </message>
    <message>
        <source>Kept as text: apply these yourself</source>
        <translation>Gardé en texte&#xa0;: à appliquer vous-même</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Non importé</translation>
    </message>
    <message>
        <source>More than our rules give, so kept as extras</source>
        <translation>En plus de ce que donnent nos règles, donc gardé en extra</translation>
    </message>
    <message>
        <source>Not in our rules, so now this character’s homebrew</source>
        <translation>Absent de nos règles, donc devenu contenu maison de ce personnage</translation>
    </message>
</context>
<context>
    <name>ItemVariant</name>
    <message>
        <source>+%1 %2</source>
        <extracomment>A magic weapon or armour: &quot;+1 Longsword&quot;. %1 is the bonus, and %2 the item.</extracomment>
        <translation>%2 +%1</translation>
    </message>
</context>
<context>
    <name>LeagueFile</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>LeagueImport</name>
    <message>
        <source>“%1” is not a handicap. Give a percentage up to 100 and a base up to 300, as in 90:220.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un handicap. Donnez un pourcentage jusqu’à 100 et une base jusqu’à 300, comme 90:220.</translation>
    </message>
</context>
<context>
    <name>LeagueReports</name>
    <message>
        <source>%1, week %2</source>
        <translation>%1, journée&#xa0;%2</translation>
    </message>
    <message>
        <source>%1, schedule</source>
        <translation>%1, calendrier</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>%1, prize list</source>
        <translation>%1, liste des prix</translation>
    </message>
    <message>
        <source>The season is not over: this is the whole season&apos;s fund, shared as the standings are now.</source>
        <translation>La saison n’est pas finie&#xa0;: voici la cagnotte de toute la saison, répartie selon le classement actuel.</translation>
    </message>
    <message>
        <source>%1, dues</source>
        <translation>%1, cotisations</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>MatchSheet</name>
    <message>
        <source>Vacancy</source>
        <translation>Place vacante</translation>
    </message>
    <message>
        <source>%1 (absent)</source>
        <translation>%1 (abs.)</translation>
    </message>
    <message>
        <source>%1, week %2, game %3 of %4</source>
        <translation>%1, journée&#xa0;%2, partie %3 sur %4</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message numerus="yes">
        <source>%n mile(s)</source>
        <translation>
            <numerusform>%n mile</numerusform>
            <numerusform>%n miles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NightDialogs</name>
    <message>
        <source>Bowled in advance</source>
        <translation>Parties jouées d’avance</translation>
    </message>
    <message>
        <source>When does %1 bowl the games of week %2? They count when that week comes. Choose the night itself to cancel this.</source>
        <translation>%1 joue d’avance ses parties de la journée&#xa0;%2&#xa0;: à quelle date&#xa0;? Elles compteront pour cette journée. Pour annuler, choisissez la date de la journée.</translation>
    </message>
    <message>
        <source>Change of date</source>
        <translation>Changement de date</translation>
    </message>
    <message>
        <source>When is week %1 bowled? The weeks after it move with it.</source>
        <translation>Quand se joue la journée&#xa0;%1&#xa0;? Les suivantes sont décalées d’autant.</translation>
    </message>
    <message>
        <source>When was week %1 bowled? The other weeks keep their dates.</source>
        <translation>Quand s’est jouée la journée&#xa0;%1&#xa0;? Les autres gardent leur date.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Printing could not start. Check the printer or the file.</source>
        <translation>L’impression n’a pas pu commencer. Vérifiez l’imprimante ou le fichier.</translation>
    </message>
</context>
<context>
    <name>PastedPlan</name>
    <message>
        <source>A roster has at most %1 rows.</source>
        <translation>Un effectif a au plus %1 lignes.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n team(s), and a league has %1 to %2. Give each bowler a row, with their team, name and average.</source>
        <translation>
            <numerusform>Cela fait %n équipe, et une ligue en a de %1 à %2. Donnez une ligne à chaque joueur, avec son équipe, son nom et sa moyenne.</numerusform>
            <numerusform>Cela fait %n équipes, et une ligue en a de %1 à %2. Donnez une ligne à chaque joueur, avec son équipe, son nom et sa moyenne.</numerusform>
        </translation>
    </message>
    <message>
        <source>The league has no team %1.</source>
        <translation>La ligue n’a pas d’équipe %1.</translation>
    </message>
    <message>
        <source>Team %1 is there twice.</source>
        <translation>L’équipe %1 y figure deux fois.</translation>
    </message>
    <message>
        <source>Team %1 has no match.</source>
        <translation>L’équipe %1 n’a pas de rencontre.</translation>
    </message>
    <message>
        <source>No week was found. Give each a row: its date, then the team numbers, as in 1 - 2.</source>
        <translation>Aucune journée n’a été trouvée. Donnez une ligne à chacune&#xa0;: sa date, puis les numéros des équipes, comme 1 - 2.</translation>
    </message>
    <message>
        <source>Row %1 holds headings, but none for the bowlers. Head their column “Name”.</source>
        <translation>La ligne %1 contient des en-têtes, mais aucun pour les joueurs. Intitulez leur colonne «&#xa0;Nom&#xa0;».</translation>
    </message>
</context>
<context>
    <name>PdfMenu</name>
    <message>
        <source>Save as P&amp;DF</source>
        <translation>Enregistrer en P&amp;DF</translation>
    </message>
    <message>
        <source>&amp;A4 paper…</source>
        <translation>Format &amp;A4…</translation>
    </message>
    <message>
        <source>US &amp;Letter paper…</source>
        <translation>Format &amp;Lettre US…</translation>
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>%1 could not be read as a picture: %2</source>
        <translation>Impossible de lire %1 comme une image&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>RemoveFile</name>
    <message>
        <source>%1 could not be removed: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>Copy some cells in your spreadsheet first.</source>
        <translation>Copiez d’abord des cellules dans votre tableur.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Cellules collées</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Guest %1</source>
        <translation>Invité %1</translation>
    </message>
    <message>
        <source>Bowling scoresheet</source>
        <translation>Feuille de marque</translation>
    </message>
    <message>
        <source>A total runs from 0 to %1.</source>
        <translation>Un total va de 0 à %1.</translation>
    </message>
    <message>
        <source>The balls of a game cannot be read: %1. Correct the frames on the Games page.</source>
        <translation>Les boules d’une partie sont illisibles&#xa0;: %1. Corrigez ses carreaux à la page Parties.</translation>
    </message>
    <message>
        <source>The scoresheet</source>
        <translation>La feuille de marque</translation>
    </message>
    <message>
        <source>%1: “%2” is not in these rules.</source>
        <extracomment>%1 is a homebrew entry, such as a background; %2 is what it refers to, such as a misspelt feat.</extracomment>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» ne figure pas dans ces règles.</translation>
    </message>
</context>
<context>
    <name>Skill</name>
    <message>
        <source>Acrobatics</source>
        <translation>Acrobaties</translation>
    </message>
    <message>
        <source>Animal Handling</source>
        <translation>Dressage</translation>
    </message>
    <message>
        <source>Arcana</source>
        <translation>Arcanes</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Athlétisme</translation>
    </message>
    <message>
        <source>Deception</source>
        <translation>Tromperie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Intuition</translation>
    </message>
    <message>
        <source>Intimidation</source>
        <translation>Intimidation</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigation</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Médecine</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Perception</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Représentation</translation>
    </message>
    <message>
        <source>Persuasion</source>
        <translation>Persuasion</translation>
    </message>
    <message>
        <source>Religion</source>
        <translation>Religion</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Escamotage</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Discrétion</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survie</translation>
    </message>
</context>
<context>
    <name>SlalomCommands</name>
    <message>
        <source>This is the code of an endless slope, which can only be skied in the window.</source>
        <translation>C’est le code d’une piste sans fin, qui ne se descend que dans la fenêtre.</translation>
    </message>
    <message>
        <source>Course %1 (level: %2, seed: %3)</source>
        <translation>Parcours %1 (niveau&#xa0;: %2, graine&#xa0;: %3)</translation>
    </message>
    <message>
        <source>A child on the left at y = %1 aims at x = %2.</source>
        <translation>Un enfant à gauche, à y = %1, vise x = %2.</translation>
    </message>
    <message>
        <source>A child on the right at y = %1 aims at x = %2.</source>
        <translation>Un enfant à droite, à y = %1, vise x = %2.</translation>
    </message>
    <message numerus="yes">
        <source>Gate %1 at y = %2, from x = %3 to %4, after %n fir(s).</source>
        <translation>
            <numerusform>Porte %1 à y = %2, de x = %3 à %4, après %n sapin.</numerusform>
            <numerusform>Porte %1 à y = %2, de x = %3 à %4, après %n sapins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1 pixels a second.</source>
        <translation>Vitesse&#xa0;: %1 pixels par seconde.</translation>
    </message>
    <message numerus="yes">
        <source>Fell after %1 s, with %n gate(s) passed.</source>
        <translation>
            <numerusform>Chute après %1 s, avec %n porte franchie.</numerusform>
            <numerusform>Chute après %1 s, avec %n portes franchies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finished in %1 s, with %n gate(s) passed.</source>
        <translation>
            <numerusform>Arrivée en %1 s, avec %n porte franchie.</numerusform>
            <numerusform>Arrivée en %1 s, avec %n portes franchies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the level: green (the default), blue, red or black</source>
        <translation>Choisir le niveau&#xa0;: green (par défaut), blue, red ou black</translation>
    </message>
    <message>
        <source>Give a course code, in place of --level and --seed</source>
        <translation>Donner un code de parcours, à la place de --level et --seed</translation>
    </message>
    <message>
        <source>Save the replay in this file</source>
        <translation>Enregistrer la descente dans ce fichier</translation>
    </message>
    <message>
        <source>Add the skier&apos;s place at every tick</source>
        <translation>Ajouter la position du skieur à chaque pas</translation>
    </message>
    <message>
        <source>List the gates, firs and children of a course</source>
        <translation>Lister les portes, les sapins et les enfants d’un parcours</translation>
    </message>
    <message>
        <source>Save the autopilot&apos;s run as a replay</source>
        <translation>Enregistrer la descente du pilote automatique</translation>
    </message>
    <message>
        <source>Play a replay&apos;s keys and give the result</source>
        <translation>Rejouer les touches d’une descente et en donner le résultat</translation>
    </message>
    <message>
        <source>A code holds its own level, seed and rules: give --code, or --level and --seed.</source>
        <translation>Un code contient sa piste, sa graine et ses règles&#xa0;: donnez --code, ou bien --level et --seed.</translation>
    </message>
    <message>
        <source>Gold in %1 s, silver in %2 s, bronze for ten gates.</source>
        <translation>L’or en %1 s, l’argent en %2 s, le bronze pour dix portes.</translation>
    </message>
    <message>
        <source>Medal: %1.</source>
        <translation>Médaille&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Lay the course by this version of the rules, not the newest</source>
        <translation>Tracer le parcours selon cette version des règles, et non la dernière</translation>
    </message>
    <message>
        <source>Earn this medal: bronze (the default), silver or gold</source>
        <translation>Gagner cette médaille : bronze (par défaut), silver ou gold</translation>
    </message>
</context>
<context>
    <name>SlalomJacket</name>
    <message>
        <source>Blue jacket</source>
        <translation>Veste bleue</translation>
    </message>
    <message>
        <source>Orange jacket</source>
        <translation>Veste orange</translation>
    </message>
    <message>
        <source>Green jacket</source>
        <translation>Veste verte</translation>
    </message>
    <message>
        <source>Pink jacket</source>
        <translation>Veste rose</translation>
    </message>
    <message>
        <source>Purple jacket</source>
        <translation>Veste violette</translation>
    </message>
    <message>
        <source>Turquoise jacket</source>
        <translation>Veste turquoise</translation>
    </message>
    <message>
        <source>Black jacket</source>
        <translation>Veste noire</translation>
    </message>
    <message>
        <source>Golden jacket</source>
        <translation>Veste dorée</translation>
    </message>
</context>
<context>
    <name>SlalomLevel</name>
    <message>
        <source>Green</source>
        <extracomment>The easiest ski run: &quot;piste verte&quot;.</extracomment>
        <translation>Verte</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleue</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noire</translation>
    </message>
</context>
<context>
    <name>SlalomMedal</name>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Pas de médaille</translation>
    </message>
    <message>
        <source>fell</source>
        <translation>chute</translation>
    </message>
</context>
<context>
    <name>SlalomMode</name>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Ski between the red flags of all ten gates.</source>
        <translation>Passez entre les drapeaux rouges des dix portes.</translation>
    </message>
    <message>
        <source>Endless slope</source>
        <translation>Piste sans fin</translation>
    </message>
    <message>
        <source>Faster and faster, until a fall or a third missed gate.</source>
        <translation>De plus en plus vite, jusqu’à la chute ou à la troisième porte manquée.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Hold Down to tuck: you go faster, and steer less.</source>
        <translation>Maintenez Bas pour vous mettre en œuf&#xa0;: vous allez plus vite, et tournez moins.</translation>
    </message>
    <message>
        <source>Course of the day</source>
        <translation>Parcours du jour</translation>
    </message>
    <message>
        <source>Everyone has this course today. Can your friends do better?</source>
        <translation>Tout le monde a ce parcours aujourd’hui. Vos amis feront-ils mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>Each course teaches one thing. Medals earn jackets.</source>
        <translation>Chaque parcours enseigne une chose. Les médailles font gagner des vestes.</translation>
    </message>
</context>
<context>
    <name>SlalomReplay</name>
    <message>
        <source>A list is expected.</source>
        <translation>Une liste est attendue.</translation>
    </message>
    <message>
        <source>A tick and a key are expected.</source>
        <translation>Un instant et une touche sont attendus.</translation>
    </message>
    <message>
        <source>It must have a later tick than the one before.</source>
        <translation>Son instant doit venir après le précédent.</translation>
    </message>
    <message>
        <source>It is another kind of file: its &quot;format&quot; is not &quot;%1&quot;.</source>
        <translation>C’est un autre type de fichier&#xa0;: son &quot;format&quot; n’est pas &quot;%1&quot;.</translation>
    </message>
</context>
<context>
    <name>SlalomTour</name>
    <message>
        <source>First Tracks</source>
        <translation>Premières traces</translation>
    </message>
    <message>
        <source>Hold an arrow to turn, and let go to run straight.</source>
        <translation>Maintenez une flèche pour tourner, et lâchez-la pour aller tout droit.</translation>
    </message>
    <message>
        <source>The Stairs</source>
        <translation>L’escalier</translation>
    </message>
    <message>
        <source>Several gates in a row can lead the same way. Take them with short turns.</source>
        <translation>Plusieurs portes de suite peuvent mener du même côté. Prenez-les par petits virages.</translation>
    </message>
    <message>
        <source>Close Shave</source>
        <translation>Au ras du piquet</translation>
    </message>
    <message>
        <source>Brush the inside pole of a gate, and it gives you speed.</source>
        <translation>Frôlez le piquet intérieur d’une porte&#xa0;: il vous donne de la vitesse.</translation>
    </message>
    <message>
        <source>Playtime</source>
        <translation>La récré</translation>
    </message>
    <message>
        <source>A target on the snow shows where the snowball will be as you pass. Go round it.</source>
        <translation>Une cible sur la neige montre où sera la boule à votre passage. Contournez-la.</translation>
    </message>
    <message>
        <source>The Zip</source>
        <translation>L’enfilade</translation>
    </message>
    <message>
        <source>In a flush the gates almost line up. One straight line takes them all.</source>
        <translation>Dans une chicane, les portes sont presque alignées. Une seule ligne droite les prend toutes.</translation>
    </message>
    <message>
        <source>Long Way Round</source>
        <translation>La grande traversée</translation>
    </message>
    <message>
        <source>On a long traverse, start to turn as soon as you pass the gate.</source>
        <translation>Pour une longue traversée, tournez dès que la porte est passée.</translation>
    </message>
    <message>
        <source>Fir Lane</source>
        <translation>L’allée des sapins</translation>
    </message>
    <message>
        <source>Line up before an alley, then keep your hands off the keys.</source>
        <translation>Alignez-vous avant l’allée, puis ne touchez plus à rien.</translation>
    </message>
    <message>
        <source>Let Them Run</source>
        <translation>Laissez filer</translation>
    </message>
    <message>
        <source>Every turn scrubs off speed, and straight skis build it. Turn as little as you can.</source>
        <translation>Chaque virage freine, et les skis droits accélèrent. Tournez le moins possible.</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>Le métronome</translation>
    </message>
    <message>
        <source>Even gates have a beat. Find it, and keep it.</source>
        <translation>Des portes régulières ont un rythme. Trouvez-le, et gardez-le.</translation>
    </message>
    <message>
        <source>Broken Beat</source>
        <translation>À contretemps</translation>
    </message>
    <message>
        <source>The rhythm changes without warning. Look two gates ahead.</source>
        <translation>Le rythme change sans prévenir. Regardez deux portes plus loin.</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Tirs croisés</translation>
    </message>
    <message>
        <source>Turn early or turn late: choose the side of each target before you get there.</source>
        <translation>Tournez tôt ou tournez tard&#xa0;: choisissez d’avance le côté de chaque cible.</translation>
    </message>
    <message>
        <source>The Cascade</source>
        <translation>La cascade</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <translation>Aux lanternes</translation>
    </message>
    <message>
        <source>At this speed, aim for the middle first. The poles can wait.</source>
        <translation>À cette vitesse, visez d’abord le milieu. Les piquets attendront.</translation>
    </message>
    <message>
        <source>Needle&apos;s Eye</source>
        <translation>Le chas de l’aiguille</translation>
    </message>
    <message>
        <source>Come out of the turn already lined up for the flush.</source>
        <translation>Sortez du virage déjà dans l’axe de la chicane.</translation>
    </message>
    <message>
        <source>Dark Woods</source>
        <translation>Le bois noir</translation>
    </message>
    <message>
        <source>Firs leave no room for a second try. Make each turn once.</source>
        <translation>Les sapins ne laissent pas de seconde chance. Ne tournez qu’une fois.</translation>
    </message>
    <message>
        <source>The Summit</source>
        <translation>Le sommet</translation>
    </message>
    <message>
        <source>All that you have learnt, in one run.</source>
        <translation>Tout ce que vous avez appris, en une descente.</translation>
    </message>
    <message>
        <source>Each step needs only a touch. Time it so that you brush a pole.</source>
        <translation>Chaque marche ne demande qu’un petit appui. Dosez-le pour frôler un piquet.</translation>
    </message>
</context>
<context>
    <name>StandingsCommand</name>
    <message>
        <source>There is no league called %1: the club has none yet.</source>
        <translation>Aucune ligue ne s’appelle %1&#xa0;: le club n’en a pas encore.</translation>
    </message>
    <message>
        <source>There is no league called %1. The club has %2.</source>
        <translation>Aucune ligue ne s’appelle %1. Celles du club&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Show a league&apos;s standings and averages</source>
        <translation>Afficher le classement et les moyennes d’une ligue</translation>
    </message>
    <message>
        <source>Show them as they stood after this week</source>
        <translation>Les afficher tels qu’ils étaient après cette journée</translation>
    </message>
    <message>
        <source>Also write the sheet for the notice board</source>
        <translation>Écrire aussi la feuille pour le tableau d’affichage</translation>
    </message>
    <message>
        <source>--pack goes with --pdf.</source>
        <translation>--pack s’emploie avec --pdf.</translation>
    </message>
    <message>
        <source>Add next week&apos;s recap sheets to the PDF</source>
        <translation>Ajouter au PDF les feuilles de match de la prochaine journée</translation>
    </message>
    <message>
        <source>Also write a web page to share</source>
        <translation>Écrire aussi une page web à partager</translation>
    </message>
</context>
<context>
    <name>SumBox</name>
    <message>
        <source>“%1” was not taken. Type a number or a sum from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été pris. Tapez un nombre ou une somme de %2 à %3.</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Bowling</source>
        <translation>Bowling</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>%1 was made by a newer Game Night: its version is %2, and this one reads up to %3.</source>
        <translation>%1 vient d’un Game Night plus récent&#xa0;: sa version est la %2, et celui-ci lit jusqu’à la %3.</translation>
    </message>
</context>
<context>
    <name>gamenight::Files</name>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>l’accès est refusé</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no such file.</source>
        <translation>Impossible de lire %1&#xa0;: ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>Impossible de lire %1&#xa0;: c’est un dossier.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than the limit of %2.</source>
        <translation>Impossible de lire %1&#xa0;: il dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder cannot be made.</source>
        <translation>Impossible d’écrire %1&#xa0;: son dossier ne peut pas être créé.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2, column %3: %4.</source>
        <translation>%1 est endommagé à la ligne %2, colonne %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 is not a Game Night file: it should begin with “{”.</source>
        <translation>%1 n’est pas un fichier de Game Night&#xa0;: il devrait commencer par «&#xa0;{&#xa0;».</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>%1 is not Unicode text. Open it in an editor, and save it as UTF-8.</source>
        <translation>%1 n’est pas du texte Unicode. Ouvrez-le dans un éditeur et enregistrez-le en UTF-8.</translation>
    </message>
</context>
<context>
    <name>gamenight::JsonNode</name>
    <message>
        <source>%1, at %2</source>
        <extracomment>A file&apos;s name, then a place in that file.</extracomment>
        <translation>%1, à %2</translation>
    </message>
    <message>
        <source>There are more than %1 entries.</source>
        <translation>Il y a plus de %1 entrées.</translation>
    </message>
    <message>
        <source>“%1” is not known here. The keys are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu ici. Les clés sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A text in quotes is expected.</source>
        <translation>Il faut un texte entre guillemets.</translation>
    </message>
    <message>
        <source>A text is needed here.</source>
        <translation>Il faut un texte ici.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected.</source>
        <translation>Il faut un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>A number from 0 to %1 is expected.</source>
        <translation>Il faut un nombre de 0 à %1.</translation>
    </message>
    <message>
        <source>Either true or false is expected.</source>
        <translation>Il faut true ou false.</translation>
    </message>
    <message>
        <source>It has no “version”.</source>
        <translation>Il n’a pas de clé «&#xa0;version&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A place in a file, then what is wrong there.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Keys and values in braces are expected.</source>
        <translation>Il faut des clés et des valeurs entre accolades.</translation>
    </message>
</context>
<context>
    <name>gamenight::Output</name>
    <message>
        <source>Cannot write %1: two different files were given that name.</source>
        <translation>Impossible d’écrire %1&#xa0;: ce nom est donné à deux fichiers différents.</translation>
    </message>
    <message>
        <source>The name of the file to write is empty.</source>
        <translation>Le nom du fichier à écrire est vide.</translation>
    </message>
    <message>
        <source>Cannot write %1: Game Night keeps its own data there. Choose another place.</source>
        <translation>Impossible d’écrire %1&#xa0;: Game Night y garde ses propres données. Choisissez un autre endroit.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>Impossible d’écrire %1&#xa0;: c’est un dossier.</translation>
    </message>
    <message>
        <source>Cannot write %1: there is no folder %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: le dossier %2 n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not an ordinary file.</source>
        <translation>Impossible d’écrire %1&#xa0;: ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or add --force to replace it.</source>
        <translation>%1 existe déjà. Choisissez un autre nom, ou ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 existe déjà. Choisissez un autre nom.</translation>
    </message>
</context>
<context>
    <name>gamenight::TextEncoding</name>
    <message>
        <source>“%1” is not a known encoding. One that is: windows-1252.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un encodage connu. En voici un&#xa0;: windows-1252.</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>Le texte n’est pas dans l’encodage %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::app::AboutDialog</name>
    <message>
        <source>About Game Night</source>
        <translation>À propos de Game Night</translation>
    </message>
    <message>
        <source>Bowling scores, role-playing characters and a ski slalom. Everything stays on this computer.</source>
        <translation>Des scores de bowling, des personnages de jeu de rôle et un slalom à ski. Tout reste sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt and GMP, both under the LGPL. The character rules come with these notices:</source>
        <translation>Logiciel libre sous licence MIT. Il utilise Qt et GMP, tous deux sous licence LGPL. Les règles des personnages s’accompagnent de ces mentions&#xa0;:</translation>
    </message>
    <message>
        <source>Legal notices</source>
        <translation>Mentions légales</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>Version %1, avec Qt %2</translation>
    </message>
</context>
<context>
    <name>gamenight::app::GuideBrowser</name>
    <message>
        <source>Link: %1</source>
        <translation>Lien&#xa0;: %1</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Image&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>gamenight::app::GuideWindow</name>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
</context>
<context>
    <name>gamenight::app::MainWindow</name>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claires</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombres</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Help for this tab</source>
        <translation>&amp;Aide de cet onglet</translation>
    </message>
    <message>
        <source>&amp;About Game Night</source>
        <translation>À &amp;propos de Game Night</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Réduire les &amp;animations</translation>
    </message>
</context>
<context>
    <name>gamenight::app::Usage</name>
    <message>
        <source>The tab to open</source>
        <translation>L’onglet à ouvrir</translation>
    </message>
    <message>
        <source>The colours of the window</source>
        <translation>Les couleurs de la fenêtre</translation>
    </message>
    <message>
        <source>The size of the text, from 0.5 to 3</source>
        <translation>La taille du texte, de 0.5 à 3</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>--font-scale takes a number from 0.5 to 3, not “%1”.</source>
        <translation>--font-scale attend un nombre de 0.5 à 3, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Game Night: bowling scores, role-playing characters and a ski slalom.</source>
        <translation>Game Night&#xa0;: scores de bowling, personnages de jeu de rôle et slalom à ski.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Commandes, chacune avec son --help&#xa0;:</translation>
    </message>
    <message>
        <source>To open the window: gamenight [options] [FILE…]</source>
        <translation>Pour ouvrir la fenêtre&#xa0;: gamenight [options] [FICHIER…]</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::AveragesText</name>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Spares</translation>
    </message>
    <message>
        <source>Club averages</source>
        <translation>Moyennes du club</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::AveragesView</name>
    <message>
        <source>These are the final averages. A new season starts from them.</source>
        <translation>Ce sont les moyennes finales. Une nouvelle saison part de celles-ci.</translation>
    </message>
    <message>
        <source>Handicaps are those for the following week. Click a column’s title to sort by it.</source>
        <translation>Les handicaps sont ceux de la journée suivante. Cliquez sur le titre d’une colonne pour la trier.</translation>
    </message>
    <message>
        <source>Averages come with the first scores.</source>
        <translation>Les moyennes arrivent avec les premiers scores.</translation>
    </message>
    <message>
        <source>From the highest average</source>
        <translation>De la plus haute moyenne à la plus basse</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::Awards</name>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Game with handicap</source>
        <translation>Ligne avec handicap</translation>
    </message>
    <message>
        <source>Series with handicap</source>
        <translation>Série avec handicap</translation>
    </message>
    <message>
        <source>High average</source>
        <translation>Meilleure moyenne</translation>
    </message>
    <message>
        <source>Most improved</source>
        <translation>Meilleure progression</translation>
    </message>
    <message>
        <source>Team game</source>
        <translation>Ligne d’équipe</translation>
    </message>
    <message>
        <source>Team series</source>
        <translation>Série d’équipe</translation>
    </message>
    <message>
        <source>Team game with handicap</source>
        <translation>Ligne d’équipe avec handicap</translation>
    </message>
    <message>
        <source>Team series with handicap</source>
        <translation>Série d’équipe avec handicap</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An award and a category of bowlers, as in &quot;High game (Women)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::AwardsView</name>
    <message>
        <source>Awards of</source>
        <translation>Récompenses de</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Récompenses</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, level with the last</source>
        <translation>
            <numerusform>Et %n autre, à égalité</numerusform>
            <numerusform>Et %n autres, à égalité</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bowler needs %n game(s) to be in these lists.</source>
        <translation>
            <numerusform>Il faut %n partie pour figurer dans ces listes.</numerusform>
            <numerusform>Il faut %n parties pour figurer dans ces listes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No highs yet</source>
        <translation>Pas encore de record</translation>
    </message>
    <message>
        <source>The best games and series appear here once scores are entered on a league night.</source>
        <translation>Les meilleures parties et séries apparaîtront ici dès que des scores de ligue seront saisis.</translation>
    </message>
    <message>
        <source>The season so far</source>
        <translation>La saison jusqu’ici</translation>
    </message>
    <message>
        <source>That week alone</source>
        <translation>Cette journée seule</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BallPad</name>
    <message>
        <source>Pins knocked down</source>
        <translation>Quilles abattues</translation>
    </message>
    <message numerus="yes">
        <source>%n pin(s)</source>
        <translation>
            <numerusform>%n quille</numerusform>
            <numerusform>%n quilles</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Strike</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Spare</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Faute</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Mark the last ball as a split</source>
        <translation>Marquer la dernière boule comme un split</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Erase the last ball</source>
        <translation>Effacer la dernière boule</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BallReader</name>
    <message>
        <source>“%1” is not a ball. Use 0 to 10, X, /, - or F.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une boule. Utilisez 0 à 10, X, /, - ou F.</translation>
    </message>
    <message>
        <source>The game is not finished: frame %1 lacks a ball.</source>
        <translation>La partie n’est pas finie&#xa0;: il manque une boule au carreau %1.</translation>
    </message>
    <message>
        <source>“%1” is a ball too many.</source>
        <translation>«&#xa0;%1&#xa0;» est une boule de trop.</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>Carreau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Frame %1: the spreadsheet has turned the marks into the date “%2”. Format the column as text and type them again.</source>
        <translation>Carreau %1&#xa0;: le tableur a changé les marques en une date, «&#xa0;%2&#xa0;». Mettez la colonne au format texte et retapez-les.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BarChart</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its label and its figure.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BestsSection</name>
    <message>
        <source>strikes in a row</source>
        <translation>strikes de suite</translation>
    </message>
    <message>
        <source>in one game</source>
        <translation>en une partie</translation>
    </message>
    <message>
        <source>with no open frame</source>
        <translation>sans carreau ouvert</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Plus longue suite</translation>
    </message>
    <message>
        <source>Most strikes</source>
        <translation>Record de strikes</translation>
    </message>
    <message>
        <source>Clean games</source>
        <translation>Parties sans trou</translation>
    </message>
    <message>
        <source>Splits left</source>
        <translation>Splits laissés</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Meilleures parties</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Bowl on one sheet with others to see who wins.</source>
        <translation>Jouez à plusieurs sur une feuille pour voir qui gagne.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BowlerNameDialog</name>
    <message>
        <source>Bowler&apos;s name</source>
        <translation>Nom du joueur</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BowlerSummary</name>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) since %1</source>
        <translation>
            <numerusform>%Ln partie depuis le %1</numerusform>
            <numerusform>%Ln parties depuis le %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a bowler</source>
        <translation>Choisissez un joueur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bowler(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Dernières parties</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BowlersPage</name>
    <message>
        <source>Search the bowlers</source>
        <translation>Rechercher un joueur</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Rechercher par nom</translation>
    </message>
    <message>
        <source>Add a bowler…</source>
        <translation>Ajouter un joueur…</translation>
    </message>
    <message>
        <source>Bowlers</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Rendre inactif</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Première partie</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Dernière partie</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Inactif</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bowler(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Réactiver</translation>
    </message>
    <message>
        <source>Add a bowler</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Rename a bowler</source>
        <translation>Renommer un joueur</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>&amp;Merge with another…</source>
        <translation>&amp;Fusionner avec un autre…</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>No bowlers yet</source>
        <translation>Aucun joueur pour l’instant</translation>
    </message>
    <message>
        <source>Add one here, or type a name on the scoresheet.</source>
        <translation>Ajoutez-en un ici, ou saisissez un nom sur la feuille de marque.</translation>
    </message>
    <message>
        <source>No bowler has such a name</source>
        <translation>Aucun joueur ne porte ce nom</translation>
    </message>
    <message>
        <source>A name typed on the scoresheet or found in an import joins this list by itself.</source>
        <translation>Un nom saisi sur la feuille de marque ou trouvé dans un import rejoint cette liste de lui-même.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BowlingGame</name>
    <message>
        <source>The game is over: no ball is left to bowl.</source>
        <translation>La partie est finie&#xa0;: il ne reste aucune boule à jouer.</translation>
    </message>
    <message>
        <source>No ball can be entered in this box.</source>
        <translation>Aucune boule ne peut être saisie dans cette case.</translation>
    </message>
    <message>
        <source>The game has no score until it is over.</source>
        <translation>La partie n’a de score qu’une fois finie.</translation>
    </message>
    <message>
        <source>A ball cannot knock down fewer than 0 pins.</source>
        <translation>Une boule ne peut pas abattre moins de 0 quille.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is more than the %n pin(s) standing.</source>
        <translation>
            <numerusform>%1, c’est trop&#xa0;: il reste %n quille debout.</numerusform>
            <numerusform>%1, c’est trop&#xa0;: il reste %n quilles debout.</numerusform>
        </translation>
    </message>
    <message>
        <source>A foul counts no pins.</source>
        <translation>Une faute ne compte aucune quille.</translation>
    </message>
    <message>
        <source>A count of %1 cannot leave the pins %2 here.</source>
        <translation>Une boule qui vaut %1 ne peut pas laisser ici les quilles %2.</translation>
    </message>
    <message>
        <source>Only a first ball of 1 to 8 pins can leave a split.</source>
        <translation>Seule une première boule de 1 à 8 quilles peut laisser un split.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::BowlingTab</name>
    <message>
        <source>Bowling pages</source>
        <translation>Pages du bowling</translation>
    </message>
    <message>
        <source>Scoresheet</source>
        <translation>Feuille de marque</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Bowlers</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::Club</name>
    <message>
        <source>Nothing was changed, because no backup could be made first. %1</source>
        <translation>Rien n’a été modifié, car la sauvegarde préalable n’a pas pu être faite. %1</translation>
    </message>
    <message>
        <source>Today&apos;s automatic backup was not made. %1</source>
        <translation>La sauvegarde automatique du jour n’a pas été faite. %1</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ClubActions</name>
    <message>
        <source>&amp;Import games…</source>
        <translation>I&amp;mporter des parties…</translation>
    </message>
    <message>
        <source>&amp;Export games…</source>
        <translation>&amp;Exporter les parties…</translation>
    </message>
    <message>
        <source>&amp;Back up the club…</source>
        <translation>&amp;Sauvegarder le club…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>If you close now, the balls that could not be stored are lost.</source>
        <translation>Si vous fermez maintenant, les boules qui n’ont pas pu être enregistrées seront perdues.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Fermer quand même</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>games-%1</source>
        <extracomment>A file&apos;s name, with today&apos;s date</extracomment>
        <translation>parties-%1</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Exporter les parties</translation>
    </message>
    <message>
        <source>Back up the club</source>
        <translation>Sauvegarder le club</translation>
    </message>
    <message>
        <source>Club backups (*.sqlite)</source>
        <translation>Sauvegardes du club (*.sqlite)</translation>
    </message>
    <message>
        <source>The club is backed up in %1.</source>
        <translation>Le club est sauvegardé dans %1.</translation>
    </message>
    <message>
        <source>The backup has been restored.</source>
        <translation>La sauvegarde a été restaurée.</translation>
    </message>
    <message>
        <source>Import &amp;copied cells…</source>
        <translation>Importer les cellules &amp;copiées…</translation>
    </message>
    <message>
        <source>Score sheets and leagues (%1);;All files (*)</source>
        <translation>Feuilles de scores et ligues (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>copied cells</source>
        <translation>les cellules copiées</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx);;CSV files (*.csv)</source>
        <translation>Classeurs (*.xlsx);;Fichiers CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ClubBanner</name>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Your game stays on screen, and will be stored as soon as it can be.</source>
        <translation>Votre partie reste à l’écran, et sera enregistrée dès que possible.</translation>
    </message>
    <message>
        <source>Start a new club</source>
        <translation>Créer un nouveau club</translation>
    </message>
    <message>
        <source>Start a club with no games? The damaged file is kept in the backups folder.</source>
        <translation>Créer un club sans aucune partie&#xa0;? Le fichier endommagé est conservé dans le dossier des sauvegardes.</translation>
    </message>
    <message>
        <source>The club&apos;s file is missing, but its backups hold games.</source>
        <translation>Le fichier du club a disparu, mais ses sauvegardes contiennent des parties.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ClubStore</name>
    <message>
        <source>A bowler needs a name.</source>
        <translation>Il faut un nom au joueur.</translation>
    </message>
    <message>
        <source>The club already has a bowler named %1.</source>
        <translation>Le club a déjà un joueur nommé %1.</translation>
    </message>
    <message>
        <source>The club already has a bowler named %1. If they are one person, merge the two.</source>
        <translation>Le club a déjà un joueur nommé %1. Si c’est la même personne, fusionnez les deux.</translation>
    </message>
    <message>
        <source>Choose two different bowlers of the club to merge.</source>
        <translation>Choisissez deux joueurs différents du club à fusionner.</translation>
    </message>
    <message numerus="yes">
        <source>The balls of %Ln game(s) cannot be read, so only the total is used: %1. Correct the frames on the Games page.</source>
        <translation>
            <numerusform>Les boules de %Ln partie sont illisibles, et seul son total compte&#xa0;: %1. Corrigez ses carreaux à la page Parties.</numerusform>
            <numerusform>Les boules de %Ln parties sont illisibles, et seul leur total compte&#xa0;: %1. Corrigez leurs carreaux à la page Parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>These two bowled the same game of a league, in week %1, so they are two people. If that is a mistake, correct that week first.</source>
        <translation>Ces deux joueurs ont disputé la même partie de ligue, à la journée&#xa0;%1&#xa0;: ce sont donc deux personnes. Si c’est une erreur, corrigez d’abord cette journée.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::CoachingText</name>
    <message>
        <source>less than a pin a game</source>
        <translation>moins d’une quille par partie</translation>
    </message>
    <message numerus="yes">
        <source>%n pin(s) a game</source>
        <translation>
            <numerusform>%n quille par partie</numerusform>
            <numerusform>%n quilles par partie</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 pin costs you %2.</source>
        <translation>La quille %1 vous coûte %2.</translation>
    </message>
    <message>
        <source>The %1 costs you %2.</source>
        <translation>Le %1 vous coûte %2.</translation>
    </message>
    <message numerus="yes">
        <source>You made it %1 in %n game(s). The cost counts the pins missed and the bonuses lost.</source>
        <translation>
            <numerusform>Réussi %1 en %n partie. Le coût compte les quilles manquées et les bonus perdus.</numerusform>
            <numerusform>Réussi %1 en %n parties. Le coût compte les quilles manquées et les bonus perdus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) out of %1</source>
        <translation>
            <numerusform>%n fois sur %1</numerusform>
            <numerusform>%n fois sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Missed single pins cost you %1.</source>
        <translation>Les quilles seules manquées vous coûtent %1.</translation>
    </message>
    <message>
        <source>Missed spares of several pins cost you %1.</source>
        <translation>Les spares de plusieurs quilles manqués vous coûtent %1.</translation>
    </message>
    <message>
        <source>You have missed no spare but splits.</source>
        <translation>Hormis les splits, vous n’avez manqué aucun spare.</translation>
    </message>
    <message numerus="yes">
        <source>Counted over %n game(s), with the bonuses lost.</source>
        <translation>
            <numerusform>Compté sur %n partie, bonus perdus compris.</numerusform>
            <numerusform>Compté sur %n parties, bonus perdus compris.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few leaves were recorded to name the one to practise.</source>
        <translation>Trop peu de restes sont notés pour dire lequel travailler.</translation>
    </message>
    <message>
        <source>Too few games to tell yet.</source>
        <translation>Trop peu de parties pour le dire.</translation>
    </message>
    <message numerus="yes">
        <source>Enter %n more game(s) ball by ball to see where your pins go.</source>
        <translation>
            <numerusform>Saisissez encore %n partie boule par boule pour voir où partent vos quilles.</numerusform>
            <numerusform>Saisissez encore %n parties boule par boule pour voir où partent vos quilles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 split</source>
        <translation>Split %1</translation>
    </message>
    <message>
        <source>%1 pin</source>
        <translation>Quille %1</translation>
    </message>
    <message>
        <source>%1 pins a game</source>
        <extracomment>%1 has one decimal.</extracomment>
        <translation>%1 quilles/partie</translation>
    </message>
    <message>
        <source>made %1 (%2)</source>
        <extracomment>How often a leave was converted: &quot;made 3 of 7 (43%)&quot;.</extracomment>
        <translation>réussi %1 (%2)</translation>
    </message>
    <message>
        <source>The middle half of your games runs from %1 to %2.</source>
        <translation>La moitié centrale de vos parties va de %1 à %2.</translation>
    </message>
    <message>
        <source>Too few nights to tell yet.</source>
        <translation>Trop peu de soirées pour le dire.</translation>
    </message>
    <message>
        <source>You bowl evenly through the night.</source>
        <translation>Votre jeu est régulier toute la soirée.</translation>
    </message>
    <message numerus="yes">
        <source>Game %1 is your weakest, %n pin(s) below game %2.</source>
        <translation>
            <numerusform>La partie %1 est votre plus faible, à %n quille de la partie %2.</numerusform>
            <numerusform>La partie %1 est votre plus faible, à %n quilles de la partie %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::Column</name>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Numéro de partie</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Tous les carreaux</translation>
    </message>
    <message>
        <source>Pin by pin</source>
        <translation>Quille par quille</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>Standard, current-frame or no-tap</extracomment>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Journée</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Entering average</source>
        <translation>Moyenne d’entrée</translation>
    </message>
    <message>
        <source>League rules</source>
        <translation>Règles de la ligue</translation>
    </message>
    <message>
        <source>League details</source>
        <translation>Détails de la ligue</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Carreau %1</translation>
    </message>
    <message>
        <source>Frame %1, ball %2</source>
        <translation>Carreau %1, boule %2</translation>
    </message>
    <message>
        <source>Next ball</source>
        <translation>Boule suivante</translation>
    </message>
    <message>
        <source>Not used</source>
        <extracomment>A column that the import passes over</extracomment>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>Jour du mois</translation>
    </message>
    <message>
        <source>This bowler&apos;s scores</source>
        <extracomment>The bowler&apos;s name is the column&apos;s heading</extracomment>
        <translation>Scores de ce joueur</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Several scores</source>
        <translation>Plusieurs scores</translation>
    </message>
    <message>
        <source>Absent (yes or no)</source>
        <translation>Absent (oui ou non)</translation>
    </message>
    <message>
        <source>Present (yes or no)</source>
        <translation>Présent (oui ou non)</translation>
    </message>
    <message>
        <source>Absent or vacant</source>
        <translation>Absent ou vacant</translation>
    </message>
    <message>
        <source>Ball</source>
        <extracomment>The one that the bowler used</extracomment>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Oil pattern</source>
        <translation>Huilage</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>This night&apos;s scores</source>
        <extracomment>The date or the week is the column&apos;s heading</extracomment>
        <translation>Scores de cette soirée</translation>
    </message>
    <message>
        <source>by its heading</source>
        <translation>d’après l’en-tête</translation>
    </message>
    <message>
        <source>by the file&apos;s sums</source>
        <translation>d’après les totaux</translation>
    </message>
    <message>
        <source>by what it holds</source>
        <translation>d’après le contenu</translation>
    </message>
    <message>
        <source>as you said</source>
        <translation>votre réponse</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>unknown, not scores</source>
        <translation>inconnue, sans scores</translation>
    </message>
    <message>
        <source>an average</source>
        <translation>une moyenne</translation>
    </message>
    <message>
        <source>a count of games</source>
        <translation>un nombre de parties</translation>
    </message>
    <message>
        <source>a high or a low</source>
        <translation>un record</translation>
    </message>
    <message>
        <source>no game&apos;s score</source>
        <translation>pas un score de partie</translation>
    </message>
    <message>
        <source>includes handicap</source>
        <translation>handicap compris</translation>
    </message>
    <message>
        <source>another column has it</source>
        <translation>déjà dans une autre</translation>
    </message>
    <message>
        <source>not as headed</source>
        <translation>ne suit pas son en-tête</translation>
    </message>
    <message>
        <source>may hold scores</source>
        <translation>peut-être des scores</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ColumnChooser</name>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>Contenu de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Sheet shown</source>
        <translation>Feuille affichée</translation>
    </message>
    <message>
        <source>Games start on &amp;line</source>
        <translation>Parties dès la &amp;ligne</translation>
    </message>
    <message>
        <source>Games start on line</source>
        <translation>Les parties commencent à la ligne</translation>
    </message>
    <message>
        <source>The file&apos;s columns</source>
        <translation>Les colonnes du fichier</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Lue comme</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>If a column is taken for the wrong thing, choose the right one in its list.</source>
        <translation>Si une colonne est mal comprise, choisissez son vrai sens dans sa liste.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::CompareSection</name>
    <message>
        <source>Averages compared</source>
        <translation>Moyennes comparées</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Oil pattern</source>
        <translation>Huilage</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non précisé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Spares</translation>
    </message>
    <message>
        <source>Open frames</source>
        <translation>Carreaux ouverts</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Rien à comparer pour l’instant</translation>
    </message>
    <message>
        <source>None of these games was bowled in a league.</source>
        <translation>Aucune de ces parties n’a été jouée en ligue.</translation>
    </message>
    <message>
        <source>On the scoresheet, choose “Ball, centre…” to note what you bowl with and where.</source>
        <translation>Sur la feuille de marque, choisissez «&#xa0;Boule, centre…&#xa0;» pour noter avec quoi vous jouez, et où.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::DateField</name>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it like %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Écrivez-la comme %2.</translation>
    </message>
    <message>
        <source>Choose a date no later than %1.</source>
        <translation>Choisissez une date au plus tard le %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::DateText</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format of QLocale: the day, the month&apos;s short name, the year.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::DefinitionReader</name>
    <message>
        <source>This does not fit the rest of the league.</source>
        <translation>Ceci ne s’accorde pas avec le reste de la ligue.</translation>
    </message>
    <message>
        <source>A date such as 2026-03-17 is expected.</source>
        <translation>Une date telle que 2026-03-17 est attendue.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::DetailsDialog</name>
    <message>
        <source>Ball, centre and note</source>
        <translation>Boule, centre et note</translation>
    </message>
    <message>
        <source>All of this is optional. The Statistics page compares games by it.</source>
        <translation>Tout ceci est facultatif. La page Statistiques s’en sert pour comparer les parties.</translation>
    </message>
    <message>
        <source>&amp;Centre</source>
        <translation>&amp;Centre</translation>
    </message>
    <message>
        <source>&amp;Oil pattern</source>
        <translation>&amp;Huilage</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>%1’s ball</source>
        <translation>Boule de %1</translation>
    </message>
    <message>
        <source>Note on %1’s game</source>
        <translation>Note sur la partie de %1</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::DetailsFields</name>
    <message>
        <source>Ba&amp;ll:</source>
        <translation>Bou&amp;le&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;entre:</source>
        <translation>&amp;Centre&#xa0;:</translation>
    </message>
    <message>
        <source>Oil &amp;pattern:</source>
        <translation>&amp;Huilage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>&amp;Note&#xa0;:</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::EncodingList</name>
    <message>
        <source>Western European</source>
        <translation>Europe de l’Ouest</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Older Macs</source>
        <translation>Anciens Mac</translation>
    </message>
    <message>
        <source>MS-DOS</source>
        <translation>MS-DOS</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::EntryCard</name>
    <message>
        <source>Click the number of pins knocked down.
Or type 0 to 9, X, /, - or F.</source>
        <translation>Cliquez sur le nombre de quilles abattues.
Ou tapez 0 à 9, X, /, - ou F.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ExportCommand</name>
    <message>
        <source>Write every finished game as CSV or a workbook (.xlsx), or a whole league (.json)</source>
        <translation>Écrire toutes les parties terminées en CSV ou dans un classeur (.xlsx), ou une ligue entière (.json)</translation>
    </message>
    <message>
        <source>Only this league</source>
        <translation>Seulement cette ligue</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::FileReader</name>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 n’a pas de colonne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”.</source>
        <translation>%1 n’a pas de feuille «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::GameDialog</name>
    <message>
        <source>Correct a game</source>
        <translation>Corriger une partie</translation>
    </message>
    <message>
        <source>&amp;Bowler:</source>
        <translation>&amp;Joueur&#xa0;:</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>&amp;Date:</source>
        <translation>&amp;Date&#xa0;:</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>&amp;Unknown</source>
        <translation>&amp;Inconnue</translation>
    </message>
    <message>
        <source>Sco&amp;ring:</source>
        <translation>C&amp;omptage&#xa0;:</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>&amp;Carreaux&#xa0;:</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Carreaux</translation>
    </message>
    <message>
        <source>None: only the score is known</source>
        <translation>Aucun&#xa0;: seul le score est connu</translation>
    </message>
    <message>
        <source>&amp;Score:</source>
        <translation>&amp;Score&#xa0;:</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Add scores</source>
        <translation>Ajouter des scores</translation>
    </message>
    <message>
        <source>&amp;Scores:</source>
        <translation>&amp;Scores&#xa0;:</translation>
    </message>
    <message>
        <source>One or more, such as 179 161 164</source>
        <translation>Un ou plusieurs, comme 179 161 164</translation>
    </message>
    <message>
        <source>Enter adds the scores and moves on to the next bowler.</source>
        <translation>Entrée ajoute les scores et passe au joueur suivant.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>This is a league game: its bowler and its date are changed on the League page.</source>
        <translation>C’est une partie de ligue&#xa0;: son joueur et sa date se modifient à la page Ligue.</translation>
    </message>
    <message>
        <source>The scoring is that of the whole sheet, and is changed on the scoresheet.</source>
        <translation>Le comptage vaut pour toute la feuille, et se modifie sur la feuille de marque.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added for a guest.</source>
        <translation>
            <numerusform>%n partie ajoutée pour un invité.</numerusform>
            <numerusform>%n parties ajoutées pour un invité.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added for %1.</source>
        <translation>
            <numerusform>%n partie ajoutée pour %1.</numerusform>
            <numerusform>%n parties ajoutées pour %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>B&amp;all, centre, pattern or note</source>
        <translation>&amp;Boule, centre, huilage ou note</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::GameExport</name>
    <message>
        <source>The club has no league “%1”.</source>
        <translation>Le club n’a pas de ligue «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Game Night writes workbooks as .xlsx, which every spreadsheet program opens.</source>
        <translation>Game Night écrit les classeurs en .xlsx, que tous les tableurs ouvrent.</translation>
    </message>
    <message>
        <source>Such a file holds one league. Name it with --league.</source>
        <translation>Un tel fichier contient une seule ligue. Nommez-la avec --league.</translation>
    </message>
    <message>
        <source>The league is exported to %1.</source>
        <translation>La ligue est exportée dans %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to %1.</source>
        <translation>
            <numerusform>%Ln partie exportée dans %1.</numerusform>
            <numerusform>%Ln parties exportées dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spreadsheet holds a league&apos;s games and rules. To keep all the rest too, hand the league over as a %1 file.</source>
        <translation>Un tableur garde les parties et les règles d’une ligue. Pour garder aussi tout le reste, transmettez la ligue dans un fichier %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::GameSummary</name>
    <message>
        <source>Undated</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1, partie %2</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Oil pattern</source>
        <translation>Huilage</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Select a game</source>
        <translation>Choisissez une partie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Quilles</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>That night&apos;s series: %1</source>
        <translation>Série de la soirée&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::GamesModel</name>
    <message>
        <source>Undated</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>%1, week %2</source>
        <extracomment>A league&apos;s name and a week&apos;s number</extracomment>
        <translation>%1, journée&#xa0;%2</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Carreaux</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::GamesPage</name>
    <message>
        <source>Search the games</source>
        <translation>Rechercher une partie</translation>
    </message>
    <message>
        <source>Games shown</source>
        <translation>Parties affichées</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>League games</source>
        <translation>Parties de ligue</translation>
    </message>
    <message>
        <source>Practice games</source>
        <translation>Parties d’entraînement</translation>
    </message>
    <message>
        <source>Guests&apos; games</source>
        <translation>Parties des invités</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties inachevées</translation>
    </message>
    <message>
        <source>Add scores…</source>
        <translation>Ajouter des scores…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Open on the scoresheet</source>
        <translation>Ouvrir sur la feuille</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corriger…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) assigned to %1.</source>
        <translation>
            <numerusform>%Ln partie attribuée à %1.</numerusform>
            <numerusform>%Ln parties attribuées à %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assign to a bowler</source>
        <translation>Attribuer à un joueur</translation>
    </message>
    <message numerus="yes">
        <source>Who bowled the %Ln selected game(s)?</source>
        <translation>
            <numerusform>Qui a joué la partie sélectionnée&#xa0;?</numerusform>
            <numerusform>Qui a joué les %Ln parties sélectionnées&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partie supprimée.</numerusform>
            <numerusform>%Ln parties supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assign games</source>
        <translation>Attribuer des parties</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)</source>
        <translation>
            <numerusform>Supprimer %Ln partie</numerusform>
            <numerusform>Supprimer %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Search by bowler, league, date, score or ball</source>
        <translation>Chercher par joueur, ligue, date, score ou boule</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>&amp;Open on the scoresheet</source>
        <translation>&amp;Ouvrir sur la feuille de marque</translation>
    </message>
    <message>
        <source>&amp;Correct the game…</source>
        <translation>&amp;Corriger la partie…</translation>
    </message>
    <message>
        <source>&amp;Assign to a bowler…</source>
        <translation>A&amp;ttribuer à un joueur…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Export the games &amp;shown…</source>
        <translation>Exporter les parties &amp;affichées…</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aucune partie pour l’instant</translation>
    </message>
    <message>
        <source>Bowl one on the scoresheet, add scores here, or drop a spreadsheet on this window.</source>
        <translation>Jouez-en une sur la feuille de marque, ajoutez des scores ici, ou déposez un classeur sur cette fenêtre.</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Aucune partie ne correspond</translation>
    </message>
    <message>
        <source>Try fewer words, or show all games.</source>
        <translation>Essayez avec moins de mots, ou affichez toutes les parties.</translation>
    </message>
    <message>
        <source>Every game is kept here, from its first ball.</source>
        <translation>Chaque partie est conservée ici, dès sa première boule.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ImportCommand</name>
    <message>
        <source>--column takes a heading, “=” and one of these roles, not “%1”: %2.</source>
        <translation>--column attend un en-tête, «&#xa0;=&#xa0;» et l’un de ces rôles, et non «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Dry run: nothing was stored. A real import would give:</source>
        <translation>Simulation&#xa0;: rien n’a été enregistré. Un véritable import donnerait&#xa0;:</translation>
    </message>
    <message>
        <source>A league&apos;s own file takes only --league, --changed correct or keep, and --dry-run.</source>
        <translation>Le fichier d’une ligue n’accepte que --league, --changed correct ou keep, et --dry-run.</translation>
    </message>
    <message>
        <source>Add --changed correct to follow the file, or --changed keep to keep the club&apos;s.</source>
        <translation>Ajoutez --changed correct pour suivre le fichier, ou --changed keep pour garder celles du club.</translation>
    </message>
    <message>
        <source>Add the games of a workbook, a CSV file or a league&apos;s file to the club</source>
        <translation>Ajouter au club les parties d’un classeur, d’un fichier CSV ou du fichier d’une ligue</translation>
    </message>
    <message>
        <source>What a column is: bowler, score, handicap, date, ignore…</source>
        <translation>Ce qu’est une colonne&#xa0;: bowler, score, handicap, date, ignore…</translation>
    </message>
    <message>
        <source>A sheet of the workbook to import</source>
        <translation>Une feuille du classeur à importer</translation>
    </message>
    <message>
        <source>The encoding of text that is not Unicode, such as windows-1252</source>
        <translation>L’encodage d’un texte qui n’est pas en Unicode, par exemple windows-1252</translation>
    </message>
    <message>
        <source>Whether the day, the month or the year comes first</source>
        <translation>Ce qui vient en premier&#xa0;: le jour, le mois ou l’année</translation>
    </message>
    <message>
        <source>Whether names that nearly match are one bowler</source>
        <translation>Si des noms presque identiques désignent le même joueur</translation>
    </message>
    <message>
        <source>Import the good rows even if some are bad</source>
        <translation>Importer les bonnes lignes même si d’autres sont incorrectes</translation>
    </message>
    <message>
        <source>For a game that has changed: take the file&apos;s, keep the club&apos;s, or add it as another game</source>
        <translation>Pour une partie qui a changé&#xa0;: prendre celle du fichier, garder celle du club, ou l’ajouter comme une autre partie</translation>
    </message>
    <message>
        <source>Bring back the file&apos;s games that were deleted in the club</source>
        <translation>Rétablir les parties du fichier qui ont été supprimées du club</translation>
    </message>
    <message>
        <source>Whose games these are, for a file without names</source>
        <translation>À qui sont ces parties, pour un fichier sans noms</translation>
    </message>
    <message>
        <source>The file has a column of scores for each bowler</source>
        <translation>Le fichier a une colonne de scores par joueur</translation>
    </message>
    <message>
        <source>The workbook has a sheet for each bowler</source>
        <translation>Le classeur a une feuille par joueur</translation>
    </message>
    <message>
        <source>Make or extend this league from the week, team and opponent columns</source>
        <translation>Créer ou compléter cette ligue d’après les colonnes journée, équipe et adversaire</translation>
    </message>
    <message>
        <source>The league&apos;s handicap, such as 90:220</source>
        <translation>Le handicap de la ligue, comme 90:220</translation>
    </message>
    <message>
        <source>The league&apos;s rules, such as &quot;handicap_max=80 min_lineup=2&quot;</source>
        <translation>Les règles de la ligue, par exemple &quot;handicap_max=80 min_lineup=2&quot;</translation>
    </message>
    <message>
        <source>Import the scores alone, as practice games</source>
        <translation>N’importer que les scores, comme parties d’entraînement</translation>
    </message>
    <message>
        <source>Say what would happen, and store nothing</source>
        <translation>Dire ce qui se passerait, sans rien enregistrer</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ImportDialog</name>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>To go on, choose how the dates are written.</source>
        <translation>Pour continuer, indiquez comment les dates sont écrites.</translation>
    </message>
    <message>
        <source>To go on, skip the bad rows, or mend the file and import it again.</source>
        <translation>Pour continuer, ignorez les lignes incorrectes, ou corrigez le fichier et réimportez-le.</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Vos choix</translation>
    </message>
    <message>
        <source>Several sheets hold scores. Tick those to import.</source>
        <translation>Plusieurs feuilles contiennent des scores. Cochez celles à importer.</translation>
    </message>
    <message>
        <source>This is a season&apos;s summary: it has totals or averages, but not the games that made them.</source>
        <translation>C’est le bilan d’une saison&#xa0;: il donne des totaux ou des moyennes, mais pas les parties.</translation>
    </message>
    <message>
        <source>Say what the marked columns are. Your answer is kept for files like this one.</source>
        <translation>Dites ce que sont les colonnes signalées. Votre réponse vaudra pour les fichiers semblables.</translation>
    </message>
    <message>
        <source>No column is known to hold scores or balls. Choose the one that does.</source>
        <translation>Aucune colonne de scores ou de boules n’est reconnue. Choisissez celle qui en contient.</translation>
    </message>
    <message>
        <source>Choose the column with the bowlers&apos; names, or say whose games these are.</source>
        <translation>Choisissez la colonne des noms, ou dites à qui sont ces parties.</translation>
    </message>
    <message>
        <source>Some names nearly match others. Say who they are; your answer is kept.</source>
        <translation>Certains noms en rappellent d’autres. Dites de qui il s’agit&#xa0;; votre réponse sera retenue.</translation>
    </message>
    <message>
        <source>The club may have some of these games already, in another form. Choose what to do with them.</source>
        <translation>Le club a peut-être déjà certaines de ces parties, sous une autre forme. Choisissez quoi en faire.</translation>
    </message>
    <message>
        <source>The league cannot take these games. Mend the file, or import the scores alone.</source>
        <translation>La ligue ne peut pas recevoir ces parties. Corrigez le fichier, ou n’importez que les scores.</translation>
    </message>
    <message>
        <source>Nothing is stored until you import, and you can undo it.</source>
        <translation>Rien n’est enregistré avant l’import, et vous pourrez l’annuler.</translation>
    </message>
    <message>
        <source>The file has no new games.</source>
        <translation>Le fichier n’a pas de nouvelle partie.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ImportOutcome</name>
    <message>
        <source>Its scores come in as plain games.</source>
        <translation>Ses scores entrent comme de simples parties.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>sans date</translation>
    </message>
    <message>
        <source>%1, %2: the game of %3 was stored for %4.</source>
        <translation>%1, %2&#xa0;: la partie de %3 était enregistrée pour %4.</translation>
    </message>
    <message>
        <source>%1, %2: the game of %3 was stored as %4.</source>
        <translation>%1, %2&#xa0;: la partie de %3 était enregistrée autrement (%4).</translation>
    </message>
    <message>
        <source>%1: the undated %2 may be the one that the club has, or another game.</source>
        <translation>%1&#xa0;: le %2 sans date est peut-être celui que le club a déjà, ou une autre partie.</translation>
    </message>
    <message>
        <source>%1, %2: %3 is now an absence.</source>
        <translation>%1, %2&#xa0;: %3 devient une absence.</translation>
    </message>
    <message>
        <source>%1, %2: the game of %3 has other balls.</source>
        <translation>%1, %2&#xa0;: la partie de %3 a d’autres boules.</translation>
    </message>
    <message>
        <source>%1, %2: %3 is now %4.</source>
        <translation>%1, %2&#xa0;: %3 devient %4.</translation>
    </message>
    <message>
        <source>A vacant or blind score, which is nobody&apos;s game.</source>
        <translation>Un score de place vacante ou d’absent, qui n’est la partie de personne.</translation>
    </message>
    <message>
        <source>%1 was absent on %2.</source>
        <translation>Absence de %1 le %2.</translation>
    </message>
    <message>
        <source>%1 was absent.</source>
        <translation>Absence de %1.</translation>
    </message>
    <message>
        <source>The games of “%1” already count in the league “%2”.</source>
        <translation>Les parties de «&#xa0;%1&#xa0;» comptent déjà dans la ligue «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a date.</source>
        <translation>
            <numerusform>%Ln partie sans date.</numerusform>
            <numerusform>%Ln parties sans date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) without a name.</source>
        <translation>
            <numerusform>%Ln partie sans nom.</numerusform>
            <numerusform>%Ln parties sans nom.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) with a score of 0.</source>
        <translation>
            <numerusform>%Ln partie à 0.</numerusform>
            <numerusform>%Ln parties à 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty date repeats the one above.</source>
        <translation>Une date vide reprend celle du dessus.</translation>
    </message>
    <message>
        <source>As you said last time, “%1” is %2.</source>
        <translation>Comme vous l’avez dit la dernière fois, «&#xa0;%1&#xa0;» est le %2.</translation>
    </message>
    <message>
        <source>The file’s handicaps are not kept: the league works them out by its own rules.</source>
        <translation>Les handicaps du fichier ne sont pas repris&#xa0;: la ligue les calcule selon ses propres règles.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already in the club.</source>
        <translation>
            <numerusform>%Ln partie déjà dans le club.</numerusform>
            <numerusform>%Ln parties déjà dans le club.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out, having been deleted in the club.</source>
        <translation>
            <numerusform>%Ln partie écartée, car supprimée du club.</numerusform>
            <numerusform>%Ln parties écartées, car supprimées du club.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln absence(s).</source>
        <translation>
            <numerusform>%Ln absence.</numerusform>
            <numerusform>%Ln absences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of totals passed over.</source>
        <translation>
            <numerusform>%Ln ligne de totaux ignorée.</numerusform>
            <numerusform>%Ln lignes de totaux ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheets left out: %1.</source>
        <translation>Feuilles écartées&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported.</source>
        <translation>
            <numerusform>%Ln partie importée.</numerusform>
            <numerusform>%Ln parties importées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) corrected.</source>
        <translation>
            <numerusform>%Ln partie corrigée.</numerusform>
            <numerusform>%Ln parties corrigées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bad row(s) skipped.</source>
        <translation>
            <numerusform>%Ln ligne incorrecte ignorée.</numerusform>
            <numerusform>%Ln lignes incorrectes ignorées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ImportQuestions</name>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Encodage</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>S&amp;heets</source>
        <translation>&amp;Feuilles</translation>
    </message>
    <message>
        <source>Sheets to import</source>
        <translation>Feuilles à importer</translation>
    </message>
    <message>
        <source>&amp;Whose games</source>
        <translation>&amp;Joueur</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Joueur de ces parties</translation>
    </message>
    <message>
        <source>Each sheet is n&amp;amed after its bowler</source>
        <translation>Chaque feuille porte le no&amp;m de son joueur</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>&amp;Dates</translation>
    </message>
    <message>
        <source>How the dates are written</source>
        <translation>Écriture des dates</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Similar &amp;names</source>
        <translation>&amp;Noms proches</translation>
    </message>
    <message>
        <source>All similar names</source>
        <translation>Tous les noms proches</translation>
    </message>
    <message>
        <source>Answer for all…</source>
        <translation>Répondre pour tous…</translation>
    </message>
    <message>
        <source>Each is the bowler that it resembles</source>
        <translation>Chacun est le joueur qu’il rappelle</translation>
    </message>
    <message>
        <source>Each is someone else</source>
        <translation>Chacun est quelqu’un d’autre</translation>
    </message>
    <message>
        <source>&amp;Changed games</source>
        <translation>&amp;Parties modifiées</translation>
    </message>
    <message>
        <source>Changed games</source>
        <translation>Parties modifiées</translation>
    </message>
    <message>
        <source>Correct the club: the file is right</source>
        <translation>Corriger le club&#xa0;: le fichier a raison</translation>
    </message>
    <message>
        <source>Keep them as the club has them</source>
        <translation>Les garder telles que le club les a</translation>
    </message>
    <message>
        <source>Add them: they are other games</source>
        <translation>Les ajouter&#xa0;: ce sont d’autres parties</translation>
    </message>
    <message>
        <source>&amp;Put in the league</source>
        <translation>Mettre dans la li&amp;gue</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Choose the &amp;rules…</source>
        <translation>Choisir les &amp;règles…</translation>
    </message>
    <message>
        <source>Import the scores al&amp;one, outside any league</source>
        <translation>N’importer que les &amp;scores, hors de toute ligue</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Skip %Ln bad row(s)</source>
        <translation>
            <numerusform>&amp;Ignorer %Ln ligne erronée</numerusform>
            <numerusform>&amp;Ignorer %Ln lignes incorrectes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring &amp;back %Ln game(s) deleted in the club</source>
        <translation>
            <numerusform>Réta&amp;blir %Ln partie supprimée du club</numerusform>
            <numerusform>Réta&amp;blir %Ln parties supprimées du club</numerusform>
        </translation>
    </message>
    <message>
        <source>Day first: %1 is %2</source>
        <translation>Le jour d’abord&#xa0;: %1 est le %2</translation>
    </message>
    <message>
        <source>Month first: %1 is %2</source>
        <translation>Le mois d’abord&#xa0;: %1 est le %2</translation>
    </message>
    <message>
        <source>Year first: %1 is %2</source>
        <translation>L’année d’abord&#xa0;: %1 est le %2</translation>
    </message>
    <message>
        <source>A name, unless a column has the names</source>
        <translation>Un nom, sauf si une colonne donne les noms</translation>
    </message>
    <message>
        <source>A guest&apos;s</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>The same as %1</source>
        <translation>C’est %1</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Who is “%1”?</source>
        <translation>Qui est «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ImportResult</name>
    <message>
        <source>New games</source>
        <translation>Nouvelles parties</translation>
    </message>
    <message>
        <source>Already in the club</source>
        <translation>Déjà au club</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiées</translation>
    </message>
    <message>
        <source>Each bowler&apos;s games in the file</source>
        <translation>Les parties de chaque joueur dans le fichier</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <translation>Pas encore de partie.</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (nouveau)</translation>
    </message>
    <message>
        <source>Bowler</source>
        <extracomment>Games that the club does not have yet</extracomment>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Quilles</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The headings are taken for bowlers&apos; names: check that each is one.</source>
        <translation>Les titres des colonnes sont pris pour des noms de joueurs&#xa0;: vérifiez que chacun en est un.</translation>
    </message>
    <message>
        <source>The file does not say its encoding: check that the names read rightly.</source>
        <translation>Le fichier ne dit pas son encodage&#xa0;: vérifiez que les noms s’affichent bien.</translation>
    </message>
    <message>
        <source>Totals, averages or handicaps, which are nobody&apos;s games.</source>
        <translation>Des totaux, moyennes ou handicaps, qui ne sont les parties de personne.</translation>
    </message>
    <message>
        <source>To add</source>
        <translation>À ajouter</translation>
    </message>
    <message>
        <source>Averages in the file</source>
        <translation>Moyennes du fichier</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ImportText</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>Columns of “%1”:</source>
        <translation>Colonnes de «&#xa0;%1&#xa0;»&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing was imported, because these columns of %1 may hold scores: %2. Say what each is, as in --column &quot;%3=score&quot; or --column &quot;%3=ignore&quot;.</source>
        <translation>Rien n’a été importé, car ces colonnes de %1 contiennent peut-être des scores&#xa0;: %2. Dites ce qu’est chacune, par exemple avec --column &quot;%3=score&quot; ou --column &quot;%3=ignore&quot;.</translation>
    </message>
    <message>
        <source>Several sheets of %1 hold scores, and they may not all be meant. Name those to import: %2</source>
        <translation>Plusieurs feuilles de %1 contiennent des scores, et toutes ne sont peut-être pas voulues. Nommez celles à importer&#xa0;: %2</translation>
    </message>
    <message>
        <source>No column of %1 is known to name the bowlers. Name it with --column &quot;HEADING=bowler&quot;, or say whose games these are with --bowler NAME.</source>
        <translation>Aucune colonne de noms n’est reconnue dans %1. Désignez-la avec --column &quot;EN-TÊTE=bowler&quot;, ou dites à qui sont ces parties avec --bowler NOM.</translation>
    </message>
    <message>
        <source>If each sheet is named after its bowler, add --bowler-sheets.</source>
        <translation>Si chaque feuille porte le nom de son joueur, ajoutez --bowler-sheets.</translation>
    </message>
    <message>
        <source>%1 seems to have a column for each bowler: %2. If these are all bowlers, add --bowler-columns; if not, say what they are with --column &quot;HEADING=ROLE&quot;.</source>
        <translation>%1 semble avoir une colonne par joueur&#xa0;: %2. Si ce sont tous des joueurs, ajoutez --bowler-columns&#xa0;; sinon, dites ce qu’elles sont avec --column &quot;EN-TÊTE=RÔLE&quot;.</translation>
    </message>
    <message>
        <source>“%1” may be read in several ways, and the other dates do not tell which. Add one of:</source>
        <translation>«&#xa0;%1&#xa0;» peut se lire de plusieurs façons, et les autres dates ne tranchent pas. Ajoutez au choix&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing was imported, because these names may or may not be one bowler&apos;s. Add --names same or --names different; where a name is like two bowlers&apos;, spell it as the one who is meant:</source>
        <translation>Rien n’a été importé, car ces noms désignent peut-être le même joueur. Ajoutez --names same ou --names different&#xa0;; si un nom en rappelle deux, écrivez-le comme celui qui est voulu&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing was imported, because the club may have these games already, in another form. Add --changed correct, --changed keep or --changed add:</source>
        <translation>Rien n’a été importé, car le club a peut-être déjà ces parties, sous une autre forme. Ajoutez --changed correct, --changed keep ou --changed add&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), %L1 pins</source>
        <translation>
            <numerusform>%Ln partie, %L1 quilles</numerusform>
            <numerusform>%Ln parties, %L1 quilles</numerusform>
        </translation>
    </message>
    <message>
        <source>In the file:</source>
        <translation>Dans le fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Absences:</source>
        <translation>Absences&#xa0;:</translation>
    </message>
    <message>
        <source>Bad rows:</source>
        <translation>Lignes incorrectes&#xa0;:</translation>
    </message>
    <message>
        <source>%1 is not Unicode text, and nothing in it names its encoding. Add --encoding with the one it was saved in, such as windows-1252 in Western Europe and the Americas or windows-1250 in Central Europe, or save it as “CSV UTF-8”.</source>
        <translation>%1 n’est pas du texte Unicode, et rien n’y indique son encodage. Ajoutez --encoding avec celui de son enregistrement, par exemple windows-1252 en Europe de l’Ouest et en Amérique ou windows-1250 en Europe centrale, ou enregistrez-le en «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is a season&apos;s summary: it has totals or averages, but not the games that made them. Import the sheet that has each game&apos;s score.</source>
        <translation>%1 est le bilan d’une saison&#xa0;: il donne des totaux ou des moyennes, mais pas les parties. Importez la feuille qui donne le score de chaque partie.</translation>
    </message>
    <message>
        <source>No column of %1 is known to hold scores or balls. Name it with --column &quot;HEADING=score&quot;.</source>
        <translation>Aucune colonne de scores ou de boules n’est reconnue dans %1. Désignez-la avec --column &quot;EN-TÊTE=score&quot;.</translation>
    </message>
    <message>
        <source>Nothing was imported. Mend these rows of %1, or add --skip-bad:</source>
        <translation>Rien n’a été importé. Corrigez ces lignes de %1, ou ajoutez --skip-bad&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing was imported. To import the scores alone, add --no-league.</source>
        <translation>Rien n’a été importé. Pour n’importer que les scores, ajoutez --no-league.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ImportWriter</name>
    <message>
        <source>League “%1”: %2</source>
        <translation>Ligue «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LaneRace</name>
    <message>
        <source>Pins to reach</source>
        <translation>Quilles à atteindre</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeadText</name>
    <message>
        <source>%1 can no longer be caught.</source>
        <translation>Personne ne peut plus rattraper %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 leads %2 by %n pin(s).</source>
        <translation>
            <numerusform>Avantage %1&#xa0;: %n quille de plus que %2.</numerusform>
            <numerusform>Avantage %1&#xa0;: %n quilles de plus que %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can no longer catch %2.</source>
        <translation>%1 ne peut plus rattraper %2.</translation>
    </message>
    <message>
        <source>Final score: %1.</source>
        <translation>Score final&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 wins with %2.</source>
        <translation>Victoire&#xa0;: %1, avec %2.</translation>
    </message>
    <message>
        <source>A tie at %1 between %2.</source>
        <translation>Égalité à %1 entre %2.</translation>
    </message>
    <message>
        <source>%1 finished on %2.</source>
        <translation>%1 a fini à %2.</translation>
    </message>
    <message>
        <source>%1 has %2 so far.</source>
        <translation>%1 en est à %2.</translation>
    </message>
    <message>
        <source>%1 needs every pin to match that.</source>
        <translation>%1 doit tout abattre pour égaler ce score.</translation>
    </message>
    <message>
        <source>%1 needs %2 more to take the lead.</source>
        <extracomment>%2 is a score, in which the bonus of a strike or spare counts: not a number of pins to knock down.</extracomment>
        <translation>%1 doit encore marquer %2 pour passer en tête.</translation>
    </message>
    <message>
        <source>A tenth of “%1” would do it.</source>
        <extracomment>%1 is the marks of a tenth frame, such as &quot;9 / 7&quot;.</extracomment>
        <translation>«&#xa0;%1&#xa0;» au dixième carreau suffirait.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueArrival</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>&amp;Follow the file</source>
        <translation>&amp;Suivre le fichier</translation>
    </message>
    <message>
        <source>&amp;Keep the club&apos;s games</source>
        <translation>&amp;Garder les parties du club</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueBowlerDialog</name>
    <message>
        <source>Change bowler</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>&amp;New bowler:</source>
        <translation>&amp;Nouveau joueur&#xa0;:</translation>
    </message>
    <message>
        <source>New bowler</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>&amp;Entering average:</source>
        <translation>&amp;Moyenne d’entrée&#xa0;:</translation>
    </message>
    <message>
        <source>Entering average</source>
        <translation>Moyenne d’entrée</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>À &amp;partir de&#xa0;:</translation>
    </message>
    <message>
        <source>From</source>
        <translation>À partir de</translation>
    </message>
    <message>
        <source>As a &amp;substitute, this night only</source>
        <translation>Comme &amp;remplaçant, pour cette journée</translation>
    </message>
    <message>
        <source>In the &amp;line-up, for the rest of the season</source>
        <translation>Comme &amp;titulaire, jusqu’à la fin de la saison</translation>
    </message>
    <message>
        <source>Choose a substitute or type any name. Leave it empty for a vacancy. Scores already entered from that game on become the new bowler’s.</source>
        <translation>Choisissez un remplaçant ou tapez un nom. Laissez vide pour une place vacante. Les scores déjà saisis à partir de cette partie passent au nouveau joueur.</translation>
    </message>
    <message>
        <source>Who fills the vacancy of %1 in week %2?</source>
        <translation>Qui prend la place vacante dans l’équipe %1 à la journée&#xa0;%2&#xa0;?</translation>
    </message>
    <message>
        <source>Who takes the place of %1 for %2 in week %3?</source>
        <translation>Qui remplace %1 dans l’équipe %2 à la journée&#xa0;%3&#xa0;?</translation>
    </message>
    <message>
        <source>Vacancy</source>
        <translation>Place vacante</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Change of bowler</source>
        <translation>Changement de joueur</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueChange</name>
    <message>
        <source>The league has been changed in another way since, so this step cannot be taken.</source>
        <translation>La ligue a été modifiée autrement depuis&#xa0;: cette étape ne peut pas être appliquée.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueDateDialog</name>
    <message>
        <source>&amp;Date:</source>
        <translation>&amp;Date&#xa0;:</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueDelivery</name>
    <message>
        <source>The league “%1” is up to date.</source>
        <translation>La ligue «&#xa0;%1&#xa0;» est à jour.</translation>
    </message>
    <message>
        <source>The league “%1” has joined the club.</source>
        <translation>La ligue «&#xa0;%1&#xa0;» a rejoint le club.</translation>
    </message>
    <message numerus="yes">
        <source>In the league “%1”, the club has %Ln game(s) that the file lacks or has otherwise.</source>
        <translation>
            <numerusform>Dans la ligue «&#xa0;%1&#xa0;», le club a %Ln partie que le fichier n’a pas ou donne autrement.</numerusform>
            <numerusform>Dans la ligue «&#xa0;%1&#xa0;», le club a %Ln parties que le fichier n’a pas ou donne autrement.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueDocument</name>
    <message>
        <source>The league was changed in another window. Try again.</source>
        <translation>La ligue a été modifiée dans une autre fenêtre. Réessayez.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueFile</name>
    <message>
        <source>No row of the file has a week and a team, so it makes no league.</source>
        <translation>Aucune ligne du fichier n’indique à la fois une journée et une équipe&#xa0;: impossible d’en faire une ligue.</translation>
    </message>
    <message>
        <source>A league game needs a week, from 1 to %1.</source>
        <translation>Une partie de ligue doit avoir une journée, de 1 à %1.</translation>
    </message>
    <message>
        <source>A league game needs a bowler&apos;s name.</source>
        <translation>Une partie de ligue doit porter le nom d’un joueur.</translation>
    </message>
    <message>
        <source>%1 cannot meet both %2 and %3 in one week.</source>
        <translation>%1 ne peut pas rencontrer %2 et %3 lors de la même journée.</translation>
    </message>
    <message>
        <source>A league night has at most %1 games.</source>
        <translation>Une journée compte au plus %1 parties.</translation>
    </message>
    <message>
        <source>%1 is listed twice for the same game of that week.</source>
        <translation>%1 figure deux fois pour la même partie de cette journée.</translation>
    </message>
    <message>
        <source>The file does not say who met whom. Add a column for the opponent, or set up the league and its schedule first.</source>
        <translation>Le fichier ne dit pas qui a rencontré qui. Ajoutez une colonne pour l’adversaire, ou créez d’abord la ligue et son calendrier.</translation>
    </message>
    <message>
        <source>This row gives the league other rules than the rows before it.</source>
        <translation>Cette ligne donne à la ligue d’autres règles que les lignes précédentes.</translation>
    </message>
    <message>
        <source>A league has at most %1 teams.</source>
        <translation>Une ligue compte au plus %1 équipes.</translation>
    </message>
    <message>
        <source>The team %1 has no bowler of its own. Is its name misspelt?</source>
        <translation>L’équipe %1 n’a aucun joueur à elle. Son nom est-il mal orthographié&#xa0;?</translation>
    </message>
    <message>
        <source>A league game needs a team.</source>
        <translation>Une partie de ligue doit avoir une équipe.</translation>
    </message>
    <message>
        <source>%1 cannot meet both %2 and %3 in one game.</source>
        <translation>%1 ne peut pas affronter à la fois %2 et %3 dans une même partie.</translation>
    </message>
    <message>
        <source>The opponent %1 is not one of the other teams.</source>
        <translation>L’adversaire %1 ne fait pas partie des autres équipes.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueFiller</name>
    <message>
        <source>The league already has a different game %1 for %2 that week. Correct the file, or clear that game on the League page.</source>
        <translation>La ligue a déjà une autre partie %1 pour %2 à cette journée. Corrigez le fichier, ou effacez cette partie à la page Ligue.</translation>
    </message>
    <message numerus="yes">
        <source>This league bowls only %n game(s) a night.</source>
        <translation>
            <numerusform>Cette ligue ne joue que %n partie par journée.</numerusform>
            <numerusform>Cette ligue ne joue que %n parties par journée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A team of this league has only %n bowler(s).</source>
        <translation>
            <numerusform>Une équipe de cette ligue n’a que %n joueur.</numerusform>
            <numerusform>Une équipe de cette ligue n’a que %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The league has another bowler&apos;s score in the place of %1.</source>
        <translation>Dans la ligue, la place prévue pour %1 porte déjà le score d’un autre joueur.</translation>
    </message>
    <message>
        <source>This game of %1 already counts in another league.</source>
        <translation>Cette partie, jouée par %1, compte déjà dans une autre ligue.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueMatchDialog</name>
    <message>
        <source>Change the match</source>
        <translation>Modifier la rencontre</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>On its &amp;night</source>
        <translation>À la date &amp;prévue</translation>
    </message>
    <message>
        <source>&amp;Postponed, date not yet known</source>
        <translation>&amp;Reportée, date encore inconnue</translation>
    </message>
    <message>
        <source>On another &amp;day, in advance or later</source>
        <translation>Un autre &amp;jour, avant ou après</translation>
    </message>
    <message>
        <source>Bowled &amp;on:</source>
        <translation>Jouée &amp;le&#xa0;:</translation>
    </message>
    <message>
        <source>Bowled on</source>
        <translation>Jouée le</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Forfait</translation>
    </message>
    <message>
        <source>Lanes and opponent</source>
        <translation>Pistes et adversaire</translation>
    </message>
    <message>
        <source>Oppon&amp;ent:</source>
        <translation>Ad&amp;versaire&#xa0;:</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>Forfait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Change of match</source>
        <translation>Modification de la rencontre</translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation>P&amp;istes&#xa0;:</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>change places with %1</source>
        <translation>échange avec %1</translation>
    </message>
    <message>
        <source>outside the league&apos;s lanes</source>
        <translation>hors des pistes de la ligue</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueNightView</name>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Change bowler…</source>
        <translation>Changer de joueur…</translation>
    </message>
    <message>
        <source>Postpone or forfeit…</source>
        <translation>Report ou forfait…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Type a score, then Enter. A: absent.</source>
        <translation>Un score, puis Entrée. A&#xa0;: absent.</translation>
    </message>
    <message>
        <source>&amp;Open this game on the scoresheet</source>
        <translation>&amp;Ouvrir cette partie sur la feuille de marque</translation>
    </message>
    <message>
        <source>Mark &amp;absent</source>
        <translation>Noter &amp;absent</translation>
    </message>
    <message>
        <source>Change &amp;bowler…</source>
        <translation>Changer de &amp;joueur…</translation>
    </message>
    <message>
        <source>This bowler bowls in ad&amp;vance…</source>
        <translation>Ce joueur joue d’a&amp;vance…</translation>
    </message>
    <message>
        <source>Move &amp;up tonight’s order</source>
        <translation>&amp;Monter dans l’ordre de jeu du soir</translation>
    </message>
    <message>
        <source>Move do&amp;wn tonight’s order</source>
        <translation>Des&amp;cendre dans l’ordre de jeu du soir</translation>
    </message>
    <message>
        <source>Postpone, &amp;forfeit or move the match…</source>
        <translation>Report, &amp;forfait ou déplacement de la rencontre…</translation>
    </message>
    <message>
        <source>&amp;Previous week</source>
        <translation>Journée p&amp;récédente</translation>
    </message>
    <message>
        <source>Ne&amp;xt week</source>
        <translation>Journée suivan&amp;te</translation>
    </message>
    <message>
        <source>&amp;Change this week’s date…</source>
        <translation>Changer la &amp;date de cette journée…</translation>
    </message>
    <message>
        <source>Enter scores &amp;game by game</source>
        <translation>Saisir les scores &amp;partie par partie</translation>
    </message>
    <message>
        <source>Week %1 is complete: the standings are up to date.</source>
        <translation>La journée&#xa0;%1 est complète&#xa0;: le classement est à jour.</translation>
    </message>
    <message>
        <source>Open game %1 on the scoresheet</source>
        <translation>Ouvrir la partie %1 sur la feuille</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>That game was entered ball by ball. Undo brings its balls back.</source>
        <translation>Cette partie avait été saisie boule par boule. Annuler rétablit ses boules.</translation>
    </message>
    <message>
        <source>Absence</source>
        <translation>Absence</translation>
    </message>
    <message>
        <source>Change of order</source>
        <translation>Changement d’ordre</translation>
    </message>
    <message>
        <source>Nobody is there to bowl this game.</source>
        <translation>Personne n’est là pour jouer cette partie.</translation>
    </message>
    <message>
        <source>%1 has bowled game %2. Erase it, and mark an absence?</source>
        <translation>%1 a joué la partie %2. L’effacer et noter une absence&#xa0;?</translation>
    </message>
    <message>
        <source>Mark absent</source>
        <translation>Noter l’absence</translation>
    </message>
    <message>
        <source>Ad&amp;just this team’s pins or points…</source>
        <translation>A&amp;juster les quilles ou les points de cette équipe…</translation>
    </message>
    <message>
        <source>&amp;Everyone in this match has paid</source>
        <translation>Tout le mond&amp;e a payé dans cette rencontre</translation>
    </message>
    <message>
        <source>Check the totals. Enter goes to the next match.</source>
        <translation>Vérifiez les totaux. Entrée passe à la rencontre suivante.</translation>
    </message>
    <message>
        <source>Type a score, then Enter. A: absent. Space: paid.</source>
        <translation>Un score, puis Entrée. A&#xa0;: absent. Espace&#xa0;: payé.</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Type one such as %2, or nothing.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un montant. Tapez par exemple %2, ou rien.</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Pair two teams by hand…</source>
        <translation>Apparier deux équipes à la main…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Rencontre suivante</translation>
    </message>
    <message>
        <source>%1 alone have qualified, so there is nothing to bowl for.</source>
        <translation>Seule l’équipe %1 est qualifiée&#xa0;: il n’y a rien à départager.</translation>
    </message>
    <message>
        <source>The standings pair this week, once week %1 has scores.</source>
        <translation>Le classement fixera ces rencontres dès que la journée %1 aura des scores.</translation>
    </message>
    <message>
        <source>Is %1 right for %2, whose average is %3?</source>
        <translation>Est-ce bien %1 pour %2, dont la moyenne est de %3&#xa0;?</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>See the standings</source>
        <translation>Voir le classement</translation>
    </message>
    <message>
        <source>All paid</source>
        <translation>Tous ont payé</translation>
    </message>
    <message>
        <source>Pins so far</source>
        <translation>Quilles abattues jusqu’ici</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeaguePage</name>
    <message>
        <source>Keep a league</source>
        <translation>Tenir une ligue</translation>
    </message>
    <message>
        <source>Set up a league…</source>
        <translation>Créer une ligue…</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Views of the league</source>
        <translation>Vues de la ligue</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>&amp;New league…</source>
        <translation>&amp;Nouvelle ligue…</translation>
    </message>
    <message>
        <source>&amp;Teams, rules and weeks…</source>
        <translation>Éq&amp;uipes, règles et journées…</translation>
    </message>
    <message>
        <source>New &amp;season…</source>
        <translation>Nouvelle &amp;saison…</translation>
    </message>
    <message>
        <source>&amp;Delete this league…</source>
        <translation>Suppr&amp;imer cette ligue…</translation>
    </message>
    <message>
        <source>League night</source>
        <translation>Journée de ligue</translation>
    </message>
    <message>
        <source>Averages</source>
        <translation>Moyennes</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>&amp;League</source>
        <translation>&amp;Ligue</translation>
    </message>
    <message numerus="yes">
        <source>%n more match(es) (lacks|lack) scores.</source>
        <translation>
            <numerusform>Il manque des scores à %n autre rencontre.</numerusform>
            <numerusform>Il manque des scores à %n autres rencontres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete the league %1, with its teams, schedule and standings? Its games stay in the club as practice games.

A backup is made first: File &gt; Restore a backup goes back to it.</source>
        <translation>Supprimer la ligue %1, avec ses équipes, son calendrier et son classement&#xa0;? Ses parties restent dans le club comme parties d’entraînement.

Une sauvegarde est faite d’abord&#xa0;: Fichier &gt; Restaurer une sauvegarde permet d’y revenir.</translation>
    </message>
    <message>
        <source>Name the teams and their bowlers, and Game Night draws the schedule. Each week, type the scores: handicaps, points, standings and awards follow.

Is the season already in a spreadsheet, or was it handed over to you? Drop its file on this window.</source>
        <translation>Nommez les équipes et leurs joueurs, et Game Night établit le calendrier. À chaque journée, tapez les scores&#xa0;: handicaps, points, classement et récompenses suivent.

La saison est déjà dans un tableur, ou on vous l’a transmise&#xa0;? Déposez son fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>As they stood</source>
        <translation>État à cette date</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Récompenses</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Trésorerie</translation>
    </message>
    <message>
        <source>The league has been changed.</source>
        <translation>La ligue a été modifiée.</translation>
    </message>
    <message>
        <source>&amp;Hand this league over…</source>
        <translation>Trans&amp;mettre cette ligue…</translation>
    </message>
    <message>
        <source>Hand this league over</source>
        <translation>Transmettre cette ligue</translation>
    </message>
    <message>
        <source>Saved %1. Whoever imports it gets the whole league, its money included.</source>
        <translation>%1 est enregistré. Qui l’importe reçoit toute la ligue, trésorerie comprise.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeaguePlan</name>
    <message>
        <source>Give the league a name.</source>
        <translation>Donnez un nom à la ligue.</translation>
    </message>
    <message>
        <source>A league has %1 to %2 teams.</source>
        <translation>Une ligue compte de %1 à %2 équipes.</translation>
    </message>
    <message>
        <source>A team has %1 to %2 bowlers.</source>
        <translation>Une équipe compte de %1 à %2 joueurs.</translation>
    </message>
    <message>
        <source>A league night has %1 to %2 games.</source>
        <translation>Une journée compte de %1 à %2 parties.</translation>
    </message>
    <message>
        <source>A season has %1 to %2 weeks.</source>
        <translation>Une saison compte de %1 à %2 journées.</translation>
    </message>
    <message>
        <source>Name bowler number %1, or go back and choose fewer bowlers.</source>
        <translation>Nommez le joueur numéro %1, ou revenez en arrière pour choisir moins de joueurs.</translation>
    </message>
    <message>
        <source>%1 is listed twice. Two bowlers of the same name need an initial or a number.</source>
        <translation>%1 figure deux fois. Distinguez deux joueurs du même nom par une initiale ou un numéro.</translation>
    </message>
    <message>
        <source>Two teams are called %1.</source>
        <translation>Deux équipes s’appellent %1.</translation>
    </message>
    <message>
        <source>Now that games have been bowled, no team can leave, and the size of teams and the number of games cannot change.</source>
        <translation>Des parties ont déjà été jouées&#xa0;: aucune équipe ne peut partir, et ni la taille des équipes ni le nombre de parties ne peuvent changer.</translation>
    </message>
    <message>
        <source>Week %1 has scores, so the season cannot end before it.</source>
        <translation>La journée&#xa0;%1 a des scores&#xa0;: la saison ne peut pas finir avant elle.</translation>
    </message>
    <message>
        <source>Name at least one bowler for %1, or go back and choose fewer teams.</source>
        <translation>Nommez au moins un joueur pour %1, ou revenez choisir moins d’équipes.</translation>
    </message>
    <message numerus="yes">
        <source>%1 opponents cannot share a night&apos;s %n game(s) equally.</source>
        <translation>
            <numerusform>%1 adversaires ne peuvent pas se partager également %n partie par journée.</numerusform>
            <numerusform>%1 adversaires ne peuvent pas se partager également %n parties par journée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The parts of the season add up to more than its %n week(s).</source>
        <translation>
            <numerusform>Les phases totalisent plus que la saison, qui a %n journée.</numerusform>
            <numerusform>Les phases totalisent plus que les %n journées de la saison.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no week %1 in a season of %n week(s).</source>
        <translation>
            <numerusform>Il n’y a pas de journée %1 dans une saison de %n journée.</numerusform>
            <numerusform>Il n’y a pas de journée %1 dans une saison de %n journées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lanes cannot take more than the whole fee.</source>
        <translation>Les pistes ne peuvent pas coûter plus que la cotisation entière.</translation>
    </message>
    <message>
        <source>The play-off has begun, so the number of weeks cannot change.</source>
        <translation>La phase finale a commencé&#xa0;: le nombre de journées ne peut plus changer.</translation>
    </message>
    <message>
        <source>The schedule that was pasted is for another number of teams. Paste it again, or drop it.</source>
        <translation>Le calendrier collé est prévu pour un autre nombre d’équipes. Collez-le de nouveau, ou abandonnez-le.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeaguePreset</name>
    <message>
        <source>Friendly trios</source>
        <translation>Triplettes amicales</translation>
    </message>
    <message>
        <source>Teams of three, 90% of 220, four points a night.</source>
        <translation>Équipes de trois, 90&#xa0;% de 220, quatre points par journée.</translation>
    </message>
    <message>
        <source>Mixed fours</source>
        <translation>Quadrettes mixtes</translation>
    </message>
    <message>
        <source>90% of 210, seven points a night, two halves and a roll-off.</source>
        <translation>90&#xa0;% de 210, sept points par journée, deux phases et un barrage.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Individuel</translation>
    </message>
    <message>
        <source>One against one, 90% of 220, four points a night.</source>
        <translation>Un contre un, 90&#xa0;% de 220, quatre points par journée.</translation>
    </message>
    <message>
        <source>Scratch championship</source>
        <translation>Championnat scratch</translation>
    </message>
    <message>
        <source>No handicap, and a new opponent each game for two points.</source>
        <translation>Sans handicap, avec un nouvel adversaire à chaque partie, pour deux points.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueReceiver</name>
    <message>
        <source>This is not a league that Game Night handed over.</source>
        <translation>Ce n’est pas une ligue transmise par Game Night.</translation>
    </message>
    <message>
        <source>A bowler needs a name.</source>
        <translation>Il faut un nom au joueur.</translation>
    </message>
    <message>
        <source>The club already has another league called %1. Rename that one, or import this one under another name.</source>
        <translation>Le club a déjà une autre ligue nommée %1. Renommez-la, ou importez celle-ci sous un autre nom.</translation>
    </message>
    <message>
        <source>The league has no place for this game.</source>
        <translation>La ligue n’a pas de place pour cette partie.</translation>
    </message>
    <message>
        <source>These balls do not make this score.</source>
        <translation>Ces boules ne donnent pas ce score.</translation>
    </message>
    <message>
        <source>The file&apos;s league has no place for the club&apos;s games of week %1.</source>
        <translation>La ligue du fichier n’a pas de place pour les parties que le club a en journée %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueRulesForm</name>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Of this base less the average:</source>
        <translation>Base du handicap&#xa0;:</translation>
    </message>
    <message>
        <source>The handicap is fixed for the night</source>
        <translation>Le handicap est fixé pour la soirée</translation>
    </message>
    <message>
        <source>A bowler with no average gets the night’s own</source>
        <translation>Un joueur sans moyenne prend celle du soir</translation>
    </message>
    <message>
        <source>A handicap can be negative</source>
        <translation>Un handicap peut être négatif</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>System:</source>
        <translation>Système&#xa0;:</translation>
    </message>
    <message>
        <source>Individual match points</source>
        <translation>Points individuels</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>For each game:</source>
        <translation>Pour chaque partie&#xa0;:</translation>
    </message>
    <message>
        <source>For the total:</source>
        <translation>Pour le total&#xa0;:</translation>
    </message>
    <message>
        <source>To each bowler, for a game:</source>
        <translation>À chaque joueur, par partie&#xa0;:</translation>
    </message>
    <message>
        <source>To each bowler, for the series:</source>
        <translation>À chaque joueur, pour la série&#xa0;:</translation>
    </message>
    <message>
        <source>Points are decided with handicap</source>
        <translation>Les points se jouent avec handicap</translation>
    </message>
    <message>
        <source>A tie splits the points</source>
        <translation>Points partagés en cas d’égalité</translation>
    </message>
    <message>
        <source>Teams level on points rank by pins with handicap</source>
        <translation>À égalité de points, les quilles avec handicap départagent</translation>
    </message>
    <message>
        <source>An absent bowler keeps their handicap</source>
        <translation>Un absent garde son handicap</translation>
    </message>
    <message>
        <source>A vacancy gets the handicap of its score</source>
        <translation>Une place vacante a le handicap de son score</translation>
    </message>
    <message>
        <source>A team with a bye:</source>
        <translation>Une équipe exempte&#xa0;:</translation>
    </message>
    <message>
        <source>Wins every point</source>
        <translation>Gagne tous les points</translation>
    </message>
    <message>
        <source>Wins no point</source>
        <translation>Ne gagne aucun point</translation>
    </message>
    <message>
        <source>A team whose opponent forfeits:</source>
        <translation>Si l’adversaire est forfait, l’équipe&#xa0;:</translation>
    </message>
    <message>
        <source>Show every rule</source>
        <translation>Afficher toutes les règles</translation>
    </message>
    <message>
        <source>Percentage (0 for scratch):</source>
        <translation>Pourcentage (0 pour scratch)&#xa0;:</translation>
    </message>
    <message>
        <source>Two thirds</source>
        <translation>Deux tiers</translation>
    </message>
    <message>
        <source>At most:</source>
        <translation>Au plus&#xa0;:</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Games that replace the entering average:</source>
        <translation>Parties qui remplacent la moyenne d’entrée&#xa0;:</translation>
    </message>
    <message>
        <source>An average falls below the entering one by at most:</source>
        <translation>Baisse maximale sous la moyenne d’entrée&#xa0;:</translation>
    </message>
    <message>
        <source>It goes by the difference between the teams</source>
        <translation>Il se calcule sur l’écart entre les équipes</translation>
    </message>
    <message>
        <source>1 a game, 1 for the total</source>
        <translation>1 par partie, 1 pour le total</translation>
    </message>
    <message>
        <source>2 a game, 1 for the total</source>
        <translation>2 par partie, 1 pour le total</translation>
    </message>
    <message>
        <source>Those present face each other</source>
        <translation>Les présents s’affrontent entre eux</translation>
    </message>
    <message>
        <source>Teams rank by their share of the points</source>
        <translation>Classement au pourcentage de points gagnés</translation>
    </message>
    <message>
        <source>Absences, byes and forfeits</source>
        <translation>Absences, exempts et forfaits</translation>
    </message>
    <message>
        <source>An absent bowler scores:</source>
        <translation>Un absent marque&#xa0;:</translation>
    </message>
    <message>
        <source>Their average, less pins</source>
        <translation>Sa moyenne, moins des quilles</translation>
    </message>
    <message>
        <source>Their average, less a percentage</source>
        <translation>Sa moyenne, moins un pourcentage</translation>
    </message>
    <message>
        <source>A fixed score</source>
        <translation>Un score fixe</translation>
    </message>
    <message>
        <source>Pins less:</source>
        <translation>Quilles en moins&#xa0;:</translation>
    </message>
    <message>
        <source>Percentage less:</source>
        <translation>Pourcentage en moins&#xa0;:</translation>
    </message>
    <message>
        <source>That score:</source>
        <translation>Ce score&#xa0;:</translation>
    </message>
    <message>
        <source>Bowlers needed not to forfeit:</source>
        <translation>Joueurs requis pour éviter le forfait&#xa0;:</translation>
    </message>
    <message>
        <source>A vacancy scores:</source>
        <translation>Une place vacante marque&#xa0;:</translation>
    </message>
    <message>
        <source>Must earn its points</source>
        <translation>Doit gagner ses points</translation>
    </message>
    <message>
        <source>To earn them, each bowler’s average less:</source>
        <translation>Pour les gagner, chaque moyenne moins&#xa0;:</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Récompenses</translation>
    </message>
    <message>
        <source>Percentage of the games needed:</source>
        <translation>Pourcentage de parties requis&#xa0;:</translation>
    </message>
    <message>
        <source>Games bowled in advance can be highs</source>
        <translation>Les parties anticipées comptent pour les records</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueSetup</name>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>“%1” is not an average. Type a whole number from 0 to 300, or nothing.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une moyenne. Tapez un nombre entier de 0 à 300, ou rien.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueSetupDialog</name>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>P&amp;récédent</translation>
    </message>
    <message>
        <source>Ne&amp;xt</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>&amp;Create the league</source>
        <translation>&amp;Créer la ligue</translation>
    </message>
    <message>
        <source>New league</source>
        <translation>Nouvelle ligue</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>Nouvelle saison</translation>
    </message>
    <message>
        <source>Teams, rules and weeks</source>
        <translation>Équipes, règles et journées</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Each bowler enters with the average they finished on.</source>
        <translation>Chaque joueur entre avec sa moyenne de fin de saison.</translation>
    </message>
    <message>
        <source>A new name here is another bowler, from week %1. To correct a spelling, rename the bowler on the Bowlers page.</source>
        <translation>Un nouveau nom désigne ici un autre joueur, à partir de la journée&#xa0;%1. Pour corriger une orthographe, renommez le joueur à la page Joueurs.</translation>
    </message>
    <message>
        <source>Leave without saving the names that you typed?</source>
        <translation>Quitter sans enregistrer les noms saisis&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Type a name, Enter, their entering average if they have one, then Enter again. A position left empty is a vacancy.</source>
        <translation>Tapez un nom, Entrée, sa moyenne d’entrée s’il en a une, puis encore Entrée. Une place laissée vide est vacante.</translation>
    </message>
    <message>
        <source>1  Season</source>
        <translation>1  Saison</translation>
    </message>
    <message>
        <source>2  Bowlers</source>
        <translation>2  Joueurs</translation>
    </message>
    <message>
        <source>3  Rules</source>
        <translation>3  Règles</translation>
    </message>
    <message>
        <source>4  Schedule</source>
        <translation>4  Calendrier</translation>
    </message>
    <message>
        <source>Change of the league</source>
        <translation>Modification de la ligue</translation>
    </message>
    <message>
        <source>The league was changed in another window. Cancel, and try again.</source>
        <translation>La ligue a été modifiée dans une autre fenêtre. Annulez, puis réessayez.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueSharing</name>
    <message>
        <source>Save as P&amp;DF</source>
        <translation>Enregistrer en P&amp;DF</translation>
    </message>
    <message>
        <source>S&amp;hare the standings</source>
        <translation>Parta&amp;ger le classement</translation>
    </message>
    <message>
        <source>&amp;Print the week&apos;s pack…</source>
        <translation>Im&amp;primer le dossier de la journée…</translation>
    </message>
    <message>
        <source>The &amp;week&apos;s pack…</source>
        <translation>Le &amp;dossier de la journée…</translation>
    </message>
    <message>
        <source>Print the &amp;notice-board sheets alone…</source>
        <translation>Imprimer les feuilles d’&amp;affichage seules…</translation>
    </message>
    <message>
        <source>The &amp;notice-board sheets alone…</source>
        <translation>Les feuilles d’&amp;affichage seules…</translation>
    </message>
    <message>
        <source>Print the s&amp;chedule…</source>
        <translation>Imprimer le &amp;calendrier…</translation>
    </message>
    <message>
        <source>The s&amp;chedule…</source>
        <translation>Le &amp;calendrier…</translation>
    </message>
    <message>
        <source>Print the pri&amp;ze list…</source>
        <translation>Imprimer la liste des pri&amp;x…</translation>
    </message>
    <message>
        <source>The pri&amp;ze list…</source>
        <translation>La liste des pri&amp;x…</translation>
    </message>
    <message>
        <source>Print the d&amp;ues…</source>
        <translation>Imprimer les c&amp;otisations…</translation>
    </message>
    <message>
        <source>The d&amp;ues…</source>
        <translation>Les c&amp;otisations…</translation>
    </message>
    <message>
        <source>Copy as a &amp;picture</source>
        <translation>Copier en &amp;image</translation>
    </message>
    <message>
        <source>The standings are copied. Paste them in a chat or a message.</source>
        <translation>Le classement est copié. Collez-le dans une discussion ou un message.</translation>
    </message>
    <message>
        <source>Copy as &amp;text for a chat</source>
        <translation>Copier en &amp;texte pour une discussion</translation>
    </message>
    <message>
        <source>&amp;Save as a picture…</source>
        <translation>&amp;Enregistrer comme image…</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Images (*.png)</translation>
    </message>
    <message>
        <source>Save as a &amp;web page…</source>
        <translation>Enregistrer comme page &amp;web…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Pages web (*.html)</translation>
    </message>
    <message>
        <source>Save as a work&amp;book…</source>
        <translation>Enregistrer comme &amp;classeur…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Classeurs (*.xlsx)</translation>
    </message>
    <message>
        <source>%1, week %2</source>
        <translation>%1, journée&#xa0;%2</translation>
    </message>
    <message>
        <source>Share the standings</source>
        <translation>Partager le classement</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 a été enregistré.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueStore</name>
    <message>
        <source>This league is no longer in the club.</source>
        <translation>Cette ligue n’est plus dans le club.</translation>
    </message>
    <message>
        <source>The club already has a league called %1.</source>
        <translation>Le club a déjà une ligue nommée %1.</translation>
    </message>
    <message>
        <source>This league cannot be read, and was left as it is. A backup of the club may have it. %1</source>
        <translation>Cette ligue est illisible et n’a pas été touchée. Une sauvegarde du club la contient peut-être. %1</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueTables</name>
    <message>
        <source>Forfeit</source>
        <translation>Forfait</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Points won</source>
        <translation>Points gagnés</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Points perdus</translation>
    </message>
    <message>
        <source>Scratch pins</source>
        <translation>Quilles scratch</translation>
    </message>
    <message>
        <source>With handicap</source>
        <translation>Avec handicap</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Results of week %1, with handicap</source>
        <translation>Résultats de la journée&#xa0;%1, avec handicap</translation>
    </message>
    <message>
        <source>Results of week %1</source>
        <translation>Résultats de la journée&#xa0;%1</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Coming next: %1</source>
        <translation>À suivre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Rencontre</translation>
    </message>
    <message>
        <source>Averages</source>
        <translation>Moyennes</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Quilles</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Remplaçant</translation>
    </message>
    <message>
        <source>Former regular</source>
        <translation>Ancien titulaire</translation>
    </message>
    <message>
        <source>Season highs</source>
        <translation>Records de la saison</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Deuxième</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Troisième</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Poule</translation>
    </message>
    <message>
        <source>Unearned</source>
        <translation>Non acquis</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Part gagnée</translation>
    </message>
    <message>
        <source>Average used</source>
        <translation>Moyenne retenue</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeagueText</name>
    <message>
        <source>Week %1, %2: postponed.</source>
        <translation>Journée&#xa0;%1, %2&#xa0;: reportée.</translation>
    </message>
    <message>
        <source>Week %1, %2: scores are missing.</source>
        <translation>Journée&#xa0;%1, %2&#xa0;: il manque des scores.</translation>
    </message>
    <message>
        <source>No handicap.</source>
        <translation>Sans handicap.</translation>
    </message>
    <message>
        <source>Points: %1 a game and %2 for the total.</source>
        <translation>Points&#xa0;: %1 par partie et %2 pour le total.</translation>
    </message>
    <message>
        <source>Individual points: %1 a game and %2 for the series.</source>
        <translation>Points individuels&#xa0;: %1 par partie et %2 pour la série.</translation>
    </message>
    <message>
        <source>Before the first week</source>
        <translation>Avant la première journée</translation>
    </message>
    <message>
        <source>After week %1 of %2</source>
        <translation>Après la journée&#xa0;%1 sur %2</translation>
    </message>
    <message>
        <source>Week %1, %2</source>
        <translation>Journée&#xa0;%1, %2</translation>
    </message>
    <message>
        <source>Week %1</source>
        <translation>Journée&#xa0;%1</translation>
    </message>
    <message>
        <source>%1 (bye)</source>
        <translation>%1 (exempt)</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>To be bowled</source>
        <translation>À jouer</translation>
    </message>
    <message>
        <source>Forfeit: %1</source>
        <translation>Forfait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lanes %1 · %2</source>
        <translation>Pistes %1 · %2</translation>
    </message>
    <message>
        <source>Postponed to %1</source>
        <translation>Reportée au %1</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>Reportée</translation>
    </message>
    <message>
        <source>In advance, on %1</source>
        <translation>Avancée au %1</translation>
    </message>
    <message>
        <source>In advance</source>
        <translation>Avancée</translation>
    </message>
    <message>
        <source>Bowled late</source>
        <translation>Jouée en retard</translation>
    </message>
    <message>
        <source>Position round</source>
        <translation>Journée de position</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Sans points</translation>
    </message>
    <message>
        <source>Roll-off</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation>Phase finale</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>Première phase</translation>
    </message>
    <message>
        <source>Second half</source>
        <translation>Seconde phase</translation>
    </message>
    <message>
        <source>Weeks %1 to %2</source>
        <translation>Journées %1 à %2</translation>
    </message>
    <message>
        <source>points %1</source>
        <translation>points %1</translation>
    </message>
    <message>
        <source>pins %1</source>
        <translation>quilles %1</translation>
    </message>
    <message>
        <source>pins %1 in game %2</source>
        <translation>quilles %1 à la partie %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An adjustment of pins or points, then its reason.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>two thirds</source>
        <translation>deux tiers</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Handicap: %1 of the difference in averages.</source>
        <translation>Handicap&#xa0;: %1 de l’écart entre les moyennes.</translation>
    </message>
    <message>
        <source>Handicap: %1 of (%2 − average).</source>
        <translation>Handicap&#xa0;: %1 de (%2 − moyenne).</translation>
    </message>
    <message>
        <source>It is at most %1.</source>
        <translation>Il est plafonné à %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LeaveBoard</name>
    <message>
        <source>Leaves, the costliest first</source>
        <translation>Restes, du plus coûteux au moins coûteux</translation>
    </message>
    <message>
        <source>too few games</source>
        <translation>trop peu de parties</translation>
    </message>
    <message>
        <source>Every leave that was recorded has been picked up.</source>
        <translation>Tous les restes notés ont été convertis.</translation>
    </message>
    <message>
        <source>Enter first balls on the scoresheet’s pin deck, and the leaves that cost you most are drawn here.</source>
        <translation>Saisissez les premières boules sur le quillier de la feuille de marque&#xa0;: les restes qui vous coûtent le plus seront dessinés ici.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LedgerDialogs</name>
    <message>
        <source>Adjust pins or points</source>
        <translation>Ajuster les quilles ou les points</translation>
    </message>
    <message>
        <source>Give or take pins or points of %1 in week %2. The results show the reason.</source>
        <translation>Ajoutez ou retirez des quilles ou des points à %1 en journée %2. Les résultats en donnent le motif.</translation>
    </message>
    <message>
        <source>The standings alone</source>
        <translation>Le classement seulement</translation>
    </message>
    <message>
        <source>Game %1, and who wins it</source>
        <translation>La partie %1, et son résultat</translation>
    </message>
    <message>
        <source>&amp;Points:</source>
        <translation>&amp;Points&#xa0;:</translation>
    </message>
    <message>
        <source>P&amp;ins:</source>
        <translation>&amp;Quilles&#xa0;:</translation>
    </message>
    <message>
        <source>The pins &amp;count in:</source>
        <translation>Les quilles &amp;comptent dans&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>&amp;Motif&#xa0;:</translation>
    </message>
    <message>
        <source>Keep: %1</source>
        <translation>Garder&#xa0;: %1</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Record a payment</source>
        <translation>Noter un paiement</translation>
    </message>
    <message>
        <source>How much does %1 hand in? It is noted under week %2.</source>
        <translation>Combien verse %1&#xa0;? Ce sera noté en journée %2.</translation>
    </message>
    <message>
        <source>&amp;Amount:</source>
        <translation>&amp;Montant&#xa0;:</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::LineEditor</name>
    <message>
        <source>Bowler’s name</source>
        <translation>Nom du joueur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Total of the game</source>
        <translation>Total de la partie</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Change the &amp;name</source>
        <translation>Changer le &amp;nom</translation>
    </message>
    <message>
        <source>Enter only a &amp;total</source>
        <translation>Ne saisir qu’un &amp;total</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>&amp;Remove from the sheet</source>
        <translation>&amp;Retirer de la feuille</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::MarksReader</name>
    <message>
        <source>These marks are longer than %1 characters.</source>
        <translation>Ces marques dépassent %1 caractères.</translation>
    </message>
    <message>
        <source>Ball %1: %2</source>
        <translation>Boule %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Ball %1 (frame %2): %3</source>
        <translation>Boule %1 (carreau %2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>A strike needs the first ball of a rack; a second ball makes a spare (/).</source>
        <translation>Un strike se fait à la première boule&#xa0;; à la seconde, c’est un spare (/).</translation>
    </message>
    <message>
        <source>A spare needs the second ball of a rack.</source>
        <translation>Un spare se fait à la seconde boule.</translation>
    </message>
    <message>
        <source>“%1” is not a mark. Use X, /, -, F or a digit.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une marque. Utilisez X, /, -, F ou un chiffre.</translation>
    </message>
    <message>
        <source>A split is written (8) or S8.</source>
        <translation>Un split s’écrit (8) ou S8.</translation>
    </message>
    <message>
        <source>The pins left standing are written like 8[7-10].</source>
        <translation>Les quilles restées debout s’écrivent ainsi&#xa0;: 8[7-10].</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::MatchImporter</name>
    <message>
        <source>%1 already meets %2 that week.</source>
        <translation>%1 rencontre déjà %2 à cette journée.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::MergeDialog</name>
    <message>
        <source>Merge two bowlers</source>
        <translation>Fusionner deux joueurs</translation>
    </message>
    <message>
        <source>&amp;Merge:</source>
        <translation>&amp;Fusionner&#xa0;:</translation>
    </message>
    <message>
        <source>Bowler to merge</source>
        <translation>Joueur à fusionner</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>&amp;Avec&#xa0;:</translation>
    </message>
    <message>
        <source>Bowler to keep</source>
        <translation>Joueur à conserver</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Choose a bowler</source>
        <translation>Choisissez un joueur</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln game(s))</source>
        <translation>
            <numerusform>%1 (%Ln partie)</numerusform>
            <numerusform>%1 (%Ln parties)</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge bowlers</source>
        <translation>Fusionner des joueurs</translation>
    </message>
    <message>
        <source>The two bowlers are now one.</source>
        <translation>Les deux joueurs n’en font plus qu’un.</translation>
    </message>
    <message>
        <source>The first bowler&apos;s games and league places go to the second, whose name is kept.</source>
        <translation>Les parties et les places en ligue du premier joueur passent au second, dont le nom est conservé.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::MoneyTables</name>
    <message>
        <source>Dues</source>
        <translation>Cotisations</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Journées</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Dû</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Owes</source>
        <translation>Reste dû</translation>
    </message>
    <message>
        <source>Prize list</source>
        <translation>Liste des prix</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gagnant</translation>
    </message>
    <message>
        <source>By place</source>
        <translation>Selon la place</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Selon les points</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Not yet won</source>
        <translation>Pas encore attribué</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::MoneyView</name>
    <message>
        <source>Record a payment…</source>
        <translation>Noter un paiement…</translation>
    </message>
    <message>
        <source>Dues</source>
        <translation>Cotisations</translation>
    </message>
    <message>
        <source>Prize list</source>
        <translation>Liste des prix</translation>
    </message>
    <message>
        <source>Fees fall due with the first scores.</source>
        <translation>Les cotisations sont dues dès les premiers scores.</translation>
    </message>
    <message numerus="yes">
        <source>By %n bowler(s)</source>
        <translation>
            <numerusform>Par %n joueur</numerusform>
            <numerusform>Par %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 a week</source>
        <translation>À %1 par journée</translation>
    </message>
    <message>
        <source>%1 of each fee</source>
        <translation>%1 par cotisation</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>Reste dû</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Encaissé</translation>
    </message>
    <message>
        <source>For the lanes, so far</source>
        <translation>Pour les pistes, à ce jour</translation>
    </message>
    <message>
        <source>Prize fund, for the season</source>
        <translation>Cagnotte de la saison</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Everyone has paid up to week %1.</source>
        <translation>Tout le monde a payé jusqu’à la journée %1.</translation>
    </message>
    <message>
        <source>Everyone has paid up</source>
        <translation>Tout le monde est à jour</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::NightEditor</name>
    <message>
        <source>This game is no longer part of the league.</source>
        <translation>Cette partie ne compte plus dans la ligue.</translation>
    </message>
    <message>
        <source>This position is vacant. Put a bowler in it first.</source>
        <translation>Cette place est vacante. Mettez-y d’abord un joueur.</translation>
    </message>
    <message>
        <source>%1 is not a score: a game is worth 0 to 300.</source>
        <translation>%1 n’est pas un score&#xa0;: une partie vaut de 0 à 300.</translation>
    </message>
    <message>
        <source>“%1” is not a score. Type a number from 0 to 300, or A for absent.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un score. Tapez un nombre de 0 à 300, ou A pour absent.</translation>
    </message>
    <message>
        <source>%1 already bowls for %2 in week %3.</source>
        <translation>%1 joue déjà pour %2 à la journée&#xa0;%3.</translation>
    </message>
    <message>
        <source>%1 has bowled game %2. Clear that score before leaving the position vacant.</source>
        <translation>%1 a joué la partie %2. Effacez ce score avant de laisser la place vacante.</translation>
    </message>
    <message>
        <source>%1 is in the line-up of %2. Replace them there first.</source>
        <translation>%1 est titulaire dans l’équipe %2. Il faut d’abord l’y remplacer.</translation>
    </message>
    <message>
        <source>Week %1 cannot come before week %2. Check the month and the year.</source>
        <translation>La journée&#xa0;%1 ne peut pas précéder la journée&#xa0;%2. Vérifiez le mois et l’année.</translation>
    </message>
    <message>
        <source>Week %1 cannot come after week %2, which has been bowled.</source>
        <translation>La journée&#xa0;%1 ne peut pas venir après la journée&#xa0;%2, qui a été jouée.</translation>
    </message>
    <message>
        <source>“%1” is not a handicap. Type a number of pins, or nothing for that of the rules.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un handicap. Tapez un nombre de quilles, ou rien pour celui des règles.</translation>
    </message>
    <message>
        <source>Lane %1 does not begin a pair: the league&apos;s first is %2–%3.</source>
        <translation>La piste %1 ne commence pas une paire&#xa0;: la première de la ligue est %2–%3.</translation>
    </message>
    <message>
        <source>Give a reason, so that the league can see why.</source>
        <translation>Donnez un motif, pour que la ligue sache pourquoi.</translation>
    </message>
    <message>
        <source>Points are given or taken in halves.</source>
        <translation>Les points s’ajoutent ou se retirent par demi-points.</translation>
    </message>
    <message>
        <source>That is not an amount that a bowler can pay.</source>
        <translation>Un joueur ne peut pas verser ce montant.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::NightSwitcher</name>
    <message>
        <source>Games of the night</source>
        <translation>Parties de la soirée</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::Notice</name>
    <message>
        <source>absent</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>adjusted</source>
        <translation>ajustement</translation>
    </message>
    <message>
        <source>Champion: %1</source>
        <translation>Champion&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Évol.</translation>
    </message>
    <message>
        <source>Whole season</source>
        <translation>Toute la saison</translation>
    </message>
    <message>
        <source>Scores of week %1</source>
        <translation>Scores de la journée&#xa0;%1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Highs of week %1</source>
        <translation>Records de la journée&#xa0;%1</translation>
    </message>
    <message>
        <source>%1. %2: %3 won, %4 lost</source>
        <extracomment>A team&apos;s rank, name, points won and points lost</extracomment>
        <translation>%1. %2&#xa0;: gagnés %3, perdus %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::OverviewSection</name>
    <message>
        <source>What to practise</source>
        <translation>À travailler</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>None of these games has a date.</source>
        <translation>Aucune de ces parties n’est datée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>last %n game(s)</source>
        <translation>
            <numerusform>dernière partie (%n)</numerusform>
            <numerusform>%n dernières parties</numerusform>
        </translation>
    </message>
    <message>
        <source>pins on average</source>
        <translation>quilles en moyenne</translation>
    </message>
    <message>
        <source>Single pins: %1</source>
        <translation>Quilles seules&#xa0;: %1</translation>
    </message>
    <message>
        <source>Several pins: %1</source>
        <translation>Plusieurs quilles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Splits: %1</source>
        <translation>Splits&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 over %n game(s); form %3</source>
        <translation>
            <numerusform>%1&#xa0;: %2 sur %n partie&#xa0;; forme %3</numerusform>
            <numerusform>%1&#xa0;: %2 sur %n parties&#xa0;; forme %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Spares</translation>
    </message>
    <message>
        <source>Open frames</source>
        <translation>Carreaux ouverts</translation>
    </message>
    <message>
        <source>First ball</source>
        <translation>Première boule</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation>
            <numerusform>Dernière partie (%n)</numerusform>
            <numerusform>%n dernières parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Each night</source>
        <translation>Chaque soirée</translation>
    </message>
    <message>
        <source>half of the games</source>
        <translation>la moitié des parties</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Usual score</source>
        <translation>Score habituel</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::PinDeck</name>
    <message>
        <source>Pin deck</source>
        <translation>Quillier</translation>
    </message>
    <message>
        <source>Click the pins left standing, then enter the ball.</source>
        <translation>Cliquez sur les quilles restées debout, puis validez la boule.</translation>
    </message>
    <message>
        <source>Pin %1 left standing</source>
        <translation>Quille %1 restée debout</translation>
    </message>
    <message>
        <source>Enter the ball</source>
        <translation>Valider la boule</translation>
    </message>
    <message numerus="yes">
        <source>Only %n pin(s) stood</source>
        <translation>
            <numerusform>Il ne restait que %n quille</numerusform>
            <numerusform>Il ne restait que %n quilles</numerusform>
        </translation>
    </message>
    <message>
        <source>None left: strike</source>
        <translation>Toutes tombées&#xa0;: strike</translation>
    </message>
    <message>
        <source>None left: spare</source>
        <translation>Toutes tombées&#xa0;: spare</translation>
    </message>
    <message numerus="yes">
        <source>Enter %n pin(s), split</source>
        <translation>
            <numerusform>Valider %n, split</numerusform>
            <numerusform>Valider %n, split</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enter %n pin(s)</source>
        <translation>
            <numerusform>Valider %n quille</numerusform>
            <numerusform>Valider %n quilles</numerusform>
        </translation>
    </message>
    <message>
        <source>Pins left</source>
        <extracomment>Labels the pin deck, on which the pins left standing are clicked. Keep it short.</extracomment>
        <translation>Debout</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::Planner</name>
    <message>
        <source>A league needs columns for the week, the team and the opponent, which %1 lacks.</source>
        <translation>Une ligue demande des colonnes pour la journée, l’équipe et l’adversaire, que %1 n’a pas.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RecapSheets</name>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>Place vacante</translation>
    </message>
    <message>
        <source>%1 (absent)</source>
        <translation>%1 (abs.)</translation>
    </message>
    <message>
        <source>Lanes %1: %2</source>
        <extracomment>Lanes, then a team</extracomment>
        <translation>Pistes %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Scratch pins</source>
        <translation>Quilles scratch</translation>
    </message>
    <message>
        <source>With handicap</source>
        <translation>Avec handicap</translation>
    </message>
    <message>
        <source>Points won</source>
        <translation>Points gagnés</translation>
    </message>
    <message>
        <source>Lanes %1</source>
        <translation>Pistes %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>&amp;Other file…</source>
        <translation>Autre &amp;fichier…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>%1, at the start of the day</source>
        <translation>%1, en début de journée</translation>
    </message>
    <message>
        <source>%1, on closing</source>
        <translation>%1, à la fermeture</translation>
    </message>
    <message>
        <source>%1, before the restore at %2</source>
        <translation>%1, avant la restauration de %2</translation>
    </message>
    <message>
        <source>Club backups (*.sqlite);;All files (*)</source>
        <translation>Sauvegardes du club (*.sqlite);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>%1, before the deletion or merge at %2</source>
        <translation>%1, avant la suppression ou la fusion de %2</translation>
    </message>
    <message>
        <source>The club goes back to what the backup holds. What it holds now is first set aside as another backup. For a backup that you made yourself, choose Other file.</source>
        <translation>Le club revient au contenu de la sauvegarde. Son contenu actuel est d’abord mis de côté dans une autre sauvegarde. Pour une sauvegarde que vous avez faite vous-même, choisissez Autre fichier.</translation>
    </message>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>Il n’y a pas encore de sauvegarde automatique.</translation>
    </message>
    <message>
        <source>%1, before the import at %2</source>
        <translation>%1, avant l’import de %2</translation>
    </message>
    <message>
        <source>%1, before Game Night was updated</source>
        <translation>%1, avant la mise à jour de Game Night</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ResultPanel</name>
    <message>
        <source>Strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Spares</translation>
    </message>
    <message>
        <source>Open frames</source>
        <translation>Carreaux ouverts</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copier en image</translation>
    </message>
    <message>
        <source>Copies the result and the sheet, to paste into a chat.</source>
        <translation>Copie le résultat et la feuille, à coller dans une discussion.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Game before</source>
        <translation>Partie d’avant</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>Best before</source>
        <translation>Ancien record</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RosterModel</name>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Entering average</source>
        <translation>Moyenne d’entrée</translation>
    </message>
    <message>
        <source>Substitutes</source>
        <translation>Remplaçants</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Tapez un nom</translation>
    </message>
    <message>
        <source>Add a substitute</source>
        <translation>Ajouter un remplaçant</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 0 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier de 0 à %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number of points. They come in halves.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de points. Ils vont par demi-points.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Poule</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnés</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdus</translation>
    </message>
    <message>
        <source>Team pins</source>
        <translation>Quilles de l’équipe</translation>
    </message>
    <message>
        <source>With handicap</source>
        <translation>Avec handicap</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Quilles</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>%1 (reserve)</source>
        <translation>%1 (réserve)</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RosterStep</name>
    <message>
        <source>Teams and bowlers</source>
        <translation>Équipes et joueurs</translation>
    </message>
    <message>
        <source>Paste the roster</source>
        <translation>Coller l’effectif</translation>
    </message>
    <message>
        <source>&amp;Reserves a team:</source>
        <translation>&amp;Réserves par équipe&#xa0;:</translation>
    </message>
    <message>
        <source>Reserves a team</source>
        <translation>Réserves par équipe</translation>
    </message>
    <message>
        <source>Mend the entry that is open, or press Escape.</source>
        <translation>Corrigez la saisie en cours, ou appuyez sur Échap.</translation>
    </message>
    <message>
        <source>Award categories</source>
        <translation>Catégories</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Poules</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RowFacts</name>
    <message>
        <source>“%1” is not a date. Write it with its year, like 2026-03-17.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Écrivez-la avec son année, comme 17/03/2026.</translation>
    </message>
    <message>
        <source>“%1” is not a date when the day comes first.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date quand le jour vient en premier.</translation>
    </message>
    <message>
        <source>“%1” is not a date when the month comes first.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date quand le mois vient en premier.</translation>
    </message>
    <message>
        <source>“%1” is not a date when the year comes first.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date quand l’année vient en premier.</translation>
    </message>
    <message>
        <source>Year “%1”, month “%2” and day “%3” are not a date.</source>
        <translation>L’année «&#xa0;%1&#xa0;», le mois «&#xa0;%2&#xa0;» et le jour «&#xa0;%3&#xa0;» ne font pas une date.</translation>
    </message>
    <message>
        <source>“%1” is not a way of scoring. Write one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mode de comptage. Écrivez l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not an average.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une moyenne.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RowReader</name>
    <message>
        <source>A game cannot score %1: scores run from 0 to %2.</source>
        <translation>Une partie ne peut pas valoir %1&#xa0;: un score va de 0 à %2.</translation>
    </message>
    <message>
        <source>“%1” is not a score.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un score.</translation>
    </message>
    <message>
        <source>The total is %1, but the balls add up to %2.</source>
        <translation>Le total est %1, mais les boules donnent %2.</translation>
    </message>
    <message>
        <source>Column %1 has no heading. Write the date or the name above each column of games, and “Total” above a sum.</source>
        <translation>La colonne %1 n’a pas de titre. Écrivez la date ou le nom au-dessus de chaque colonne de parties, et «&#xa0;Total&#xa0;» au-dessus d’une somme.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RowTotals</name>
    <message>
        <source>The total is %1, but the games add up to %2.</source>
        <translation>Le total est %1, mais la somme des parties est %2.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RuleDialogs</name>
    <message>
        <source>The league’s rules</source>
        <translation>Les règles de la ligue</translation>
    </message>
    <message>
        <source>%1 will be worked out by these rules. They can be changed later.</source>
        <translation>%1 sera calculée selon ces règles. Elles pourront être modifiées ensuite.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Rank now</source>
        <translation>Rang actuel</translation>
    </message>
    <message>
        <source>Rank then</source>
        <translation>Nouveau rang</translation>
    </message>
    <message>
        <source>Points now</source>
        <translation>Points actuels</translation>
    </message>
    <message>
        <source>Points then</source>
        <translation>Nouveaux points</translation>
    </message>
    <message>
        <source>Change of rules</source>
        <translation>Changement de règles</translation>
    </message>
    <message>
        <source>Games have been bowled. From when do the new rules hold?</source>
        <translation>Des parties ont été jouées. À partir de quand les nouvelles règles s’appliquent-elles&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;From this week on:</source>
        <translation>À &amp;partir de cette journée&#xa0;:</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Journée</translation>
    </message>
    <message>
        <source>For the &amp;whole season</source>
        <translation>Pour &amp;toute la saison</translation>
    </message>
    <message>
        <source>No result so far would change.</source>
        <translation>Aucun résultat acquis ne changerait.</translation>
    </message>
    <message>
        <source>Week %1, %2: %3 instead of %4.</source>
        <translation>Journée %1, %2&#xa0;: %3 au lieu de %4.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more result(s).</source>
        <translation>
            <numerusform>Et %n autre résultat.</numerusform>
            <numerusform>Et %n autres résultats.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::RulesStep</name>
    <message>
        <source>Money</source>
        <translation>Trésorerie</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Even steps, or such as 50, 30, 20</source>
        <translation>Dégressif, ou 50, 30, 20</translation>
    </message>
    <message>
        <source>Fee for each bowler, each week:</source>
        <translation>Cotisation par joueur et par journée&#xa0;:</translation>
    </message>
    <message>
        <source>Of which, for the lanes:</source>
        <translation>Dont, pour les pistes&#xa0;:</translation>
    </message>
    <message>
        <source>From the fund, for awards:</source>
        <translation>De la cagnotte, pour les récompenses&#xa0;:</translation>
    </message>
    <message>
        <source>From the fund, for the champion:</source>
        <translation>De la cagnotte, pour le champion&#xa0;:</translation>
    </message>
    <message>
        <source>Percentage of the rest by points won:</source>
        <translation>Pourcentage du reste selon les points&#xa0;:</translation>
    </message>
    <message>
        <source>Shares by place:</source>
        <translation>Parts selon la place&#xa0;:</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ScheduleGrid</name>
    <message>
        <source>Week</source>
        <translation>Journée</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>No bowling</source>
        <translation>Relâche</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>exempt</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ScheduleStep</name>
    <message>
        <source>Paste your own schedule</source>
        <translation>Coller votre calendrier</translation>
    </message>
    <message>
        <source>Double-click a night to make it a holiday. Opponents, lanes and dates can be changed later, on the Schedule.</source>
        <translation>Double-cliquez sur une date pour en faire une relâche. Adversaires, pistes et dates se modifient ensuite dans le Calendrier.</translation>
    </message>
    <message>
        <source>Bowl that night after all</source>
        <translation>Jouer quand même ce jour-là</translation>
    </message>
    <message>
        <source>No bowling that night</source>
        <translation>Relâche ce jour-là</translation>
    </message>
    <message>
        <source>Draw it instead</source>
        <translation>Revenir au calendrier proposé</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ScheduleTable</name>
    <message>
        <source>Schedule</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>No. %1 v no. %2</source>
        <extracomment>Two places in the standings, whose teams will meet.</extracomment>
        <translation>Nº %1 contre nº %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Journée</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Lanes %1</source>
        <translation>Pistes %1</translation>
    </message>
    <message>
        <source>No bowling</source>
        <translation>Relâche</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ScheduleView</name>
    <message>
        <source>Double-click a match to change its opponent, lanes or day.</source>
        <translation>Double-cliquez sur une rencontre pour changer son adversaire, ses pistes ou son jour.</translation>
    </message>
    <message>
        <source>Change this match…</source>
        <translation>Modifier cette rencontre…</translation>
    </message>
    <message>
        <source>Go to its scores</source>
        <translation>Aller à ses scores</translation>
    </message>
    <message>
        <source>Change the date…</source>
        <translation>Changer la date…</translation>
    </message>
    <message>
        <source>On the lanes: %1</source>
        <translation>Sur les pistes : %1</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ScoreCommand</name>
    <message>
        <source>Ball %1: “%2” is not a number of pins.</source>
        <translation>Boule %1&#xa0;: «&#xa0;%2&#xa0;» n’est pas un nombre de quilles.</translation>
    </message>
    <message>
        <source>Give either the marks, such as &quot;X 5/ 9-&quot;, or --rolls.</source>
        <translation>Donnez soit les marques, comme &quot;X 5/ 9-&quot;, soit --rolls.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Carreau</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Boules</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Score final&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not finished. Best possible score: %1</source>
        <translation>Partie inachevée. Meilleur score possible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Score a game from its marks, such as &quot;X 5/ 9-&quot;</source>
        <translation>Compter une partie d’après ses marques, comme &quot;X 5/ 9-&quot;</translation>
    </message>
    <message>
        <source>The pins of each ball instead of marks, such as 10,5,5,9,0</source>
        <translation>Les quilles de chaque boule au lieu des marques, comme 10,5,5,9,0</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::Scoreboard</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Fermer (Échap)</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Grand écran</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::Scoresheet</name>
    <message>
        <source>Scoresheet</source>
        <translation>Feuille de marque</translation>
    </message>
    <message>
        <source>Type 0 to 9, X, /, - or F to enter a ball. The arrow keys choose a box.</source>
        <translation>Tapez 0 à 9, X, /, - ou F pour saisir une boule. Les flèches choisissent une case.</translation>
    </message>
    <message>
        <source>Bowler: %1</source>
        <translation>Joueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>+ Add a bowler</source>
        <translation>+ Ajouter un joueur</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::ScoresheetPage</name>
    <message>
        <source>Add a bowler</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Date of the game</source>
        <translation>Date de la partie</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Grand écran</translation>
    </message>
    <message>
        <source>Shows the game on the whole screen.</source>
        <translation>Affiche la partie sur tout l’écran.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Starts a new sheet with the same bowlers.</source>
        <translation>Commence une nouvelle feuille avec les mêmes joueurs.</translation>
    </message>
    <message>
        <source>&amp;Next game</source>
        <translation>Partie &amp;suivante</translation>
    </message>
    <message>
        <source>Ne&amp;w game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Print the scoresheet…</source>
        <translation>&amp;Imprimer la feuille de marque…</translation>
    </message>
    <message>
        <source>Save the scoresheet as P&amp;DF…</source>
        <translation>Enregistrer la feuille de marque en P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Add a bowler</source>
        <translation>&amp;Ajouter un joueur</translation>
    </message>
    <message>
        <source>Change the bowler’s &amp;name</source>
        <translation>Changer le no&amp;m du joueur</translation>
    </message>
    <message>
        <source>&amp;Remove the bowler</source>
        <translation>&amp;Retirer le joueur</translation>
    </message>
    <message>
        <source>Mark the &amp;pins left</source>
        <translation>Marquer les &amp;quilles debout</translation>
    </message>
    <message>
        <source>Enter only a &amp;total</source>
        <translation>Ne saisir qu’un &amp;total</translation>
    </message>
    <message>
        <source>Go to the &amp;other team</source>
        <translation>Passer à l’autre éq&amp;uipe</translation>
    </message>
    <message>
        <source>Enter a whole &amp;line at a time</source>
        <translation>Saisir une &amp;ligne entière à la fois</translation>
    </message>
    <message>
        <source>&amp;Scoreboard</source>
        <translation>&amp;Grand écran</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>The scoresheet was saved as %1.</source>
        <translation>La feuille de marque a été enregistrée sous %1.</translation>
    </message>
    <message>
        <source>The last game is kept under Games. Undo returns to it.</source>
        <translation>La partie précédente est conservée dans Parties. Ctrl+Z pour la rouvrir.</translation>
    </message>
    <message>
        <source>A game may carry a ball, a centre, an oil pattern and a note.</source>
        <translation>Une partie peut porter une boule, un centre, un huilage et une note.</translation>
    </message>
    <message>
        <source>&amp;Ball, centre and note…</source>
        <translation>&amp;Boule, centre et note…</translation>
    </message>
    <message>
        <source>&amp;Copy the result as a picture</source>
        <translation>Copier le résultat en &amp;image</translation>
    </message>
    <message>
        <source>&amp;Scoring</source>
        <translation>&amp;Comptage</translation>
    </message>
    <message>
        <source>Ball, centre…</source>
        <translation>Boule, centre…</translation>
    </message>
    <message>
        <source>The result is copied. Paste it into a chat.</source>
        <translation>Le résultat est copié. Collez-le dans une discussion.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::SeasonStep</name>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>The league</source>
        <translation>La ligue</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Individuel</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>Éq&amp;uipes&#xa0;:</translation>
    </message>
    <message>
        <source>Bow&amp;lers in a line-up:</source>
        <translation>&amp;Joueurs alignés par équipe&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Games a night:</source>
        <translation>&amp;Parties par journée&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Opponents a night:</source>
        <translation>&amp;Adversaires par journée&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;First night:</source>
        <translation>Pre&amp;mière journée&#xa0;:</translation>
    </message>
    <message>
        <source>First l&amp;ane:</source>
        <translation>Première p&amp;iste&#xa0;:</translation>
    </message>
    <message>
        <source>The season</source>
        <translation>La saison</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>&amp;Weeks:</source>
        <translation>J&amp;ournées&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Parts, such as two halves:</source>
        <translation>P&amp;hases, comme aller et retour&#xa0;:</translation>
    </message>
    <message>
        <source>The title goes to:</source>
        <translation>Le titre se décide par&#xa0;:</translation>
    </message>
    <message>
        <source>Teams in the knock-out:</source>
        <translation>Équipes en phase finale&#xa0;:</translation>
    </message>
    <message>
        <source>Weeks in each part:</source>
        <translation>Journées de chaque phase&#xa0;:</translation>
    </message>
    <message>
        <source>Position rounds in weeks:</source>
        <translation>Journées de position&#xa0;:</translation>
    </message>
    <message>
        <source>No points in weeks:</source>
        <translation>Journées sans points&#xa0;:</translation>
    </message>
    <message>
        <source>Weeks already bowled:</source>
        <translation>Journées déjà jouées&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Everyone meets everyone in %n week(s).</source>
        <translation>
            <numerusform>Tout le monde se rencontre en %n journée.</numerusform>
            <numerusform>Tout le monde se rencontre en %n journées.</numerusform>
        </translation>
    </message>
    <message>
        <source>With an odd number, there is a bye each week.</source>
        <translation>Avec un nombre impair, il y a un exempt à chaque journée.</translation>
    </message>
    <message>
        <source>Weeks can still be added, and a team can join: the weeks to come are then drawn again.</source>
        <translation>On peut encore ajouter des journées ou une équipe&#xa0;: les journées à venir sont alors tirées à nouveau.</translation>
    </message>
    <message>
        <source>Each ends on a position &amp;round</source>
        <translation>Chacune finit par une journée de p&amp;osition</translation>
    </message>
    <message>
        <source>The top of the standings</source>
        <translation>Le classement</translation>
    </message>
    <message>
        <source>A roll-off of the parts’ winners</source>
        <translation>Un barrage des vainqueurs de phase</translation>
    </message>
    <message>
        <source>A knock-out of the best</source>
        <translation>Une phase finale des meilleurs</translation>
    </message>
    <message>
        <source>More: mid-season start, special weeks</source>
        <translation>Plus&#xa0;: reprise en cours de saison, journées spéciales</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::SetupStep</name>
    <message>
        <source>These dates could have the day or the month first. Write them like 2027-01-05.</source>
        <translation>Ces dates peuvent commencer par le jour ou par le mois. Écrivez-les comme 2027-01-05.</translation>
    </message>
    <message>
        <source>%1 is not in Unicode, so its names could be garbled. Open it in your spreadsheet, copy the cells, and paste them here.</source>
        <translation>%1 n’est pas en Unicode&#xa0;: ses noms pourraient être déformés. Ouvrez-le dans votre tableur, copiez les cellules et collez-les ici.</translation>
    </message>
    <message>
        <source>Copy the cells in your spreadsheet first.</source>
        <translation>Copiez d’abord les cellules dans votre tableur.</translation>
    </message>
    <message>
        <source>Open a spreadsheet</source>
        <translation>Ouvrir une feuille de calcul</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv *.txt *.xlsx *.ods *.xls)</source>
        <translation>Feuilles de calcul (*.csv *.txt *.xlsx *.ods *.xls)</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>“%1” is not a list of numbers from 1 to %2, such as 7, 14.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une liste de nombres de 1 à %2, comme 7, 14.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::SheetDocument</name>
    <message>
        <source>This game has only a total. Delete it to enter balls.</source>
        <translation>Cette partie n’a qu’un total. Effacez-le pour saisir des boules.</translation>
    </message>
    <message>
        <source>The game is over. Choose Next game, or click a ball to correct it.</source>
        <translation>La partie est finie. Choisissez Partie suivante, ou cliquez sur une boule pour la corriger.</translation>
    </message>
    <message>
        <source>Correct a ball</source>
        <translation>Corriger une boule</translation>
    </message>
    <message>
        <source>Enter a ball</source>
        <translation>Saisir une boule</translation>
    </message>
    <message>
        <source>Erase a ball</source>
        <translation>Effacer une boule</translation>
    </message>
    <message>
        <source>Enter a first ball of 1 to 8 pins, then mark it as a split.</source>
        <translation>Saisissez une première boule de 1 à 8 quilles, puis marquez-la comme un split.</translation>
    </message>
    <message>
        <source>Mark a split</source>
        <translation>Marquer un split</translation>
    </message>
    <message>
        <source>Add a bowler</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Remove a bowler</source>
        <translation>Retirer un joueur</translation>
    </message>
    <message>
        <source>Move a bowler</source>
        <translation>Déplacer un joueur</translation>
    </message>
    <message>
        <source>Name a bowler</source>
        <translation>Nommer un joueur</translation>
    </message>
    <message>
        <source>Enter a total</source>
        <translation>Saisir un total</translation>
    </message>
    <message>
        <source>Erase a total</source>
        <translation>Effacer un total</translation>
    </message>
    <message>
        <source>Change the scoring</source>
        <translation>Changer le comptage</translation>
    </message>
    <message>
        <source>Balls that this scoring does not allow were cleared. Undo brings them back.</source>
        <translation>Les boules que ce comptage n’admet pas ont été effacées. Annuler les rétablit.</translation>
    </message>
    <message>
        <source>Change the date</source>
        <translation>Changer la date</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>%1 is already on this sheet.</source>
        <translation>%1 est déjà sur cette feuille.</translation>
    </message>
    <message>
        <source>Change the details</source>
        <translation>Changer les détails</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::SheetPainter</name>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>The score without handicap.</extracomment>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Handicap %1</source>
        <translation>Handicap %1</translation>
    </message>
    <message>
        <source>Score set by the league’s rules</source>
        <translation>Score fixé par les règles de la ligue</translation>
    </message>
    <message>
        <source>Total only</source>
        <translation>Total seul</translation>
    </message>
    <message>
        <source>Click to name</source>
        <translation>Cliquez pour nommer</translation>
    </message>
    <message>
        <source>max %1</source>
        <extracomment>The best score still possible.</extracomment>
        <translation>max %1</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>égalité</translation>
    </message>
    <message>
        <source>hcp %1</source>
        <extracomment>A bowler&apos;s handicap, abbreviated, under the score that includes it.</extracomment>
        <translation>hdp %1</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::SheetText</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>strike</source>
        <translation>strike</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>spare</translation>
    </message>
    <message>
        <source>foul</source>
        <translation>faute</translation>
    </message>
    <message numerus="yes">
        <source>%n pin(s)</source>
        <translation>
            <numerusform>%n quille</numerusform>
            <numerusform>%n quilles</numerusform>
        </translation>
    </message>
    <message>
        <source>split</source>
        <translation>split</translation>
    </message>
    <message>
        <source>leaves %1</source>
        <translation>laisse %1</translation>
    </message>
    <message>
        <source>Total only: press Enter to change it</source>
        <translation>Total seul&#xa0;: appuyez sur Entrée pour le modifier</translation>
    </message>
    <message>
        <source>Frame %1, ball %2</source>
        <translation>Carreau %1, boule %2</translation>
    </message>
    <message>
        <source>Correct frame %1, ball %2</source>
        <translation>Corriger le carreau %1, boule %2</translation>
    </message>
    <message>
        <source>Frame %1, ball %2 is missing</source>
        <translation>Carreau %1&#xa0;: il manque la boule %2</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>%1, frame %2, ball %3: %4</source>
        <translation>%1, carreau %2, boule %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1. Running total %2</source>
        <translation>%1. Total cumulé %2</translation>
    </message>
    <message>
        <source>%1: final score %2</source>
        <translation>%1&#xa0;: score final %2</translation>
    </message>
    <message>
        <source>%1: %2 so far, at best %3</source>
        <translation>%1&#xa0;: %2 pour l’instant, %3 au mieux</translation>
    </message>
    <message>
        <source>%1. Handicap %2</source>
        <translation>%1. Handicap %2</translation>
    </message>
    <message>
        <source>Team %1: %2 scratch, %3 with handicap</source>
        <translation>Équipe %1&#xa0;: %2 scratch, %3 avec handicap</translation>
    </message>
    <message>
        <source>For the other team’s turn, click one of its boxes or press Page Down.</source>
        <translation>Pour passer à l’autre équipe, cliquez sur une de ses cases ou appuyez sur Page suivante.</translation>
    </message>
    <message>
        <source>Spare!</source>
        <translation>Spare&#xa0;!</translation>
    </message>
    <message>
        <source>Strike!</source>
        <translation>Strike&#xa0;!</translation>
    </message>
    <message>
        <source>Double!</source>
        <extracomment>Two strikes in a row.</extracomment>
        <translation>Doublé&#xa0;!</translation>
    </message>
    <message>
        <source>Turkey!</source>
        <extracomment>Three strikes in a row.</extracomment>
        <translation>Triplé&#xa0;!</translation>
    </message>
    <message>
        <source>three strikes in a row</source>
        <translation>trois strikes de suite</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>%1 de suite&#xa0;!</translation>
    </message>
    <message>
        <source>Split picked up!</source>
        <translation>Split converti&#xa0;!</translation>
    </message>
    <message>
        <source>Personal best!</source>
        <translation>Record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>300!</source>
        <translation>300&#xa0;!</translation>
    </message>
    <message>
        <source>a perfect game</source>
        <translation>la partie parfaite</translation>
    </message>
    <message>
        <source>%1 bowled %2.</source>
        <translation>%1 a joué %2.</translation>
    </message>
    <message>
        <source>pace %1</source>
        <extracomment>The score that a game is heading for. Keep it short.</extracomment>
        <translation>rythme %1</translation>
    </message>
    <message>
        <source>average %1</source>
        <extracomment>The bowler&apos;s usual average. Keep it short.</extracomment>
        <translation>moyenne %1</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: series %2</source>
        <translation>%1&#xa0;: série de %2</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::StandingsView</name>
    <message>
        <source>Part of the season</source>
        <translation>Phase de la saison</translation>
    </message>
    <message>
        <source>Whole season</source>
        <translation>Toute la saison</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Évol.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La course</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::StatisticsFilters</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>Last 3 months</source>
        <translation>3 derniers mois</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>12 derniers mois</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Entre deux dates</translation>
    </message>
    <message>
        <source>From</source>
        <translation>À partir de</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Jusqu’au</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Parties à compter</translation>
    </message>
    <message>
        <source>League and practice</source>
        <translation>Ligue et entraînement</translation>
    </message>
    <message>
        <source>League games</source>
        <translation>Parties de ligue</translation>
    </message>
    <message>
        <source>Practice games</source>
        <translation>Parties d’entraînement</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Any ball</source>
        <translation>Toutes les boules</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Any centre</source>
        <translation>Tous les centres</translation>
    </message>
    <message>
        <source>Oil pattern</source>
        <translation>Huilage</translation>
    </message>
    <message>
        <source>Any oil pattern</source>
        <translation>Tous les huilages</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Du %1 au %2</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::StatisticsPage</name>
    <message>
        <source>Bowlers</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Print the averages…</source>
        <translation>Im&amp;primer les moyennes…</translation>
    </message>
    <message>
        <source>&amp;Save the averages as PDF…</source>
        <translation>Enregistrer les &amp;moyennes en PDF…</translation>
    </message>
    <message>
        <source>Count all games</source>
        <translation>Compter toutes les parties</translation>
    </message>
    <message>
        <source>Sections of the statistics</source>
        <translation>Rubriques des statistiques</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Tendances</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>No game matches these choices</source>
        <translation>Aucune partie ne correspond à ces choix</translation>
    </message>
    <message>
        <source>No statistics yet</source>
        <translation>Pas encore de statistiques</translation>
    </message>
    <message>
        <source>Name the bowlers on the scoresheet and finish a game, or import a spreadsheet from the File menu.</source>
        <translation>Nommez les joueurs sur la feuille de marque et finissez une partie, ou importez un classeur par le menu Fichier.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::StatsCommand</name>
    <message>
        <source>--%1 takes a date such as 2026-03-17, not “%2”.</source>
        <translation>--%1 attend une date comme 2026-03-17, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The club has no bowler named “%1”.</source>
        <translation>Le club n’a aucun joueur nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no finished game by a named bowler to count.</source>
        <translation>Il n’y a aucune partie finie d’un joueur nommé à compter.</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Quilles</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Spares</translation>
    </message>
    <message>
        <source>Show each bowler&apos;s average, highs and rates</source>
        <translation>Afficher la moyenne, les records et les taux de chaque joueur</translation>
    </message>
    <message>
        <source>Only this bowler</source>
        <translation>Seulement ce joueur</translation>
    </message>
    <message>
        <source>Only games from this day on, such as 2026-03-17</source>
        <translation>Seulement les parties à partir de ce jour, comme 2026-03-17</translation>
    </message>
    <message>
        <source>Only games up to this day</source>
        <translation>Seulement les parties jusqu’à ce jour</translation>
    </message>
    <message>
        <source>Only league games, or only the others</source>
        <translation>Seulement les parties de ligue, ou seulement les autres</translation>
    </message>
    <message>
        <source>--%1: no game names “%2”.</source>
        <translation>--%1&#xa0;: aucune partie ne mentionne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The club has no league named “%1”.</source>
        <translation>Le club n’a pas de ligue nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only the games of this league</source>
        <translation>Seulement les parties de cette ligue</translation>
    </message>
    <message>
        <source>Only games bowled with this ball</source>
        <translation>Seulement les parties jouées avec cette boule</translation>
    </message>
    <message>
        <source>Only games bowled at this centre</source>
        <translation>Seulement les parties jouées dans ce centre</translation>
    </message>
    <message>
        <source>Only games bowled on this oil pattern</source>
        <translation>Seulement les parties jouées sur ce huilage</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::StoreError</name>
    <message>
        <source>The disk is full, so nothing more can be stored in %1. Free some space and try again.</source>
        <translation>Le disque est plein&#xa0;: plus rien ne peut être enregistré dans %1. Libérez de la place, puis réessayez.</translation>
    </message>
    <message>
        <source>Nothing can be stored in %1: the file or its folder is read-only, or cannot be reached.</source>
        <translation>Rien ne peut être enregistré dans %1&#xa0;: le fichier ou son dossier est en lecture seule, ou inaccessible.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a club&apos;s file. It has been left as it is.</source>
        <translation>%1 est endommagé, ou n’est pas le fichier d’un club. Il n’a pas été modifié.</translation>
    </message>
    <message>
        <source>%1 could not be read or written, perhaps because the disk is full or faulty (%2).</source>
        <translation>Impossible de lire ou d’écrire %1&#xa0;: le disque est peut-être plein ou défectueux (%2).</translation>
    </message>
    <message>
        <source>%1 cannot be read: the file or its folder is closed to you, or cannot be reached.</source>
        <translation>Impossible de lire %1&#xa0;: le fichier ou son dossier vous est interdit, ou est inaccessible.</translation>
    </message>
    <message>
        <source>Another window or command is still using %1. Try again in a moment.</source>
        <translation>Une autre fenêtre ou une commande utilise encore %1. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>%1 cannot be moved aside: another window or program has it open, or its folder is read-only. Close the other one, then try again.</source>
        <translation>Impossible de mettre %1 de côté&#xa0;: une autre fenêtre ou un autre programme l’a ouvert, ou son dossier est en lecture seule. Fermez l’autre, puis réessayez.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::TableBudget</name>
    <message>
        <source>It has more than %L1 sheets.</source>
        <translation>Il a plus de %L1 feuilles.</translation>
    </message>
    <message>
        <source>It has more than %L1 rows. Split it in two.</source>
        <translation>Il a plus de %L1 lignes. Coupez-le en deux.</translation>
    </message>
    <message>
        <source>It has more than %L1 cells. Split it in two.</source>
        <translation>Il a plus de %L1 cellules. Coupez-le en deux.</translation>
    </message>
    <message>
        <source>Its cells hold more than %L1 characters. Split it in two.</source>
        <translation>Ses cellules contiennent plus de %L1 caractères. Coupez-le en deux.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::TableBuilder</name>
    <message>
        <source>A cell after line %1 has more than %L2 characters.</source>
        <translation>Une cellule après la ligne %1 a plus de %L2 caractères.</translation>
    </message>
    <message>
        <source>Line %1 has more than %2 columns.</source>
        <translation>La ligne %1 a plus de %2 colonnes.</translation>
    </message>
    <message>
        <source>It is damaged: its rows are out of order at line %1.</source>
        <translation>Il est endommagé&#xa0;: ses lignes sont en désordre à la ligne %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::TableReader</name>
    <message>
        <source>It is neither a workbook nor text.</source>
        <translation>Ce n’est ni un classeur ni du texte.</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>Impossible de lire %1. %2</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>There is too much to paste. Save the cells as a file, and import that.</source>
        <translation>Il y a trop à coller. Enregistrez les cellules dans un fichier et importez-le.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::TotalsModel</name>
    <message>
        <source>Bowler</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>%1 (forfeit)</source>
        <translation>%1 (forfait)</translation>
    </message>
    <message>
        <source>Scratch pins</source>
        <translation>Quilles scratch</translation>
    </message>
    <message>
        <source>With handicap</source>
        <translation>Avec handicap</translation>
    </message>
    <message>
        <source>Pins to reach</source>
        <translation>Quilles à atteindre</translation>
    </message>
    <message>
        <source>Vacancy</source>
        <translation>Place vacante</translation>
    </message>
    <message>
        <source>%1 (in advance, on %2)</source>
        <translation>%1 (d’avance, le %2)</translation>
    </message>
    <message>
        <source>%1 (substitute)</source>
        <translation>%1 (remplaçant)</translation>
    </message>
    <message>
        <source>abs. %1</source>
        <extracomment>The score that stands in for an absent bowler&apos;s. Keep it short.</extracomment>
        <translation>abs. %1</translation>
    </message>
    <message>
        <source>under way</source>
        <extracomment>A game that is being bowled on the scoresheet. Keep it short.</extracomment>
        <translation>en cours</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Type a handicap for this night alone. Delete brings back that of the rules.</source>
        <translation>Tapez un handicap pour cette journée seulement. Suppr rétablit celui des règles.</translation>
    </message>
    <message>
        <source>Click, or press Space, once the fee is paid. Type any other amount.</source>
        <translation>Cliquez, ou appuyez sur Espace, une fois la cotisation payée. Tapez tout autre montant.</translation>
    </message>
    <message>
        <source>to pay</source>
        <extracomment>In the Paid column, for a fee that has not been handed in. Keep it short.</extracomment>
        <translation>à payer</translation>
    </message>
    <message>
        <source>forfeit</source>
        <extracomment>In place of a team&apos;s score. Keep it short.</extracomment>
        <translation>forfait</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::Treasury</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Weeks %1 to %2</source>
        <translation>Journées %1 à %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::TrendsSection</name>
    <message>
        <source>Marks over time</source>
        <translation>Marques au fil du temps</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Répartition des scores</translation>
    </message>
    <message>
        <source>Through the night</source>
        <translation>Au fil de la soirée</translation>
    </message>
    <message>
        <source>No night has more than one game.</source>
        <translation>Aucune soirée ne compte plus d’une partie.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) up to %1: strikes %2, spares %3, open frames %4</source>
        <translation>
            <numerusform>%n partie jusqu’au %1&#xa0;: strikes %2, spares %3, carreaux ouverts %4</numerusform>
            <numerusform>%n parties jusqu’au %1&#xa0;: strikes %2, spares %3, carreaux ouverts %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Spares</translation>
    </message>
    <message>
        <source>Open frames</source>
        <translation>Carreaux ouverts</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::WeekCard</name>
    <message>
        <source>Previous week</source>
        <translation>Journée précédente</translation>
    </message>
    <message>
        <source>Next week</source>
        <translation>Journée suivante</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Journée</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>Games bowled in advance count when their week comes.</source>
        <translation>Les parties jouées d’avance comptent quand vient leur journée.</translation>
    </message>
    <message>
        <source>This week is in the totals that the league started from. Scores typed here would count twice.</source>
        <translation>Cette journée est comprise dans les totaux de départ de la ligue. Des scores tapés ici compteraient deux fois.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>The number of a night&apos;s round, then its match.</extracomment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::WorkbookErrors</name>
    <message>
        <source>The workbook is damaged. If your spreadsheet program still opens it, save it again.</source>
        <translation>Le classeur est endommagé. Si votre tableur l’ouvre encore, enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>The workbook is protected by a password. Save a copy without one, and import that.</source>
        <translation>Le classeur est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe et importez-la.</translation>
    </message>
    <message>
        <source>It is not a kind of workbook that Game Night reads. Save it as .xlsx, .ods or CSV.</source>
        <translation>Game Night ne lit pas ce type de classeur. Enregistrez-le en .xlsx, en .ods ou en CSV.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::WorkbookWriter</name>
    <message>
        <source>The workbook cannot be made: %1</source>
        <translation>Impossible de créer le classeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet holds at most %L1 rows. Export as CSV instead.</source>
        <translation>Une feuille de classeur contient au plus %L1 lignes. Exportez plutôt en CSV.</translation>
    </message>
</context>
<context>
    <name>gamenight::bowling::XmlArchive</name>
    <message>
        <source>The workbook unpacks to more than %1 MB. Split it, or save its scores as CSV.</source>
        <translation>Décompressé, le classeur dépasse %1 Mo. Scindez-le, ou enregistrez ses scores en CSV.</translation>
    </message>
    <message>
        <source>The workbook&apos;s XML is nested more than %1 deep.</source>
        <translation>Le XML du classeur a plus de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>The workbook has a text of more than %L1 characters.</source>
        <translation>Le classeur contient un texte de plus de %L1 caractères.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::AbilitiesPanel</name>
    <message>
        <source>Re-roll</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Roll six new scores (Ctrl+R)</source>
        <translation>Tirer six nouvelles valeurs (Ctrl+R)</translation>
    </message>
    <message>
        <source>How the scores are made</source>
        <translation>Méthode de tirage des valeurs</translation>
    </message>
    <message>
        <source>Enter dice…</source>
        <translation>Saisir les dés…</translation>
    </message>
    <message>
        <source>Type the dice that you threw at the table</source>
        <translation>Tapez les dés que vous avez lancés sur la table</translation>
    </message>
    <message>
        <source>4d6, arranged freely</source>
        <translation>4d6, à répartir</translation>
    </message>
    <message>
        <source>4d6, in order</source>
        <translation>4d6, dans l’ordre</translation>
    </message>
    <message>
        <source>Standard array</source>
        <translation>Valeurs standard</translation>
    </message>
    <message>
        <source>Point buy</source>
        <translation>Achat par points</translation>
    </message>
    <message>
        <source>Typed scores</source>
        <translation>Valeurs saisies</translation>
    </message>
    <message>
        <source>Total %1. %2</source>
        <extracomment>%1 is the sum of the six scores, and %2 a sentence on how lucky that is.</extracomment>
        <translation>Total&#xa0;: %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left to spend, out of %1.</source>
        <translation>
            <numerusform>Il reste %n point à dépenser sur %1.</numerusform>
            <numerusform>Il reste %n points à dépenser sur %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The arrows swap two scores.</source>
        <translation>Les flèches échangent deux valeurs.</translation>
    </message>
    <message>
        <source>Change how scores are made</source>
        <translation>Changer la méthode de tirage</translation>
    </message>
    <message>
        <source>Enter dice</source>
        <translation>Saisir les dés</translation>
    </message>
</context>
<context>
    <name>gamenight::character::AbilityTile</name>
    <message>
        <source>Swap %1 with another score</source>
        <translation>%1&#xa0;: échanger avec une autre valeur</translation>
    </message>
    <message>
        <source>%1 before any increase</source>
        <translation>%1 avant toute augmentation</translation>
    </message>
    <message>
        <source>Change a score</source>
        <translation>Modifier une valeur</translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation>Test&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 modifier</source>
        <translation>Modificateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A saving throw.</extracomment>
        <translation>JS</translation>
    </message>
    <message>
        <source>%1 saving throw</source>
        <translation>Jet de sauvegarde&#xa0;: %1</translation>
    </message>
    <message>
        <source>Swap with %1 (%2)</source>
        <extracomment>%1 is an ability and %2 its score.</extracomment>
        <translation>Échanger avec %1 (%2)</translation>
    </message>
    <message>
        <source>Swap scores</source>
        <translation>Échanger des valeurs</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ActionGroup</name>
    <message>
        <source>Takes longer</source>
        <translation>Prend plus de temps</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Action bonus</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>Si vous touchez</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Sans action</translation>
    </message>
</context>
<context>
    <name>gamenight::character::AddHomebrew</name>
    <message>
        <source>Import homebrew</source>
        <translation>Importer du contenu maison</translation>
    </message>
    <message>
        <source>Homebrew files (*.json)</source>
        <translation>Fichiers de contenu maison (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n (entry is|entries are) now in your homebrew.</source>
        <translation>
            <numerusform>%1&#xa0;: %n entrée est maintenant dans votre contenu maison.</numerusform>
            <numerusform>%1&#xa0;: %n entrées sont maintenant dans votre contenu maison.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is only for the %1 rules.</source>
        <translation>Il ne vaut que pour les règles %1.</translation>
    </message>
    <message>
        <source>It has no class for this character.</source>
        <translation>Il ne contient aucune classe pour ce personnage.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Adoption</name>
    <message>
        <source>Numbers that were typed over the rules stay as typed</source>
        <translation>Les nombres saisis par-dessus les règles restent tels quels</translation>
    </message>
    <message>
        <source>The attunement to %1</source>
        <translation>L’harmonisation avec %1</translation>
    </message>
    <message>
        <source>%1, of which none is left</source>
        <translation>%1, dont il ne reste rien</translation>
    </message>
    <message>
        <source>Copied spells</source>
        <translation>Sorts copiés</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Venu de %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>gamenight::character::AttackDeriver</name>
    <message>
        <source>Disadvantage to hit</source>
        <translation>Désavantage pour toucher</translation>
    </message>
    <message>
        <source>%1 with two hands</source>
        <translation>%1 à deux mains</translation>
    </message>
    <message>
        <source>Mastery: %1</source>
        <translation>Botte&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::AttackTable</name>
    <message>
        <source>%1, save DC</source>
        <translation>%1, DD de sauvegarde</translation>
    </message>
    <message>
        <source>%1, to hit</source>
        <translation>%1, pour toucher</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll a critical hit</source>
        <translation>Lancer un coup critique</translation>
    </message>
    <message>
        <source>%1, damage</source>
        <translation>%1, dégâts</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Attacks per action</source>
        <translation>Attaques par action</translation>
    </message>
</context>
<context>
    <name>gamenight::character::BeastReader</name>
    <message numerus="yes">
        <source>%1, challenge %2, AC %3, %n hit point(s)</source>
        <extracomment>A beast: its size, challenge rating, armour class and hit points.</extracomment>
        <translation>
            <numerusform>%1, FP %2, CA %3, %n point de vie</numerusform>
            <numerusform>%1, FP %2, CA %3, %n points de vie</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Vitesse %1</translation>
    </message>
    <message>
        <source>climb %1</source>
        <translation>escalade %1</translation>
    </message>
    <message>
        <source>fly %1</source>
        <translation>vol %1</translation>
    </message>
    <message>
        <source>swim %1</source>
        <translation>nage %1</translation>
    </message>
    <message>
        <source>burrow %1</source>
        <translation>fouissement %1</translation>
    </message>
    <message>
        <source>Darkvision %1</source>
        <translation>Vision dans le noir %1</translation>
    </message>
    <message>
        <source>Blindsight %1</source>
        <translation>Vision aveugle %1</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) in one action.</source>
        <translation>
            <numerusform>%n attaque par action.</numerusform>
            <numerusform>%n attaques par action.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 to hit</source>
        <extracomment>A beast&apos;s attack: &quot;Bite: +4 to hit&quot;. Its damage follows.</extracomment>
        <translation>%1&#xa0;: %2 pour toucher</translation>
    </message>
</context>
<context>
    <name>gamenight::character::BeastsPage</name>
    <message>
        <source>Beasts</source>
        <translation>Bêtes</translation>
    </message>
    <message>
        <source>No beast yet. Click Choose beasts.</source>
        <translation>Aucune bête pour l’instant. Cliquez sur Choisir des bêtes.</translation>
    </message>
    <message>
        <source>Choose beasts</source>
        <translation>Choisir des bêtes</translation>
    </message>
    <message>
        <source>Other forms that your level allows</source>
        <translation>Autres formes permises à votre niveau</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Benefit</name>
    <message>
        <source>Bonus to</source>
        <translation>Bonus à</translation>
    </message>
    <message>
        <source>Base value of</source>
        <translation>Valeur de base de</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>Proficiency in</source>
        <translation>Maîtrise de</translation>
    </message>
    <message>
        <source>Resistance to</source>
        <translation>Résistance à</translation>
    </message>
    <message>
        <source>Gives the spell</source>
        <translation>Donne le sort</translation>
    </message>
    <message>
        <source>Gives the feat</source>
        <translation>Donne le don</translation>
    </message>
    <message>
        <source>Player chooses</source>
        <translation>Le joueur choisit</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Aptitude</translation>
    </message>
    <message>
        <source>Plus Dexterity</source>
        <translation>Plus la Dextérité</translation>
    </message>
    <message>
        <source>Plus Dexterity, at most 2</source>
        <translation>Plus la Dextérité, 2 au plus</translation>
    </message>
    <message>
        <source>Without Dexterity</source>
        <translation>Sans la Dextérité</translation>
    </message>
    <message>
        <source>Points of ability scores</source>
        <translation>Points de caractéristique</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Saving throw: %1</source>
        <translation>Jet de sauvegarde&#xa0;: %1</translation>
    </message>
    <message>
        <source>Light armour</source>
        <translation>Armures légères</translation>
    </message>
    <message>
        <source>Medium armour</source>
        <translation>Armures intermédiaires</translation>
    </message>
    <message>
        <source>Heavy armour</source>
        <translation>Armures lourdes</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Boucliers</translation>
    </message>
    <message>
        <source>Simple weapons</source>
        <translation>Armes courantes</translation>
    </message>
    <message>
        <source>Martial weapons</source>
        <translation>Armes de guerre</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Équipement de départ</translation>
    </message>
    <message>
        <source>Changes a figure</source>
        <translation>Change un chiffre</translation>
    </message>
    <message>
        <source>Other rule</source>
        <translation>Autre règle</translation>
    </message>
    <message>
        <source>Gold pieces</source>
        <translation>Pièces d’or</translation>
    </message>
    <message>
        <source>%1: uses</source>
        <translation>%1&#xa0;: utilisations</translation>
    </message>
    <message>
        <source>%1: points</source>
        <translation>%1&#xa0;: points</translation>
    </message>
    <message>
        <source>%1: dice</source>
        <translation>%1&#xa0;: dés</translation>
    </message>
    <message>
        <source>%1: challenge</source>
        <translation>%1&#xa0;: facteur de puissance</translation>
    </message>
</context>
<context>
    <name>gamenight::character::BenefitRow</name>
    <message>
        <source>Kind of benefit</source>
        <translation>Type d’effet</translation>
    </message>
    <message>
        <source>What it applies to</source>
        <translation>Ce à quoi il s’applique</translation>
    </message>
    <message>
        <source>Name of the feature</source>
        <translation>Nom de l’aptitude</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What the feature does</source>
        <translation>Effet de l’aptitude</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Son effet</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Dès le niveau</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Retirer cette ligne</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>devient</translation>
    </message>
    <message>
        <source>from level</source>
        <translation>dès le niveau</translation>
    </message>
    <message>
        <source>Its new value</source>
        <translation>Sa nouvelle valeur</translation>
    </message>
    <message>
        <source>Kept as it is: %1</source>
        <translation>Gardé tel quel&#xa0;: %1</translation>
    </message>
    <message>
        <source>Give this feature a name, or remove its line.</source>
        <translation>Donnez un nom à cette aptitude, ou retirez sa ligne.</translation>
    </message>
    <message>
        <source>Type what this figure becomes, or remove its line.</source>
        <translation>Tapez ce que devient ce chiffre, ou retirez sa ligne.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::BeyondAdjustments</name>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>The skill %1</source>
        <translation>La compétence %1</translation>
    </message>
    <message>
        <source>Tremorsense or burrowing</source>
        <translation>La perception des vibrations ou le fouissement</translation>
    </message>
    <message>
        <source>Creatures: %1</source>
        <translation>Créatures&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) made by hand to an item, a spell or a proficiency</source>
        <translation>
            <numerusform>%n retouche à la main sur un objet, un sort ou une maîtrise</numerusform>
            <numerusform>%n retouches à la main sur un objet, un sort ou une maîtrise</numerusform>
        </translation>
    </message>
    <message>
        <source>silvered</source>
        <translation>argenté</translation>
    </message>
    <message>
        <source>adamantine</source>
        <translation>en adamantium</translation>
    </message>
    <message>
        <source>A vulnerability added by hand, or a defence against only some attacks</source>
        <translation>Une vulnérabilité ajoutée à la main, ou une défense contre certaines attaques seulement</translation>
    </message>
</context>
<context>
    <name>gamenight::character::BinDialog</name>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>&amp;Supprimer pour de bon…</translation>
    </message>
    <message>
        <source>Deleted characters</source>
        <translation>Personnages supprimés</translation>
    </message>
    <message>
        <source>A character that you delete or replace waits here until you bring it back.</source>
        <translation>Un personnage supprimé ou remplacé attend ici que vous le récupériez.</translation>
    </message>
    <message>
        <source>Bring back a character</source>
        <translation>Récupérer un personnage</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>Supprimer %1 pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Supprimer pour de bon</translation>
    </message>
    <message>
        <source>Nobody was deleted</source>
        <translation>Personne n’a été supprimé</translation>
    </message>
</context>
<context>
    <name>gamenight::character::BuildWords</name>
    <message>
        <source>Best three of four dice</source>
        <translation>Les trois meilleurs de quatre dés</translation>
    </message>
    <message>
        <source>Standard array</source>
        <translation>Valeurs standard</translation>
    </message>
    <message>
        <source>Point buy</source>
        <translation>Achat par points</translation>
    </message>
    <message>
        <source>Starting score</source>
        <translation>Valeur de départ</translation>
    </message>
    <message>
        <source>(%1 − 10) ÷ 2, rounded down</source>
        <translation>(%1 − 10) ÷ 2, arrondi à l’inférieur</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 needs %2 to mix with another class.</source>
        <extracomment>%1 is a class, and %2 a score such as &quot;Charisma 13&quot;.</extracomment>
        <translation>%1&#xa0;: il faut %2 pour se combiner avec une autre classe.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Calculator</name>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Maîtrise</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CardDialog</name>
    <message>
        <source>What do you call it? Sailor, Noble, Hermit…</source>
        <translation>Comment l’appelez-vous&#xa0;? Marin, Noble, Ermite…</translation>
    </message>
    <message>
        <source>Name of your background</source>
        <translation>Nom de votre historique</translation>
    </message>
    <message>
        <source>Choose for &amp;me</source>
        <translation>Choisir pour &amp;moi</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>What your character does in an adventure. For a first character, an easy one leaves you free to learn the game.</source>
        <translation>Ce que fait votre personnage à l’aventure. Pour un premier personnage, une classe facile laisse le temps d’apprendre le jeu.</translation>
    </message>
    <message>
        <source>Your character’s people. Any species suits any class.</source>
        <translation>Le peuple de votre personnage. Toute espèce convient à toute classe.</translation>
    </message>
    <message>
        <source>What your character did before adventuring. It gives skills and some gear.</source>
        <translation>Ce que faisait votre personnage avant l’aventure. Il y gagne des compétences et un peu d’équipement.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Raises %1</source>
        <translation>Augmente %1</translation>
    </message>
    <message>
        <source>Suits your class.</source>
        <translation>Convient à votre classe.</translation>
    </message>
    <message>
        <source>Import a class…</source>
        <translation>Importer une classe…</translation>
    </message>
    <message>
        <source>From a file that your game master hands out.</source>
        <translation>D’un fichier que distribue votre meneur de jeu.</translation>
    </message>
    <message>
        <source>Add your own…</source>
        <translation>Ajouter une création…</translation>
    </message>
    <message>
        <source>From your books, or from a copy of one of these.</source>
        <translation>D’après vos livres, ou à partir d’une copie.</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <comment>the scores that suit a class</comment>
        <extracomment>%1 lists ability scores.</extracomment>
        <translation>Demande %1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CardList</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>difficulty</comment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Character</name>
    <message>
        <source>A level is from 1 to 20, not %1.</source>
        <translation>Un niveau va de 1 à 20, et non %1.</translation>
    </message>
    <message>
        <source>Hit points are rolled at levels 2 to 20, not %1.</source>
        <translation>Les points de vie se tirent aux niveaux 2 à 20, et non %1.</translation>
    </message>
    <message>
        <source>No hit die shows %1.</source>
        <translation>Aucun dé de vie ne donne %1.</translation>
    </message>
    <message>
        <source>A number on the sheet is from -%1 to %1, not %2.</source>
        <translation>Un nombre de la fiche va de -%1 à %1, et non %2.</translation>
    </message>
    <message>
        <source>Choose a class first.</source>
        <translation>Choisissez d’abord une classe.</translation>
    </message>
    <message>
        <source>“%1” is one too many. A character wears one suit of armour and one shield.</source>
        <translation>«&#xa0;%1&#xa0;» est de trop. Un personnage porte une seule armure et un seul bouclier.</translation>
    </message>
    <message>
        <source>A character carries at most %1 different items.</source>
        <translation>Un personnage porte au plus %1 objets différents.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CharacterActions</name>
    <message>
        <source>&amp;New character</source>
        <translation>&amp;Nouveau personnage</translation>
    </message>
    <message>
        <source>&amp;Open a character’s file…</source>
        <translation>&amp;Ouvrir le fichier d’un personnage…</translation>
    </message>
    <message>
        <source>&amp;Save a copy to send…</source>
        <translation>&amp;Enregistrer une copie à envoyer…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <translation>&amp;Copier en texte</translation>
    </message>
    <message>
        <source>&amp;Re-roll</source>
        <translation>&amp;Relancer</translation>
    </message>
    <message>
        <source>&amp;Quick build</source>
        <translation>&amp;Création rapide</translation>
    </message>
    <message>
        <source>Roll or fix h&amp;it points…</source>
        <translation>Points de &amp;vie tirés ou fixes…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Make a party…</source>
        <translation>Créer un &amp;groupe…</translation>
    </message>
    <message>
        <source>&amp;Homebrew…</source>
        <translation>Contenu &amp;maison…</translation>
    </message>
    <message>
        <source>Open a character</source>
        <translation>Ouvrir un personnage</translation>
    </message>
    <message>
        <source>%1 is in your roster.</source>
        <translation>%1 est dans votre liste.</translation>
    </message>
    <message>
        <source>Save a copy to send</source>
        <translation>Enregistrer une copie à envoyer</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>The character is copied, ready to paste.</source>
        <translation>Le personnage est copié, prêt à être collé.</translation>
    </message>
    <message>
        <source>%1 is in your roster. Roll a new character, or replace this one’s scores?</source>
        <translation>%1 est dans votre liste. Tirer un nouveau personnage, ou remplacer les valeurs de celui-ci&#xa0;?</translation>
    </message>
    <message>
        <source>Roll a &amp;new character</source>
        <translation>Tirer un &amp;nouveau personnage</translation>
    </message>
    <message>
        <source>&amp;Replace the scores</source>
        <translation>&amp;Remplacer les valeurs</translation>
    </message>
    <message>
        <source>The scores of %1 were replaced. Undo brings them back.</source>
        <translation>%1 a de nouvelles valeurs. Annuler rétablit les anciennes.</translation>
    </message>
    <message>
        <source>Quick build</source>
        <translation>Création rapide</translation>
    </message>
    <message>
        <source>Nothing is left to choose. For another character, click New.</source>
        <translation>Il ne reste rien à choisir. Pour un autre personnage, cliquez sur Nouveau.</translation>
    </message>
    <message>
        <source>Ready to play. The Choices page changes anything that was picked.</source>
        <translation>Prêt à jouer. La page Choix permet de modifier tout ce qui a été choisi.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>La &amp;remplacer</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>&amp;Garder les deux</translation>
    </message>
    <message>
        <source>Replace a character</source>
        <translation>Remplacer un personnage</translation>
    </message>
    <message>
        <source>This character has notes, which may be private. Do they go in the copy?</source>
        <translation>Ce personnage a des notes, peut-être privées. Vont-elles dans la copie&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Leave the notes out</source>
        <translation>&amp;Sans les notes</translation>
    </message>
    <message>
        <source>&amp;Send them too</source>
        <translation>&amp;Avec les notes</translation>
    </message>
    <message>
        <source>Delete character</source>
        <translation>Supprimer le personnage</translation>
    </message>
    <message>
        <source>%1 is now in Character &gt; Deleted characters.</source>
        <translation>%1 est maintenant dans Personnage &gt; Personnages supprimés.</translation>
    </message>
    <message>
        <source>Print spell &amp;cards…</source>
        <translation>Imprimer les &amp;cartes de sorts…</translation>
    </message>
    <message>
        <source>Give m&amp;agic items for this level</source>
        <translation>Donner les &amp;objets magiques de ce niveau</translation>
    </message>
    <message>
        <source>&amp;Deleted characters…</source>
        <translation>Personnages suppr&amp;imés…</translation>
    </message>
    <message>
        <source>The party at a &amp;glance…</source>
        <translation>Le groupe en un coup d’œi&amp;l…</translation>
    </message>
    <message>
        <source>Spell &amp;cards…</source>
        <translation>&amp;Cartes de sorts…</translation>
    </message>
    <message>
        <source>Give magic items</source>
        <translation>Donner des objets magiques</translation>
    </message>
    <message>
        <source>See the Equipment page.</source>
        <translation>Voyez la page Équipement.</translation>
    </message>
    <message>
        <source>Added to the equipment: %1.</source>
        <translation>Ajouté à l’équipement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Level u&amp;p…</source>
        <translation>Mo&amp;nter de niveau…</translation>
    </message>
    <message>
        <source>&amp;Import from D&amp;&amp;D Beyond or Foundry…</source>
        <translation>Importer de D&amp;&amp;D Beyond ou de &amp;Foundry…</translation>
    </message>
    <message>
        <source>Import a character</source>
        <translation>Importer un personnage</translation>
    </message>
    <message>
        <source>D&amp;D Beyond and Foundry VTT characters (*.json *.txt)</source>
        <translation>Personnages de D&amp;D Beyond et de Foundry VTT (*.json *.txt)</translation>
    </message>
    <message>
        <source>This file is a newer version of %1.</source>
        <translation>Ce fichier est une version plus récente de %1.</translation>
    </message>
    <message>
        <source>This file is older than the %1 of your roster.</source>
        <translation>Ce fichier est plus ancien que votre version de %1.</translation>
    </message>
    <message>
        <source>Your roster has another version of %1, of the same level.</source>
        <translation>Vous avez déjà une autre version de %1, du même niveau.</translation>
    </message>
    <message>
        <source>%L1 XP</source>
        <translation>%L1 PX</translation>
    </message>
    <message>
        <source>In the roster: %1
In this file: %2

The one that you replace is kept in Deleted characters.</source>
        <translation>Votre version&#xa0;: %1
Dans ce fichier&#xa0;: %2

Celle que vous remplacez est gardée dans Personnages supprimés.</translation>
    </message>
    <message>
        <source>&amp;Go back to the older</source>
        <translation>&amp;Revenir à l’ancienne</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CharacterCommands</name>
    <message>
        <source>Also write the printed sheet to this PDF file</source>
        <translation>Écrire aussi la fiche imprimée dans ce fichier PDF</translation>
    </message>
    <message>
        <source>Roll six ability scores, each the best three of four dice</source>
        <translation>Tirer six caractéristiques, chacune avec les trois meilleurs de quatre dés</translation>
    </message>
    <message>
        <source>Roll N characters</source>
        <translation>Tirer N personnages</translation>
    </message>
    <message>
        <source>Use 24 dice thrown at the table, with commas, in the order of the abilities</source>
        <translation>Utiliser 24 dés lancés sur la table, séparés par des virgules, dans l’ordre des caractéristiques</translation>
    </message>
    <message>
        <source>Make a complete character, choosing whatever is not given</source>
        <translation>Créer un personnage complet, en choisissant ce qui n’est pas précisé</translation>
    </message>
    <message>
        <source>Use this edition of the rules; 2024 unless given</source>
        <translation>Utiliser cette édition des règles&#xa0;; 2024 par défaut</translation>
    </message>
    <message>
        <source>Take this species, such as dwarf</source>
        <translation>Prendre cette espèce, comme dwarf</translation>
    </message>
    <message>
        <source>Take this background, such as acolyte</source>
        <translation>Prendre cet historique, comme acolyte</translation>
    </message>
    <message>
        <source>Set the level, from 1 to 20; 1 unless given</source>
        <translation>Fixer le niveau, de 1 à 20&#xa0;; 1 par défaut</translation>
    </message>
    <message>
        <source>Name the character</source>
        <translation>Nommer le personnage</translation>
    </message>
    <message>
        <source>Set the six scores of the finished sheet, all bonuses counted, with commas</source>
        <translation>Fixer les six valeurs de la fiche finie, bonus compris, séparées par des virgules</translation>
    </message>
    <message>
        <source>Wear only this, such as &quot;scale mail,shield&quot;, or none</source>
        <translation>Ne porter que ceci, comme &quot;scale mail,shield&quot;, ou none</translation>
    </message>
    <message>
        <source>Save the character to this file</source>
        <translation>Enregistrer le personnage dans ce fichier</translation>
    </message>
    <message>
        <source>Show a saved character</source>
        <translation>Afficher un personnage enregistré</translation>
    </message>
    <message>
        <source>Give either --dice or --count.</source>
        <translation>Donnez soit --dice, soit --count.</translation>
    </message>
    <message>
        <source>Hit points: %1</source>
        <translation>Points de vie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Still to choose: %1</source>
        <translation>Reste à choisir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take this class, such as fighter, or several, such as &quot;paladin 5, sorcerer 1&quot;</source>
        <translation>Prendre cette classe, comme fighter, ou plusieurs, comme &quot;paladin 5, sorcerer 1&quot;</translation>
    </message>
    <message>
        <source>Carry, wear and attune to this, such as &quot;+1 longsword&quot;; it can be repeated</source>
        <translation>Porter cet objet et s’y harmoniser, comme &quot;+1 longsword&quot;&#xa0;; peut se répéter</translation>
    </message>
    <message>
        <source>Add magic items that suit the character and its level</source>
        <translation>Ajouter des objets magiques adaptés au personnage et à son niveau</translation>
    </message>
    <message>
        <source>Apply events such as damage=7, slot=2 or long-rest to a saved character</source>
        <translation>Appliquer des événements comme damage=7, slot=2 ou long-rest à un personnage enregistré</translation>
    </message>
    <message>
        <source>Read a character from D&amp;D Beyond or Foundry VTT</source>
        <translation>Lire un personnage de D&amp;D Beyond ou de Foundry VTT</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CharacterDocument</name>
    <message>
        <source>Re-roll</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Nouveau personnage</translation>
    </message>
    <message>
        <source>Duplicate character</source>
        <translation>Dupliquer le personnage</translation>
    </message>
    <message>
        <source>Update homebrew on the sheets</source>
        <translation>Mettre à jour le contenu maison des fiches</translation>
    </message>
    <message>
        <source>The roster now shows the changes made outside this window.</source>
        <translation>La liste reprend les modifications faites hors de cette fenêtre.</translation>
    </message>
    <message>
        <source>Both versions are in your roster: this window’s is the copy.</source>
        <translation>Les deux versions sont dans votre liste&#xa0;: celle de cette fenêtre est la copie.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CharacterMaker</name>
    <message>
        <source>--level is %1, but the levels of --class add up to %2.</source>
        <translation>--level vaut %1, mais les niveaux de --class font %2.</translation>
    </message>
    <message>
        <source>--%1: the %2 rules have no “%3”. They have: %4.</source>
        <translation>--%1&#xa0;: les règles %2 n’ont pas de «&#xa0;%3&#xa0;». Elles ont&#xa0;: %4.</translation>
    </message>
    <message>
        <source>--class: at “%1”, a class needs a level of 1 or more, and all of them 20 at most.</source>
        <translation>--class&#xa0;: à «&#xa0;%1&#xa0;», il faut au moins 1 niveau par classe, et 20 au plus en tout.</translation>
    </message>
    <message>
        <source>--item: the %1 rules have no “%2”. Write it like &quot;ring of protection&quot;, &quot;+1 longsword&quot; or &quot;flame tongue (rapier)&quot;.</source>
        <translation>--item&#xa0;: les règles %1 n’ont pas de «&#xa0;%2&#xa0;». Écrivez par exemple &quot;anneau de protection&quot;, &quot;épée longue +1&quot; ou &quot;langue de feu (rapière)&quot;.</translation>
    </message>
    <message>
        <source>--final-scores needs six scores, not %1.</source>
        <translation>--final-scores attend six valeurs, et non %1.</translation>
    </message>
    <message>
        <source>Value %1 of --%2 is “%3”, which is not a whole number.</source>
        <translation>La valeur %1 de --%2 est «&#xa0;%3&#xa0;», qui n’est pas un nombre entier.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CharacterReader</name>
    <message>
        <source>This is not a Game Night character.</source>
        <translation>Ce n’est pas un personnage de Game Night.</translation>
    </message>
    <message>
        <source>Four dice are expected.</source>
        <translation>Il faut quatre dés.</translation>
    </message>
    <message>
        <source>These scores cannot come from the method “%1”.</source>
        <translation>Ces valeurs ne peuvent pas venir de la méthode «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>L’image est endommagée.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a level from 2 to 20.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un niveau de 2 à 20.</translation>
    </message>
    <message>
        <source>“%1” is neither in the %2 rules nor in the file&apos;s homebrew.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure ni dans les règles %2 ni dans le contenu maison du fichier.</translation>
    </message>
    <message>
        <source>%1: the character is too large to save. Shorten its notes or remove its portrait.</source>
        <translation>%1&#xa0;: le personnage est trop volumineux pour être enregistré. Raccourcissez ses notes ou retirez son portrait.</translation>
    </message>
    <message>
        <source>It has both “classes” and “levels”.</source>
        <translation>Il contient à la fois «&#xa0;classes&#xa0;» et «&#xa0;levels&#xa0;».</translation>
    </message>
    <message>
        <source>There are more than 20 levels.</source>
        <translation>Il y a plus de 20 niveaux.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CharacterTab</name>
    <message>
        <source>Your characters. One is saved here as soon as it has a name or a class.</source>
        <translation>Vos personnages. Chacun est enregistré ici dès qu’il a un nom ou une classe.</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Liste des personnages</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Roll a new character</source>
        <translation>Tirer un nouveau personnage</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Dice tray</source>
        <translation>Piste de dés</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Dice tray</source>
        <translation>Piste de &amp;dés</translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation>&amp;Personnage</translation>
    </message>
    <message>
        <source>Your last changes to a character are not saved. %1</source>
        <translation>Vos dernières modifications d’un personnage ne sont pas enregistrées. %1</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Perdre les modifications</translation>
    </message>
    <message>
        <source>New roll</source>
        <extracomment>The first entry of the roster&apos;s list: scores that belong to no saved character.</extracomment>
        <translation>Nouveau tirage</translation>
    </message>
    <message numerus="yes">
        <source>New roll (%n in the roster)</source>
        <translation>
            <numerusform>Nouveau tirage (%n dans la liste)</numerusform>
            <numerusform>Nouveau tirage (%n dans la liste)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read and (was|were) left untouched:</source>
        <translation>
            <numerusform>%n fichier illisible a été laissé tel quel&#xa0;:</numerusform>
            <numerusform>%n fichiers illisibles ont été laissés tels quels&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Groupe</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CharacterTable</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
</context>
<context>
    <name>gamenight::character::CheckStrip</name>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>JS</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation>Test&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ChoiceBar</name>
    <message numerus="yes">
        <source>%n more…</source>
        <extracomment>More open choices.</extracomment>
        <translation>
            <numerusform>%n autre…</numerusform>
            <numerusform>%n autres…</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ChoiceDialog</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Choose for &amp;me</source>
        <translation>Choisir pour &amp;moi</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>There is nothing to choose from yet.</source>
        <translation>Il n’y a encore rien à choisir.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>That is too many: untick another first.</source>
        <translation>C’est trop&#xa0;: décochez-en d’abord un autre.</translation>
    </message>
    <message numerus="yes">
        <source>%n chosen</source>
        <translation>
            <numerusform>%n choisi</numerusform>
            <numerusform>%n choisis</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 chosen</source>
        <translation>Choix&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>A good choice</source>
        <translation>Un bon choix</translation>
    </message>
    <message>
        <source>Add your own…</source>
        <translation>Ajouter une création…</translation>
    </message>
    <message>
        <source>From your books, or from a copy of one of these.</source>
        <translation>D’après vos livres, ou à partir d’une copie.</translation>
    </message>
    <message>
        <source>It is in your homebrew, but does not suit this choice.</source>
        <translation>C’est dans votre contenu maison, mais ne convient pas à ce choix.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ChoiceTitles</name>
    <message>
        <source>Cantrips</source>
        <translation>Sorts mineurs</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>Grimoire</translation>
    </message>
    <message>
        <source>Prepared spells</source>
        <translation>Sorts préparés</translation>
    </message>
    <message>
        <source>Level %1 spells</source>
        <translation>Sorts de niveau %1</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Skills or tools</source>
        <translation>Compétences ou outils</translation>
    </message>
    <message>
        <source>Points to spend</source>
        <translation>Points à dépenser</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Subclass</source>
        <translation>Sous-classe</translation>
    </message>
    <message>
        <source>Ability increases</source>
        <translation>Hausses de caractéristique</translation>
    </message>
    <message>
        <source>Spellcasting ability</source>
        <translation>Caractéristique d’incantation</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Expertise</source>
        <translation>Expertise</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Équipement de départ</translation>
    </message>
    <message>
        <source>Item of your choice</source>
        <translation>Objet au choix</translation>
    </message>
    <message>
        <source>Weapon Mastery</source>
        <translation>Bottes d’arme</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Tools or languages</source>
        <translation>Outils ou langues</translation>
    </message>
    <message>
        <source>Beast forms</source>
        <translation>Formes de bête</translation>
    </message>
    <message>
        <source>Familiar</source>
        <translation>Familier</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ChoiceWording</name>
    <message numerus="yes">
        <source>Spend %n point(s).</source>
        <translation>
            <numerusform>Dépensez %n point.</numerusform>
            <numerusform>Dépensez %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ability that makes these spells harder to resist. Your highest is the best.</source>
        <translation>La caractéristique qui rend ces sorts plus durs à éviter. Votre plus haute est la meilleure.</translation>
    </message>
    <message>
        <source>Those that you pick are printed with your sheet.</source>
        <translation>Celles que vous choisissez sont imprimées avec votre fiche.</translation>
    </message>
    <message>
        <source>Beyond what the rules give, if your game master allows.</source>
        <translation>Au-delà de ce que donnent les règles, si votre meneur de jeu le permet.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <extracomment>An ability score before and after an increase.</extracomment>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>in your inventory</source>
        <extracomment>Of a weapon.</extracomment>
        <translation>dans votre inventaire</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ChoicesPage</name>
    <message>
        <source>Points are left to spend</source>
        <translation>Il reste des points à dépenser</translation>
    </message>
    <message numerus="yes">
        <source>%n to choose</source>
        <translation>
            <numerusform>%n à choisir</numerusform>
            <numerusform>%n à choisir</numerusform>
        </translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Reste à choisir</translation>
    </message>
    <message>
        <source>Chosen: click to change</source>
        <translation>Déjà choisi&#xa0;: cliquez pour modifier</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Tirés aux dés</translation>
    </message>
    <message>
        <source>The fixed value at each level</source>
        <translation>La valeur fixe à chaque niveau</translation>
    </message>
    <message>
        <source>Beyond the rules, if your game master allows</source>
        <translation>Hors règles, si votre meneur de jeu l’accepte</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ClassStrip</name>
    <message>
        <source>Happy with these scores? Pick a class</source>
        <translation>Ces valeurs vous plaisent&#xa0;? Choisissez une classe</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Changer de classe</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ColumnFlow</name>
    <message>
        <source>%1 (continued)</source>
        <extracomment>%1 is the title of a section that runs on from the page before.</extracomment>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <extracomment>%1 is the name of the character.</extracomment>
        <translation>%1, page %2</translation>
    </message>
</context>
<context>
    <name>gamenight::character::DiceButton</name>
    <message>
        <source>The best three dice count. Click to enter dice thrown at the table.</source>
        <translation>Les trois meilleurs dés comptent. Cliquez pour saisir des dés lancés sur la table.</translation>
    </message>
    <message>
        <source>Dice for %1: %2; the %3 is dropped</source>
        <extracomment>%1 is an ability, %2 its four dice and %3 the lowest of them.</extracomment>
        <translation>%1, dés&#xa0;: %2&#xa0;; le %3 est écarté</translation>
    </message>
</context>
<context>
    <name>gamenight::character::DiceEntryDialog</name>
    <message>
        <source>Enter dice</source>
        <translation>Saisir les dés</translation>
    </message>
    <message>
        <source>Type the four dice that you threw for each ability, such as 5316.</source>
        <translation>Tapez les quatre dés lancés pour chaque caractéristique, par exemple 5316.</translation>
    </message>
    <message>
        <source>four dice are needed.</source>
        <translation>il faut quatre dés.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::EffectReader</name>
    <message>
        <source>“%1” is not a number of the sheet, such as ac, hp, speed, strength or skill.stealth.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de la fiche, comme ac, hp, speed, strength ou skill.stealth.</translation>
    </message>
    <message>
        <source>A “value” is needed.</source>
        <translation>Il faut une clé «&#xa0;value&#xa0;».</translation>
    </message>
    <message>
        <source>An ability score cannot depend on a condition.</source>
        <translation>Une valeur de caractéristique ne peut pas dépendre d’une condition.</translation>
    </message>
    <message>
        <source>“%1” is not an ability, a proficiency or one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une caractéristique, ni une maîtrise, ni l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a proficiency, such as skill.stealth, save.wisdom, armor.light, weapon.martial, tool.lute or language.elvish.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une maîtrise, comme skill.stealth, save.wisdom, armor.light, weapon.martial, tool.lute ou language.elvish.</translation>
    </message>
    <message>
        <source>An effect needs one of these keys: %1.</source>
        <translation>Un effet doit avoir l’une de ces clés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be read. Write it like dagger, 20 arrow, 15 gp or any martial.</source>
        <translation>«&#xa0;%1&#xa0;» est illisible. Écrivez par exemple dagger, 20 arrow, 15 gp ou any martial.</translation>
    </message>
    <message>
        <source>“%1” is not a roll, such as initiative, save.wisdom or skill.stealth.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un jet, comme initiative, save.wisdom ou skill.stealth.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::FeatureDeriver</name>
    <message>
        <source>; </source>
        <extracomment>Between the details of a feature.</extracomment>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Utilisations</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Save DC</source>
        <translation>DD de sauvegarde</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Highest challenge rating</source>
        <translation>Facteur de puissance maximal</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a figure, then its value: &quot;Uses: 2&quot;.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 per short or long rest</source>
        <translation>%1 par repos court ou long</translation>
    </message>
    <message>
        <source>%1 per long rest</source>
        <translation>%1 par repos long</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>%1, of which %2 return at dawn</source>
        <extracomment>An item&apos;s charges: &quot;7, of which 1d6+1 return at dawn&quot;.</extracomment>
        <translation>%1, dont %2 reviennent à l’aube</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>%1 par jour</translation>
    </message>
</context>
<context>
    <name>gamenight::character::FeaturesPage</name>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Features come with a class, a species and a background.</source>
        <translation>Les aptitudes viennent d’une classe, d’une espèce et d’un historique.</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, niveau %2</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
</context>
<context>
    <name>gamenight::character::FigureStrip</name>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>AC</source>
        <extracomment>Armour class.</extracomment>
        <translation>CA</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Perception</translation>
    </message>
    <message>
        <source>Passive Perception</source>
        <translation>Perception passive</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ForeignCharacter</name>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Personnalité</translation>
    </message>
    <message>
        <source>Ideals</source>
        <translation>Idéaux</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>Défauts</translation>
    </message>
    <message>
        <source>Backstory</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliés</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>Organisations</source>
        <translation>Organisations</translation>
    </message>
    <message>
        <source>Possessions</source>
        <translation>Possessions</translation>
    </message>
    <message>
        <source>Holdings</source>
        <translation>Biens</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Cheveux</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Yeux</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Peau</translation>
    </message>
    <message>
        <source>Faith</source>
        <translation>Foi</translation>
    </message>
    <message>
        <source>The portrait: the file only links to it. Click the square beside the name to choose a picture.</source>
        <translation>Le portrait&#xa0;: le fichier n’en donne que l’adresse. Cliquez sur le carré à côté du nom pour choisir une image.</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Défenses</translation>
    </message>
    <message>
        <source>Vulnerabilities</source>
        <translation>Vulnérabilités</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
</context>
<context>
    <name>gamenight::character::FormulaParser</name>
    <message>
        <source>A formula has at most %1 characters.</source>
        <translation>Une formule compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>The formula “%1” cannot be read at character %2. Write it like 10 + dex or max(1, prof / 2).</source>
        <translation>La formule «&#xa0;%1&#xa0;» est illisible au caractère %2. Écrivez par exemple 10 + dex ou max(1, prof / 2).</translation>
    </message>
    <message>
        <source>“%1” is not a level from 1 to 20.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un niveau de 1 à 20.</translation>
    </message>
    <message>
        <source>“%1” cannot be read. Write it like %2.</source>
        <translation>«&#xa0;%1&#xa0;» est illisible. Écrivez par exemple %2.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::FoundryReader</name>
    <message>
        <source>There are more than %1 classes.</source>
        <translation>Il y a plus de %1 classes.</translation>
    </message>
    <message>
        <source>This Foundry actor is of the kind “%1”. Only a player’s character can be imported.</source>
        <translation>Cet acteur Foundry est de type «&#xa0;%1&#xa0;». Seul un personnage de joueur peut être importé.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::GainWriter</name>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Proficiency bonus</source>
        <translation>Bonus de maîtrise</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>Attacks per action</source>
        <translation>Attaques par action</translation>
    </message>
    <message>
        <source>Spell save DC (%1)</source>
        <translation>DD des sorts (%1)</translation>
    </message>
    <message>
        <source>Level of pact slots</source>
        <translation>Niveau des emplacements de pacte</translation>
    </message>
    <message>
        <source>These rules have no class “%1”.</source>
        <translation>Ces règles n’ont pas de classe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A d%1 cannot show %2.</source>
        <translation>Un d%1 ne peut pas donner %2.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::GearPage</name>
    <message>
        <source>Item to add</source>
        <translation>Objet à ajouter</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Replace all items and coins by what the class and the background give</source>
        <translation>Remplacer tous les objets et pièces par ceux que donnent la classe et l’historique</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Go back to the starting gear</source>
        <translation>Revenir à l’équipement de départ</translation>
    </message>
    <message>
        <source>Copper pieces</source>
        <translation>Pièces de cuivre</translation>
    </message>
    <message>
        <source>Silver pieces</source>
        <translation>Pièces d’argent</translation>
    </message>
    <message>
        <source>Electrum pieces</source>
        <translation>Pièces d’électrum</translation>
    </message>
    <message>
        <source>Gold pieces</source>
        <translation>Pièces d’or</translation>
    </message>
    <message>
        <source>Platinum pieces</source>
        <translation>Pièces de platine</translation>
    </message>
    <message>
        <source>Change coins</source>
        <translation>Modifier les pièces</translation>
    </message>
    <message>
        <source>Can carry</source>
        <translation>Charge maximale</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Ajouter un objet</translation>
    </message>
    <message>
        <source>Back to the starting gear</source>
        <translation>Revenir à l’équipement de départ</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Only the starting gear is left. Undo brings back your own items and coins.</source>
        <translation>Il ne reste que l’équipement de départ. Annuler vous rend vos objets et vos pièces.</translation>
    </message>
    <message>
        <source>Rope, +1 Longsword, Ring of Protection, or any name</source>
        <translation>Corde, Épée longue +1, Anneau de protection, ou tout autre nom</translation>
    </message>
    <message>
        <source>Nothing is carried yet. Gear comes with a class and a background, or from the box above.</source>
        <translation>Rien n’est encore porté. L’équipement vient avec une classe et un historique, ou de la case ci-dessus.</translation>
    </message>
    <message>
        <source>%1. Type +50 to add some, or -15 to spend them.</source>
        <translation>%1. Tapez +50 pour en ajouter, ou -15 pour en dépenser.</translation>
    </message>
    <message>
        <source>Add your own…</source>
        <translation>Ajouter une création…</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Harmonisé</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Porté</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Usage</translation>
    </message>
</context>
<context>
    <name>gamenight::character::GlanceDialog</name>
    <message>
        <source>The party at a glance</source>
        <translation>Le groupe en un coup d’œil</translation>
    </message>
    <message>
        <source>Who is in the party</source>
        <translation>Qui fait partie du groupe</translation>
    </message>
    <message>
        <source>Tick who is in the party. A player’s file joins the list when you open it or drop it on the tab.</source>
        <translation>Cochez les membres du groupe. Le fichier d’un joueur rejoint la liste quand vous l’ouvrez ou le déposez sur l’onglet.</translation>
    </message>
    <message>
        <source>&amp;Print this page…</source>
        <translation>&amp;Imprimer cette page…</translation>
    </message>
    <message>
        <source>Print their &amp;sheets…</source>
        <translation>Imprimer leurs &amp;fiches…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>This page…</source>
        <translation>Cette page…</translation>
    </message>
    <message>
        <source>Their sheets…</source>
        <translation>Leurs fiches…</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Glossary</name>
    <message>
        <source>Heavy weapons, climbing and carrying</source>
        <translation>Armes lourdes, escalade et charges</translation>
    </message>
    <message>
        <source>Dodging, bows, stealth and acting first</source>
        <translation>Esquive, arcs, discrétion et initiative</translation>
    </message>
    <message>
        <source>Hit points and endurance</source>
        <translation>Points de vie et endurance</translation>
    </message>
    <message>
        <source>Lore, reasoning and a wizard’s spells</source>
        <translation>Savoir, raisonnement et sorts du magicien</translation>
    </message>
    <message>
        <source>Noticing, willpower, and the spells of clerics, druids and rangers</source>
        <translation>Observation, volonté, et sorts des clercs, druides et rôdeurs</translation>
    </message>
    <message>
        <source>Persuading, and the spells of bards, paladins, sorcerers and warlocks</source>
        <translation>Persuasion, et sorts des bardes, paladins, ensorceleurs et occultistes</translation>
    </message>
</context>
<context>
    <name>gamenight::character::HealthCard</name>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Bring back to life</source>
        <translation>Ramener à la vie</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Mourant</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stable</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Mort</translation>
    </message>
    <message>
        <source>%1; your own: %2</source>
        <translation>%1&#xa0;; les vôtres&#xa0;: %2</translation>
    </message>
    <message>
        <source>+%1 temporary</source>
        <translation>+%1 temp.</translation>
    </message>
    <message>
        <source>Half damage, from: %1</source>
        <translation>Demi-dégâts, contre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Amount of damage or healing</source>
        <translation>Valeur des dégâts ou des soins</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Enter takes it as damage. With + before it, Enter heals.</source>
        <translation>Entrée l’applique en dégâts. Avec + devant, Entrée soigne.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Soins</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>Temporaires</translation>
    </message>
    <message>
        <source>Temporary hit points, which are lost first</source>
        <translation>Points de vie temporaires, perdus en premier</translation>
    </message>
    <message>
        <source>Resisted</source>
        <translation>Résistance</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>Critique</translation>
    </message>
    <message>
        <source>At 0 hit points, it counts as two failed death saves</source>
        <translation>À 0 point de vie, un coup critique vaut deux jets contre la mort ratés</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Jet contre la mort</translation>
    </message>
    <message>
        <source>Stabilised</source>
        <translation>Stabilisé</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>It held</source>
        <extracomment>Of a save to keep concentrating that was rolled with real dice.</extracomment>
        <translation>Maintenue</translation>
    </message>
    <message>
        <source>It failed</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Type an amount first, such as 7 or 4+3.</source>
        <translation>Tapez d’abord une valeur, comme 7 ou 4+3.</translation>
    </message>
    <message>
        <source>Name its type, as in “12 fire”, and your resistances apply by themselves.</source>
        <translation>Précisez le type, comme dans «&#xa0;12 feu&#xa0;», et vos résistances s’appliquent d’elles-mêmes.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::HitPointsDialog</name>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>&amp;Roll the rest</source>
        <translation>&amp;Tirer le reste</translation>
    </message>
    <message>
        <source>Roll for each level that has no roll yet</source>
        <translation>Lancer le dé de chaque niveau qui n’a pas encore de tirage</translation>
    </message>
    <message>
        <source>Use &amp;fixed values</source>
        <translation>Valeurs &amp;fixes</translation>
    </message>
    <message>
        <source>Change hit points</source>
        <translation>Modifier les points de vie</translation>
    </message>
    <message>
        <source>Level 1 gives the most that a d%1 can. For each later level, take the fixed value, roll here, or type what you rolled at the table.</source>
        <translation>Le niveau 1 donne le maximum d’un d%1. Pour chaque niveau suivant, prenez la valeur fixe, lancez le dé ici, ou tapez le résultat obtenu à la table.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <extracomment>Hit points that are not rolled.</extracomment>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>Hit points: %1</source>
        <translation>Points de vie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level %1 (d%2)</source>
        <translation>Niveau %1 (d%2)</translation>
    </message>
</context>
<context>
    <name>gamenight::character::HomebrewDialog</name>
    <message>
        <source>Homebrew</source>
        <translation>Contenu maison</translation>
    </message>
    <message>
        <source>Add what your books have and the open rules lack. It is then offered with the other options, and travels in the file of each character that uses it.</source>
        <translation>Ajoutez ce que vos livres ont de plus que les règles ouvertes. Ce contenu est ensuite proposé avec les autres options, et voyage dans le fichier de chaque personnage qui l’utilise.</translation>
    </message>
    <message>
        <source>Your homebrew</source>
        <translation>Votre contenu maison</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>&amp;Give to this character</source>
        <translation>&amp;Donner à ce personnage</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Show the &amp;folder</source>
        <translation>&amp;Afficher le dossier</translation>
    </message>
    <message>
        <source>The folder %1 could not be shown.</source>
        <translation>Impossible d’afficher le dossier %1.</translation>
    </message>
    <message>
        <source>A file could not be read</source>
        <translation>Un fichier est illisible</translation>
    </message>
    <message>
        <source>Add homebrew</source>
        <translation>Ajouter du contenu maison</translation>
    </message>
    <message>
        <source>Delete “%1” from your homebrew? Characters that use it keep their own copy.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» de votre contenu maison&#xa0;? Les personnages qui l’utilisent en gardent leur copie.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Homebrew files (*.json)</source>
        <translation>Fichiers de contenu maison (*.json)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Import a class or a pack…</source>
        <translation>&amp;Importer une classe ou un recueil…</translation>
    </message>
    <message>
        <source>Save &amp;all as one pack…</source>
        <translation>&amp;Tout enregistrer en un recueil…</translation>
    </message>
    <message>
        <source>Save a &amp;copy of this one’s file…</source>
        <translation>Enregistrer une &amp;copie de son fichier…</translation>
    </message>
    <message>
        <source>&amp;Import and share</source>
        <translation>&amp;Importer et partager</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Nothing of your own yet</source>
        <translation>Aucune création pour l’instant</translation>
    </message>
    <message>
        <source>Click New, or import a class or a pack that your game master hands out.</source>
        <translation>Cliquez sur Nouveau, ou importez une classe ou un recueil fourni par votre meneur de jeu.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::HomebrewEntryDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>What it does, in your own words. This is printed on the sheet.</source>
        <translation>Son effet, avec vos propres mots. Ce texte est imprimé sur la fiche.</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>T&amp;ype</translation>
    </message>
    <message>
        <source>&amp;Weight</source>
        <translation>&amp;Poids</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ni&amp;veau</translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>Sort mineur</translation>
    </message>
    <message>
        <source>&amp;School</source>
        <translation>Éc&amp;ole</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>&amp;Casting time</source>
        <translation>Temps d’&amp;incantation</translation>
    </message>
    <message>
        <source>Such as 1 action</source>
        <translation>Par exemple 1 action</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Portée</translation>
    </message>
    <message>
        <source>Such as 60 feet</source>
        <translation>Par exemple 18 m</translation>
    </message>
    <message>
        <source>C&amp;omponents</source>
        <translation>&amp;Composantes</translation>
    </message>
    <message>
        <source>Some of the letters VSM</source>
        <translation>Parmi les lettres VSM</translation>
    </message>
    <message>
        <source>D&amp;uration</source>
        <translation>D&amp;urée</translation>
    </message>
    <message>
        <source>Such as 1 minute</source>
        <translation>Par exemple 1 minute</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Rituel</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Jet de sauvegarde</translation>
    </message>
    <message>
        <source>Attack roll</source>
        <translation>Jet d’attaque</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>&amp;Dés</translation>
    </message>
    <message>
        <source>Such as 2d6</source>
        <translation>Par exemple 2d6</translation>
    </message>
    <message>
        <source>Da&amp;mage type</source>
        <translation>Type de dé&amp;gâts</translation>
    </message>
    <message>
        <source>A&amp;bility</source>
        <translation>Ca&amp;ractéristique</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Bonus d’attaque</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>Bonus aux dégâts</translation>
    </message>
    <message>
        <source>At &amp;higher levels</source>
        <translation>Aux niveaux &amp;supérieurs</translation>
    </message>
    <message>
        <source>Bonuses and features</source>
        <translation>Bonus et aptitudes</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Homebrew: %1</source>
        <extracomment>%1 is a kind of entry, such as &quot;Feat&quot;.</extracomment>
        <translation>Contenu maison&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>General feat</source>
        <translation>Don général</translation>
    </message>
    <message>
        <source>Origin feat</source>
        <translation>Don d’origine</translation>
    </message>
    <message>
        <source>Fighting style</source>
        <translation>Style de combat</translation>
    </message>
    <message>
        <source>Epic boon</source>
        <translation>Faveur épique</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Subclass</source>
        <translation>Sous-classe</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Don</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Donnez-lui un nom.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Corps à corps</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>À distance</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>soins</translation>
    </message>
    <message>
        <source>As for any weapon</source>
        <translation>Comme pour toute arme</translation>
    </message>
    <message>
        <source>Gear or treasure</source>
        <translation>Matériel ou trésor</translation>
    </message>
    <message>
        <source>Simple melee weapon</source>
        <translation>Arme courante de corps à corps</translation>
    </message>
    <message>
        <source>Simple ranged weapon</source>
        <translation>Arme courante à distance</translation>
    </message>
    <message>
        <source>Martial melee weapon</source>
        <translation>Arme de guerre de corps à corps</translation>
    </message>
    <message>
        <source>Martial ranged weapon</source>
        <translation>Arme de guerre à distance</translation>
    </message>
    <message>
        <source>Light armour</source>
        <translation>Armure légère</translation>
    </message>
    <message>
        <source>Medium armour</source>
        <translation>Armure intermédiaire</translation>
    </message>
    <message>
        <source>Heavy armour</source>
        <translation>Armure lourde</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Your changes to this entry are not saved.</source>
        <translation>Vos modifications de cette entrée ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Perdre les modifications</translation>
    </message>
    <message>
        <source>None</source>
        <comment>school</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Such as +1d6</source>
        <translation>Par exemple +1d6</translation>
    </message>
    <message>
        <source>Needs attunement</source>
        <translation>Demande une harmonisation</translation>
    </message>
    <message>
        <source>Add a line for each thing that it gives: a feature with its uses and dice, a bonus, a skill, a spell, gear…</source>
        <translation>Ajoutez une ligne par chose donnée&#xa0;: une aptitude avec ses utilisations et ses dés, un bonus, une compétence, un sort, de l’équipement…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Start from a copy of</source>
        <translation>Partir d’une copie de</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Objet de base</translation>
    </message>
    <message>
        <source>Magic bonus</source>
        <translation>Bonus magique</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rareté</translation>
    </message>
    <message>
        <source>Any feat</source>
        <translation>Don sans catégorie</translation>
    </message>
    <message>
        <source>The copy takes the place of what you have typed.</source>
        <translation>La copie remplace ce que vous avez tapé.</translation>
    </message>
    <message>
        <source>Start from the copy</source>
        <translation>Partir de la copie</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>No weapon or armour</source>
        <translation>Ni arme ni armure</translation>
    </message>
    <message>
        <source>Not magic</source>
        <translation>Non magique</translation>
    </message>
    <message>
        <source>&amp;Add a line</source>
        <translation>&amp;Ajouter une ligne</translation>
    </message>
    <message>
        <source>As the original</source>
        <translation>Comme l’original</translation>
    </message>
</context>
<context>
    <name>gamenight::character::HomebrewLibrary</name>
    <message>
        <source>%1 was changed by another program. Open Homebrew again to see it as it is now.</source>
        <translation>%1 a été modifié par un autre programme. Rouvrez Contenu maison pour le voir tel qu’il est.</translation>
    </message>
    <message>
        <source>%1 is too large for a homebrew file.</source>
        <translation>%1 est trop volumineux pour un fichier de contenu maison.</translation>
    </message>
    <message>
        <source>Your homebrew is too large for one file. Save a copy of each file instead.</source>
        <translation>Votre contenu maison est trop volumineux pour un seul fichier. Enregistrez plutôt une copie de chaque fichier.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::IdentityCard</name>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Choisir un portrait</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Quick build</source>
        <translation>Création rapide</translation>
    </message>
    <message>
        <source>Make every open choice for me, and keep what I have chosen</source>
        <translation>Faire pour moi tous les choix restants, en gardant les miens</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Edition of the rules</source>
        <translation>Édition des règles</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>Changer de nom</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>Changer de niveau</translation>
    </message>
    <message>
        <source>Change edition</source>
        <translation>Changer d’édition</translation>
    </message>
    <message>
        <source>Choose another portrait…</source>
        <translation>Choisir un autre portrait…</translation>
    </message>
    <message>
        <source>Remove the portrait</source>
        <translation>Retirer le portrait</translation>
    </message>
    <message>
        <source>Change portrait</source>
        <translation>Changer de portrait</translation>
    </message>
    <message>
        <source>Not in these rules, and so removed: %1. Undo goes back.</source>
        <translation>Ces règles n’ont pas d’équivalent pour&#xa0;: %1. Annuler revient en arrière.</translation>
    </message>
    <message>
        <source>Suggest a name</source>
        <translation>Proposer un nom</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>Monter de niveau</translation>
    </message>
    <message>
        <source>Name your hero</source>
        <translation>Nommez votre héros</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ImportReportDialog</name>
    <message>
        <source>Import from %1</source>
        <translation>Importer de %1</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>What needs a look</source>
        <translation>Ce qui est à vérifier</translation>
    </message>
    <message>
        <source>Our rules have all of it.</source>
        <translation>Tout se trouve dans nos règles.</translation>
    </message>
    <message>
        <source>&amp;Add to my roster</source>
        <translation>&amp;Ajouter à mes personnages</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Quoi</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ImportText</name>
    <message>
        <source>This is a refusal from D&amp;D Beyond, not a character. Make the character public there, and save it again.</source>
        <translation>Ceci est un refus de D&amp;D Beyond, pas un personnage. Rendez-y le personnage public, puis enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>This is already a Game Night character. Open it instead.</source>
        <translation>C’est déjà un personnage de Game Night. Ouvrez-le plutôt.</translation>
    </message>
    <message>
        <source>This is neither a D&amp;D Beyond character nor an actor exported from Foundry VTT.</source>
        <translation>Ce n’est ni un personnage de D&amp;D Beyond ni un acteur exporté de Foundry VTT.</translation>
    </message>
    <message>
        <source>Its classes add up to level %1, and the rules end at %2.</source>
        <translation>Ses classes totalisent le niveau %1, et les règles s’arrêtent à %2.</translation>
    </message>
    <message>
        <source>It has more than %1 items or spells.</source>
        <translation>Il a plus de %1 objets ou sorts.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ItemCard</name>
    <message>
        <source>Worn or held</source>
        <translation>Porté ou tenu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Harmonisé</translation>
    </message>
    <message>
        <source>None</source>
        <comment>magic bonus</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Magic bonus</source>
        <translation>Bonus magique</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Objet de base</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Equip an item</source>
        <translation>Équiper un objet</translation>
    </message>
    <message>
        <source>Take off an item</source>
        <translation>Ôter un objet</translation>
    </message>
    <message>
        <source>Change attunement</source>
        <translation>Modifier l’harmonisation</translation>
    </message>
    <message>
        <source>Change an item</source>
        <translation>Modifier un objet</translation>
    </message>
    <message>
        <source>Change a quantity</source>
        <translation>Modifier une quantité</translation>
    </message>
    <message>
        <source>Remove an item</source>
        <translation>Retirer un objet</translation>
    </message>
    <message>
        <source>Pick an item to wear it, attune to it or make it magic.</source>
        <translation>Choisissez un objet pour le porter, vous y harmoniser ou le rendre magique.</translation>
    </message>
    <message>
        <source>This is only a name, so it changes no number. It can become an item with damage, bonuses or charges.</source>
        <translation>Ce n’est qu’un nom&#xa0;: il ne change aucun nombre. Il peut devenir un objet avec des dégâts, des bonus ou des charges.</translation>
    </message>
    <message>
        <source>Use the rules’ item</source>
        <translation>Prendre l’objet des règles</translation>
    </message>
    <message>
        <source>Make it an item…</source>
        <translation>En faire un objet…</translation>
    </message>
    <message>
        <source>Attuned (%1 of %2)</source>
        <translation>Harmonisé (%1 sur %2)</translation>
    </message>
</context>
<context>
    <name>gamenight::character::LevelUpDialog</name>
    <message>
        <source>from %1 to %2</source>
        <extracomment>A figure of the sheet, before and after a level.</extracomment>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Reste à choisir</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>Monter de niveau</translation>
    </message>
    <message>
        <source>What you gain</source>
        <translation>Ce que vous gagnez</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Niveau %1&#xa0;!</translation>
    </message>
    <message>
        <source>Use a &amp;roll:</source>
        <translation>Prendre un &amp;jet&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (a new class)</source>
        <translation>%1 (nouvelle classe)</translation>
    </message>
    <message>
        <source>&amp;Level up</source>
        <translation>&amp;Monter de niveau</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>What the hit die shows</source>
        <translation>Ce que montre le dé de vie</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Roll here, or type what you rolled at the table. Your Constitution modifier is added.</source>
        <translation>Lancez ici, ou tapez votre jet fait à la table. Votre modificateur de Constitution s’y ajoute.</translation>
    </message>
    <message>
        <source>You may go on if your game master agrees.</source>
        <translation>Vous pouvez continuer si votre meneur de jeu l’accepte.</translation>
    </message>
    <message>
        <source>Take the &amp;fixed %1</source>
        <translation>Prendre la valeur &amp;fixe, %1</translation>
    </message>
    <message>
        <source>Roll a d%1</source>
        <translation>Lancer un d%1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::NotesPage</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Looks, personality, history, allies… These notes are printed on the sheet.</source>
        <translation>Apparence, caractère, passé, alliés… Ces notes sont imprimées sur la fiche.</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>Change alignment</source>
        <translation>Changer d’alignement</translation>
    </message>
    <message>
        <source>Edit notes</source>
        <translation>Modifier les notes</translation>
    </message>
    <message>
        <source>Undecided</source>
        <extracomment>No alignment.</extracomment>
        <translation>À définir</translation>
    </message>
</context>
<context>
    <name>gamenight::character::NumberButton</name>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll with advantage</source>
        <translation>Lancer avec avantage</translation>
    </message>
    <message>
        <source>Roll with disadvantage</source>
        <translation>Lancer avec désavantage</translation>
    </message>
    <message>
        <source>Click to override.</source>
        <translation>Cliquez pour imposer une valeur.</translation>
    </message>
    <message>
        <source>Click to roll. Right-click to override, or for other rolls.</source>
        <translation>Cliquez pour lancer. Clic droit pour imposer une valeur, ou pour d’autres jets.</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Imposer une valeur…</translation>
    </message>
    <message>
        <source>Use the rules’ value</source>
        <translation>Reprendre la valeur des règles</translation>
    </message>
    <message>
        <source>Override a number</source>
        <translation>Imposer une valeur</translation>
    </message>
    <message>
        <source>Roll one d20</source>
        <translation>Lancer un seul d20</translation>
    </message>
    <message>
        <source>Click to roll.</source>
        <translation>Cliquez pour lancer les dés.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::NumberDeriver</name>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Expertise</source>
        <translation>Expertise</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
    <message>
        <source>Level 1, a full d%1</source>
        <translation>Niveau 1, maximum du d%1</translation>
    </message>
    <message>
        <source>Level %1, rolled</source>
        <translation>Niveau %1, tiré au dé</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) at the fixed value of %1</source>
        <translation>
            <numerusform>%n niveau à la valeur fixe de %1</numerusform>
            <numerusform>%n niveaux à la valeur fixe de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Constitution, for %n level(s)</source>
        <translation>
            <numerusform>Constitution, pour %n niveau</numerusform>
            <numerusform>Constitution, pour %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>A level gives at least 1</source>
        <translation>Un niveau donne au moins 1</translation>
    </message>
    <message>
        <source>Hit dice (d%1)</source>
        <translation>Dés de vie (d%1)</translation>
    </message>
</context>
<context>
    <name>gamenight::character::NumberDialog</name>
    <message>
        <source>How this number is made</source>
        <translation>Calcul de ce nombre</translation>
    </message>
    <message>
        <source>&amp;Override with my own value:</source>
        <translation>&amp;Imposer ma propre valeur&#xa0;:</translation>
    </message>
    <message>
        <source>Your own value</source>
        <translation>Votre propre valeur</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Offer</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A feature or feat, then where it comes from: &quot;Skilled (Human)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A class and a level: &quot;Fighter 4&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Needs level %1</source>
        <translation>Niveau %1 requis</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Demande %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Cannot rise above %1</source>
        <translation>Ne peut pas dépasser %1</translation>
    </message>
    <message>
        <source>Needs proficiency</source>
        <translation>Maîtrise requise</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>coins</comment>
        <extracomment>An amount of coin: &quot;15 gp&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (your choice)</source>
        <extracomment>A kind of item, of which the player picks one: &quot;Martial weapons (your choice)&quot;.</extracomment>
        <translation>%1 (au choix)</translation>
    </message>
    <message>
        <source>You already have this</source>
        <translation>Vous l’avez déjà</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Outfitter</name>
    <message numerus="yes">
        <source>%1: you can be attuned to no more than %n item(s).</source>
        <translation>
            <numerusform>%1&#xa0;: vous ne pouvez être harmonisé qu’avec %n objet.</numerusform>
            <numerusform>%1&#xa0;: vous ne pouvez être harmonisé qu’avec %n objets.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: you cannot be attuned to two of the same item.</source>
        <translation>%1&#xa0;: vous ne pouvez pas être harmonisé avec deux exemplaires du même objet.</translation>
    </message>
    <message>
        <source>%1 can only be attuned by: %2.</source>
        <extracomment>%1 is a magic item, and %2 a list such as &quot;Sorcerer, Wizard&quot;.</extracomment>
        <translation>%1&#xa0;: seuls peuvent s’y harmoniser&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Spellcaster</source>
        <translation>Lanceur de sorts</translation>
    </message>
    <message>
        <source>anyone attuned to: %1</source>
        <extracomment>One of those who can attune to an item. %1 is another item.</extracomment>
        <translation>quiconque est harmonisé avec&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::OverviewPage</name>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Senses and training</source>
        <translation>Sens et maîtrises</translation>
    </message>
    <message>
        <source>Hit points</source>
        <extracomment>%1 is the hit dice, such as 9d6.</extracomment>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Hit points (%1)</source>
        <translation>Points de vie (%1)</translation>
    </message>
    <message>
        <source>Or click Quick build for a whole character. With a name or a class, it is saved in your roster.</source>
        <translation>Ou cliquez sur Création rapide pour un personnage complet. Avec un nom ou une classe, il est enregistré dans votre liste.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>À votre tour</translation>
    </message>
</context>
<context>
    <name>gamenight::character::PackReader</name>
    <message>
        <source>An “id” is needed, without a slash.</source>
        <translation>Il faut un «&#xa0;id&#xa0;», sans barre oblique.</translation>
    </message>
    <message>
        <source>A class needs a “hit-die”.</source>
        <translation>Une classe doit avoir un «&#xa0;hit-die&#xa0;».</translation>
    </message>
    <message>
        <source>A subclass needs its class, as in &quot;groups&quot;: [&quot;fighter&quot;].</source>
        <translation>Une sous-classe doit indiquer sa classe, comme dans &quot;groups&quot;: [&quot;fighter&quot;].</translation>
    </message>
    <message>
        <source>An attack needs a “weapon”, with its dice.</source>
        <translation>Une attaque doit avoir un «&#xa0;weapon&#xa0;», avec ses dés.</translation>
    </message>
    <message>
        <source>Features are nested more than %1 deep.</source>
        <translation>Les aptitudes sont imbriquées sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>“%1” is there twice. Give each its own “id”.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois. Donnez à chacun son propre «&#xa0;id&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::PartyDialog</name>
    <message>
        <source>Make a party</source>
        <translation>Créer un groupe</translation>
    </message>
    <message>
        <source>&amp;Characters</source>
        <translation>&amp;Personnages</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ni&amp;veau</translation>
    </message>
    <message>
        <source>Edition of the rules</source>
        <translation>Édition des règles</translation>
    </message>
    <message>
        <source>&amp;Another party</source>
        <translation>&amp;Un autre groupe</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Le groupe</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Add to the &amp;roster</source>
        <translation>Ajouter à la &amp;liste</translation>
    </message>
    <message>
        <source>Add a party</source>
        <translation>Ajouter un groupe</translation>
    </message>
    <message>
        <source>Replace this &amp;one</source>
        <translation>Remplacer ce &amp;membre</translation>
    </message>
    <message>
        <source>Any other class</source>
        <translation>Une autre classe au hasard</translation>
    </message>
</context>
<context>
    <name>gamenight::character::PartyGlance</name>
    <message>
        <source>AC</source>
        <extracomment>Armour class.</extracomment>
        <translation>CA</translation>
    </message>
    <message>
        <source>HP</source>
        <extracomment>Hit points.</extracomment>
        <translation>PV</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Perception</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Intuition</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigation</translation>
    </message>
    <message>
        <source>Save DC</source>
        <translation>DD de sauvegarde</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Perception, Insight and Investigation are passive scores: what each notices with no roll.</source>
        <translation>Perception, Intuition et Investigation sont des valeurs passives&#xa0;: ce que chacun remarque sans jet.</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Le groupe</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Play</name>
    <message>
        <source>A whole number is expected.</source>
        <translation>Un nombre entier est attendu.</translation>
    </message>
    <message>
        <source>A slot has a level from 1 to 9.</source>
        <translation>Un emplacement a un niveau de 1 à 9.</translation>
    </message>
    <message>
        <source>This character has no uses of “%1”.</source>
        <translation>Ce personnage n’a pas d’utilisations de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is written %1.</source>
        <translation>Cela s’écrit %1.</translation>
    </message>
    <message>
        <source>%1: no actions.</source>
        <translation>%1&#xa0;: pas d’action.</translation>
    </message>
    <message>
        <source>“%1” is refused, and nothing was changed. %2</source>
        <translation>«&#xa0;%1&#xa0;» est refusé, et rien n’a changé. %2</translation>
    </message>
    <message>
        <source>There is no event “%1”. The events are: %2.</source>
        <translation>L’événement «&#xa0;%1&#xa0;» n’existe pas. Les événements sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Now: %1 of %2 hit points.</source>
        <translation>Maintenant&#xa0;: %1 points de vie sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n temporary hit point(s).</source>
        <translation>
            <numerusform>%n point de vie temporaire.</numerusform>
            <numerusform>%n points de vie temporaires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Down and dying.</source>
        <translation>À terre et mourant.</translation>
    </message>
    <message>
        <source>Stable: 1 hit point comes back after 1d4 hours.</source>
        <translation>Stable&#xa0;: 1 point de vie revient après 1d4 heures.</translation>
    </message>
    <message>
        <source>Dead.</source>
        <translation>Mort.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left.</source>
        <translation>
            <numerusform>%1&#xa0;: il en reste %n.</numerusform>
            <numerusform>%1&#xa0;: il en reste %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A condition or a feature, and what it does: &quot;Poisoned: disadvantage on checks and attacks.&quot;</extracomment>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 DC %2</source>
        <translation>%1 DD %2</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <extracomment>On a narrow tile: keep it short, so that the damage, %2, is seen.</extracomment>
        <translation>%1 pour toucher</translation>
    </message>
    <message>
        <source>%1: no spells.</source>
        <translation>%1&#xa0;: pas de sorts.</translation>
    </message>
    <message>
        <source>%1 save, DC %2.</source>
        <translation>Sauvegarde (%1), DD %2.</translation>
    </message>
    <message>
        <source>%1: half damage on a success.</source>
        <translation>%1&#xa0;: moitié des dégâts en cas de réussite.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>%1, off hand</source>
        <translation>%1, seconde main</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>reste %n</numerusform>
            <numerusform>reste %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Drink it</source>
        <translation>La boire</translation>
    </message>
    <message>
        <source>Heal another creature</source>
        <translation>Soigner une autre créature</translation>
    </message>
    <message>
        <source>Now enter the damage: %1 comes off it.</source>
        <translation>Saisissez maintenant les dégâts&#xa0;: ils seront réduits de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Pact slot of level %1 (%n left)</source>
        <translation>
            <numerusform>Emplacement de pacte de niveau %1 (reste %n)</numerusform>
            <numerusform>Emplacement de pacte de niveau %1 (reste %n)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slot of level %1 (%n left)</source>
        <translation>
            <numerusform>Emplacement de niveau %1 (reste %n)</numerusform>
            <numerusform>Emplacement de niveau %1 (reste %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>Second foe (%1)</source>
        <translation>Second ennemi (%1)</translation>
    </message>
    <message>
        <source>%1: half damage on a miss.</source>
        <translation>%1&#xa0;: moitié des dégâts si l’attaque rate.</translation>
    </message>
    <message>
        <source>%1: a miss deals %2.</source>
        <translation>%1&#xa0;: une attaque ratée inflige %2.</translation>
    </message>
    <message>
        <source>%1: Constitution save, DC %2, or prone.</source>
        <translation>%1&#xa0;: sauvegarde de Constitution DD %2, ou à terre.</translation>
    </message>
    <message>
        <source>Mastery: %1.</source>
        <translation>Botte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With two hands</source>
        <translation>À deux mains</translation>
    </message>
    <message>
        <source>%1: used this turn.</source>
        <translation>%1&#xa0;: déjà servi ce tour.</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>DD %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay with %1: %2</source>
        <translation>Payer avec %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No slot of level %1 or higher is left.</source>
        <translation>Il ne reste aucun emplacement de niveau %1 ou plus.</translation>
    </message>
    <message>
        <source>%1 (critical)</source>
        <translation>%1 (critique)</translation>
    </message>
    <message>
        <source>Save DC %1.</source>
        <translation>DD de sauvegarde %1.</translation>
    </message>
    <message>
        <source>Ready: now cast a spell</source>
        <translation>Prêt&#xa0;: lancez un sort</translation>
    </message>
    <message>
        <source>On: click to end</source>
        <translation>En cours&#xa0;: cliquez pour finir</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>Still failed? Take it back</source>
        <translation>Encore raté&#xa0;? Reprenez-le</translation>
    </message>
    <message>
        <source>For a roll of your own dice</source>
        <translation>Pour un jet de vos propres dés</translation>
    </message>
    <message>
        <source>Used this turn</source>
        <translation>Déjà servi ce tour</translation>
    </message>
    <message>
        <source>Once a turn: “Next turn” gives it back.</source>
        <translation>Une fois par tour&#xa0;: «&#xa0;Tour suivant&#xa0;» le rend.</translation>
    </message>
    <message>
        <source>On another creature’s turn</source>
        <translation>Au tour d’une autre créature</translation>
    </message>
    <message>
        <source>You have no weapon for it.</source>
        <translation>Vous n’avez pas d’arme qui convienne.</translation>
    </message>
    <message>
        <source>End your own condition: %1</source>
        <translation>Mettre fin à votre état&#xa0;: %1</translation>
    </message>
    <message>
        <source>Heal yourself by %1</source>
        <translation>Vous soigner de %1</translation>
    </message>
    <message>
        <source>Poison: Constitution save</source>
        <translation>Empoisonner&#xa0;: sauvegarde de Constitution</translation>
    </message>
    <message>
        <source>Trip: Dexterity save</source>
        <translation>Faire tomber&#xa0;: sauvegarde de Dextérité</translation>
    </message>
    <message>
        <source>Withdraw at half speed</source>
        <translation>Se replier à demi-vitesse</translation>
    </message>
    <message>
        <source>Two of these</source>
        <translation>Deux de ces effets</translation>
    </message>
    <message>
        <source>Daze: Constitution save</source>
        <translation>Hébéter&#xa0;: sauvegarde de Constitution</translation>
    </message>
    <message>
        <source>Blind: Dexterity save</source>
        <translation>Aveugler&#xa0;: sauvegarde de Dextérité</translation>
    </message>
    <message>
        <source>Knock out: Constitution save</source>
        <translation>Assommer&#xa0;: sauvegarde de Constitution</translation>
    </message>
    <message>
        <source>Send it back, for 1 point</source>
        <translation>Renvoyer l’attaque, pour 1 point</translation>
    </message>
    <message>
        <source>One melee attack</source>
        <translation>Une attaque de corps à corps</translation>
    </message>
    <message numerus="yes">
        <source>Spend %n point(s)</source>
        <translation>
            <numerusform>Dépenser %n point</numerusform>
            <numerusform>Dépenser %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Heal with a hit die (d%1)</source>
        <translation>Se soigner avec un dé de vie (d%1)</translation>
    </message>
    <message>
        <source>Disengage</source>
        <translation>Se désengager</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Foncer</translation>
    </message>
    <message>
        <source>Only in a rage.</source>
        <translation>Seulement en rage.</translation>
    </message>
    <message>
        <source>More against undead and fiends</source>
        <translation>En plus contre morts-vivants et fiélons</translation>
    </message>
    <message>
        <source>You are neither charmed nor frightened.</source>
        <translation>Vous n’êtes ni charmé ni effrayé.</translation>
    </message>
    <message>
        <source>The next strike, spending nothing</source>
        <translation>Le coup suivant, sans rien dépenser</translation>
    </message>
    <message>
        <source>New shape: %1.</source>
        <translation>Nouvelle forme&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This character is dead.</source>
        <translation>Ce personnage est mort.</translation>
    </message>
    <message>
        <source>An amount goes from 0 to %L1.</source>
        <translation>Une valeur va de 0 à %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%n death save(s) failed.</source>
        <translation>
            <numerusform>%n jet contre la mort raté.</numerusform>
            <numerusform>%n jets contre la mort ratés.</numerusform>
        </translation>
    </message>
    <message>
        <source>This character is immune to that: %1.</source>
        <translation>Ce personnage y est immunisé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A reaction takes %1 off.</source>
        <translation>Une réaction en retire %1.</translation>
    </message>
    <message>
        <source>%1 damage, halved to %2.</source>
        <translation>Dégâts&#xa0;: %1, réduits à %2.</translation>
    </message>
    <message>
        <source>%1 damage.</source>
        <translation>Dégâts&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Temporary hit points take %1.</source>
        <translation>Les points de vie temporaires en prennent %1.</translation>
    </message>
    <message>
        <source>You are back in your own shape.</source>
        <translation>Vous reprenez votre forme.</translation>
    </message>
    <message>
        <source>Save against DC %1 to keep %2.</source>
        <translation>Sauvegarde DD %1 pour maintenir %2.</translation>
    </message>
    <message>
        <source>This character is not dying.</source>
        <translation>Ce personnage n’est pas mourant.</translation>
    </message>
    <message>
        <source>“%1” must name one type of damage: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit désigner un seul type de dégâts&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit point(s) regained.</source>
        <translation>
            <numerusform>%n point de vie récupéré.</numerusform>
            <numerusform>%n points de vie récupérés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Temporary hit points do not add up: you keep your %1.</source>
        <translation>Les points de vie temporaires ne se cumulent pas&#xa0;: vous en gardez %1.</translation>
    </message>
    <message>
        <source>A d%1 has no face %2.</source>
        <translation>Un d%1 n’a pas de face %2.</translation>
    </message>
    <message>
        <source>Awake, with 1 hit point.</source>
        <translation>Réveil, avec 1 point de vie.</translation>
    </message>
    <message>
        <source>Death save made.</source>
        <translation>Jet contre la mort réussi.</translation>
    </message>
    <message>
        <source>This character is not dead.</source>
        <translation>Ce personnage n’est pas mort.</translation>
    </message>
    <message>
        <source>Only as you drop to 0 hit points.</source>
        <translation>Seulement en tombant à 0 point de vie.</translation>
    </message>
    <message numerus="yes">
        <source>Still standing, with %n hit point(s).</source>
        <translation>
            <numerusform>Toujours debout, avec %n point de vie.</numerusform>
            <numerusform>Toujours debout, avec %n points de vie.</numerusform>
        </translation>
    </message>
    <message>
        <source>No concentration save is due.</source>
        <translation>Aucune sauvegarde de concentration n’est due.</translation>
    </message>
    <message>
        <source>Concentration holds: %1.</source>
        <translation>La concentration tient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Concentration is lost.</source>
        <translation>La concentration est perdue.</translation>
    </message>
    <message>
        <source>ready for the next spell that it can alter</source>
        <translation>prêt pour le prochain sort qui s’y prête</translation>
    </message>
    <message>
        <source>without armour, AC 13 + Dex</source>
        <translation>sans armure, CA 13 + Dex</translation>
    </message>
    <message>
        <source>a least AC, whatever you wear</source>
        <translation>une CA minimale, quoi que vous portiez</translation>
    </message>
    <message>
        <source>+5 AC until your next turn</source>
        <translation>+5 à la CA jusqu’à votre prochain tour</translation>
    </message>
    <message>
        <source>+2 AC</source>
        <translation>+2 à la CA</translation>
    </message>
    <message>
        <source>+1d4 to attacks and saves</source>
        <translation>+1d4 aux attaques et aux sauvegardes</translation>
    </message>
    <message>
        <source>-1d4 to attacks and saves</source>
        <translation>-1d4 aux attaques et aux sauvegardes</translation>
    </message>
    <message>
        <source>+1d4 to a check</source>
        <translation>+1d4 à un test</translation>
    </message>
    <message>
        <source>+1d6 necrotic damage on each hit against its target</source>
        <translation>+1d6 dégâts nécrotiques à chaque coup sur sa cible</translation>
    </message>
    <message>
        <source>extra damage on each hit against its target</source>
        <translation>des dégâts en plus à chaque coup sur sa cible</translation>
    </message>
    <message>
        <source>+1d4 radiant damage with weapons</source>
        <translation>+1d4 dégâts radiants avec les armes</translation>
    </message>
    <message>
        <source>invisible until you attack or cast a spell</source>
        <translation>invisible jusqu’à votre prochaine attaque ou votre prochain sort</translation>
    </message>
    <message>
        <source>advantage on attacks; attacks against you have disadvantage</source>
        <translation>avantage aux attaques&#xa0;; celles contre vous ont le désavantage</translation>
    </message>
    <message>
        <source>+10 to Stealth</source>
        <translation>+10 en Discrétion</translation>
    </message>
    <message>
        <source>resistance to bludgeoning, piercing and slashing</source>
        <translation>résistance aux dégâts contondants, perforants et tranchants</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>plus rapide</translation>
    </message>
    <message>
        <source>you fly</source>
        <translation>vous volez</translation>
    </message>
    <message>
        <source>+2 AC, twice the speed, advantage on Dexterity saves, one more action</source>
        <translation>+2 à la CA, vitesse doublée, avantage aux sauvegardes de Dextérité, une action de plus</translation>
    </message>
    <message>
        <source>+%1 Strength damage, advantage on Strength checks and saves, resistance to bludgeoning, piercing and slashing, no spells</source>
        <translation>+%1 aux dégâts de Force, avantage aux tests et sauvegardes de Force, résistance aux dégâts contondants, perforants et tranchants, pas de sorts</translation>
    </message>
    <message>
        <source>a level of exhaustion when the rage ends</source>
        <translation>un niveau d’épuisement à la fin de la rage</translation>
    </message>
    <message>
        <source>advantage on Strength attacks, and on attacks against you, until your next turn</source>
        <translation>avantage aux attaques de Force, et aux attaques contre vous, jusqu’à votre prochain tour</translation>
    </message>
    <message>
        <source>+1 to the DC of sorcerer spells, and advantage on their attacks</source>
        <translation>+1 au DD des sorts d’ensorceleur, et avantage à leurs attaques</translation>
    </message>
    <message>
        <source>+%1 to hit with the weapon</source>
        <translation>+%1 pour toucher avec l’arme</translation>
    </message>
    <message>
        <source>%1 radiant damage to foes that start a turn near you</source>
        <translation>%1 dégâts radiants aux ennemis qui commencent leur tour près de vous</translation>
    </message>
    <message>
        <source>faster, with advantage on Strength checks</source>
        <translation>plus rapide, avec l’avantage aux tests de Force</translation>
    </message>
    <message>
        <source>resistance to all damage but force</source>
        <translation>résistance à tous les dégâts sauf de force</translation>
    </message>
    <message>
        <source>invisible, with resistance to all damage but force</source>
        <translation>invisible, avec la résistance à tous les dégâts sauf de force</translation>
    </message>
    <message>
        <source>in dim light or darkness, resistance to all damage but psychic and radiant</source>
        <translation>dans la pénombre ou le noir, résistance à tous les dégâts sauf psychiques et radiants</translation>
    </message>
    <message>
        <source>resistance to your ancestor’s damage type</source>
        <translation>résistance au type de dégâts de votre ancêtre</translation>
    </message>
    <message>
        <source>invisible until your next turn ends</source>
        <translation>invisible jusqu’à la fin de votre prochain tour</translation>
    </message>
    <message>
        <source>you fly as fast as you walk</source>
        <translation>vous volez aussi vite que vous marchez</translation>
    </message>
    <message>
        <source>advantage on your next attack, and no moving this turn</source>
        <translation>avantage à votre prochaine attaque, sans bouger ce tour-ci</translation>
    </message>
    <message>
        <source>advantage on your next attack, against the same foe</source>
        <translation>avantage à votre prochaine attaque, contre le même ennemi</translation>
    </message>
    <message>
        <source>Inspiration</source>
        <translation>Inspiration</translation>
    </message>
    <message>
        <source>advantage on your next attack, check or save</source>
        <translation>avantage à votre prochain jet d’attaque, test ou sauvegarde</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>advantage on Dexterity saves; attacks against you have disadvantage</source>
        <translation>avantage aux sauvegardes de Dextérité&#xa0;; les attaques contre vous sont désavantagées</translation>
    </message>
    <message>
        <source>the next damage is halved</source>
        <translation>les prochains dégâts sont réduits de moitié</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Aveuglé</translation>
    </message>
    <message>
        <source>disadvantage on attacks; checks that need sight fail</source>
        <translation>désavantage aux attaques&#xa0;; les tests qui demandent la vue échouent</translation>
    </message>
    <message>
        <source>Charmed</source>
        <translation>Charmé</translation>
    </message>
    <message>
        <source>you cannot harm the charmer</source>
        <translation>vous ne pouvez pas nuire à qui vous charme</translation>
    </message>
    <message>
        <source>Deafened</source>
        <translation>Assourdi</translation>
    </message>
    <message>
        <source>checks that need hearing fail</source>
        <translation>les tests qui demandent l’ouïe échouent</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Effrayé</translation>
    </message>
    <message>
        <source>disadvantage on checks and attacks while you see the cause</source>
        <translation>désavantage aux tests et aux attaques tant que vous en voyez la cause</translation>
    </message>
    <message>
        <source>Grappled</source>
        <translation>Agrippé</translation>
    </message>
    <message>
        <source>speed 0</source>
        <translation>vitesse 0</translation>
    </message>
    <message>
        <source>Incapacitated</source>
        <translation>Neutralisé</translation>
    </message>
    <message>
        <source>no actions or reactions, and no concentration</source>
        <translation>ni action, ni réaction, ni concentration</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Paralysed</source>
        <translation>Paralysé</translation>
    </message>
    <message>
        <source>no actions, speed 0, and Strength and Dexterity saves fail</source>
        <translation>pas d’action, vitesse 0, et les sauvegardes de Force et de Dextérité échouent</translation>
    </message>
    <message>
        <source>Petrified</source>
        <translation>Pétrifié</translation>
    </message>
    <message>
        <source>no actions, speed 0, Strength and Dexterity saves fail, resistance to all damage</source>
        <translation>pas d’action, vitesse 0, les sauvegardes de Force et de Dextérité échouent, résistance à tous les dégâts</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Empoisonné</translation>
    </message>
    <message>
        <source>disadvantage on checks and attacks</source>
        <translation>désavantage aux tests et aux attaques</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>À terre</translation>
    </message>
    <message>
        <source>disadvantage on attacks; standing up takes half your speed</source>
        <translation>désavantage aux attaques&#xa0;; se relever coûte la moitié de votre vitesse</translation>
    </message>
    <message>
        <source>Restrained</source>
        <translation>Entravé</translation>
    </message>
    <message>
        <source>speed 0, and disadvantage on attacks and Dexterity saves</source>
        <translation>vitesse 0, et désavantage aux attaques et aux sauvegardes de Dextérité</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Étourdi</translation>
    </message>
    <message>
        <source>no actions, and Strength and Dexterity saves fail</source>
        <translation>pas d’action, et les sauvegardes de Force et de Dextérité échouent</translation>
    </message>
    <message>
        <source>Unconscious</source>
        <translation>Inconscient</translation>
    </message>
    <message>
        <source>your next Strength attack gives up its advantage for more damage</source>
        <translation>votre prochaine attaque de Force renonce à l’avantage pour plus de dégâts</translation>
    </message>
    <message>
        <source>disadvantage on checks</source>
        <translation>désavantage aux tests</translation>
    </message>
    <message>
        <source>half speed</source>
        <translation>vitesse réduite de moitié</translation>
    </message>
    <message>
        <source>disadvantage on attacks and saves</source>
        <translation>désavantage aux attaques et aux sauvegardes</translation>
    </message>
    <message>
        <source>half your hit point maximum</source>
        <translation>maximum de points de vie réduit de moitié</translation>
    </message>
    <message>
        <source>Exhaustion %1</source>
        <translation>Épuisement %1</translation>
    </message>
    <message>
        <source>%1 to checks, attacks and saves, and slower</source>
        <translation>%1 aux tests, attaques et sauvegardes, et plus lent</translation>
    </message>
    <message>
        <source>Not in heavy armour.</source>
        <translation>Pas en armure lourde.</translation>
    </message>
    <message>
        <source>Only with a reckless attack.</source>
        <translation>Seulement avec une attaque téméraire.</translation>
    </message>
    <message>
        <source>Blow softened</source>
        <translation>Coup amorti</translation>
    </message>
    <message>
        <source>%1 off the next damage</source>
        <translation>prochains dégâts réduits de %1</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Mort</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>This character has no condition or switch called “%1”.</source>
        <translation>Ce personnage n’a aucun état ni effet nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Exhaustion goes from 0 to %1.</source>
        <translation>L’épuisement va de 0 à %1.</translation>
    </message>
    <message>
        <source>No longer exhausted.</source>
        <translation>Plus d’épuisement.</translation>
    </message>
    <message>
        <source>Exhaustion %1.</source>
        <translation>Épuisement %1.</translation>
    </message>
    <message>
        <source>You hold a d%1. After a d20 is rolled, its tile adds it.</source>
        <translation>Vous détenez un d%1. Après un jet de d20, sa case l’y ajoute.</translation>
    </message>
    <message>
        <source>Over: %1.</source>
        <translation>Terminé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The purse does not hold %1 %2.</source>
        <translation>La bourse ne contient pas %1 %2.</translation>
    </message>
    <message>
        <source>copper</source>
        <translation>cuivre</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>argent</translation>
    </message>
    <message>
        <source>electrum</source>
        <translation>électrum</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>or</translation>
    </message>
    <message>
        <source>platinum</source>
        <translation>platine</translation>
    </message>
    <message>
        <source>“%1” needs a whole number and what it counts, as in “25 gp” or “300 xp”.</source>
        <translation>«&#xa0;%1&#xa0;» demande un nombre entier et ce qu’il compte, comme «&#xa0;25 po&#xa0;» ou «&#xa0;300 px&#xa0;».</translation>
    </message>
    <message>
        <source>You do not carry that many: %1.</source>
        <translation>Vous n’en portez pas autant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no room for more items.</source>
        <translation>Il n’y a plus de place pour d’autres objets.</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>PX</translation>
    </message>
    <message>
        <source>Given up: %1.</source>
        <translation>Cédé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Gained: %1.</source>
        <translation>Gagné&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>up to %n creature(s) of your choice (passes|pass) the save</source>
        <translation>
            <numerusform>%n créature de votre choix réussit la sauvegarde</numerusform>
            <numerusform>jusqu’à %n créatures de votre choix réussissent la sauvegarde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %n creature(s) of your choice (is|are) spared</source>
        <translation>
            <numerusform>%n créature de votre choix est épargnée</numerusform>
            <numerusform>jusqu’à %n créatures de votre choix sont épargnées</numerusform>
        </translation>
    </message>
    <message>
        <source>one target has disadvantage on its first save</source>
        <translation>une cible est désavantagée à sa première sauvegarde</translation>
    </message>
    <message>
        <source>one target has disadvantage on its saves</source>
        <translation>une cible est désavantagée à ses sauvegardes</translation>
    </message>
    <message>
        <source>it reaches %1</source>
        <translation>il porte à %1</translation>
    </message>
    <message>
        <source>it lasts %1</source>
        <translation>il dure %1</translation>
    </message>
    <message>
        <source>it takes a bonus action</source>
        <translation>il prend une action bonus</translation>
    </message>
    <message>
        <source>no words or gestures</source>
        <translation>ni paroles ni gestes</translation>
    </message>
    <message>
        <source>one more target</source>
        <translation>une cible de plus</translation>
    </message>
    <message>
        <source>its damage type is %1</source>
        <translation>son type de dégâts devient %1</translation>
    </message>
    <message>
        <source>its highest damage</source>
        <translation>ses dégâts maximaux</translation>
    </message>
    <message>
        <source>Take the necrotic damage</source>
        <translation>Subir les dégâts nécrotiques</translation>
    </message>
    <message>
        <source>Advantage: %1.</source>
        <translation>Avantage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Disadvantage: %1.</source>
        <translation>Désavantage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>They cancel out.</source>
        <translation>Ils s’annulent.</translation>
    </message>
    <message>
        <source>The die counts as at least %1.</source>
        <translation>Le dé vaut au moins %1.</translation>
    </message>
    <message>
        <source>Exhaustion takes %1.</source>
        <translation>L’épuisement retire %1.</translation>
    </message>
    <message>
        <source>%1: it fails, whatever the die shows.</source>
        <translation>%1&#xa0;: c’est un échec, quel que soit le dé.</translation>
    </message>
    <message>
        <source>Evasion: no damage on a success, half on a failure.</source>
        <translation>Esquive totale&#xa0;: aucun dégât en cas de réussite, la moitié en cas d’échec.</translation>
    </message>
    <message>
        <source>Against fear (%1)</source>
        <translation>Contre la peur (%1)</translation>
    </message>
    <message>
        <source>Against charm (%1)</source>
        <translation>Contre le charme (%1)</translation>
    </message>
    <message>
        <source>Against poison (%1)</source>
        <translation>Contre le poison (%1)</translation>
    </message>
    <message>
        <source>Against magical plants (%1)</source>
        <translation>Contre les plantes magiques (%1)</translation>
    </message>
    <message>
        <source>Against charm or fear (%1)</source>
        <translation>Contre le charme ou la peur (%1)</translation>
    </message>
    <message>
        <source>Against fiends and undead (%1)</source>
        <translation>Contre les fiélons et les morts-vivants (%1)</translation>
    </message>
    <message>
        <source>Against magic (%1)</source>
        <translation>Contre la magie (%1)</translation>
    </message>
    <message>
        <source>To escape a grapple (%1)</source>
        <translation>Pour se libérer d’une empoignade (%1)</translation>
    </message>
    <message>
        <source>About stonework (%1)</source>
        <translation>Sur le travail de la pierre (%1)</translation>
    </message>
    <message>
        <source>About magical or mechanical things (%1)</source>
        <translation>Sur les objets magiques ou mécaniques (%1)</translation>
    </message>
    <message>
        <source>In your favoured land (%1)</source>
        <translation>Sur votre terrain de prédilection (%1)</translation>
    </message>
    <message>
        <source>About a favoured enemy (%1)</source>
        <translation>Sur un ennemi juré (%1)</translation>
    </message>
    <message>
        <source>At half speed (%1)</source>
        <translation>À demi-vitesse (%1)</translation>
    </message>
    <message>
        <source>Camouflaged and still (%1)</source>
        <translation>Camouflé et immobile (%1)</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <extracomment>What a rest gave back, and how much: &quot;Rage +2&quot;.</extracomment>
        <translation>%1 +%2</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s) of level %1</source>
        <translation>
            <numerusform>%n emplacement de niveau %1</numerusform>
            <numerusform>%n emplacements de niveau %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy a slot of level %1 for %n point(s)</source>
        <translation>
            <numerusform>Acheter un emplacement de niveau %1 pour %n point</numerusform>
            <numerusform>Acheter un emplacement de niveau %1 pour %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n point(s): %1</source>
        <translation>
            <numerusform>Gagner %n point&#xa0;: %1</numerusform>
            <numerusform>Gagner %n points&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy a slot of level %1 for %n use(s)</source>
        <translation>
            <numerusform>Acheter un emplacement de niveau %1 pour %n utilisation</numerusform>
            <numerusform>Acheter un emplacement de niveau %1 pour %n utilisations</numerusform>
        </translation>
    </message>
    <message>
        <source>After a slot of level %1</source>
        <translation>Après un emplacement de niveau %1</translation>
    </message>
    <message>
        <source>There is nothing that it could give back now.</source>
        <translation>Il n’y a rien à récupérer ainsi pour l’instant.</translation>
    </message>
    <message>
        <source>Nothing came back.</source>
        <translation>Rien n’est revenu.</translation>
    </message>
    <message>
        <source>Back: %1.</source>
        <translation>Récupéré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: none left.</source>
        <translation>%1&#xa0;: il n’en reste plus.</translation>
    </message>
    <message numerus="yes">
        <source>%1: only %n left.</source>
        <translation>
            <numerusform>%1&#xa0;: il n’en reste que %n.</numerusform>
            <numerusform>%1&#xa0;: il n’en reste que %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation>Empl. de niveau %1</translation>
    </message>
    <message>
        <source>Pact slots (level %1)</source>
        <translation>Emplacements de pacte (niveau %1)</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Emplacements de pacte</translation>
    </message>
    <message>
        <source>Hit dice (d%1)</source>
        <translation>Dés de vie (d%1)</translation>
    </message>
    <message>
        <source>It takes at least 1 hit point to rest.</source>
        <translation>Il faut au moins 1 point de vie pour se reposer.</translation>
    </message>
    <message>
        <source>Short rest.</source>
        <translation>Repos court.</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Long rest.</source>
        <translation>Repos long.</translation>
    </message>
    <message>
        <source>%1: the %2 hits.</source>
        <translation>%1&#xa0;: le %2 touche.</translation>
    </message>
    <message>
        <source>%1, after a total of %2.</source>
        <translation>%1, après un total de %2.</translation>
    </message>
    <message>
        <source>For the last roll: %1</source>
        <translation>Pour le dernier jet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Advantage on the next d20</source>
        <translation>Avantage au prochain d20</translation>
    </message>
    <message>
        <source>Roll the last die again</source>
        <translation>Relancer le dernier dé</translation>
    </message>
    <message>
        <source>Inspiration is spent.</source>
        <translation>L’inspiration est dépensée.</translation>
    </message>
    <message>
        <source>A bard’s die</source>
        <translation>Dé d’un barde</translation>
    </message>
    <message>
        <source>Add it to the last d20</source>
        <translation>L’ajouter au dernier d20</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Vol</translation>
    </message>
    <message>
        <source>As a ritual: 10 minutes more, and no slot</source>
        <translation>En rituel&#xa0;: 10 minutes de plus, sans emplacement</translation>
    </message>
    <message>
        <source>Without a slot</source>
        <translation>Sans emplacement</translation>
    </message>
    <message>
        <source>On yourself</source>
        <translation>Sur vous-même</translation>
    </message>
    <message>
        <source>On others only</source>
        <translation>Sur d’autres seulement</translation>
    </message>
    <message>
        <source>Roll %1 again, spending nothing</source>
        <translation>Relancer %1, sans rien dépenser</translation>
    </message>
    <message>
        <source>Lvl %1</source>
        <translation>Niv. %1</translation>
    </message>
    <message>
        <source>concentration</source>
        <translation>concentration</translation>
    </message>
    <message>
        <source>Concentrating on %1.</source>
        <translation>Concentration sur %1.</translation>
    </message>
    <message>
        <source>Cast: %1.</source>
        <translation>Sort lancé&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n turn(s) left.</source>
        <translation>
            <numerusform>%1&#xa0;: encore %n tour.</numerusform>
            <numerusform>%1&#xa0;: encore %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>Make a death save.</source>
        <translation>Faites un jet contre la mort.</translation>
    </message>
    <message>
        <source>%1 to hit, %2</source>
        <translation>Att. %1, %2</translation>
    </message>
</context>
<context>
    <name>gamenight::character::PlayDesk</name>
    <message>
        <source>Loot</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
</context>
<context>
    <name>gamenight::character::PlayMatcher</name>
    <message>
        <source>The condition “%1”</source>
        <translation>L’état «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n use(s) spent</source>
        <translation>
            <numerusform>%1&#xa0;: %n utilisation dépensée</numerusform>
            <numerusform>%1&#xa0;: %n utilisations dépensées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::character::PlayOrBuild</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Créer</translation>
    </message>
</context>
<context>
    <name>gamenight::character::PurseCard</name>
    <message>
        <source>Coins and experience</source>
        <translation>Pièces et expérience</translation>
    </message>
    <message>
        <source>Coins, experience or loot to add</source>
        <translation>Pièces, expérience ou butin à ajouter</translation>
    </message>
    <message>
        <source>Add 25 gp, 300 xp, a rope…</source>
        <translation>Ajoutez 25 po, 300 px, une corde…</translation>
    </message>
    <message>
        <source>Type what you gain, then press Enter. A minus pays or gives up: -3 gp.</source>
        <translation>Tapez ce que vous gagnez, puis Entrée. Un moins paie ou cède&#xa0;: -3 po.</translation>
    </message>
    <message>
        <source>No coins</source>
        <translation>Aucune pièce</translation>
    </message>
    <message>
        <source>%L1 XP</source>
        <translation>%L1 PX</translation>
    </message>
    <message>
        <source>%L1 XP: time to level up!</source>
        <translation>%L1 PX&#xa0;: un niveau vous attend&#xa0;!</translation>
    </message>
    <message>
        <source>%L1 / %L2 XP</source>
        <translation>%L1 / %L2 PX</translation>
    </message>
</context>
<context>
    <name>gamenight::character::RestPanel</name>
    <message>
        <source>Finish the rest</source>
        <translation>Finir le repos</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Short rest.</source>
        <translation>Repos court.</translation>
    </message>
    <message>
        <source>Short rest. Spend hit dice to heal, one at a time.</source>
        <translation>Repos court. Dépensez des dés de vie pour guérir, un par un.</translation>
    </message>
    <message>
        <source>Spend a hit die</source>
        <translation>Dépenser un dé de vie</translation>
    </message>
    <message>
        <source>The arrow takes a die that you rolled yourself.</source>
        <translation>La flèche prend un dé que vous avez lancé vous-même.</translation>
    </message>
    <message>
        <source>Hit die</source>
        <translation>Dé de vie</translation>
    </message>
    <message>
        <source>I rolled %1</source>
        <translation>J’ai fait %1</translation>
    </message>
    <message>
        <source>Short rest</source>
        <translation>Repos court</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Roster</name>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the name of a character.</extracomment>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>%1 was changed outside this window. Try again to keep both versions.</source>
        <translation>%1 a été modifié hors de cette fenêtre. Réessayez pour garder les deux versions.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Le dossier %1 ne peut pas être lu.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::RuleWording</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A label, then its value.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A d20 that shows 1 is rolled again</source>
        <translation>Un d20 qui fait 1 est relancé</translation>
    </message>
    <message>
        <source>The d20 counts as at least 10</source>
        <translation>Le d20 compte au moins pour 10</translation>
    </message>
    <message>
        <source>The total is at least the ability score</source>
        <translation>Le total vaut au moins la valeur de caractéristique</translation>
    </message>
    <message>
        <source>A second weapon adds the ability modifier to its damage</source>
        <translation>Une seconde arme ajoute le modificateur de caractéristique à ses dégâts</translation>
    </message>
    <message>
        <source>Healing dice give their most</source>
        <translation>Les dés de soins donnent leur maximum</translation>
    </message>
    <message>
        <source>Attunes to any item</source>
        <translation>S’harmonise avec tout objet</translation>
    </message>
    <message>
        <source>Beast forms that fly</source>
        <translation>Formes de bêtes qui volent</translation>
    </message>
    <message>
        <source>Beast forms that swim</source>
        <translation>Formes de bêtes qui nagent</translation>
    </message>
    <message>
        <source>Special familiars, such as an imp</source>
        <translation>Familiers spéciaux, comme un diablotin</translation>
    </message>
    <message>
        <source>No armour slows it</source>
        <translation>Aucune armure ne le ralentit</translation>
    </message>
    <message>
        <source>%1 (only: %2)</source>
        <extracomment>%1 is a rule, and %2 what it holds for: &quot;Armour class +1 (only: armour)&quot;.</extracomment>
        <translation>%1 (seulement&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, dès le niveau %2</translation>
    </message>
    <message>
        <source>Gained at each of these levels</source>
        <translation>Obtenu à chacun de ces niveaux</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <translation>%1, jusqu’à %2</translation>
    </message>
    <message>
        <source>Adds to %1</source>
        <translation>S’ajoute à %1</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>Modifie %1</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Équipement de départ</translation>
    </message>
    <message>
        <source>at will, without a slot</source>
        <translation>à volonté, sans emplacement</translation>
    </message>
    <message>
        <source>once per long rest without a slot</source>
        <translation>une fois par repos long sans emplacement</translation>
    </message>
    <message>
        <source>once per short rest without a slot</source>
        <translation>une fois par repos court sans emplacement</translation>
    </message>
    <message>
        <source>without a slot, for one use</source>
        <translation>sans emplacement, pour une utilisation</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>Spellcasting ability</source>
        <translation>Caractéristique d’incantation</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>Expertise</source>
        <translation>Expertise</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Résistance</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Immunité</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>More spells to choose from</source>
        <translation>Sorts en plus parmi lesquels choisir</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Don</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Player chooses</source>
        <translation>Le joueur choisit</translation>
    </message>
    <message>
        <source>with the spell %1</source>
        <translation>avec le sort %1</translation>
    </message>
    <message>
        <source>may use %1</source>
        <translation>peut utiliser %1</translation>
    </message>
    <message>
        <source>type of damage: %1</source>
        <translation>type de dégâts&#xa0;: %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>dégâts %1</translation>
    </message>
    <message>
        <source>extra damage %1</source>
        <translation>dégâts en plus %1</translation>
    </message>
    <message>
        <source>damage dice up to %1 are rolled again</source>
        <translation>les dés de dégâts jusqu’à %1 sont relancés</translation>
    </message>
    <message>
        <source>each damage die counts as at least %1</source>
        <translation>chaque dé de dégâts compte au moins pour %1</translation>
    </message>
    <message>
        <source>Attacks (%1)</source>
        <translation>Attaques (%1)</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Save DC</source>
        <translation>DD de sauvegarde</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Facteur de puissance</translation>
    </message>
    <message>
        <source>Added to the dice</source>
        <translation>Ajouté aux dés</translation>
    </message>
    <message>
        <source>Charges back at dawn</source>
        <translation>Charges rendues à l’aube</translation>
    </message>
    <message>
        <source>Back after a short rest</source>
        <translation>Rendu après un repos court</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Utilisations</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>%1 (printed in place of %2)</source>
        <extracomment>%1 is a figure with its value, and %2 the mark that stands for it: &quot;{dice}&quot;.</extracomment>
        <translation>%1 (imprimé à la place de %2)</translation>
    </message>
    <message>
        <source>Paid with</source>
        <translation>Se paie avec</translation>
    </message>
    <message>
        <source>not: %1</source>
        <extracomment>Something that must not be so: &quot;not: shield&quot;.</extracomment>
        <translation>sauf&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 sous %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>slowed by armour</source>
        <translation>ralenti par l’armure</translation>
    </message>
    <message>
        <source>without proficiency</source>
        <translation>sans maîtrise</translation>
    </message>
    <message>
        <source>ability check</source>
        <translation>test de caractéristique</translation>
    </message>
    <message>
        <source>saving throw</source>
        <translation>jet de sauvegarde</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>arme</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>corps à corps</translation>
    </message>
    <message>
        <source>ranged</source>
        <translation>à distance</translation>
    </message>
    <message>
        <source>unarmed</source>
        <translation>mains nues</translation>
    </message>
    <message>
        <source>second weapon</source>
        <translation>seconde arme</translation>
    </message>
    <message>
        <source>this item</source>
        <translation>cet objet</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>magique</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>sort</translation>
    </message>
    <message>
        <source>cantrip</source>
        <translation>sort mineur</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>soins</translation>
    </message>
    <message>
        <source>any skill</source>
        <translation>toute compétence</translation>
    </message>
    <message>
        <source>any tool</source>
        <translation>tout outil</translation>
    </message>
    <message>
        <source>any language</source>
        <translation>toute langue</translation>
    </message>
    <message>
        <source>a common language</source>
        <translation>une langue courante</translation>
    </message>
    <message>
        <source>a rare language</source>
        <translation>une langue rare</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>needs no training</source>
        <translation>sans formation requise</translation>
    </message>
    <message>
        <source>Belt of Giant Strength</source>
        <translation>Ceinturon de force de géant</translation>
    </message>
    <message>
        <source>per short rest</source>
        <translation>par repos court</translation>
    </message>
    <message>
        <source>per long rest</source>
        <translation>par repos long</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>en tout</translation>
    </message>
    <message>
        <source>%1 (any)</source>
        <translation>%1 (au choix)</translation>
    </message>
    <message>
        <source>%1 at level %2</source>
        <translation>%1 au niveau %2</translation>
    </message>
    <message>
        <source>proficiency</source>
        <translation>maîtrise</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>vitesse</translation>
    </message>
    <message>
        <source>%1 (at least %2)</source>
        <translation>%1 (au moins %2)</translation>
    </message>
    <message>
        <source>%1 (at most %2)</source>
        <translation>%1 (au plus %2)</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>armure</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>bouclier</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Scores</name>
    <message>
        <source>%1 dice are needed, four for each ability, not %2.</source>
        <translation>Il faut %1 dés, quatre par caractéristique, et non %2.</translation>
    </message>
    <message>
        <source>Die %1 (%2) is %3, but a die shows 1 to 6.</source>
        <translation>Le dé %1 (%2) vaut %3, mais un dé va de 1 à 6.</translation>
    </message>
    <message>
        <source>These scores were not rolled.</source>
        <translation>Ces valeurs n’ont pas été tirées aux dés.</translation>
    </message>
    <message>
        <source>%1 cannot be %2: a score is from 1 to 30.</source>
        <translation>%1 ne peut pas valoir %2&#xa0;: une valeur va de 1 à 30.</translation>
    </message>
    <message>
        <source>%1 cannot be %2: 27 points buy scores from 8 to 15.</source>
        <translation>%1 ne peut pas valoir %2&#xa0;: les 27 points achètent des valeurs de 8 à 15.</translation>
    </message>
    <message>
        <source>These scores can be exchanged, but not changed.</source>
        <translation>Ces valeurs peuvent être échangées, mais pas modifiées.</translation>
    </message>
    <message>
        <source>Scores rolled in order stay where they fell.</source>
        <translation>Des valeurs tirées dans l’ordre restent à leur place.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::ScoresDialog</name>
    <message>
        <source>Arrange your scores</source>
        <translation>Répartissez vos valeurs</translation>
    </message>
    <message>
        <source>To move a score, pick it in another ability’s box: the two change places.</source>
        <translation>Pour déplacer une valeur, choisissez-la dans la case d’une autre caractéristique&#xa0;: les deux s’échangent.</translation>
    </message>
    <message>
        <source>Your class needs it</source>
        <translation>Utile à votre classe</translation>
    </message>
    <message>
        <source>&amp;Best for my class</source>
        <translation>Au &amp;mieux pour ma classe</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SheetBody</name>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Senses and training</source>
        <translation>Sens et maîtrises</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Can carry %1</source>
        <translation>Charge maximale&#xa0;: %1</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>%1 attacks with the Attack action</source>
        <translation>%1 attaques avec l’action Attaque</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <extracomment>%1 is an attack bonus, such as +5.</extracomment>
        <translation>%1 pour toucher</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Reste à choisir</translation>
    </message>
    <message>
        <source>Attuned items</source>
        <translation>Objets harmonisés</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>À votre tour</translation>
    </message>
    <message>
        <source>Move, one action, perhaps a bonus action</source>
        <translation>Déplacement, une action, parfois une action bonus</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bêtes</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SheetHead</name>
    <message>
        <source>Score %1</source>
        <translation>Valeur %1</translation>
    </message>
    <message>
        <source>Check %1</source>
        <extracomment>What an ability check adds.</extracomment>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A saving throw.</extracomment>
        <translation>JS</translation>
    </message>
    <message>
        <source>Inspiration</source>
        <translation>Inspiration</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Temporary</source>
        <extracomment>Temporary hit points.</extracomment>
        <translation>Temporaires</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>Death saves</source>
        <translation>Jets contre la mort</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Current</source>
        <extracomment>Current hit points.</extracomment>
        <translation>Actuels</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SheetText</name>
    <message>
        <source>Hit points %1</source>
        <translation>Points de vie %1</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Jets de sauvegarde</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Spellcasting (%1): DC %2, attack %3</source>
        <translation>Incantation (%1)&#xa0;: DD %2, attaque %3</translation>
    </message>
    <message numerus="yes">
        <source>Level %1, %n slot(s)</source>
        <translation>
            <numerusform>Niveau %1, %n emplacement</numerusform>
            <numerusform>Niveau %1, %n emplacements</numerusform>
        </translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Équipement</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SheetView</name>
    <message>
        <source>Pages of the sheet</source>
        <translation>Pages de la fiche</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Choices (%1 open)</source>
        <translation>Choix (%1 à faire)</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bêtes</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SheetWriter</name>
    <message>
        <source>%1, without training: disadvantage on rolls that use Strength or Dexterity, and no spellcasting.</source>
        <translation>%1, sans formation&#xa0;: désavantage aux jets de Force et de Dextérité, et aucun sort possible.</translation>
    </message>
    <message>
        <source>%1: disadvantage on Stealth checks.</source>
        <translation>%1&#xa0;: désavantage aux tests de Discrétion.</translation>
    </message>
    <message>
        <source>%1 is made for a Strength of %2 or more.</source>
        <translation>%1&#xa0;: il faut une Force d’au moins %2.</translation>
    </message>
    <message>
        <source>%1 (expertise)</source>
        <translation>%1 (expertise)</translation>
    </message>
    <message>
        <source>Unnamed item</source>
        <translation>Objet sans nom</translation>
    </message>
    <message>
        <source>AC %1</source>
        <extracomment>Armour class: &quot;AC 16&quot;, &quot;AC +2&quot;.</extracomment>
        <translation>CA %1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SkillGrid</name>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Spell</name>
    <message>
        <source>Abjuration</source>
        <translation>Abjuration</translation>
    </message>
    <message>
        <source>Conjuration</source>
        <translation>Invocation</translation>
    </message>
    <message>
        <source>Divination</source>
        <translation>Divination</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <translation>Enchantement</translation>
    </message>
    <message>
        <source>Evocation</source>
        <translation>Évocation</translation>
    </message>
    <message>
        <source>Illusion</source>
        <translation>Illusion</translation>
    </message>
    <message>
        <source>Necromancy</source>
        <translation>Nécromancie</translation>
    </message>
    <message>
        <source>Transmutation</source>
        <translation>Transmutation</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Action bonus</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>Self</source>
        <extracomment>A spell&apos;s range: the caster.</extracomment>
        <translation>Personnelle</translation>
    </message>
    <message>
        <source>Touch</source>
        <extracomment>A spell&apos;s range.</extracomment>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Sight</source>
        <extracomment>A spell&apos;s range: as far as the caster sees.</extracomment>
        <translation>À vue</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <extracomment>A spell&apos;s range.</extracomment>
        <translation>Illimitée</translation>
    </message>
    <message>
        <source>Special</source>
        <extracomment>A spell&apos;s range or duration.</extracomment>
        <translation>Spéciale</translation>
    </message>
    <message>
        <source>Instantaneous</source>
        <extracomment>A spell&apos;s duration.</extracomment>
        <translation>Instantanée</translation>
    </message>
    <message>
        <source>Until dispelled</source>
        <translation>Jusqu’à dissipation</translation>
    </message>
    <message>
        <source>Until dispelled or triggered</source>
        <translation>Jusqu’à dissipation ou déclenchement</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>of combat</comment>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>Sort mineur</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Concentration, up to %1</source>
        <translation>Concentration, jusqu’à %1</translation>
    </message>
    <message>
        <source>Melee attack</source>
        <translation>Attaque au corps à corps</translation>
    </message>
    <message>
        <source>Ranged attack</source>
        <translation>Attaque à distance</translation>
    </message>
    <message>
        <source>%1 save</source>
        <extracomment>A saving throw; %1 is an ability&apos;s short name. In French: &quot;JS %1&quot;.</extracomment>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>soins</translation>
    </message>
    <message>
        <source>%1 at level 5, %2 at 11, %3 at 17.</source>
        <translation>%1 au niveau 5, %2 au 11, %3 au 17.</translation>
    </message>
    <message>
        <source>Per slot level above %1: %2.</source>
        <extracomment>%2 is what a spell gains, such as &quot;+1d6&quot; or &quot;+1 target&quot;.</extracomment>
        <translation>Par niveau d’emplacement au-delà du niveau %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>At levels 5, 11 and 17: %1.</source>
        <extracomment>%1 is what a cantrip gains, such as &quot;+1d6&quot;.</extracomment>
        <translation>Aux niveaux 5, 11 et 17&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Per %1 slot levels above %2: %3.</source>
        <extracomment>%3 is what a spell gains, such as &quot;+1d6&quot;.</extracomment>
        <translation>Par tranche de %1 niveaux d’emplacement au-dessus de %2&#xa0;: %3.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SpellCards</name>
    <message>
        <source>(continued)</source>
        <translation>(suite)</translation>
    </message>
    <message>
        <source>Spell cards of %1</source>
        <translation>Cartes de sorts de %1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SpellDeriver</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A class and a level: &quot;Wizard 9&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Caster level %1, over all classes</source>
        <translation>Niveau de lanceur %1, toutes classes comptées</translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation>Empl. de niveau %1</translation>
    </message>
    <message>
        <source>Pact slots (level %1)</source>
        <translation>Emplacements de pacte (niveau %1)</translation>
    </message>
    <message>
        <source>%1, without a slot</source>
        <translation>%1, sans emplacement</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SpellPage</name>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Slots return after a short or long rest.</source>
        <translation>Les emplacements reviennent après un repos court ou long.</translation>
    </message>
    <message>
        <source>Slots return after a long rest.</source>
        <translation>Les emplacements reviennent après un repos long.</translation>
    </message>
    <message>
        <source>A filled dot marks a spell that is ready to cast.</source>
        <translation>Un point plein marque un sort prêt à être lancé.</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>DD des sorts</translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation>Attaque de sort</translation>
    </message>
    <message>
        <source>Spell slots</source>
        <translation>Emplacements de sort</translation>
    </message>
    <message>
        <source>Pact slots return after any rest, the others after a long one.</source>
        <translation>Tout repos rend ceux de pacte, un repos long les autres.</translation>
    </message>
    <message>
        <source>Pact, level %1</source>
        <translation>Pacte, niveau %1</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SpellReader</name>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Les valeurs possibles sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It may hold only the letters V, S and M.</source>
        <translation>Seules les lettres V, S et M sont permises.</translation>
    </message>
    <message>
        <source>It must be dice, such as 8d6 or 1d4+1.</source>
        <translation>Il faut des dés, comme 8d6 ou 1d4+1.</translation>
    </message>
    <message>
        <source>It is longer than %1 characters.</source>
        <translation>Le texte dépasse %1 caractères.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SpellsPage</name>
    <message>
        <source>Roll to hit</source>
        <translation>Lancer pour toucher</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>No spells yet. Click Choose spells.</source>
        <translation>Pas encore de sorts. Cliquez sur Choisir les sorts.</translation>
    </message>
    <message>
        <source>Choose spells</source>
        <translation>Choisir les sorts</translation>
    </message>
    <message>
        <source>Other spells, beyond the rules</source>
        <translation>Autres sorts, hors règles</translation>
    </message>
    <message>
        <source>DC (%1)</source>
        <extracomment>%1 is an ability: &quot;DC (Int)&quot; is the difficulty of saving against spells.</extracomment>
        <translation>DD (%1)</translation>
    </message>
    <message>
        <source>Spell save DC (%1)</source>
        <translation>DD des sorts (%1)</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Spell attack (%1)</source>
        <translation>Attaque de sort (%1)</translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <extracomment>The number of spell slots of level %1. Keep it short.</extracomment>
        <translation>Empl. de niveau %1</translation>
    </message>
    <message>
        <source>Spell slots of level %1</source>
        <translation>Emplacements de sort de niveau %1</translation>
    </message>
    <message>
        <source>Roll its dice</source>
        <translation>Lancer ses dés</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Lancer %1</translation>
    </message>
    <message>
        <source>%1, to hit</source>
        <translation>%1, pour toucher</translation>
    </message>
    <message>
        <source>Level of the slot</source>
        <translation>Niveau de l’emplacement</translation>
    </message>
    <message>
        <source>Cast at level %1</source>
        <translation>Lancé au niveau %1</translation>
    </message>
    <message>
        <source>Pact slots (level %1)</source>
        <translation>Emplacements de pacte (niveau %1)</translation>
    </message>
</context>
<context>
    <name>gamenight::character::StatusStrip</name>
    <message>
        <source>Inspiration</source>
        <translation>Inspiration</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Ajouter un état</translation>
    </message>
    <message>
        <source>Concentrating: %1</source>
        <translation>Concentration&#xa0;: %1</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Finir&#xa0;: %1</translation>
    </message>
    <message>
        <source>One more level of exhaustion</source>
        <translation>Un niveau d’épuisement de plus</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Épuisement</translation>
    </message>
    <message>
        <source>A spell on you</source>
        <translation>Un sort sur vous</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Light it when you are given inspiration. A tile then spends it.</source>
        <translation>Allumez-la quand vous recevez l’inspiration. Une case permet ensuite de la dépenser.</translation>
    </message>
    <message>
        <source>Click as your turn starts: it ends what lasts until then, and gives back what works once a turn.</source>
        <translation>Cliquez au début de votre tour&#xa0;: ce qui durait jusque-là prend fin, et ce qui sert une fois par tour revient.</translation>
    </message>
    <message>
        <source>A bard’s die for you</source>
        <translation>Un dé de barde pour vous</translation>
    </message>
</context>
<context>
    <name>gamenight::character::StepDialog</name>
    <message>
        <source>Ability scores</source>
        <translation>Valeurs de caractéristique</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <extracomment>An undo step. %1 is what was chosen, such as &quot;Skills&quot;.</extracomment>
        <translation>Choisir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>Keep this, and go on to the next open choice</source>
        <translation>Garder ceci et passer au prochain choix à faire</translation>
    </message>
    <message>
        <source>&amp;Stop here</source>
        <translation>S’&amp;arrêter là</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Terminer</translation>
    </message>
</context>
<context>
    <name>gamenight::character::SuppliesCard</name>
    <message>
        <source>Slots, uses and rests</source>
        <translation>Emplacements, utilisations et repos</translation>
    </message>
    <message>
        <source>Short rest</source>
        <translation>Repos court</translation>
    </message>
    <message>
        <source>Long rest</source>
        <translation>Repos long</translation>
    </message>
    <message>
        <source>%1: click a full pip to spend one, an empty one to get it back.</source>
        <translation>%1&#xa0;: cliquez sur un point plein pour en dépenser un, sur un vide pour le récupérer.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::TargetNames</name>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Attack rolls</source>
        <translation>Jets d’attaque</translation>
    </message>
    <message>
        <source>Damage rolls</source>
        <translation>Jets de dégâts</translation>
    </message>
    <message>
        <source>Attacks per action</source>
        <translation>Attaques par action</translation>
    </message>
    <message>
        <source>Spell attack rolls</source>
        <translation>Jets d’attaque de sort</translation>
    </message>
    <message>
        <source>Spell damage</source>
        <translation>Dégâts des sorts</translation>
    </message>
    <message>
        <source>Range of attack cantrips</source>
        <translation>Portée des sorts mineurs d’attaque</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>DD des sorts</translation>
    </message>
    <message>
        <source>All saving throws</source>
        <translation>Tous les jets de sauvegarde</translation>
    </message>
    <message>
        <source>All ability checks</source>
        <translation>Tous les tests de caractéristique</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>Toutes les compétences</translation>
    </message>
    <message>
        <source>Passive Perception</source>
        <translation>Perception passive</translation>
    </message>
    <message>
        <source>Carrying capacity per point of Strength</source>
        <translation>Charge par point de Force</translation>
    </message>
    <message>
        <source>Darkvision</source>
        <translation>Vision dans le noir</translation>
    </message>
    <message>
        <source>Blindsight</source>
        <translation>Vision aveugle</translation>
    </message>
    <message>
        <source>Truesight</source>
        <translation>Vision lucide</translation>
    </message>
    <message>
        <source>Climb speed</source>
        <translation>Vitesse d’escalade</translation>
    </message>
    <message>
        <source>Fly speed</source>
        <translation>Vitesse de vol</translation>
    </message>
    <message>
        <source>Swim speed</source>
        <translation>Vitesse de nage</translation>
    </message>
    <message>
        <source>Saving throw: %1</source>
        <translation>Jet de sauvegarde&#xa0;: %1</translation>
    </message>
    <message>
        <source>Healing of spells</source>
        <translation>Soins des sorts</translation>
    </message>
    <message>
        <source>Healing of spells, per slot level</source>
        <translation>Soins des sorts, par niveau d’emplacement</translation>
    </message>
    <message>
        <source>Proficiency bonus</source>
        <translation>Bonus de maîtrise</translation>
    </message>
    <message>
        <source>Death saves</source>
        <translation>Jets contre la mort</translation>
    </message>
    <message>
        <source>Saves to keep concentrating</source>
        <translation>JS de concentration</translation>
    </message>
    <message>
        <source>Faces of the d20 that are critical</source>
        <translation>Faces du d20 qui sont critiques</translation>
    </message>
    <message>
        <source>Extra dice on a critical hit</source>
        <translation>Dés en plus sur un coup critique</translation>
    </message>
    <message>
        <source>Items attuned at once</source>
        <translation>Objets harmonisés à la fois</translation>
    </message>
</context>
<context>
    <name>gamenight::character::TermsPanel</name>
    <message>
        <source>In plain words</source>
        <translation>En clair</translation>
    </message>
    <message>
        <source>Pick a line: the words of the rules that it uses are explained here.</source>
        <translation>Choisissez une ligne&#xa0;: les termes de règles qu’elle emploie sont expliqués ici.</translation>
    </message>
</context>
<context>
    <name>gamenight::character::TurnSummary</name>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Dash, Disengage, Dodge, Help, Hide</source>
        <translation>Pointe, Désengagement, Esquive, Soutien, Furtivité</translation>
    </message>
    <message>
        <source>Opportunity attack</source>
        <translation>Attaque d’opportunité</translation>
    </message>
    <message>
        <source>one melee attack on a foe that leaves your reach</source>
        <translation>une attaque au corps à corps contre un ennemi qui quitte votre allonge</translation>
    </message>
    <message>
        <source>%1, as a second weapon</source>
        <translation>%1, en seconde arme</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>DD %1</translation>
    </message>
    <message>
        <source>costs %1 %2</source>
        <extracomment>%2 is what a feature spends, such as Ki.</extracomment>
        <translation>coûte %1 %2</translation>
    </message>
    <message>
        <source>%1 per short rest</source>
        <translation>%1 par repos court</translation>
    </message>
    <message>
        <source>%1 per long rest</source>
        <translation>%1 par repos long</translation>
    </message>
    <message numerus="yes">
        <source>%n (attack|attacks) with a weapon or unarmed</source>
        <translation>
            <numerusform>%n attaque, avec une arme ou à mains nues</numerusform>
            <numerusform>%n attaques, avec une arme ou à mains nues</numerusform>
        </translation>
    </message>
    <message>
        <source>Other spells</source>
        <translation>Autres sorts</translation>
    </message>
</context>
<context>
    <name>gamenight::character::UseFields</name>
    <message>
        <source>Always on</source>
        <translation>Permanent</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n utilisation</numerusform>
            <numerusform>%n utilisations</numerusform>
        </translation>
    </message>
    <message>
        <source>Uses: %1</source>
        <extracomment>%1 is the number that gives the count of uses.</extracomment>
        <translation>Utilisations&#xa0;: %1</translation>
    </message>
    <message>
        <source>proficiency</source>
        <translation>maîtrise</translation>
    </message>
    <message>
        <source>per long rest</source>
        <translation>par repos long</translation>
    </message>
    <message>
        <source>per short rest</source>
        <translation>par repos court</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>en tout</translation>
    </message>
    <message>
        <source>Plain roll</source>
        <translation>Simple jet</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Soins</translation>
    </message>
    <message>
        <source>Temporary HP</source>
        <translation>PV temporaires</translation>
    </message>
    <message>
        <source>Dice: 2d6</source>
        <translation>Dés&#xa0;: 2d6</translation>
    </message>
    <message>
        <source>What it takes of a turn</source>
        <translation>Ce que cela prend d’un tour</translation>
    </message>
    <message>
        <source>How often it can be used</source>
        <translation>Son nombre d’utilisations</translation>
    </message>
    <message>
        <source>When its uses come back</source>
        <translation>Quand ses utilisations reviennent</translation>
    </message>
    <message>
        <source>Its dice</source>
        <translation>Ses dés</translation>
    </message>
    <message>
        <source>What its dice do</source>
        <translation>L’effet de ses dés</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Selon le niveau</translation>
    </message>
</context>
<context>
    <name>gamenight::character::Wording</name>
    <message>
        <source>* Set by the player, not by the rules.</source>
        <translation>* Valeur imposée par le joueur, et non par les règles.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A label, then what it introduces: &quot;Languages: Common, Elvish&quot;.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Unnamed character</source>
        <translation>Personnage sans nom</translation>
    </message>
    <message>
        <source>Level %2 %1</source>
        <extracomment>%1 is a class and %2 a level.</extracomment>
        <translation>%1 de niveau %2</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>Joué par %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <extracomment>%1 is 2014 or 2024.</extracomment>
        <translation>Règles %1</translation>
    </message>
    <message>
        <source>half proficiency</source>
        <translation>demi-maîtrise</translation>
    </message>
    <message>
        <source>proficient</source>
        <translation>maîtrise</translation>
    </message>
    <message>
        <source>expertise</source>
        <translation>expertise</translation>
    </message>
    <message>
        <source>This class wants %1, then %2.</source>
        <extracomment>Two abilities, in the order in which the character&apos;s class needs them.</extracomment>
        <translation>Cette classe privilégie&#xa0;: %1, puis %2.</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <extracomment>The proficiency bonus.</extracomment>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>Passive perception</source>
        <translation>Perception passive</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armures</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Résistances</translation>
    </message>
    <message>
        <source>Immunities</source>
        <translation>Immunités</translation>
    </message>
    <message>
        <source>DC %1 %2</source>
        <extracomment>The difficulty of a saving throw, then its ability: &quot;DC 13 Dex&quot;.</extracomment>
        <translation>DD %1 %2</translation>
    </message>
    <message>
        <source>%1 (equipped)</source>
        <extracomment>%1 is an item that is worn or held.</extracomment>
        <translation>%1 (sur soi)</translation>
    </message>
    <message>
        <source>Carrying %1</source>
        <extracomment>%1 is a weight.</extracomment>
        <translation>Charge&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <extracomment>The level of spells.</extracomment>
        <translation>Sorts mineurs</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Rituel</translation>
    </message>
    <message>
        <source>%1, DC %2</source>
        <extracomment>&quot;Dex save, DC 15&quot;.</extracomment>
        <translation>%1, DD %2</translation>
    </message>
    <message>
        <source>Not prepared</source>
        <extracomment>Of a spell.</extracomment>
        <translation>Non préparé</translation>
    </message>
    <message>
        <source>Prepared</source>
        <extracomment>Of a spell.</extracomment>
        <translation>Préparé</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Valeur imposée</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>%1 with a level %2 slot</source>
        <extracomment>%1 is what a spell rolls for a caster who has no lower slot: &quot;5d6 fire&quot;.</extracomment>
        <translation>%1 avec un emplacement de niveau %2</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Action bonus</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>When you hit</source>
        <translation>Quand vous touchez</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Sans action</translation>
    </message>
    <message>
        <source>%1 (attuned)</source>
        <translation>%1 (harmonisé)</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::Budget</name>
    <message>
        <source>This is too much work: it passes the limit. Try fewer dice, or dice with fewer sides.</source>
        <translation>Ce calcul dépasse la limite. Essayez avec moins de dés, ou des dés à moins de faces.</translation>
    </message>
    <message>
        <source>There are too many possible results to count: the limit is %L1.</source>
        <translation>Il y a trop de résultats possibles à compter&#xa0;: la limite est de %L1.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::Describer</name>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>take %1</source>
        <extracomment>This and the next texts are orders, listed with commas: &quot;Roll 2 dice with 6 sides, add them up, add 3.&quot;</extracomment>
        <translation>prendre %1</translation>
    </message>
    <message>
        <source>succeed with a chance of %1 in %2</source>
        <translation>réussir %1 fois sur %2</translation>
    </message>
    <message>
        <source>take the numbers from %1 to %2</source>
        <translation>prendre les nombres de %1 à %2</translation>
    </message>
    <message>
        <source>put together %1</source>
        <translation>réunir %1</translation>
    </message>
    <message>
        <source>call that %1</source>
        <translation>appeler cela %1</translation>
    </message>
    <message>
        <source>add them up</source>
        <translation>faire la somme</translation>
    </message>
    <message>
        <source>count those that show %1</source>
        <extracomment>%1 is, for instance, &quot;8 or more&quot;.</extracomment>
        <translation>compter ceux qui font %1</translation>
    </message>
    <message>
        <source>count them</source>
        <translation>les compter</translation>
    </message>
    <message>
        <source>change the sign</source>
        <translation>changer le signe</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>ajouter %1</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <translation>retrancher %1</translation>
    </message>
    <message>
        <source>multiply by %1</source>
        <translation>multiplier par %1</translation>
    </message>
    <message>
        <source>divide by %1 and round down</source>
        <translation>diviser par %1 et arrondir à l’inférieur</translation>
    </message>
    <message>
        <source>take the remainder after dividing by %1</source>
        <translation>prendre le reste de la division par %1</translation>
    </message>
    <message>
        <source>take 1 if that gives nothing, or else nothing</source>
        <translation>prendre 1 si cela ne donne rien, et sinon rien</translation>
    </message>
    <message>
        <source>choose one at random</source>
        <translation>en choisir un au hasard</translation>
    </message>
    <message>
        <source>pick %1 at random</source>
        <translation>en tirer %1 au hasard</translation>
    </message>
    <message>
        <source>take %1 if that gives anything, or else %2</source>
        <translation>prendre %1 si cela donne quelque chose, et sinon %2</translation>
    </message>
    <message>
        <source>take %1 if that gives anything, or else nothing</source>
        <translation>prendre %1 si cela donne quelque chose, et sinon rien</translation>
    </message>
    <message>
        <source>replace each number %1 with %2</source>
        <translation>remplacer chaque nombre %1 par %2</translation>
    </message>
    <message>
        <source>call that %1, start again until %2 gives anything</source>
        <translation>appeler cela %1, recommencer jusqu’à ce que %2 donne quelque chose</translation>
    </message>
    <message>
        <source>call that %1, start again while %2 gives anything</source>
        <translation>appeler cela %1, recommencer tant que %2 donne quelque chose</translation>
    </message>
    <message>
        <source>call that %1, keep it and roll more until %2 gives anything</source>
        <translation>appeler cela %1, le garder et relancer jusqu’à ce que %2 donne quelque chose</translation>
    </message>
    <message>
        <source>call that %1, keep it and roll more while %2 gives anything</source>
        <translation>appeler cela %1, le garder et relancer tant que %2 donne quelque chose</translation>
    </message>
    <message>
        <source>keep the highest</source>
        <translation>garder le plus haut</translation>
    </message>
    <message>
        <source>keep the highest %1</source>
        <translation>garder les %1 plus hauts</translation>
    </message>
    <message>
        <source>keep the lowest</source>
        <translation>garder le plus bas</translation>
    </message>
    <message>
        <source>keep the lowest %1</source>
        <translation>garder les %1 plus bas</translation>
    </message>
    <message>
        <source>drop the highest</source>
        <translation>écarter le plus haut</translation>
    </message>
    <message>
        <source>drop the highest %1</source>
        <translation>écarter les %1 plus hauts</translation>
    </message>
    <message>
        <source>drop the lowest</source>
        <translation>écarter le plus bas</translation>
    </message>
    <message>
        <source>drop the lowest %1</source>
        <translation>écarter les %1 plus bas</translation>
    </message>
    <message>
        <source>keep the middle one</source>
        <translation>garder celui du milieu</translation>
    </message>
    <message>
        <source>keep all that tie for lowest</source>
        <translation>garder tous les plus bas ex æquo</translation>
    </message>
    <message>
        <source>keep all that tie for highest</source>
        <translation>garder tous les plus hauts ex æquo</translation>
    </message>
    <message>
        <source>keep one of each number</source>
        <translation>garder un exemplaire de chaque nombre</translation>
    </message>
    <message>
        <source>keep those that show %1</source>
        <translation>garder ceux qui font %1</translation>
    </message>
    <message>
        <source>drop any that show %1</source>
        <translation>écarter ceux qui font %1</translation>
    </message>
    <message>
        <source>take away one match for each of %1</source>
        <translation>retirer un dé identique pour chacun de %1</translation>
    </message>
    <message>
        <source>add each extra die to the one that brought it</source>
        <translation>ajouter chaque dé supplémentaire à celui qui l’a amené</translation>
    </message>
    <message>
        <source>repeat %1 times %2</source>
        <translation>répéter %1 fois %2</translation>
    </message>
    <message>
        <source>roll a die numbered 0 to %1</source>
        <translation>lancer un dé numéroté de 0 à %1</translation>
    </message>
    <message>
        <source>roll %1 dice numbered 0 to %2</source>
        <translation>lancer %1 dés numérotés de 0 à %2</translation>
    </message>
    <message>
        <source>roll a Fudge die (-1, 0 or +1)</source>
        <translation>lancer un dé Fudge (-1, 0 ou +1)</translation>
    </message>
    <message>
        <source>roll %1 Fudge dice (-1, 0 or +1)</source>
        <translation>lancer %1 dés Fudge (-1, 0 ou +1)</translation>
    </message>
    <message>
        <source>roll a die with %1 sides</source>
        <translation>lancer un dé à %1 faces</translation>
    </message>
    <message>
        <source>roll %1 dice with %2 sides</source>
        <translation>lancer %1 dés à %2 faces</translation>
    </message>
    <message>
        <source>re-roll any that shows %1 until it does not</source>
        <translation>relancer tout dé tant qu’il fait %1</translation>
    </message>
    <message>
        <source>re-roll once any that shows %1</source>
        <translation>relancer une fois tout dé qui fait %1</translation>
    </message>
    <message>
        <source>roll an extra die whenever one shows %1</source>
        <translation>lancer un dé de plus chaque fois qu’un dé fait %1</translation>
    </message>
    <message>
        <source>count any die below %1 as %1</source>
        <translation>compter %1 pour tout dé inférieur à %1</translation>
    </message>
    <message>
        <source>count any die above %1 as %1</source>
        <translation>compter %1 pour tout dé supérieur à %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>moins de %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>anything but %1</source>
        <translation>autre chose que %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>roll a die with one side</source>
        <translation>lancer un dé à une face</translation>
    </message>
    <message>
        <source>roll %1 dice with one side</source>
        <translation>lancer %1 dés à une face</translation>
    </message>
    <message>
        <source>To work out %1(%2): %3.</source>
        <extracomment>%1 is the name of a function, %2 its parameters, %3 a list of orders.</extracomment>
        <translation>Pour calculer %1(%2)&#xa0;: %3.</translation>
    </message>
    <message>
        <source>“%1” is only a label.</source>
        <translation>«&#xa0;%1&#xa0;» n’est qu’une étiquette.</translation>
    </message>
    <message>
        <source>make a pair of %1 and %2</source>
        <translation>former une paire de %1 et %2</translation>
    </message>
    <message>
        <source>take one off for each that shows %1</source>
        <translation>retirer un pour chacun qui fait %1</translation>
    </message>
    <message>
        <source>divide by %1 and round up</source>
        <translation>diviser par %1 et arrondir au supérieur</translation>
    </message>
    <message>
        <source>divide by %1 and round to the nearest</source>
        <translation>diviser par %1 et arrondir au plus proche</translation>
    </message>
    <message>
        <source>succeed if the total is %1</source>
        <extracomment>%1 is, for instance, &quot;15 or more&quot;.</extracomment>
        <translation>réussir si le total est %1</translation>
    </message>
    <message>
        <source>take its sign (-1, 0 or 1)</source>
        <translation>prendre son signe (-1, 0 ou 1)</translation>
    </message>
    <message>
        <source>take the first of the pair</source>
        <translation>prendre le premier de la paire</translation>
    </message>
    <message>
        <source>take the second of the pair</source>
        <translation>prendre le second de la paire</translation>
    </message>
    <message>
        <source>start from %1, and for each number x replace the result y with %2</source>
        <translation>partir de %1 et, pour chaque nombre x, remplacer le résultat y par %2</translation>
    </message>
    <message>
        <source>re-roll the lowest once</source>
        <translation>relancer une fois le plus bas</translation>
    </message>
    <message>
        <source>re-roll it once if it shows %1</source>
        <translation>le relancer une fois s’il fait %1</translation>
    </message>
    <message>
        <source>re-roll the lowest once if it shows %1</source>
        <translation>relancer une fois le plus bas s’il fait %1</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::DiceCommands</name>
    <message>
        <source>This is too much work: it passes the limit. Ask for fewer rolls with --times.</source>
        <translation>Ce calcul dépasse la limite. Demandez moins de jets avec --times.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exactement</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>This looks like table notation: leave out --troll.</source>
        <translation>On dirait la notation classique&#xa0;: retirez --troll.</translation>
    </message>
    <message>
        <source>This looks like Troll: add --troll.</source>
        <translation>On dirait du Troll&#xa0;: ajoutez --troll.</translation>
    </message>
    <message>
        <source>Read EXPR as Troll rather than as table notation</source>
        <translation>Lire EXPR en Troll plutôt qu’en notation classique</translation>
    </message>
    <message>
        <source>Roll N times</source>
        <translation>Lancer N fois</translation>
    </message>
    <message>
        <source>Roll dice, such as 4d6kh3</source>
        <translation>Lancer des dés, comme 4d6kh3</translation>
    </message>
    <message>
        <source>Count the exact odds of a roll</source>
        <translation>Calculer les probabilités exactes d’un jet</translation>
    </message>
    <message>
        <source>%1 (%2 with %3)</source>
        <extracomment>1 or 0, &quot;Success&quot; or &quot;Failure&quot;, and the total that was compared.</extracomment>
        <translation>%1 (%2 avec %3)</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::DiceError</name>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>This roll can never end: every result asks for another.</source>
        <translation>Ce jet ne peut jamais finir&#xa0;: chaque résultat en demande un autre.</translation>
    </message>
    <message>
        <source>A single number is needed here, not a pool. Use “sum” to add dice up, as in “sum 3d6+2”.</source>
        <translation>Il faut ici un seul nombre, pas une poignée de dés. Utilisez «&#xa0;sum&#xa0;» pour les additionner, comme dans «&#xa0;sum 3d6+2&#xa0;».</translation>
    </message>
    <message>
        <source>This needs at least one number, but the pool can be empty.</source>
        <translation>Il faut ici au moins un nombre, mais la poignée peut être vide.</translation>
    </message>
    <message>
        <source>Division by zero: the divisor is, or can be, 0.</source>
        <translation>Division par zéro&#xa0;: le diviseur vaut ou peut valoir 0.</translation>
    </message>
    <message>
        <source>A number of dice cannot be negative.</source>
        <translation>Un nombre de dés ne peut pas être négatif.</translation>
    </message>
    <message>
        <source>A die needs at least one side.</source>
        <translation>Un dé doit avoir au moins une face.</translation>
    </message>
    <message>
        <source>Overflow: numbers cannot go beyond %L1, either side of zero.</source>
        <translation>Dépassement&#xa0;: les nombres ne peuvent pas aller au-delà de %L1, en positif comme en négatif.</translation>
    </message>
    <message>
        <source>Too many dice: the limit is %L1.</source>
        <translation>Trop de dés&#xa0;: la limite est de %L1.</translation>
    </message>
    <message>
        <source>These functions call one another too deeply: the limit is %1 calls.</source>
        <translation>Ces fonctions s’appellent trop profondément&#xa0;: la limite est de %1 appels.</translation>
    </message>
    <message>
        <source>A pair is needed here, as in “[d6, d8]”.</source>
        <translation>Il faut ici une paire, comme «&#xa0;[d6, d8]&#xa0;».</translation>
    </message>
    <message>
        <source>Numbers are needed here, not a pair. Take one of its halves.</source>
        <translation>Il faut ici des nombres, pas une paire. Prenez l’une de ses moitiés.</translation>
    </message>
    <message>
        <source>Too many sides: the limit is %L1.</source>
        <translation>Trop de faces&#xa0;: la limite est de %L1.</translation>
    </message>
    <message>
        <source>Inside floor, ceil or round, a division by dice must be the last step.</source>
        <translation>Dans floor, ceil ou round, une division par des dés doit être la dernière étape.</translation>
    </message>
    <message>
        <source>This pair is too large: the limit is %L1 numbers.</source>
        <translation>Cette paire est trop grande&#xa0;: la limite est de %L1 nombres.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::DiceTerm</name>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>This compares the total, so it must come last, as in “5+1d20ro1&gt;=15”.</source>
        <translation>Ceci compare le total et doit donc venir en dernier, comme dans «&#xa0;5+1d20ro1&gt;=15&#xa0;».</translation>
    </message>
    <message>
        <source>Penetrating dice (!p) are not supported.</source>
        <translation>Les dés pénétrants (!p) ne sont pas pris en charge.</translation>
    </message>
    <message>
        <source>The minimum is above the maximum.</source>
        <translation>Le minimum dépasse le maximum.</translation>
    </message>
    <message>
        <source>This would drop every die. To add other dice, put + before them.</source>
        <translation>Ceci écarterait tous les dés. Pour en ajouter d’autres, mettez + devant.</translation>
    </message>
    <message>
        <source>“rl” cannot be combined with “ro”, nor with dice that explode.</source>
        <translation>«&#xa0;rl&#xa0;» ne se combine ni avec «&#xa0;ro&#xa0;», ni avec des dés explosifs.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::DiceTray</name>
    <message>
        <source>Dice tray</source>
        <translation>Piste de dés</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>Empties the field for a roll.</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Put the dice away</source>
        <translation>Ranger les dés</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The usual way to write dice, such as 2d6+3.</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>The name of a dice language.</extracomment>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Roll two d20 and keep the higher</source>
        <translation>Lancer deux d20 et garder le plus haut</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>Roll two d20 and keep the lower</source>
        <translation>Lancer deux d20 et garder le plus bas</translation>
    </message>
    <message>
        <source>Modifier</source>
        <extracomment>The number added to a roll.</extracomment>
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>Dice to roll</source>
        <translation>Dés à lancer</translation>
    </message>
    <message>
        <source>2d6+3</source>
        <translation>2d6+3</translation>
    </message>
    <message>
        <source>Keep as a favourite</source>
        <translation>Garder en favori</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button that rolls the dice.</extracomment>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Click dice above, or type a roll, then press Enter.</source>
        <translation>Cliquez sur des dés ou tapez un jet, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a menu.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Compare with another roll</source>
        <translation>Comparer à un autre jet</translation>
    </message>
    <message>
        <source>Examples, and comparing two rolls</source>
        <translation>Exemples, et comparaison de deux jets</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::DieButton</name>
    <message>
        <source>Add a d%1</source>
        <translation>Ajouter un d%1</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::Examples</name>
    <message>
        <source>Ability score</source>
        <translation>Valeur de caractéristique</translation>
    </message>
    <message>
        <source>Attack with advantage</source>
        <translation>Attaque avec avantage</translation>
    </message>
    <message>
        <source>Re-roll ones and twos once</source>
        <translation>Relancer une fois les 1 et les 2</translation>
    </message>
    <message>
        <source>Half damage</source>
        <translation>Demi-dégâts</translation>
    </message>
    <message>
        <source>Exploding dice</source>
        <translation>Dés explosifs</translation>
    </message>
    <message>
        <source>Count successes</source>
        <translation>Compter les succès</translation>
    </message>
    <message>
        <source>Fudge dice</source>
        <translation>Dés Fudge</translation>
    </message>
    <message>
        <source>Middle of three</source>
        <translation>Médiane de trois</translation>
    </message>
    <message>
        <source>Highest minus lowest</source>
        <translation>Le plus haut moins le plus bas</translation>
    </message>
    <message>
        <source>No doubles</source>
        <translation>Sans double</translation>
    </message>
    <message>
        <source>Aces in five cards</source>
        <translation>Les as parmi cinq cartes</translation>
    </message>
    <message>
        <source>Six rolls at once</source>
        <translation>Six jets à la fois</translation>
    </message>
    <message>
        <source>Beat a difficulty</source>
        <translation>Atteindre une difficulté</translation>
    </message>
    <message>
        <source>Highest and lowest</source>
        <translation>Le plus haut et le plus bas</translation>
    </message>
    <message>
        <source>A function</source>
        <translation>Une fonction</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::ExpressionEdit</name>
    <message>
        <source>This looks like table notation: choose Table above.</source>
        <translation>On dirait la notation classique&#xa0;: choisissez Classique ci-dessus.</translation>
    </message>
    <message>
        <source>This looks like Troll: choose Troll above.</source>
        <translation>On dirait du Troll&#xa0;: choisissez Troll ci-dessus.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::LuckText</name>
    <message>
        <source>No luck involved: it is the only possible result.</source>
        <translation>Pas de hasard ici&#xa0;: c’est le seul résultat possible.</translation>
    </message>
    <message>
        <source>Very lucky: higher than %1 of rolls.</source>
        <translation>Très chanceux&#xa0;: plus haut que %1 des jets.</translation>
    </message>
    <message>
        <source>Lucky: higher than %1 of rolls.</source>
        <translation>Chanceux&#xa0;: plus haut que %1 des jets.</translation>
    </message>
    <message>
        <source>Very unlucky: lower than %1 of rolls.</source>
        <translation>Très malchanceux&#xa0;: plus bas que %1 des jets.</translation>
    </message>
    <message>
        <source>Unlucky: lower than %1 of rolls.</source>
        <translation>Malchanceux&#xa0;: plus bas que %1 des jets.</translation>
    </message>
    <message>
        <source>About average: %1 of rolls are lower, %2 higher.</source>
        <translation>Dans la moyenne&#xa0;: %1 des jets font moins, %2 font plus.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::OddsChart</name>
    <message>
        <source>%1 against %2</source>
        <extracomment>The chances of one result in two rolls that are compared.</extracomment>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>At least %1: %2</source>
        <translation>Au moins %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>At most %1: %2</source>
        <translation>Au plus %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Exactly %1: %2</source>
        <translation>Exactement %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::OddsPanel</name>
    <message>
        <source>The spread is the standard deviation.</source>
        <translation>L’écart type mesure la dispersion des résultats.</translation>
    </message>
    <message>
        <source>Chance to show</source>
        <translation>Probabilité à afficher</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exactement</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>Chart of the odds</source>
        <translation>Graphique des probabilités</translation>
    </message>
    <message>
        <source>Second roll to compare</source>
        <translation>Second jet à comparer</translation>
    </message>
    <message>
        <source>Compare with another roll</source>
        <translation>Comparer à un autre jet</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>The exact odds of your roll appear here.</source>
        <translation>Les probabilités exactes de votre jet s’affichent ici.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilités</translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible result(s)</source>
        <translation>
            <numerusform>%Ln résultat possible</numerusform>
            <numerusform>%Ln résultats possibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Only rolls that give a single number can be compared.</source>
        <translation>Seuls des jets qui donnent un seul nombre peuvent être comparés.</translation>
    </message>
    <message>
        <source>%1 (the line). It wins %2 of the time, ties %3 and loses %4.</source>
        <extracomment>Of the second roll, drawn as a line. %1 is &quot;Mean 7.00, spread 2.42&quot;.</extracomment>
        <translation>%1 (la ligne). Il gagne dans %2 des cas, fait jeu égal dans %3 et perd dans %4.</translation>
    </message>
    <message>
        <source>Succeeds %1 of the time</source>
        <translation>Réussit dans %1 des cas</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::PastedReader</name>
    <message>
        <source>“%1” would not change the roll. Write it in signs, as in “4d6kh3”, “2d6ro1” or “8d6/2”, or put # before a remark.</source>
        <translation>«&#xa0;%1&#xa0;» ne changerait pas le jet. Écrivez-le en signes, comme «&#xa0;4d6kh3&#xa0;», «&#xa0;2d6ro1&#xa0;» ou «&#xa0;8d6/2&#xa0;», ou mettez # devant une remarque.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::ResultCard</name>
    <message>
        <source>Dice rolled</source>
        <translation>Dés lancés</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A roll&apos;s name and its result, for a screen reader.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Natural %1: a critical hit!</source>
        <translation>%1 naturel&#xa0;: coup critique&#xa0;!</translation>
    </message>
    <message>
        <source>Natural 1: a miss.</source>
        <translation>1 naturel&#xa0;: raté.</translation>
    </message>
    <message>
        <source>Natural 20!</source>
        <translation>20 naturel&#xa0;!</translation>
    </message>
    <message>
        <source>Natural 1.</source>
        <translation>1 naturel.</translation>
    </message>
    <message>
        <source>Your roll lands here.</source>
        <translation>Votre jet tombe ici.</translation>
    </message>
    <message>
        <source>This comes up in %1 of rolls.</source>
        <translation>Ce résultat sort dans %1 des jets.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::RolledDiceView</name>
    <message numerus="yes">
        <source>and %Ln more (die|dice)</source>
        <translation>
            <numerusform>et %Ln autre dé</numerusform>
            <numerusform>et %Ln autres dés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::dice::Roller</name>
    <message>
        <source>This roll may never end: it was still going after %L1 rounds.</source>
        <translation>Ce jet risque de ne jamais finir&#xa0;: il durait encore après %L1 relances.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::SavedRolls</name>
    <message>
        <source>History and favourites</source>
        <translation>Jets récents et favoris</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Opens a menu to change a list.</extracomment>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Edit this list</source>
        <translation>Modifier cette liste</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Your rolls are listed here. Click one to roll it again.</source>
        <translation>Vos jets s’inscrivent ici. Cliquez sur l’un d’eux pour le relancer.</translation>
    </message>
    <message>
        <source>Click the star to keep a roll here under a name.</source>
        <translation>Cliquez sur l’étoile pour garder ici un jet sous un nom.</translation>
    </message>
    <message>
        <source>History and favourites are not being kept. %1</source>
        <translation>Les jets récents et les favoris ne sont pas conservés. %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A roll&apos;s name and its dice.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Remove “%1” from the favourites?</source>
        <translation>Retirer «&#xa0;%1&#xa0;» des favoris&#xa0;?</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Effacer les jets récents</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::Scanner</name>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Expected %1, but the expression ends here.</source>
        <translation>Il faudrait %1, mais l’expression s’arrête ici.</translation>
    </message>
    <message>
        <source>Expected %1, but found “%2”.</source>
        <translation>Il faudrait %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Too many operations in a row: the limit is %1.</source>
        <translation>Trop d’opérations à la suite&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>This is nested too deeply: the limit is %1 levels.</source>
        <translation>L’imbrication est trop profonde&#xa0;: la limite est de %1 niveaux.</translation>
    </message>
    <message>
        <source>The expression is too long: the limit is %L1 characters.</source>
        <translation>L’expression est trop longue&#xa0;: la limite est de %L1 caractères.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::TableParser</name>
    <message>
        <source>an option such as kh, dl, r or !, or one of + - * /</source>
        <translation>une option comme kh, dl, r ou !, ou l’un des signes + - * /</translation>
    </message>
    <message>
        <source>one of + - * /</source>
        <translation>l’un des signes + - * /</translation>
    </message>
    <message>
        <source>a number, dice such as 2d6, or “(”</source>
        <translation>un nombre, des dés comme 2d6, ou «&#xa0;(&#xa0;»</translation>
    </message>
    <message>
        <source>a number of sides, “%” or “F”</source>
        <translation>un nombre de faces, «&#xa0;%&#xa0;» ou «&#xa0;F&#xa0;»</translation>
    </message>
    <message>
        <source>Advantage and disadvantage need one d20, as in “1d20+5 adv”.</source>
        <translation>L’avantage et le désavantage demandent un d20, comme dans «&#xa0;1d20+5 adv&#xa0;».</translation>
    </message>
    <message>
        <source>This needs two rolls or more, as in “max(1d4, 1d6)”.</source>
        <translation>Il faut deux jets ou plus, comme dans «&#xa0;max(1d4, 1d6)&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not the average of the dice in brackets. Leave it out, or put a sign after it.</source>
        <translation>%1 n’est pas la moyenne des dés entre parenthèses. Enlevez-le, ou mettez un signe après.</translation>
    </message>
    <message>
        <source>The number of sides cannot be rolled.</source>
        <translation>Le nombre de faces ne peut pas être tiré aux dés.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::TrayDocument</name>
    <message>
        <source>%1 (critical)</source>
        <extracomment>The name of a roll of damage, after a critical hit.</extracomment>
        <translation>%1 (critique)</translation>
    </message>
    <message>
        <source>Advantage was lit.</source>
        <translation>L’avantage était allumé.</translation>
    </message>
    <message>
        <source>Disadvantage was lit.</source>
        <translation>Le désavantage était allumé.</translation>
    </message>
    <message>
        <source>Dice tray</source>
        <translation>Piste de dés</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::TrayFile</name>
    <message>
        <source>A list is needed here.</source>
        <translation>Il faut une liste ici.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::TrayStore</name>
    <message>
        <source>There is room for %1 favourites: remove one first.</source>
        <translation>Il y a de la place pour %1 favoris&#xa0;: retirez-en un d’abord.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::TrollFunctions</name>
    <message>
        <source>There is already a function called “%1”.</source>
        <translation>Il y a déjà une fonction nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no function called “%1”. Declare it, as in “function %1(x) = x + 1”.</source>
        <translation>Aucune fonction ne s’appelle «&#xa0;%1&#xa0;». Déclarez-la, comme dans «&#xa0;function %1(x) = x + 1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n value(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» prend %n valeur.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» prend %n valeurs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::dice::TrollParser</name>
    <message>
        <source>an operator or the end</source>
        <translation>un opérateur ou la fin</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nom</translation>
    </message>
    <message>
        <source>a number, dice such as 2d6, a name or “(”</source>
        <translation>un nombre, des dés comme 2d6, un nom ou «&#xa0;(&#xa0;»</translation>
    </message>
    <message>
        <source>a chance such as 0.3, with at most %1 decimals</source>
        <translation>une probabilité comme 0.3, avec au plus %1 décimales</translation>
    </message>
    <message>
        <source>“while” or “until”</source>
        <translation>«&#xa0;while&#xa0;» ou «&#xa0;until&#xa0;»</translation>
    </message>
    <message>
        <source>Troll writes “%1” in small letters.</source>
        <translation>En Troll, «&#xa0;%1&#xa0;» s’écrit en minuscules.</translation>
    </message>
    <message>
        <source>“%1” has no value. Give it one first, as in “x := d6; x + x”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur. Donnez-lui-en une d’abord, comme dans «&#xa0;x := d6; x + x&#xa0;».</translation>
    </message>
    <message>
        <source>+, *, U or the name of a function</source>
        <translation>+, *, U ou le nom d’une fonction</translation>
    </message>
    <message>
        <source>an operator such as “sum”, or the name of a function</source>
        <translation>un opérateur comme «&#xa0;sum&#xa0;», ou le nom d’une fonction</translation>
    </message>
    <message>
        <source>the name of a function</source>
        <translation>le nom d’une fonction</translation>
    </message>
    <message>
        <source>at most %1 values</source>
        <translation>au plus %1 valeurs</translation>
    </message>
    <message>
        <source>Troll’s text layout (%1) is not supported: leave the text out.</source>
        <translation>La mise en page de texte de Troll (%1) n’est pas prise en charge&#xa0;: enlevez le texte.</translation>
    </message>
</context>
<context>
    <name>gamenight::dice::Wording</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage, such as 12.5%</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mean %1, spread %2</source>
        <extracomment>The spread is the standard deviation.</extracomment>
        <translation>Moyenne %1, écart type %2</translation>
    </message>
    <message>
        <source>This roll has no end: less than one roll in a billion is left out.</source>
        <translation>Ce jet est sans fin&#xa0;: moins d’un jet sur un milliard est laissé de côté.</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <extracomment>Of a die whose face was raised or lowered to a limit.</extracomment>
        <translation>a fait %1</translation>
    </message>
    <message>
        <source>exploded</source>
        <extracomment>Of a die that brought one more die.</extracomment>
        <translation>a explosé</translation>
    </message>
    <message>
        <source>success</source>
        <extracomment>Of a die that reached the target.</extracomment>
        <translation>succès</translation>
    </message>
    <message>
        <source>dropped</source>
        <extracomment>Of a die.</extracomment>
        <translation>écarté</translation>
    </message>
    <message>
        <source>re-rolled</source>
        <translation>relancé</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Échec</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::BoardCard</name>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Race its ghost</source>
        <translation>Défier son fantôme</translation>
    </message>
    <message>
        <source>Start a new table</source>
        <translation>Repartir d’un tableau vide</translation>
    </message>
    <message>
        <source>Scores of the earlier rules</source>
        <translation>Scores des anciennes règles</translation>
    </message>
    <message>
        <source>The cup</source>
        <translation>La coupe</translation>
    </message>
    <message>
        <source>Each run is measured against gold on its own level.</source>
        <translation>Chaque descente est comparée à l’or de sa propre piste.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Meilleurs scores&#xa0;: %1</translation>
    </message>
    <message>
        <source>No scores yet. Pass a gate, and yours will be the first.</source>
        <translation>Pas encore de score. Passez une porte, et le vôtre sera le premier.</translation>
    </message>
    <message>
        <source>The tour: %1 of %2 stars</source>
        <translation>Le circuit&#xa0;: %1 sur %2 étoiles</translation>
    </message>
    <message>
        <source>Every jacket is yours.</source>
        <translation>Toutes les vestes sont à vous.</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %n star(s)</source>
        <translation>
            <numerusform>%1 à %n étoile</numerusform>
            <numerusform>%1 à %n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Bronze is one star, silver two, gold three. %1.</source>
        <extracomment>%1 is such as &quot;Green jacket at 8 stars&quot;.</extracomment>
        <translation>Le bronze vaut une étoile, l’argent deux, l’or trois. %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::BoardModel</name>
    <message>
        <source>%1, course %2, %3</source>
        <extracomment>A name, a course code and a date.</extracomment>
        <translation>%1, parcours %2, %3</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Portes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>To gold</source>
        <translation>Écart à l’or</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Piste</translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s)</source>
        <translation>
            <numerusform>%n porte</numerusform>
            <numerusform>%n portes</numerusform>
        </translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Dernière</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::CodeDialog</name>
    <message>
        <source>Enter a course code</source>
        <translation>Saisir un code de parcours</translation>
    </message>
    <message>
        <source>&amp;Type or paste the code that a friend gave you:</source>
        <translation>&amp;Tapez ou collez le code qu’un ami vous a donné&#xa0;:</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::CourseId</name>
    <message>
        <source>This is not a course code. A code looks like %1.</source>
        <translation>Ce n’est pas un code de parcours. Un code ressemble à %1.</translation>
    </message>
    <message>
        <source>This course code has a wrong or missing character. Check it against the one you were given.</source>
        <translation>Ce code a un caractère erroné ou manquant. Comparez-le à celui qu’on vous a donné.</translation>
    </message>
    <message>
        <source>This course uses version %1 of the slalom rules, and this Game Night knows up to version %2.</source>
        <translation>Ce parcours suit la version %1 des règles du slalom, et ce Game Night ne les connaît que jusqu’à la version %2.</translation>
    </message>
    <message>
        <source>This Game Night has no course %1.</source>
        <translation>Ce Game Night n’a pas de parcours %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::Hud</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Behind or ahead of gold at the last gate</source>
        <translation>Retard ou avance sur l’or à la dernière porte</translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s) left</source>
        <translation>
            <numerusform>Encore %n porte</numerusform>
            <numerusform>Encore %n portes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (miss|misses) left</source>
        <translation>
            <numerusform>Encore %n faute</numerusform>
            <numerusform>Encore %n fautes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>The gold line</source>
        <translation>La ligne en or</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilote automatique</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rediffusion</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>Rediffusion&#xa0;: %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manquée</translation>
    </message>
    <message>
        <source>%1 on the ghost</source>
        <extracomment>A gap in seconds, such as +0.12, on a ghost that has no name, or on this player&apos;s.</extracomment>
        <translation>%1 sur le fantôme</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 · the mouse has %n snowball(s)</source>
        <translation>
            <numerusform>%1 · la souris a %n boule</numerusform>
            <numerusform>%1 · la souris a %n boules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::KeyBindings</name>
    <message>
        <source>Turn left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Start, go again</source>
        <translation>Partir, repartir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Same course again</source>
        <translation>Même parcours</translation>
    </message>
    <message>
        <source>New course</source>
        <translation>Nouveau parcours</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>Tuck, in a race</source>
        <translation>Se mettre en œuf, en mode Vitesse</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::KeyPicture</name>
    <message>
        <source>Steer with the left and right arrows, and tuck with the down arrow.</source>
        <translation>Tournez avec les flèches gauche et droite, et mettez-vous en œuf avec la flèche du bas.</translation>
    </message>
    <message>
        <source>Steer with the left and right arrows.</source>
        <translation>Tournez avec les flèches gauche et droite.</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::KeysDialog</name>
    <message>
        <source>Slalom keys</source>
        <translation>Touches du slalom</translation>
    </message>
    <message>
        <source>Press a button, then the key that you want for it. The arrows, the keypad and the mouse always steer.</source>
        <translation>Cliquez sur un bouton, puis appuyez sur la touche voulue. Les flèches, le pavé numérique et la souris servent toujours à tourner.</translation>
    </message>
    <message>
        <source>That key has another use. Press a different one, or Escape.</source>
        <translation>Cette touche sert déjà. Appuyez sur une autre, ou sur Échap.</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Appuyez sur une touche…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>What a key does, and the key.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::MenuCard</name>
    <message>
        <source>Ways to play</source>
        <translation>Façons de jouer</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::Message</name>
    <message>
        <source>Start</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>%1, your turn</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1, à vous</translation>
    </message>
    <message>
        <source>Course %1 of %2.</source>
        <translation>Parcours %1 sur %2.</translation>
    </message>
    <message>
        <source>Someone else can click the slope to throw three snowballs.</source>
        <translation>Quelqu’un d’autre peut cliquer sur la piste pour lancer trois boules de neige.</translation>
    </message>
    <message>
        <source>Ghost of %1: %2</source>
        <translation>Fantôme (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message numerus="yes">
        <source>You may pause %n more time(s) and still set a record.</source>
        <translation>
            <numerusform>Il vous reste %n pause pour viser un record.</numerusform>
            <numerusform>Il vous reste %n pauses pour viser un record.</numerusform>
        </translation>
    </message>
    <message>
        <source>This run still counts for the cup, but earns no medal or record.</source>
        <translation>Cette descente compte pour la coupe, mais ne donne ni médaille ni record.</translation>
    </message>
    <message>
        <source>The rest of this run is practice: it earns no medal or record.</source>
        <translation>La suite de cette descente est un entraînement&#xa0;: ni médaille ni record.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>A paused run earns no medal or record.</source>
        <translation>Une descente mise en pause ne donne ni médaille ni record.</translation>
    </message>
    <message>
        <source>Pass all ten gates for a medal.</source>
        <translation>Passez les dix portes pour gagner une médaille.</translation>
    </message>
    <message>
        <source>Pass the keys to %1.</source>
        <translation>Passez le clavier à %1.</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Joueur suivant</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Next course</source>
        <translation>Parcours suivant</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Vous avez battu le fantôme&#xa0;!</translation>
    </message>
    <message>
        <source>The ghost wins this time.</source>
        <translation>Le fantôme gagne cette fois.</translation>
    </message>
    <message>
        <source>You tied with the ghost.</source>
        <translation>Vous faites jeu égal avec le fantôme.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Number %1 in the high scores.</source>
        <translation>Numéro %1 des meilleurs scores.</translation>
    </message>
    <message>
        <source>%1 earned: you wear it now!</source>
        <extracomment>%1 is such as &quot;Green jacket&quot;.</extracomment>
        <translation>%1 gagnée&#xa0;: vous la portez déjà&#xa0;!</translation>
    </message>
    <message>
        <source>For more speed, turn less and brush the poles.</source>
        <translation>Pour aller plus vite, tournez moins et frôlez les piquets.</translation>
    </message>
    <message>
        <source>It is a tie!</source>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins the cup!</source>
        <translation>%1 remporte la coupe&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Another cup</source>
        <translation>Une autre coupe</translation>
    </message>
    <message>
        <source>Ouch, a fir!</source>
        <translation>Aïe, un sapin&#xa0;!</translation>
    </message>
    <message>
        <source>Ouch, a flag!</source>
        <translation>Aïe, un piquet&#xa0;!</translation>
    </message>
    <message>
        <source>Splat, a snowball!</source>
        <translation>Paf, une boule de neige&#xa0;!</translation>
    </message>
    <message>
        <source>Three gates missed</source>
        <translation>Trois portes manquées</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Arrivée&#xa0;!</translation>
    </message>
    <message>
        <source>Bronze medal!</source>
        <translation>Médaille de bronze&#xa0;!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Médaille d’argent&#xa0;!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Médaille d’or&#xa0;!</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::MessageCard</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>What a button does, and the key that does the same.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>10 gates</source>
        <translation>10 portes</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::NameBox</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Enter keeps it</source>
        <translation>Entrée pour valider</translation>
    </message>
    <message>
        <source>Press Enter to sign</source>
        <translation>Entrée pour signer</translation>
    </message>
    <message>
        <source>Not you? Press Enter</source>
        <translation>Pas vous&#xa0;? Entrée</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::Party</name>
    <message>
        <source>Two players are called %1. Give each a name of their own.</source>
        <translation>Deux joueurs s’appellent %1. Donnez à chacun son propre nom.</translation>
    </message>
    <message>
        <source>A party takes two to eight players.</source>
        <translation>Un tournoi réunit de deux à huit joueurs.</translation>
    </message>
    <message>
        <source>A cup has one to nine courses.</source>
        <translation>Une coupe compte de un à neuf parcours.</translation>
    </message>
    <message>
        <source>This run is not on its player&apos;s course.</source>
        <translation>Cette descente n’est pas sur le parcours de son joueur.</translation>
    </message>
    <message>
        <source>The file %1 cannot be removed: %2</source>
        <translation>Le fichier %1 ne peut pas être supprimé&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::PartyDialog</name>
    <message>
        <source>Slalom party</source>
        <translation>Tournoi de slalom</translation>
    </message>
    <message>
        <source>Two to eight players take the same courses in turn. Each is measured on their own level, so a child on green can beat a parent on black.</source>
        <translation>De deux à huit joueurs font tour à tour les mêmes parcours. Chacun est jugé sur sa propre piste&#xa0;: un enfant sur la verte peut battre un parent sur la noire.</translation>
    </message>
    <message>
        <source>C&amp;ourses in the cup</source>
        <translation>&amp;Parcours dans la coupe</translation>
    </message>
    <message>
        <source>The others throw &amp;snowballs with the mouse</source>
        <translation>Les autres lancent des &amp;boules de neige à la souris</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Lancer la coupe</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Level of player %1</source>
        <translation>Piste du joueur %1</translation>
    </message>
    <message>
        <source>Jacket of player %1</source>
        <translation>Veste du joueur %1</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::Podium</name>
    <message numerus="yes">
        <source>Place %1: %2, %n point(s).</source>
        <extracomment>A place and a name.</extracomment>
        <translation>
            <numerusform>Place %1&#xa0;: %2, %n point.</numerusform>
            <numerusform>Place %1&#xa0;: %2, %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::RunText</name>
    <message>
        <source>Autopilot</source>
        <translation>Pilote automatique</translation>
    </message>
    <message>
        <source>Skier</source>
        <extracomment>Shown for a player who gave no name.</extracomment>
        <translation>Skieur</translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s) in %1 s</source>
        <translation>
            <numerusform>%n porte en %1 s</numerusform>
            <numerusform>%n portes en %1 s</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s from silver, %2 s from gold</source>
        <translation>À %1 s de l’argent, à %2 s de l’or</translation>
    </message>
    <message>
        <source>%1 s from gold</source>
        <translation>À %1 s de l’or</translation>
    </message>
    <message>
        <source>%1 s to spare</source>
        <translation>Avec %1 s de marge</translation>
    </message>
    <message>
        <source>Tour, %1 of %2</source>
        <translation>Circuit, %1 sur %2</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The pattern of a date, as QDate reads it.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>earlier rules</source>
        <translation>anciennes règles</translation>
    </message>
    <message>
        <source>Game Night slalom</source>
        <translation>Slalom Game Night</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::ScoreStore</name>
    <message>
        <source>The score file %1 is in use by another Game Night.</source>
        <translation>Le fichier des scores %1 est utilisé par un autre Game Night.</translation>
    </message>
    <message>
        <source>The file %1 cannot be renamed: %2</source>
        <translation>Le fichier %1 ne peut pas être renommé&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::SlalomActions</name>
    <message>
        <source>Show the &amp;ghost</source>
        <translation>Afficher le &amp;fantôme</translation>
    </message>
    <message>
        <source>&amp;Open a replay…</source>
        <translation>&amp;Ouvrir une descente…</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Ouvrir une descente</translation>
    </message>
    <message>
        <source>&amp;Race a friend&apos;s replay…</source>
        <translation>&amp;Défier la descente d’un ami…</translation>
    </message>
    <message>
        <source>Race a friend&apos;s replay</source>
        <translation>Défier la descente d’un ami</translation>
    </message>
    <message>
        <source>&amp;Save the last run…</source>
        <translation>&amp;Enregistrer la dernière descente…</translation>
    </message>
    <message>
        <source>S&amp;tart or resume</source>
        <translation>&amp;Partir ou reprendre</translation>
    </message>
    <message>
        <source>Same course &amp;again</source>
        <translation>&amp;Même parcours</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>M&amp;ontrez-moi</translation>
    </message>
    <message>
        <source>&amp;Watch the last run</source>
        <translation>&amp;Revoir la dernière descente</translation>
    </message>
    <message>
        <source>Race the &amp;best run</source>
        <translation>&amp;Défier la meilleure descente</translation>
    </message>
    <message>
        <source>End the &amp;party</source>
        <translation>Finir le &amp;tournoi</translation>
    </message>
    <message>
        <source>&amp;Party…</source>
        <translation>&amp;Tournoi…</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>Change &amp;keys…</source>
        <translation>&amp;Changer les touches…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Green</source>
        <extracomment>The levels, as ski runs: &quot;piste verte&quot;.</extracomment>
        <translation>&amp;Verte</translation>
    </message>
    <message>
        <source>&amp;Blue</source>
        <translation>&amp;Bleue</translation>
    </message>
    <message>
        <source>&amp;Red</source>
        <translation>&amp;Rouge</translation>
    </message>
    <message>
        <source>Blac&amp;k</source>
        <translation>&amp;Noire</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>P&amp;iste</translation>
    </message>
    <message>
        <source>&amp;New course</source>
        <translation>&amp;Nouveau parcours</translation>
    </message>
    <message>
        <source>&amp;Enter a code…</source>
        <translation>&amp;Saisir un code…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Copier le code</translation>
    </message>
    <message>
        <source>The code %1 is copied. It gives a friend this very course.</source>
        <translation>Le code %1 est copié. Un ami peut ainsi skier le même parcours.</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Parcours</translation>
    </message>
    <message>
        <source>Save the last run</source>
        <translation>Enregistrer la dernière descente</translation>
    </message>
    <message>
        <source>The run was saved as %1.</source>
        <translation>La descente a été enregistrée sous %1.</translation>
    </message>
    <message>
        <source>End the party</source>
        <translation>Finir le tournoi</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next course</source>
        <translation>Parcours suivant</translation>
    </message>
    <message>
        <source>New course</source>
        <translation>Nouveau parcours</translation>
    </message>
    <message>
        <source>Copy the &amp;result</source>
        <translation>Copier le &amp;résultat</translation>
    </message>
    <message>
        <source>The result is copied, with its course&apos;s code. Paste it to a friend.</source>
        <translation>Le résultat est copié, avec le code de son parcours. Collez-le pour un ami.</translation>
    </message>
    <message>
        <source>The cup is not over. End the party?</source>
        <translation>La coupe n’est pas terminée. Finir le tournoi&#xa0;?</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::SlalomDocument</name>
    <message>
        <source>The old score file was kept as %1.</source>
        <translation>L’ancien fichier des scores a été conservé sous %1.</translation>
    </message>
</context>
<context>
    <name>gamenight::slalom::SlalomTab</name>
    <message>
        <source>Slope</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>A party has the slope. End it, then open the replay again.</source>
        <translation>Un tournoi occupe la piste. Finissez-le, puis rouvrez la descente.</translation>
    </message>
</context>
</TS>
