#include "character/store/import/beyond.h"
#include "character/store/import/foreign_text.h"
#include "common/model/strings.h"

namespace gamenight::character::beyond {

namespace {

void readStory(ForeignCharacter &foreign, const JsonNode &character)
{
    const auto note = [&foreign](const JsonNode &holder, const QList<std::pair<const char *, QString>> &fields) {
        for (const auto &[key, heading] : fields) {
            foreign.addNote(heading, proseOf(holder[key]));
        }
    };
    foreign.noteLooks(character);
    note(character["traits"], {{"appearance", ForeignCharacter::tr("Appearance")},
                               {"personalityTraits", ForeignCharacter::tr("Personality")},
                               {"ideals", ForeignCharacter::tr("Ideals")},
                               {"bonds", ForeignCharacter::tr("Bonds")},
                               {"flaws", ForeignCharacter::tr("Flaws")}});
    note(character["notes"], {{"backstory", ForeignCharacter::tr("Backstory")},
                              {"allies", ForeignCharacter::tr("Allies")},
                              {"enemies", ForeignCharacter::tr("Enemies")},
                              {"organizations", ForeignCharacter::tr("Organisations")},
                              {"personalPossessions", ForeignCharacter::tr("Possessions")},
                              {"otherHoldings", ForeignCharacter::tr("Holdings")},
                              {"otherNotes", ForeignCharacter::tr("Notes")}});
}

void readBeyondPlay(ForeignCharacter &foreign, const JsonNode &character)
{
    PlayState &play = foreign.play;
    play.damage = numberIn(character["removedHitPoints"]);
    play.temporary = numberIn(character["temporaryHitPoints"]);
    play.experience = numberIn(character["currentXp"]);
    play.inspiration = character["inspiration"].flag();
    const JsonNode saves = character["deathSaves"];
    play.deathSuccesses =
        saves["isStabilized"].flag() ? PlayState::deathSavesToDecide : numberIn(saves["successCount"]);
    play.deathFailures = numberIn(saves["failCount"]);

    for (const JsonNode &condition : character["conditions"].list()) {
        if (const QString id = conditionId(condition["id"]); id == "exhaustion"_L1) {
            play.exhaustion = numberIn(condition["level"]);
        } else {
            play.influences << id;
        }
    }
    for (const JsonNode &ofLevel : character["spellSlots"].list()) {
        foreign.pools.append({ResourceKey::spellSlot(numberIn(ofLevel["level"])), numberIn(ofLevel["used"])});
    }
    for (const JsonNode &ofLevel : character["pactMagic"].list()) {
        foreign.pools.append({ResourceKey::pactSlot(), numberIn(ofLevel["used"])});
    }
}

} // namespace

QString conditionId(const JsonNode &number)
{
    static const QStringList fromOne =
        u"blinded charmed deafened exhaustion frightened grappled incapacitated invisible paralyzed petrified poisoned "
        "prone restrained stunned unconscious"_s.split(u' ');
    return fromOne.value(numberIn(number) - 1, QString::number(numberIn(number)));
}

void readPerson(ForeignCharacter &foreign, const JsonNode &character)
{
    foreign.details.name = nameIn(character["name"]);
    foreign.details.alignment = alignmentIds().value(numberIn(character["alignmentId"]) - 1);
    if (!character["avatarUrl"].text().isEmpty() || !character["decorations"]["avatarUrl"].text().isEmpty()) {
        foreign.leaveOutPortrait();
    }
    readStory(foreign, character);
    readBeyondPlay(foreign, character);
}

} // namespace gamenight::character::beyond
